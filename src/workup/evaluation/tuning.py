"""Setting a policy's stop for a budget of questions."""

import math
from collections.abc import Callable
from functools import cache

from workup.knowledge.errors import WorkupError

LOWEST, START, HIGHEST = 1e-6, 0.15, 20.0
TOLERANCE = 0.003  # of the threshold's logarithm, which moves the mean by about 0.02 questions


def tuned_threshold(mean_questions: Callable[[float], float], target: float) -> tuple[float, float]:
    """The lowest threshold found whose mean is within the target, and that mean."""
    from scipy.optimize import brentq

    if not 0 <= target < math.inf:
        raise WorkupError(f"mean_questions is {target:g}; give 0 or more")
    tried: dict[float, float] = {}

    @cache
    def excess(log_threshold: float) -> float:
        tried[math.exp(log_threshold)] = mean = mean_questions(math.exp(log_threshold))
        return mean - target

    here = math.log(START)
    stride = 0.7 if excess(here) > 0 else -0.7
    while math.log(LOWEST) < here < math.log(HIGHEST):
        if excess(here) * excess(here + stride) <= 0:
            brentq(excess, here, here + stride, xtol=TOLERANCE)
            break
        here, stride = here + stride, stride * 1.5
    best = min((threshold for threshold, mean in tried.items() if mean <= target), default=max(tried))
    return best, tried[best]
