"""From a complaint in ordinary words to evidence."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from workup.inference.models import belief_for
from workup.interview.reports import checked_batch
from workup.interview.text import english, people
from workup.interview.text.lexicon import lexicon_of
from workup.interview.text.matching import FILLER, Hit, find_hits
from workup.interview.text.quantities import Quantity, find_quantities, in_unit
from workup.interview.text.words import Word, spellings, split
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.errors import WorkupError
from workup.knowledge.evidence import Answer, Evidence, is_positive, options_of, resolved

MAX_LENGTH = 5000  # characters
_PEOPLE = english.FEMALE | english.MALE | english.OTHERS | english.CHILDREN


@dataclass(frozen=True)
class Match:
    words: str
    finding: str
    name: str
    answer: Answer


@dataclass(frozen=True)
class Reading:
    evidence: Evidence
    """Always accepted by `Interview`. Age and sex are in its context."""
    matches: tuple[Match, ...]
    not_understood: tuple[str, ...]
    """What was left out: unknown words, doubtful mentions, the past, and other people's illnesses."""


@dataclass(frozen=True)
class _Claim:
    finding: str
    answer: Answer
    places: frozenset[int]


def parse_complaint(kb: KnowledgeBase, *, text: str, context: Mapping[str, object] | None = None) -> Reading:
    """The findings, age and sex that a text states. A `context` that is given overrides the text's."""
    require_short(text)
    lexicon = lexicon_of(kb)
    words = split(text, lexicon.respell)
    quantities = {each: _places(words, each) for each in find_quantities(text)}
    taken = {i for each, places in quantities.items() if each.kind != "duration" for i in places}
    hits = find_hits(lexicon, words, taken)
    others = people.about_others(words, hits)
    quantities = {each: places for each, places in quantities.items() if not places & others}

    claims = [
        claim for hit in hits if not hit.places <= others and (claim := _claim(kb, hit, words)) is not None
    ]
    claims += _measurements(kb, quantities, words, claims)
    given = resolved(kb, Evidence.of(context=context)).context
    kept, known = _consistent(kb, claims, given)
    for name, value in _demographics(kb, quantities, words, others):
        if name not in known and _accepted(kb, kept, {**known, name: value}):
            known[name] = value

    used = {i for claim in kept for i in claim.places}
    used.update(i for each, places in quantities.items() if each.kind == "age" for i in places)
    matches = (
        Match(_quote(text, words, c.places), c.finding, kb.finding_names[c.finding], c.answer)
        for c in sorted(kept, key=lambda claim: min(claim.places))
    )
    return Reading(_evidence(kb, kept, known), tuple(matches), _left_over(text, words, used, hits))


def require_short(text: str) -> None:
    if not isinstance(text, str):
        raise WorkupError(f"text: should be a string, not {type(text).__name__}")
    if len(text) > MAX_LENGTH:
        raise WorkupError(f"text: has {len(text):,} characters; shorten it to {MAX_LENGTH:,} or fewer")


def _places(words: Sequence[Word], quantity: Quantity) -> frozenset[int]:
    return frozenset(
        i for i, w in enumerate(words) if w.key and quantity.start < w.end and w.start < quantity.end
    )


def _claim(kb: KnowledgeBase, hit: Hit, words: Sequence[Word]) -> _Claim | None:
    finding, value, last = hit.phrase.finding, hit.phrase.value, max(hit.places)
    entry = kb.findings[finding]
    # What cannot be a complaint, such as smoking, is history anyway.
    if hit.stance == "doubtful" or (entry.complaint and people.in_the_past(words, last)):
        return None
    if hit.stance == "denied":  # "no knee pain" rules out one value, which evidence cannot say
        return None if value else _Claim(finding, False, hit.places)
    if value or not entry.options:
        return _Claim(finding, (value,) if value and entry.several else value or True, hit.places)
    after = [
        i
        for i in range(last + 1, min(last + 6, len(words)))
        if words[i].key and words[i].part == words[last].part
    ]
    if entry.bands and after and (number := words[after[0]].number) is not None:
        unit = spellings(entry.unit or "")
        if len(after) == 1 or words[after[1]].text in unit:
            return _Claim(finding, number, hit.places | set(after[:2]))
    return None


