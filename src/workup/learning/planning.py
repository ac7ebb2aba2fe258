"""Training the planner. Its search has no weights, so all there is to learn is the cost of a question."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from workup.evaluation.tuning import tuned_threshold
from workup.inference.models import belief_for
from workup.interview.loop import Loop
from workup.knowledge.patients import Patients
from workup.policies.planner import Planner

VALIDATION_PATIENTS = 20_000
FEW = 2  # chunks of patients that the search for a cost runs on


def mean_questions_of(planner: Planner, patients: Sequence[Patients]) -> float:
    loop = Loop(belief_for(patients[0].record.kb), planner, planner.horizon)
    return float(np.concatenate([loop.run(chunk).evidence.questions for chunk in patients]).mean())


def fit_cost(
    planner: Planner,
    patients: Sequence[Patients],
    target: float,
    progress: Callable[[int], None] | None = None,
) -> tuple[Planner, float]:
    """The planner that asks these patients a mean of `target` questions, and the mean expected of it.

    A few patients find the cost. One run on all shows how far off those few are, and they find it again.
    """

    @cache
    def mean_of_few(cost: float) -> float:
        if progress:
            progress(mean_of_few.cache_info().misses)
        return mean_questions_of(planner.with_threshold(cost), patients[:FEW])

    cost, reached = tuned_threshold(mean_of_few, target)
    offset = mean_questions_of(planner.with_threshold(cost), patients) - reached
    cost, reached = tuned_threshold(mean_of_few, max(target - offset, 0))
    return planner.with_threshold(cost), reached + offset
