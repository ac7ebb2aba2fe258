"""A policy that looks ahead: it asks while a question raises accuracy by more than it costs."""

import math
from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np

from workup.core.arrays import Bools, Floats, Ints
from workup.core.errors import WorkupError
from workup.core.owned import owned
from workup.models.belief import Belief
from workup.patients.batch import blank
from workup.policies.policy import STOP, Choice, Situation

CANDIDATES = 4  # the questions of highest gain, which alone are searched
MAX_CELLS = 50_000_000  # diseases × outcomes
MAX_HORIZON = 1000


@dataclass(frozen=True)
class Planner:
    """Maximises top-1 + `top5_weight`·top-5 − `question_cost`·questions, within `horizon` questions.

    >>> workup.Planner(question_cost=0.05).with_threshold(0.02).question_cost
    0.02
    """

    question_cost: float = 0.03
    top5_weight: float = 0.4
    horizon: int = 20
    thread_safe: ClassVar[bool] = True

    def __post_init__(self) -> None:
        for name in ("question_cost", "top5_weight"):
            if not 0 <= getattr(self, name) < math.inf:
                raise WorkupError("policies.negative", name=name, value=getattr(self, name))
        if not isinstance(self.horizon, int) or not 0 <= self.horizon <= MAX_HORIZON:
            raise WorkupError("policies.bad_horizon", horizon=self.horizon, max_horizon=MAX_HORIZON)

    def choose(self, evidence: Situation, allowed: Bools) -> Choice:
        from workup.policies.lookahead import look_ahead

        tables, belief = _tables(evidence.belief), evidence.belief
        candidates = _candidates(np.where(allowed, belief.rough_gain(evidence)[0], -1))
        beliefs = belief.posterior(evidence).probabilities.astype(np.float32)
        left = (self.horizon - evidence.questions) * beliefs.any(axis=1)
        worth = np.full(candidates.shape, -np.inf)
        prices = float(self.question_cost), float(self.top5_weight)
        look_ahead(beliefs, np.ascontiguousarray(allowed), candidates, left, *tables, *prices, worth)
        best = candidates[np.arange(len(worth)), worth.argmax(axis=1)]
        return Choice(np.where(worth.max(axis=1) > 0, best, STOP))

    def with_threshold(self, threshold: float) -> Self:
        return replace(self, question_cost=threshold)


def _candidates(gain: Floats) -> Ints:
    """Each patient's best few questions, and −1 where there are no more. `gain` is used up."""
    rows, candidates = np.arange(len(gain)), np.empty((len(gain), CANDIDATES), np.int64)
    for column in candidates.T:
        best = gain.argmax(axis=1)
        column[:], gain[rows, best] = np.where(gain[rows, best] >= 0, best, STOP), -1
    return candidates


@owned
def _tables(belief: Belief) -> tuple[Floats, Ints, Floats, Ints, Ints]:
    """P(outcome | d) as the belief has it before any answer, and its yes/no views. See `look_ahead`."""
    kb = belief.kb
    start, diseases = kb.layout.outcome_start, len(kb.diseases)
    if not belief.exclusive and kb.network:
        raise WorkupError("networks.not_one_disease", method="Planner")
    if not belief.exclusive:
        raise WorkupError("policies.planner_needs_single")
    if not 0 < diseases * start[-1] <= MAX_CELLS:
        raise WorkupError(
            "policies.planner_too_large", max_cells=MAX_CELLS, kb=kb.name, diseases=diseases * start[-1]
        )
    nobody = blank(kb, 1)
    prior = belief.posterior(nobody).probabilities.T
    joint = belief.expectation(nobody, np.eye(diseases))[0]
    chances = np.divide(joint, prior, out=np.zeros_like(joint), where=prior > 0).clip(0, 1).astype(np.float32)
    owner = np.repeat(np.arange(len(start) - 1), np.diff(start))
    mirrored = start[:-1][np.diff(start) == 2]  # the "no" of a yes/no finding is the same split as its "yes"
    splits = np.ascontiguousarray(np.delete(chances, mirrored, axis=1))
    marks = np.random.default_rng(0).integers(1, 2**52, start[-1])
    return np.ascontiguousarray(chances.T), start, splits, np.delete(owner, mirrored), marks
