"""Whether a text affirms or denies what it mentions.

A false "no" can hide an emergency and is never asked again, so a mention is denied only when the
negator plainly governs it. A doubtful one is left for the interview to ask.
"""

from collections.abc import Sequence
from typing import Literal

from workup.interview.text import english
from workup.interview.text.words import Word

Stance = Literal["present", "denied", "doubtful"]

SCOPE = 40  # words that a negator can reach along a list
_NEW_CLAUSE = english.SELF | {
    "he",
    "hes",
    "she",
    "shes",
    "it",
    "its",
    "just",
    "only",
    "now",
    "since",
    "despite",
}
_TRANSPARENT = {"sign", "signs", "history", "real", "obvious", "recent", "other", "known", "think", "ever"}
_TRANSPARENT |= {"noticed", "experienced", "reported", "associated", "significant", "seen", "take", "taking"}


def stance_of(words: Sequence[Word], places: Sequence[int]) -> Stance:
    first, last = min(places), max(places)
    inside = [i for i in range(first, last) if i not in places and words[i].text in english.NEGATORS]
    if inside:  # "my throat isn't sore", but not "my nose won't stop bleeding"
        return "present" if _is_idiom(words, inside[-1], last) else "denied"
    if words[first].text in english.NEGATORS:
        return "present"
    stance = _from_before(words, first)
    after = [word.text for word in words[last + 1 : last + 8] if word.part == words[last].part]
    if stance == "denied":  # "never had chest pain like this"
        return "present" if "this" in after or after[:1] == ["so"] else stance
    said = [text for text in after if text in english.UNSETTLED or text not in english.STOPWORDS | {"now"}]
    if said in (["no"], ["none"], ["absent"], ["negative"], ["denies"]):
        return "denied"
    return "doubtful" if said[:1] == said[-1:] and english.UNSETTLED & set(said) else stance


def _from_before(words: Sequence[Word], first: int) -> Stance:
    for cue in range(first - 1, max(first - SCOPE, -1), -1):
        text = words[cue].text
        if words[cue].sentence != words[first].sentence:
            break
        if text == "unsure":
            return "doubtful" if _reaches(words, cue, first) else "present"
        if text in english.NEGATORS:
            between = words[cue + 1 : first]
            if _is_idiom(words, cue, first) or not _reaches(words, cue, first):
                break
            if any(word.text in _NEW_CLAUSE for word in between) and between[0].text != "think":
                break
            own = [word for word in between if word.part == words[first].part and word.key]
            return "denied" if all(word.text in _TRANSPARENT for word in own) else "doubtful"
    return "present"


def _is_idiom(words: Sequence[Word], cue: int, until: int) -> bool:
    part = words[cue].part
    return any(word.text in english.NOT_DENIALS and word.part == part for word in words[cue + 1 : until])


def _reaches(words: Sequence[Word], cue: int, first: int) -> bool:
    """A negator carries along "a, b or c", and "denies" along any list. "No fever, cough" has a cough."""
    joins = [word.text for word in words[cue + 1 : first] if word.text in english.JOINS]
    if not joins:
        return True
    if any(
        word.text in ("has", "have", "is", "reports", "got")
        for word in words[cue:first]
        if word.part > words[cue].part
    ):
        return False
    if words[cue].text == "denies":
        return set(joins) <= {",", "and", "or", "/"}
    if not set(joins) <= {",", "or", "/"}:
        return False
    if joins[-1] != ",":
        return True
    for word in words[first : first + SCOPE]:
        ends = word.text in english.NEGATORS | _NEW_CLAUSE or word.sentence != words[first].sentence
        if ends or word.text in english.JOINS - {","}:
            return word.text == "or" and "or" not in joins
    return False
