"""The training loop of REFUEL (algorithm 1), with validation, checkpoints and a log."""

import math
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.utils.tensorboard import SummaryWriter

from workup.core.errors import WorkupError, warn
from workup.core.schema import FrozenDict
from workup.io.files import PathLike
from workup.io.formats.policy import write_policy
from workup.io.overwriting import check_target
from workup.io.sources.knowledge_bases import edition_with
from workup.knowledge.base import KnowledgeBase
from workup.learning import terms
from workup.learning.checkpoint import Plan, Run, read_plan, restore, unfinished, write_checkpoint
from workup.learning.counting import start_from_counts, start_rebuilding
from workup.learning.curriculum import Curriculum, curriculum_for
from workup.learning.machine import Machine, machine_for
from workup.learning.mdp import require_one_disease
from workup.learning.network import Network
from workup.learning.objective import loss
from workup.learning.recipe import learning_rate, recipe_for
from workup.learning.rollout import play
from workup.learning.validation import training_scores, validate
from workup.patients.cases import CHUNK
from workup.patients.evidence import Case, Unlisted
from workup.patients.simulator import Split
from workup.policies.network import Architecture, NetworkPolicy, PolicyHeader, Vocabulary

DEFAULT_EPISODES = 200_000
VALIDATIONS = 10
EPISODES_PER_VALIDATION = (25_000, 1_000_000)  # at least, at most
CHECKPOINT_SECONDS = 30


@dataclass(frozen=True)
class Progress:
    episodes: int
    planned: int
    """An estimate, until a run by the clock has ended."""
    seconds: float
    batch: Mapping[str, float]
    """Accuracy, reward, repeats and steps in the last batch."""
    validation: Mapping[str, float]
    """The scores of the best model so far, which is the one saved."""


def train(
    kb: KnowledgeBase,
    *,
    out: PathLike,
    method: str = "refuel",
    preset: str = "fast",
    settings: Mapping[str, object] | None = None,
    episodes: int | None = None,
    minutes: float | None = None,
    cases: Iterable[Case] | None = None,
    validation: Iterable[Case] | None = None,
    unlisted: Unlisted | None = None,
    resume: bool = False,
    force: bool = False,
    device: str = "cpu",
    seed: int = 0,
    progress: Callable[[Progress], None] | None = None,
) -> Progress:
    """Train a policy and write it to `out`, with OUT.checkpoint and the TensorBoard log OUT.log.

    A run of `minutes` goes by the clock, whatever the machine's load, and then validates once more.

    >>> small = {"hidden": [8], "counted": 100, "validation_patients": 20, "horizon": 3}
    >>> train(workup.load(), out="policy.safetensors", episodes=128, settings=small).episodes
    128
    """
    started, checkpoint = time.monotonic(), Path(f"{out}.checkpoint")
    check_target(out, "policy", force=force)
    check_target(checkpoint, "checkpoint", loss=None if resume else unfinished, force=force)
    require_one_disease(kb)
    if episodes is not None and minutes is not None:
        raise WorkupError("learning.episodes_and_minutes")
    if not all(0 < budget < math.inf for budget in (episodes, minutes) if budget is not None) or seed < 0:
        raise WorkupError("learning.bad_budget")
    begun, deadline = read_plan(checkpoint) if resume else None, math.inf
    if begun:
        kb = edition_with(begun.kb_hash, kb)
        if begun.episodes and minutes:  # its schedules go by episodes, so the clock can only pause it
            deadline, minutes = started + 60 * minutes, None
        if not episodes and not minutes:
            episodes, minutes = begun.episodes, begun.minutes
    recipe = recipe_for(method, preset, settings or {}, begun.recipe if begun else None)
    curriculum = curriculum_for(kb, recipe, seed, cases, validation, unlisted)
    if recipe.shaping and not (lowest := terms.lowest_gamma(curriculum.sparsity)) < recipe.gamma < 1:
        warn("learning.gamma_range", gamma=recipe.gamma, lowest=lowest, sparsity=curriculum.sparsity)
    with machine_for(device) as machine:
        plan = Plan(
            method=method,
            preset=preset,
            recipe=recipe,
            episodes=None if minutes else episodes or DEFAULT_EPISODES,
            minutes=minutes,
            seed=seed,
            processes=machine.processes,
            kb_hash=kb.hash,
            cases_hash=curriculum.cases_hash,
        )
        run = start(kb, plan, machine)
        if resume:
            restore(run, checkpoint)
        else:
            if recipe.counted:
                start_from_counts(run.network, curriculum.distinct(recipe.counted))
            if not recipe.mixture:
                start_rebuilding(run.network, curriculum.distinct(CHUNK))
            run.seconds = time.monotonic() - started
        return _learn(run, curriculum, machine, Path(out), checkpoint, deadline, progress)