def _measurements(
    kb: KnowledgeBase,
    quantities: Mapping[Quantity, frozenset[int]],
    words: Sequence[Word],
    claims: list[_Claim],
) -> Iterator[_Claim]:
    """Each temperature or duration, where exactly one finding could take it."""
    history = {words[i].part for c in claims for i in c.places if not kb.findings[c.finding].complaint}
    denied = {words[i].part for c in claims for i in c.places if c.answer is False}
    for quantity, places in quantities.items():
        if quantity.kind == "age" or not places:
            continue
        if quantity.kind == "duration" and words[min(places)].part in history | denied:
            continue
        fits = [
            _Claim(finding, amount, places)
            for finding, entry in kb.findings.items()
            if entry.bands and (amount := in_unit(quantity, entry)) is not None
            if quantity.kind == "temperature" or "duration" in f"{finding} {entry.name}".casefold()
        ]
        if len(fits) == 1:
            yield fits[0]


def _demographics(
    kb: KnowledgeBase, quantities: Mapping[Quantity, frozenset[int]], words: Sequence[Word], others: set[int]
) -> Iterator[tuple[str, str | float]]:
    ages = [each for each in quantities if each.kind == "age"]
    age, sex = kb.layout.categories.get("age"), kb.layout.categories.get("sex")
    if age and len(ages) == 1 and (years := in_unit(ages[0], kb.context[age])) is not None:
        yield age, years
    if sex and (told := next((each.sex for each in ages if each.sex), people.sex_of(words, others))):
        yield sex, told


def _consistent(
    kb: KnowledgeBase, claims: Sequence[_Claim], context: Mapping[str, str | float]
) -> tuple[list[_Claim], dict[str, str | float]]:
    """The claims that can stand together. A yes beats a no, and a no or a normal value opens no gate."""
    valid = [claim for claim in claims if _is_valid(kb, claim)]
    positive = [claim for claim in valid if is_positive(kb.findings[claim.finding], claim.answer)]
    affirmed = {each for claim in positive for each in (claim.finding, *kb.gates(claim.finding))}
    kept = positive + [
        claim
        for claim in valid
        if claim.finding not in affirmed and affirmed.issuperset(kb.gates(claim.finding))
    ]
    kept = [claim for claim in kept if not _is_disputed(kb, claim, valid)]
    if not _accepted(kb, kept, context):
        candidates, kept = kept, []
        for claim in candidates:
            if _accepted(kb, [*kept, claim], context):
                kept.append(claim)
    return kept, dict(context)


def _is_valid(kb: KnowledgeBase, claim: _Claim) -> bool:
    limits = kb.findings[claim.finding].limits.values()
    return not isinstance(claim.answer, float) or any(low <= claim.answer < high for low, high in limits)


def _is_disputed(kb: KnowledgeBase, claim: _Claim, claims: Sequence[_Claim]) -> bool:
    """Two values for a finding that takes one, as in "back pain for years, fever since yesterday"."""
    entry = kb.findings[claim.finding]
    values = {options_of(entry, other.answer) for other in claims if other.finding == claim.finding}
    return not entry.several and len(values - {()}) > 1


def _evidence(kb: KnowledgeBase, claims: Sequence[_Claim], context: Mapping[str, str | float]) -> Evidence:
    answers: dict[str, Answer] = {}
    for claim in claims:
        before = answers.get(claim.finding)
        answers |= dict.fromkeys(kb.gates(claim.finding)[::-1], True)
        both = (
            (*before, *claim.answer)
            if isinstance(before, tuple) and isinstance(claim.answer, tuple)
            else None
        )
        answers[claim.finding] = both or claim.answer
    return resolved(kb, Evidence.from_answers(answers, complaints=list(answers), context=context))


def _accepted(kb: KnowledgeBase, claims: Sequence[_Claim], context: Mapping[str, str | float]) -> bool:
    try:
        checked_batch(kb, belief_for(kb), _evidence(kb, claims, context))
    except WorkupError:
        return False
    return True


def _quote(text: str, words: Sequence[Word], places: frozenset[int]) -> str:
    return text[words[min(places)].start : words[max(places)].end]


def _left_over(text: str, words: Sequence[Word], used: set[int], hits: Sequence[Hit]) -> tuple[str, ...]:
    """Whole parts in which nothing was understood, and the unexplained words of the others."""
    mentioned = {i for hit in hits for i in hit.places}
    left = []
    for _, group in groupby(range(len(words)), key=lambda i: words[i].part):
        part = [i for i in group if words[i].key]
        for understood, run in groupby(part, key=used.__contains__):
            places = frozenset(run)
            telling = [
                i
                for i in places
                if i in mentioned
                or (words[i].key not in FILLER and words[i].text not in _PEOPLE | english.NEGATORS)
            ]
            if not understood and telling:
                left.append(_quote(text, words, frozenset(telling) if used & set(part) else places))
    return tuple(dict.fromkeys(left))
