"""What a text claims, thinned until an interview would accept it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from workup.inference.models import belief_for
from workup.interview.reports import checked_batch
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.errors import WorkupError
from workup.knowledge.evidence import Answer, Evidence, is_positive, options_of, resolved


@dataclass(frozen=True)
class Claim:
    finding: str
    answer: Answer
    places: frozenset[int]


def consistent(kb: KnowledgeBase, claims: Sequence[Claim], context: Mapping[str, str | float]) -> list[Claim]:
    """The claims that can stand together. A yes beats a no, and a no or a normal number opens no gate."""
    valid = [claim for claim in claims if _is_valid(kb, claim)]
    positive = [
        c for c in valid if isinstance(c.answer, str) or is_positive(kb.findings[c.finding], c.answer)
    ]
    affirmed = {each for claim in positive for each in (claim.finding, *kb.gates(claim.finding))}
    kept = positive + [
        claim
        for claim in valid
        if claim.finding not in affirmed and affirmed.issuperset(kb.gates(claim.finding))
    ]
    kept = [claim for claim in kept if not _is_disputed(kb, claim, valid)]
    if not accepted(kb, kept, context):
        candidates, kept = kept, []
        for claim in candidates:
            if accepted(kb, [*kept, claim], context):
                kept.append(claim)
    return kept


def _is_valid(kb: KnowledgeBase, claim: Claim) -> bool:
    limits = kb.findings[claim.finding].limits.values()
    return not isinstance(claim.answer, float) or any(low <= claim.answer < high for low, high in limits)


def _is_disputed(kb: KnowledgeBase, claim: Claim, claims: Sequence[Claim]) -> bool:
    """Two values for a finding that takes one, as in "back pain for years, fever since yesterday"."""
    entry = kb.findings[claim.finding]
    values = {options_of(entry, other.answer) for other in claims if other.finding == claim.finding}
    return not entry.several and len(values - {()}) > 1


def evidence_of(kb: KnowledgeBase, claims: Sequence[Claim], context: Mapping[str, str | float]) -> Evidence:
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


def accepted(kb: KnowledgeBase, claims: Sequence[Claim], context: Mapping[str, str | float]) -> bool:
    try:
        checked_batch(kb, belief_for(kb), evidence_of(kb, claims, context))
    except WorkupError:
        return False
    return True