def start(kb: KnowledgeBase, plan: Plan, machine: Machine) -> Run:
    recipe = plan.recipe
    network = Network(recipe, kb.layout, plan.seed).to(machine.device)
    for name, layer in network.layers.items():
        layer.requires_grad_(name != "mixture" and (name != "rebuilt" or recipe.rebuilding > 0))
    groups = [{"params": layer.parameters()} for layer in network.layers.values()]
    return Run(plan, network, torch.optim.Adam(groups, recipe.learning_rate, fused=True))


def update(
    run: Run, model: nn.Module, curriculum: Curriculum, machine: Machine, done: float
) -> dict[str, float]:
    """Play one batch of episodes, and take one step of Adam. `done` is the share of the run that is over."""
    recipe = run.plan.recipe
    rng = np.random.default_rng([run.plan.seed, Split.TRAINING, run.updates, 1 + machine.rank])
    patients = curriculum.draw(math.ceil(recipe.batch / machine.processes), rng)
    with machine.autocast(recipe.precision):
        rollout = play(run.network, patients, recipe, rng)
    with machine.autocast(recipe.precision):  # apart, or it would reuse weights cast without gradients
        outputs = model(rollout.inputs, rebuild=recipe.rebuilding > 0)
    rate = learning_rate(recipe, run.updates * recipe.batch, done)
    for name, group in zip(run.network.layers, run.optimizer.param_groups, strict=True):
        group["lr"] = rate * (recipe.skip_rate if name == "skip" else 1)
    run.optimizer.zero_grad()
    loss(run.network, outputs, rollout, patients, recipe, done).backward()  # type: ignore[no-untyped-call]
    run.optimizer.step()
    run.updates += 1
    return training_scores(rollout, recipe.gamma)


def _learn(
    run: Run,
    curriculum: Curriculum,
    machine: Machine,
    out: Path,
    checkpoint: Path,
    deadline: float,
    report: Callable[[Progress], None] | None,
) -> Progress:
    recipe, leader = run.plan.recipe, machine.rank == 0
    model = run.network if machine.processes == 1 else nn.parallel.DistributedDataParallel(run.network)
    if leader:
        write_checkpoint(run, checkpoint)  # also shows at once whether `out` can be written
        _publish(run, curriculum, out)
    saved, done = time.monotonic(), run.plan.done(run.updates, run.seconds)
    began, batch, late = saved - run.seconds, {}, False
    validated = run.updates - run.updates % _between_validations(run)
    with (
        SummaryWriter(f"{out}.log", purge_step=run.updates * recipe.batch + 1)
        if leader
        else nullcontext() as log
    ):
        while done < 1 and not late:
            batch = update(run, model, curriculum, machine, done)
            now = machine.agreed(time.monotonic() - began, deadline - began)
            run.seconds, late = now[0], now[0] > now[1]
            done = run.plan.done(run.updates, run.seconds)
            if log is None:
                continue
            scalars = {f"training/{name}": value for name, value in batch.items()}
            due = run.updates - validated >= _between_validations(run) or done == 1
            if due or (late and not run.best_scores):
                scores, validated = validate(run.network, curriculum.validation, recipe), run.updates
                scalars |= {f"validation/{name}": value for name, value in scores.items()}
                if scores["top1"] >= run.best_scores.get("top1", 0):
                    run.best_scores, run.best_weights = scores, run.network.arrays()
            if due or late or time.monotonic() - saved > CHECKPOINT_SECONDS:
                write_checkpoint(run, checkpoint)
                _publish(run, curriculum, out)
                saved = time.monotonic()
            for name, value in scalars.items():
                log.add_scalar(name, value, run.updates * recipe.batch)
            if report:
                report(_progress(run, batch))
    return _progress(run, batch)


def _planned(run: Run) -> int:
    """Episodes in all. For a run by the clock, at the rate so far."""
    plan = run.plan
    return plan.episodes or round(
        run.updates * plan.recipe.batch / (plan.done(run.updates, run.seconds) or 1)
    )


def _between_validations(run: Run) -> int:
    episodes = float(np.clip(_planned(run) / VALIDATIONS, *EPISODES_PER_VALIDATION))
    return math.ceil(episodes / run.plan.recipe.batch)


def _publish(run: Run, curriculum: Curriculum, out: Path) -> None:
    if not run.best_weights:
        return
    plan = run.plan
    header = PolicyHeader(
        architecture=Architecture(**{name: getattr(plan.recipe, name) for name in Architecture.model_fields}),
        vocabulary=Vocabulary.of(curriculum.validation[0].record.kb.layout),
        horizon=plan.recipe.horizon,
        threshold=run.best_scores.get("threshold"),
        training=plan.model_dump(mode="json") | {"validation": run.best_scores},
    )
    write_policy(NetworkPolicy(header, run.best_weights), out)


def _progress(run: Run, batch: Mapping[str, float]) -> Progress:
    size = run.plan.recipe.batch
    planned = math.ceil(_planned(run) / size) * size
    return Progress(run.updates * size, planned, run.seconds, FrozenDict(batch), FrozenDict(run.best_scores))
