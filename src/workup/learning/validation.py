"""Scoring a network by the paper's protocol: the likeliest action, and running out of steps is wrong."""

from collections.abc import Iterable

import numpy as np

from workup.core.arrays import Floats
from workup.learning.network import Network
from workup.learning.recipe import Recipe
from workup.learning.rollout import Rollout, play
from workup.learning.terms import returns
from workup.patients.cases import Patients

LOWEST_THRESHOLD = 0.015  # below this a question is not worth asking, whatever the budget


def validate(network: Network, chunks: Iterable[Patients], recipe: Recipe) -> dict[str, float]:
    """Top-1/3/5 and mean questions; with `stop_by_value`, at the threshold that meets the budget."""
    parts = []
    for patients in chunks:
        rollout = play(network, patients, recipe, None)
        diagnosed = rollout.actions >= patients.record.asked.shape[1]
        worth = np.where(rollout.alive & ~diagnosed, rollout.values, -np.inf)
        parts.append((rollout.hits, worth, rollout.ended, diagnosed))
    hits, worth, ended, diagnosed = (np.concatenate(arrays, axis=-1) for arrays in zip(*parts, strict=True))
    episodes, scores = np.arange(ended.shape[1]), {}
    if recipe.stop_by_value:
        lowest_yet = np.minimum.accumulate(worth, axis=0)
        scores["threshold"] = _threshold(lowest_yet, recipe.mean_questions)
        last = (lowest_yet >= scores["threshold"]).sum(axis=0)
        final = hits[:, last, episodes]
    else:
        last = ended.argmax(axis=0)
        final = hits[:, last, episodes] * diagnosed[last, episodes]
    return (
        dict(zip(("top1", "top3", "top5"), final.mean(axis=1).tolist(), strict=True))
        | {"questions": float(last.mean())}
        | scores
    )


def training_scores(rollout: Rollout, gamma: float) -> dict[str, float]:
    """What the paper's Figures 2 to 4 plot, for one batch."""
    return {
        "accuracy": float((rollout.rewards > 0).any(axis=0).mean()),
        "reward": float(returns(rollout.rewards, gamma)[0].mean()),
        "repeats": float(rollout.repeated.sum() / rollout.alive.sum()),
        "positives": float((rollout.positives.max(axis=0) - rollout.positives[0]).mean()),
        "steps": float(rollout.alive.sum(axis=0).mean()),
    }


def _threshold(lowest_yet: Floats, mean_questions: float) -> float:
    """Each entry at or above the threshold is one question asked, so the budget is a quantile."""
    descending = np.sort(lowest_yet, axis=None)[::-1]
    first_refused = descending[min(int(mean_questions * lowest_yet.shape[1]), len(descending) - 1)]
    return max(float(first_refused) + 1e-6, LOWEST_THRESHOLD)
