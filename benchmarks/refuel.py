"""REFUEL's figures: `python -m benchmarks.refuel budgets | clock | curves | environment`.

Runs are kept in runs/, and a finished one is not trained again. All but `clock` use one core.
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
import torch

import workup
from benchmarks.data import PAPER, cell, command, header, row, task, task_400_flags
from workup.learning.environment import DiagnosisEnv, DiagnosisVectorEnv
from workup.learning.training import train
from workup.reports.pages import figure

RUNS = Path("runs")
TEST_PATIENTS = 20_000
MARGIN = 0.05  # questions, so that the mean on test patients stays within the allowance too
BUDGETS = (128, 10_000, 40_000, 160_000)
SEEDS = 3
SIZES, CURVE_SEEDS, CURVE_EPISODES = (10, 20, 40), 5, 200_000
PLAIN = {
    "hidden": [64],
    "patients": 20_000,
    "validation_patients": 200,
    "learning_rate": 0.01,
    "entropy": 0.03,
}
METHODS = {"reinforce": "#1f6fd0", "reshape": "#d9a02b", "refuel": "#c8372d"}
CHECKS = (("reshape", "terminal_shaping"), ("reinforce", "supervised"), ("reshape", "supervised"))
PANELS = {
    "accuracy": ("Accuracy (%)", 100),
    "reward": ("Reward", 1),
    "repeats": ("Repeated questions (%)", 100),
    "positives": ("Positives found", 1),
}


def trained(name, kb, **arguments):
    """The policy's path, and its validation scores, processor time and training curve."""
    path, record = RUNS / f"{name}.safetensors", RUNS / f"{name}.json"
    if not record.exists():
        RUNS.mkdir(exist_ok=True)
        torch.set_num_threads(1)
        curve, began = [], time.process_time()
        done = train(kb, out=path, progress=lambda now: curve.append(now.batch), force=True, **arguments)
        seconds = time.process_time() - began
        bands = np.array_split(np.arange(len(curve)), min(40, len(curve)))
        means = {key: [np.mean([curve[i][key] for i in band]) for band in bands] for key in curve[0]}
        record.write_text(json.dumps({"validation": done.validation, "seconds": seconds, "curve": means}))
    return path, json.loads(record.read_text())


def fast(size, episodes, seed=0, **settings):
    """The `fast` preset with these changes: its policy, its scores on test patients, its core-minutes."""
    name = "-".join(map(str, ("fast", size, episodes, seed, *(f"{k}={v}" for k, v in settings.items()))))
    settings |= {"mean_questions": PAPER[size][0] - MARGIN}
    path, record = trained(name, task(size), episodes=episodes, seed=seed, settings=settings)
    return *tested(path, size), record["seconds"] / 60


def tested(path, size):
    policy = workup.load_policy(path)
    [scores] = workup.evaluate(task(size, 0), policies={path.stem: policy}, patients=TEST_PATIENTS).policies
    return policy, scores


def budgets(*episodes):
    header("episodes", "core-minutes a seed", *(f"seed {seed}" for seed in range(SEEDS)), "mean top-1")
    for count in map(int, episodes or BUDGETS):
        _, scores, minutes = zip(*(fast(400, count, seed) for seed in range(SEEDS)), strict=True)
        top1 = np.mean([100 * each.top1 for each in scores])
        row(f"{count:,}", f"{np.mean(minutes):.1f}", *map(cell, scores), f"{top1:.1f}")


def clock(*seeds):
    """Half an hour of `workup train` on task 400. OMP_NUM_THREADS sets its cores."""
    header("seed", "episodes", "scores")
    for seed in seeds or range(SEEDS):
        path, record = RUNS / f"clock-{seed}.safetensors", RUNS / f"clock-{seed}.json"
        if not record.exists():
            RUNS.mkdir(exist_ok=True)
            flags = ("--minutes", 30, "--mean-questions", PAPER[400][0], "--seed", seed, "--out", path)
            record.write_bytes(command("train", *task_400_flags(), *flags, "--force", "--json").output)
        row(seed, f"{json.loads(record.read_text())['episodes']:,}", cell(tested(path, 400)[1]))


def plain(size, method, seed, *switches):
    """The training curves of the `paper` preset, cut down."""
    settings = PLAIN | dict.fromkeys(switches, True)
    arguments = {"method": method, "preset": "paper", "settings": settings, "episodes": CURVE_EPISODES}
    name = "-".join(map(str, ("plain", size, method, seed, *switches)))
    return trained(name, task(size), seed=seed, **arguments)[1]["curve"]


def curves():
    """The paper's Figures 2 to 4, and a table of the last tenth of each run."""

    def summed_up(size, method, *switches):
        runs = [plain(size, method, seed, *switches) for seed in range(CURVE_SEEDS)]
        runs = {key: scale * np.array([run[key] for run in runs]) for key, (_, scale) in PANELS.items()}
        ends = [(each[:, -4:].mean(axis=1), 1 if PANELS[key][1] > 1 else 2) for key, each in runs.items()]
        label = " with ".join(f"`{name}`" for name in (method, *switches))
        row(size, label, *(f"{end.mean():.{d}f} ± {2 * end.std(ddof=1):.{d}f}" for end, d in ends))
        return runs

    header("diseases", "method", *(label.lower() for label, _ in PANELS.values()))
    drawn = figure(10, 9)
    grid = drawn.subplots(len(PANELS), len(SIZES), sharex=True, sharey="row")
    for size, column in zip(SIZES, grid.T, strict=True):
        for method, colour in METHODS.items():
            for panel, runs in zip(column, summed_up(size, method).values(), strict=True):
                x = (np.arange(runs.shape[1]) + 0.5) * CURVE_EPISODES / runs.shape[1] / 1000
                mean, spread = runs.mean(axis=0), 2 * runs.std(axis=0, ddof=1)
                panel.plot(x, mean, color=colour, label=method)
                panel.fill_between(x, mean - spread, mean + spread, color=colour, alpha=0.15, linewidth=0)
                panel.spines[["top", "right"]].set_visible(False)
        column[0].set_title(f"{size} diseases")
        column[-1].set_xlabel("Training episodes (thousands)")
    for panel, (label, _) in zip(grid[:, 0], PANELS.values(), strict=True):
        panel.set_ylabel(label)
    grid[0, -1].legend(frameon=False)
    drawn.savefig("docs/images/refuel-curves.png", dpi=90)
    for check in CHECKS:
        summed_up(SIZES[1], *check)


def environment():
    """Steps for each second of processor time on task 400, with nine questions and a diagnosis."""
    kb, rng = task(400), np.random.default_rng(0)
    header("environment", "steps a second")
    for count, rounds in ((1, 300), (16, 100), (256, 30)):
        env = DiagnosisEnv(kb) if count == 1 else DiagnosisVectorEnv(count, kb)
        env.reset(seed=0)
        began = time.process_time()
        for _ in range(rounds):
            for t in range(10):
                actions = rng.integers(len(kb.findings), size=count) + (t == 9) * len(kb.findings)
                env.step(actions[0] if count == 1 else actions)
            env.reset() if count == 1 else env.step(actions)  # not counted as a step
        row(f"{count} at a time", f"{10 * rounds * count / (time.process_time() - began):,.0f}")


if __name__ == "__main__":
    {part.__name__: part for part in (budgets, clock, curves, environment)}[sys.argv[1]](*sys.argv[2:])
