"""Every choice in training, and the two presets. docs/refuel.md explains each."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from workup.core.errors import WorkupError
from workup.core.messages import unknown
from workup.core.schema import Probability, Weight, validated
from workup.policies.network import Architecture

METHODS = ("reinforce", "reshape", "refuel")
Count = Annotated[int, Field(ge=1)]


class Recipe(Architecture):
    """The defaults are the paper's."""

    patients: Annotated[int, Field(ge=0, le=20_000_000)] = 1_000_000
    """Drawn once; 0 draws new ones for every batch."""
    validation_patients: Annotated[int, Field(ge=1, le=1_000_000)] = 10_000
    batch: Annotated[int, Field(ge=1, le=100_000)] = 512
    learning_rate: Weight = 1e-4
    decay: bool = False
    horizon: Annotated[int, Field(ge=2, le=1000)] = 10
    gamma: Probability = 0.99
    shaping: Weight = 0.25
    """λ."""
    terminal_shaping: bool = False
    """Keep −φ(s) on the last step, as Theorem 1 needs. The paper's experiments drop it."""
    rebuilding: Weight = 10.0
    """β."""
    entropy: Weight = 0.01
    """η at the start; it falls to 0."""

    mask_repeats: bool = False
    baseline: bool = False
    supervised: bool = False
    certainty_shaping: Weight = 0.0
    foresight: Probability = 1.0
    hindsight: Weight = 0.0
    """The weight of judging every question, and not only the one asked, by the patient's record."""
    stop_by_value: bool = False
    mean_questions: Weight = 6.5
    counted: Annotated[int, Field(ge=0, le=20_000_000)] = 0
    """Patients who are counted before the first episode, to start the linear paths from."""
    skip_rate: Weight = 1.0
    """The skip path's share of the learning rate."""
    steady: Annotated[int, Field(ge=0)] = 0
    """Episodes after which the rate also falls as 1/√episodes; 0 for never."""
    precision: Literal["auto", "float32", "bfloat16"] = "auto"


FAST: Mapping[str, Any] = {
    "hidden": (256, 256),
    "split_answers": True,
    "skip": True,
    "feed_differential": True,
    "guide": True,
    "guide_weight": 3.0,
    "mixture": True,
    "lean": True,
    "counted": 100_000,
    "patients": 0,
    "batch": 128,
    "learning_rate": 2e-3,
    "skip_rate": 0.03,
    "decay": True,
    "steady": 20_000,
    "horizon": 16,
    "mask_repeats": True,
    "baseline": True,
    "supervised": True,
    "certainty_shaping": 1.0,
    "foresight": 0.3,
    "hindsight": 3.0,
    "stop_by_value": True,
}
PRESETS: Mapping[str, Mapping[str, Any]] = {"paper": {}, "fast": FAST}


def recipe_for(
    method: str, preset: str, settings: Mapping[str, object], begun: Recipe | None = None
) -> Recipe:
    """A preset with `settings` on top, less the terms that the method leaves out.

    A run that is resumed goes on with the recipe it had `begun` with, though the preset may have changed.
    """
    if method not in METHODS:
        raise WorkupError(unknown("method", method, METHODS))
    if preset not in PRESETS:
        raise WorkupError(unknown("preset", preset, PRESETS))
    left_out = {"reinforce": ("shaping", "rebuilding"), "reshape": ("rebuilding",), "refuel": ()}[method]
    if clash := [term for term in left_out if settings.get(term)]:
        raise WorkupError("learning.setting_clash", method=method, clash=clash[0])
    base = PRESETS[preset] if begun is None else begun.model_dump()
    recipe = validated(Recipe, {**base, **settings, **dict.fromkeys(left_out, 0.0)})
    if recipe.stop_by_value and not (
        recipe.baseline and recipe.supervised and (recipe.shaping or recipe.certainty_shaping)
    ):
        raise WorkupError("learning.stop_by_value_needs")
    # Each of these goes with what it builds on, so that an ablation needs one setting.
    counted = recipe.counted if recipe.skip and recipe.split_answers else 0
    mixture = recipe.mixture and recipe.rebuilding > 0 and counted > 0
    return recipe.model_copy(
        update={
            "guide": recipe.guide and recipe.rebuilding > 0,
            "counted": counted,
            "mixture": mixture,
            "hindsight": recipe.hindsight * mixture,
            "lean": recipe.lean and recipe.skip,
            "skip_rate": recipe.skip_rate if counted or "skip_rate" in settings else 1.0,
        }
    )


def learning_rate(recipe: Recipe, episodes: int, done: float) -> float:
    """After this many episodes, which are the share `done` of the run.

    Adam's steps do not shrink as the gradient turns to noise. At a steady rate the weights wander further
    the longer the run, and the last of a linear decay is too short to bring them back.
    """
    settling = min((recipe.steady / episodes) ** 0.5, 1) if recipe.steady and episodes else 1
    return float(recipe.learning_rate * settling * (1 - done if recipe.decay else 1))
