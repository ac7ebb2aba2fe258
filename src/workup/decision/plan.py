"""The best order of a few tests: which next, when to stop, and what to do then."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from workup.decision.utility import Utilities
from workup.inference.belief import Belief
from workup.knowledge.batch import Batch
from workup.knowledge.errors import WorkupError
from workup.knowledge.patients import outcome_names

MAX_STATES = 200_000  # 11 yes/no tests
MAX_CELLS = 20_000_000  # joint outcomes × (diseases + columns)
NEGLIGIBLE = 1e-9  # a test has to gain more than rounding error


@dataclass(frozen=True)
class Branch:
    answer: str
    probability: float
    plan: "Plan"


@dataclass(frozen=True)
class Plan:
    """Either an action, or a test with a plan for each answer. Costs still to come are deducted."""

    expected_utility: float
    action: str | None = None
    test: str | None = None
    branches: tuple[Branch, ...] = ()


def best_plan(belief: Belief, batch: Batch, utilities: Utilities, tests: Sequence[int]) -> Plan:
    """V(e) = max(max_a EU(a | e), max_t Σ_answer P(answer | e)·V(e, answer) − cost(t)), for one patient."""
    layout = batch.kb.layout
    names = [outcome_names(batch.kb, test) for test in tests]
    shape = [len(outcomes) for outcomes in names]
    cells = math.prod(shape) * (len(layout.diseases) + len(layout.columns))
    if math.prod(size + 1 for size in shape) > MAX_STATES or cells > MAX_CELLS:
        raise WorkupError(f"these {len(tests)} tests have too many joint results to plan over; choose fewer")

    # Only complete sets of results need inference: any partial one is a sum of them.
    for test in tests:
        batch = batch.supposing(test)
    posterior = belief.posterior(batch)
    chance = np.exp(posterior.log_evidence - posterior.log_evidence.max())
    mass = np.column_stack([chance, chance[:, None] * utilities.expected(posterior.probabilities)])
    mass = mass.reshape(*shape, -1)
    for axis in range(len(tests)):
        mass = np.concatenate([mass, mass.sum(axis=axis, keepdims=True)], axis=axis)
    not_done = -1

    @cache
    def solve(state: tuple[int, ...]) -> Plan:
        total, *weighted = mass[state].tolist()
        best = Plan(max(weighted) / total, action=utilities.actions[weighted.index(max(weighted))])
        for i, test in enumerate(tests):
            if state[i] != not_done:
                continue
            after = [(*state[:i], outcome, *state[i + 1 :]) for outcome in range(shape[i])]
            odds = [mass.item(*each, 0) / total for each in after]
            value = sum(p * solve(s).expected_utility for p, s in zip(odds, after, strict=True) if p)
            value -= layout.entries[test].cost
            if value > best.expected_utility + NEGLIGIBLE:
                branches = (
                    Branch(n, p, solve(s)) for n, p, s in zip(names[i], odds, after, strict=True) if p
                )
                best = Plan(value, test=layout.findings.ids[test], branches=tuple(branches))
        return best

    return solve((not_done,) * len(tests))
