"""Cross-validation by interviews: it chooses the tempering, and scores the result."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from workup.evaluation import cohorts, scores
from workup.evaluation.cohorts import Cohort
from workup.evaluation.scores import Tally
from workup.evaluation.setting import greedy_for, setting_for
from workup.interview.loop import Finished, Loop
from workup.knowledge.arrays import Ints
from workup.knowledge.base import KnowledgeBase, ModelName
from workup.knowledge.batch import Batch
from workup.knowledge.fitted import Blanks, HeldOut
from workup.knowledge.records import NOT_GIVEN, Records
from workup.learning.fitting.counts import count, filled, labels
from workup.learning.fitting.draft import Draft, Tempering

FOLDS = 5
QUESTIONS = 10
MAX_TRAINING = 60_000  # rows; more would hardly change the score
ENOUGH = {"single": 4000, "multiple": 300}  # interviews, which take far longer with several diseases
TEMPERINGS = (1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2)
CONVINCING = 2.0  # nats that tempering must gain before the counted table is given up


def folds_of(records: Records, groups: Ints, rng: Generator) -> Ints:
    """Each row's fold. A group stays together, and each disease's groups are dealt round the folds."""
    _, first, group = np.unique(groups, return_index=True, return_inverse=True)
    disease = np.append(records.label, -1)[records.label_start[first]]
    order = np.lexsort((rng.random(len(first)), disease))
    return (np.argsort(order) % FOLDS)[group]


def best_tempering(records: Records, blanks: Blanks, seed: int) -> Tempering:
    """The tempering under which held-out interviews give the true diseases most probability."""
    live: Blanks = "unknown" if blanks == "unknown" else "absent"
    settings = [live, blanks] if blanks == "unrecorded" else [live]
    losses, runs = np.zeros((len(TEMPERINGS), len(settings))), []
    for draft, held_out in _splits(
        records, records.group, "single", blanks, np.random.default_rng([seed, 0])
    ):
        kb = draft.kb(Tempering())
        runs.append(
            (draft, held_out, [list(_interviews(kb, held_out, s, QUESTIONS, seed)) for s in settings])
        )
    for t, tempering in enumerate(TEMPERINGS):
        for draft, held_out, endings in runs:
            kb = draft.kb(Tempering(tempering, tempering))
            for s, unlisted in enumerate(settings):
                belief = setting_for(kb, unlisted, volunteering=bool(held_out.volunteered.any())).belief
                for cohort, finished in endings[s]:
                    chances = belief.posterior(finished.evidence).probabilities[cohort.diseases]
                    losses[t, s] -= np.log(chances + 1e-6).sum()  # so that one wrong label cannot decide
        if t and (losses[t] >= losses[t - 1]).all():
            break
    losses[0] -= CONVINCING
    return Tempering(*(TEMPERINGS[best] for best in losses[: t + 1].argmin(axis=0)))


def held_out_scores(
    records: Records, groups: Ints, model: ModelName, blanks: Blanks, tempering: Tempering, seed: int
) -> tuple[HeldOut, ...]:
    """With no questions, then with some under each setting that the records can tell apart."""
    settings: list[Blanks] = ["absent", "unknown", "unrecorded"] if blanks == "unrecorded" else [blanks]
    protocols = [(settings[0], 0), *((each, QUESTIONS) for each in settings[: 3 if model == "single" else 2])]
    tallies, bands = [Tally() for _ in protocols], np.zeros((len(protocols), 3, scores.BINS))
    for draft, held_out in _splits(records, groups, model, blanks, np.random.default_rng([seed, 1])):
        kb = draft.kb(tempering)
        for tally, band, protocol in zip(tallies, bands, protocols, strict=True):
            for cohort, finished in _interviews(kb, held_out, *protocol, seed):
                tally.add(scores.measures(cohort, finished))
                band += scores.reliability(finished.probabilities, cohort.diseases)
    return tuple(
        HeldOut(
            unlisted=unlisted,
            max_questions=limit,
            cases=tally["top1"].count,
            interval=np.round(tally["top1"].wilson(), 4).tolist(),
            calibration_error=round(scores.calibration_error(band), 4),
            **{name: round(tally[name].mean, 4) for name in ("top1", "top3", "questions")},
        )
        for tally, band, (unlisted, limit) in zip(tallies, bands, protocols, strict=True)
        if tally["top1"].count
    )


def _splits(
    records: Records, groups: Ints, model: ModelName, blanks: Blanks, rng: Generator
) -> Iterator[tuple[Draft, Records]]:
    """A model without each fold, and that fold, until enough cases have been held out."""
    folds, wanted = folds_of(records, groups, rng), ENOUGH[model]
    for fold in range(FOLDS):
        inside, outside = (rng.permutation(np.flatnonzero(rows)) for rows in (folds == fold, folds != fold))
        if wanted and len(inside) and len(outside):
            training, held_out = records[outside[:MAX_TRAINING]], records[inside[:wanted]]
            wanted -= len(held_out)
            yield Draft(training, count(training), model, blanks), held_out


def _interviews(
    kb: KnowledgeBase, records: Records, unlisted: Blanks, limit: int, seed: int
) -> Iterator[tuple[Cohort, Finished]]:
    """As `evaluate` would run them."""
    told = bool(records.volunteered.any())
    setting, size = setting_for(kb, unlisted, volunteering=told, seed=seed), cohorts.chunk_size(kb)
    loop = Loop(setting.belief, setting.adapted(greedy_for(kb, seed=seed)), limit)
    chunks = (
        _cohort(kb, records[i : i + size], setting.answer == "absent") for i in range(0, len(records), size)
    )
    for cohort in chunks if told else cohorts.volunteering(chunks, 1, any_present=True, seed=seed):
        yield cohort, loop.run(cohort)


def _cohort(kb: KnowledgeBase, records: Records, blank_is_no: bool) -> Cohort:
    volunteered = cohorts.with_gates(kb, records.mask(records.volunteered))
    context = np.ones((len(records), len(kb.layout.contexts)), bool)
    for values, span in zip(records.setting.T, kb.layout.context_span.values(), strict=True):
        context[:, span] = (values == NOT_GIVEN)[:, None] | (
            values[:, None] == np.arange(span.stop - span.start)
        )
    answers = filled(records) if blank_is_no else records.answers()
    record = Batch(kb, answers, np.ones_like(volunteered), volunteered, context, np.zeros(len(records), int))
    return Cohort(record, labels(records).toarray() > 0, records.ids, [()] * len(records))
