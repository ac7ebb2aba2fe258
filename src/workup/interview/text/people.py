"""Who and when a text is about: the patient today, or someone else, or the past."""

from collections.abc import Sequence

from workup.interview.text import english
from workup.interview.text.matching import Hit
from workup.interview.text.words import Word

_SELF = "i"


def about_others(words: Sequence[Word], hits: Sequence[Hit]) -> set[int]:
    """The places that speak of someone other than the patient, who is the first to have a complaint."""
    subjects = _subjects(words)
    affirmed = [min(hit.places) for hit in hits if hit.stance == "present"]
    # "My dad had a stroke and I have a headache" is not about the father.
    current = [i for i in affirmed if subjects[i] == _SELF or not _says(words, i, "had", "died")]
    patient = next((subjects[i] for i in (*current, *affirmed) if subjects[i]), "")
    familial = {word.part for word in words if word.text in ("familial", "died")}
    return {
        i
        for i, word in enumerate(words)
        if word.part in familial or (patient and subjects[i] not in ("", _SELF, patient))
    }


def in_the_past(words: Sequence[Word], place: int) -> bool:
    """As in "I used to", "a history of" (but not "a two-day history of"), "years ago" and "last year"."""
    texts = [word.text for word in words if word.part == words[place].part]
    pairs = set(zip(["", *texts], texts, strict=False))
    if {"since", "started", "began", "now", "today", "again"} & set(texts):
        return False
    history = any(text == "history" and before not in english.DAYS for before, text in pairs)
    long_ago = pairs & {("years", "ago"), ("year", "ago"), ("last", "year")}
    return history or bool(long_ago) or bool({"formerly", "previously"} & set(texts))


def sex_of(words: Sequence[Word], others: set[int]) -> str | None:
    """The patient's sex, where every word that tells it agrees."""
    texts = [word.text for i, word in enumerate(words) if i not in others]
    opening = {word.text for i, word in enumerate(words) if i not in others and word.part == words[0].part}
    # Further on, a relative may be anyone: "brought in by her husband".
    nouns = opening - (english.OTHERS if opening & (english.SELF | {"me", "by"}) else set())
    nouns |= {"male", "female"} & set(texts)
    female, male = bool(nouns & english.FEMALE), bool(nouns & english.MALE)
    return None if female == male else "female" if female else "male"


def _says(words: Sequence[Word], place: int, *texts: str) -> bool:
    return any(
        word.text in texts for word in words[max(place - 8, 0) : place] if word.part == words[place].part
    )


def _subjects(words: Sequence[Word]) -> list[str]:
    """For each word, the last person to have opened a part of the text."""
    subjects, subject, opening = [], "", True
    for i, word in enumerate(words):
        opening = opening or word.part != words[i - 1].part
        named = word.text.removesuffix("s") if word.text not in english.OTHERS else word.text
        if word.text in english.SELF:
            subject = _SELF
        elif named in english.OTHERS and (opening or _says(words, i, "think")):
            subject = named
        elif word.text in ("he", "hes", "she", "shes") and subject == _SELF:
            subject = next((each for each in reversed(subjects) if each != _SELF), "")
        elif word.sentence != words[i - 1].sentence:
            subject = ""
        opening = opening and not word.key
        subjects.append(subject)
    return subjects
