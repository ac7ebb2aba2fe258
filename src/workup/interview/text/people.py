"""Who and when a text is about: the patient today, or someone else, or the past."""

import re
from collections.abc import Sequence
from itertools import pairwise

from workup.interview.text import english
from workup.interview.text.matching import Hit
from workup.interview.text.words import Word

NEAR = 20  # words, looking back for what governs a mention
_SELF, _THEIR = "i", "their "
_LONG_AGO = re.compile(r"formerly|previously|years? ago|last year|\bin (19|20)\d\d|\bhad .* months ago")


def about_others(words: Sequence[Word], hits: Sequence[Hit]) -> set[int]:
    """The places that speak of someone other than the patient, who is the first to have a complaint."""
    subjects = _subjects(words)
    affirmed = [min(hit.places) for hit in hits if hit.stance == "present"]
    # "My dad had a stroke and I have a headache" is not about the father.
    current = [i for i in affirmed if subjects[i] == _SELF or not _says(words, i, "had", "died")]
    named = [subjects[i] for i in current or affirmed]
    patient = next((each for each in named if each and not each.startswith(_THEIR)), "".join(named[:1]))
    familial = {word.part for word in words if word.text == "familial"}
    return {
        i
        for i, word in enumerate(words)
        if word.part in familial or (affirmed and subjects[i] not in ("", _SELF, patient))
    }


def in_the_past(words: Sequence[Word], place: int) -> bool:
    """As in "I used to", "years ago" and "a history of a, b and c", but not "a two-day history of"."""
    home = words[place]
    texts = [word.text for word in words[max(place - NEAR, 0) : place + NEAR] if word.part == home.part]
    if english.ONGOING.intersection(texts):
        return False
    if _LONG_AGO.search(" ".join(texts)):
        return True
    for word, before in pairwise([*words[max(place - NEAR, 0) : place + 1][::-1], home]):
        if word.text == "history" and before.text not in (*english.DAYS, "recent", "short", "brief"):
            return True
        if word.sentence != home.sentence or word.text in english.NEW_STATEMENT | english.ONGOING:
            break
    return False


def sex_of(words: Sequence[Word], others: set[int]) -> str | None:
    """The patient's sex, from how the text opens. Further on, a relative may be anyone."""
    own = [word for i, word in enumerate(words) if i not in others]
    opening = [_person(word.text) for word in own if word.part == own[0].part]
    cues = {"male", "female"}.intersection(word.text for word in own)
    if not english.REPORTING.intersection(opening):
        cues.update(set(opening) - english.OTHERS if {"me", "by", *english.SELF} & set(opening) else opening)
    cues.update(
        {"he": "male", "hes": "male", "she": "female", "shes": "female"}.get(w, "") for w in opening[:1]
    )
    female, male = bool(cues & english.FEMALE), bool(cues & english.MALE)
    return None if female == male else "female" if female else "male"


def is_person(text: str) -> bool:
    return _person(text) in english.FEMALE | english.MALE | english.OTHERS | english.CHILDREN


def _person(text: str) -> str:
    return text[:-1] if text.endswith("s") and text[:-1] in english.OTHERS else text


def _says(words: Sequence[Word], place: int, *texts: str) -> bool:
    before = words[max(place - NEAR, 0) : place]
    return any(word.text in texts and word.part == words[place].part for word in before)


def _subjects(words: Sequence[Word]) -> list[str]:
    """For each word, the last person to have opened a part of its sentence."""
    subjects: list[str] = []
    subject, opening = "", True
    for i, word in enumerate(words):
        before, ahead = words[i - 1], [each.text for each in words[i + 1 : i + 3]]
        opening = opening or word.part != before.part or before.text == "think"
        subject = subject if word.sentence == before.sentence else ""
        if word.text in english.SELF:
            subject = _SELF
        elif opening and _person(word.text) in english.OTHERS and english.REPORTING.isdisjoint(ahead):
            subject = _THEIR * (i > 0 and before.text in ("his", "her")) + _person(word.text)
        elif opening and before.text in ("my", "our") and ahead[1:] == ["old"]:
            subject = "child"
        elif opening and word.text in ("he", "hes", "she", "shes"):
            subject = ""
        opening = opening and not word.key
        subjects.append(subject)
    return subjects
