"""From the arrays of one patient to results."""

import numpy as np

from workup.decision.red_flags import red_flags_of
from workup.decision.urgency import EMERGENCY, NOT_ASSESSED, URGENT, disease_levels
from workup.inference.belief import Belief, Posterior
from workup.inference.models import require_possible
from workup.interview.loop import Verdict
from workup.interview.results import Candidate, Outcome, Question, Result
from workup.knowledge.arrays import Floats
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.batch import Batch, encode
from workup.knowledge.entries import URGENCIES
from workup.knowledge.evidence import Evidence
from workup.knowledge.patients import outcome_names

IN_PLAY = 0.002  # a dangerous disease at least this likely is listed as not ruled out
LEADERS = 5
ADVICE = {
    "self-care": "This can probably be looked after at home. Get advice if it worsens or does not settle.",
    "routine": "Arrange to see a doctor or nurse in the next few days, or sooner if it worsens.",
    "urgent": "Get medical advice today, from an urgent-care service if your own doctor cannot see you.",
    "emergency": "Call your emergency number or go to an emergency department now.",
}


def checked_batch(kb: KnowledgeBase, belief: Belief, evidence: Evidence) -> Batch:
    """Resolved evidence as a batch of one, or an error if it is impossible."""
    batch = encode(kb, [evidence]).settled()
    require_possible(belief, batch)
    return batch


def differential(
    kb: KnowledgeBase, probabilities: Floats, errors: Floats | None = None, *, most: int | None = None
) -> tuple[Candidate, ...]:
    order = np.argsort(-probabilities, kind="stable")[:most].tolist()
    ids, names, chances = kb.layout.diseases.ids, kb.disease_names, probabilities[order].tolist()
    spread = [None] * len(order) if errors is None else errors[order].tolist()
    return tuple(
        [Candidate(ids[d], names[ids[d]], p, e) for d, p, e in zip(order, chances, spread, strict=True)]
    )


def outcomes(
    belief: Belief, batch: Batch, finding: int, *, most: int | None = LEADERS
) -> tuple[Outcome, ...]:
    """Each possible answer to a finding, with the differential after it."""
    kb, after = batch.kb, belief.posterior(batch.supposing(finding))
    chances = np.exp(after.log_evidence - after.log_evidence.max())
    chances /= chances.sum()
    rises = after.probabilities - chances @ after.probabilities
    found = []
    for name, chance, probabilities, rise in zip(
        outcome_names(kb, finding), chances, after.probabilities, rises, strict=True
    ):
        if chance > 0:
            risers = np.flatnonzero(rise > max(rise.max() / 10, 1e-9))
            favours = tuple(kb.layout.diseases.ids[d] for d in risers[np.argsort(-rise[risers])[:3]])
            found.append(Outcome(name, float(chance), favours, differential(kb, probabilities, most=most)))
    return tuple(found)


def question(belief: Belief, batch: Batch, finding: int, *, safety: bool) -> Question:
    identifier, entry = batch.kb.layout.findings.ids[finding], batch.kb.layout.entries[finding]
    name = batch.kb.finding_names[identifier]
    text = entry.question or f"{name}?"
    return Question(
        identifier,
        name,
        text,
        entry.kind,
        entry.options,
        entry.unit,
        safety,
        outcomes(belief, batch, finding),
    )


def result(
    belief: Belief,
    batch: Batch,
    evidence: Evidence,
    posterior: Posterior,
    verdict: Verdict,
    own: Floats | None = None,
) -> Result:
    kb, level = batch.kb, int(verdict.level[0])
    errors = None if posterior.standard_errors is None else posterior.standard_errors[0]
    believed = differential(kb, posterior.probabilities[0], errors)
    told = None if level == NOT_ASSESSED else URGENCIES[level]
    raised = np.flatnonzero(red_flags_of(kb).raised(batch)[0])
    flags = sorted((kb.triage.red_flags[i] for i in raised), key=lambda flag: -URGENCIES.index(flag.urgency))
    return Result(
        differential=believed if own is None else differential(kb, own),
        source="belief" if own is None else "policy",
        method=posterior.method,
        exact=posterior.method == "exact",
        log_evidence=float(posterior.log_evidence[0]),
        urgency=told,
        advice=told and kb.triage.advice.get(told, ADVICE[told]),
        red_flags=tuple(dict.fromkeys(flag.reason for flag in flags)),
        emergency_unresolved=bool(verdict.unresolved[0]),
        not_ruled_out=tuple(
            c for c in believed if c.probability >= IN_PLAY and kb.diseases[c.disease].urgency == "emergency"
        ),
        seek_help_if=() if told is None or level == EMERGENCY else _warning_signs(batch, posterior, level),
        warnings=(*posterior.warnings, *_warnings(batch, evidence, verdict)),
        caveats=caveats(kb),
        _batch=batch,
        _belief=belief,
    )


def caveats(kb: KnowledgeBase) -> tuple[str, ...]:
    found = [
        f"Only the {len(kb.diseases)} conditions in {kb.name} were considered; unlisted conditions were not."
    ]
    if next(iter(kb.diseases.values())).prior is None:
        found.append("Priors are uniform: every condition is taken to be equally common.")
    if kb.model == "multiple":
        found.append("Each condition has its own probability, so they need not sum to 100%.")
    return (*found, kb.caveat) if kb.caveat else tuple(found)


def _warning_signs(batch: Batch, posterior: Posterior, level: int) -> tuple[str, ...]:
    """The nearest red flags: those whose missing findings the graver diseases in play would bring."""
    kb, flags = batch.kb, red_flags_of(batch.kb)
    links, layout = kb.tables.links, kb.layout
    graver = posterior.probabilities[0] * (disease_levels(kb) > level)
    brought = np.bincount(
        layout.column_finding[links.row], links.value * graver[links.index], len(layout.findings)
    )
    nearness = np.where(batch.positive[0], 1, brought / (graver.sum() or 1)) * layout.for_patient
    scores = {
        flag.reason: np.prod(
            [nearness[layout.findings.position[f]] for f in _with_gates(kb, *flag.present, *flag.values)]
        )
        for flag, applies, rank in zip(
            kb.triage.red_flags, flags.may_apply(batch)[0], flags.levels, strict=True
        )
        if applies and rank >= max(level + 1, URGENT)
    }
    return tuple(
        sorted((reason for reason in scores if scores[reason] > 0), key=lambda r: -scores[r])[:LEADERS]
    )


def _with_gates(kb: KnowledgeBase, *findings: str) -> set[str]:
    return {each for finding in findings for each in (finding, *kb.gates(finding))}


def _warnings(batch: Batch, evidence: Evidence, verdict: Verdict) -> list[str]:
    kb, flags = batch.kb, red_flags_of(batch.kb)
    found = []
    if not batch.positive.any():
        found.append("Nothing was reported as present, so there is no complaint to assess.")
    elif verdict.unresolved[0]:
        found.append("The questions ended before an emergency could be ruled out.")
    undecided = (flags.missing(batch) == 0) & flags.may_apply(batch) & ~flags.raised(batch)
    for i in np.flatnonzero(undecided[0] & (flags.levels > verdict.level[0])):
        flag = kb.triage.red_flags[i]
        missing = " and ".join(name for name in flag.when if name not in evidence.context)
        found.append(
            f"Without the {missing}, this red flag could not be checked: {flag.reason} ({flag.urgency})."
        )
    if unused := [name for name in evidence.context if name not in kb.context]:
        found.append(f"{kb.name} does not use {' or '.join(unused)}.")
    return found
