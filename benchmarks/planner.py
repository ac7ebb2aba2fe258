"""The planner's figures: `python -m benchmarks.planner table | slips | optimum | plot`."""

import sys
import time
from collections import Counter
from unittest import mock

import numpy as np

import workup
from benchmarks import refuel
from benchmarks.data import PAPER, SLIPS, cell, header, row, task, tuned_greedy
from tests.policies.optimum import Task
from workup import Greedy, Planner
from workup.engine.engine import engine_of
from workup.learning import planning
from workup.patients.simulator import Split, simulated
from workup.reports.pages import figure

TASKS = (200, 300, 400)
VALIDATION_PATIENTS = 10_000
DIALS = {
    "greedy": (0.4, 0.3, 0.22, 0.17, 0.13, 0.09),
    "REFUEL (fast)": (0.2, 0.15, 0.11, 0.085, 0.065, 0.045),
    "planner": (0.085, 0.065, 0.052, 0.04, 0.028),
}
COLOURS = {"greedy": "#5b6b7c", "REFUEL (fast)": "#d9822b", "planner": "#1f6fd0"}


def compare(label, kb, allowed, slips=None):
    began = time.process_time()
    validation = list(
        simulated(engine_of(kb).belief, VALIDATION_PATIENTS, split=Split.VALIDATION, slips=slips)
    )
    planner, _ = planning.fit_cost(Planner(), validation, allowed)
    seconds = time.process_time() - began
    policies = {"greedy": tuned_greedy(kb, allowed, VALIDATION_PATIENTS, slips), "planner": planner}
    evaluation = workup.evaluate(kb, policies=policies, patients=refuel.TEST_PATIENTS, slips=slips)
    [gain] = evaluation.differences
    gains = (
        f"{100 * gain.means[k]:+.2f} ± {100 * (gain.intervals[k][1] - gain.means[k]):.2f}"
        for k in ("top1", "top5")
    )
    row(label, *map(cell, evaluation.policies), *gains, f"{planner.question_cost:.4f}", f"{seconds:.0f} s")


def table(*sizes):
    header("task", "greedy", "planner", "top-1 gain", "top-5 gain", "cost", "training")
    for size in map(int, sizes or TASKS):
        compare(size, task(size, 0), PAPER[size][0])


def slips():
    compare("200, with slips", task(200), PAPER[200][0], SLIPS)


def optimum():
    """SymCat's 12 commonest findings, and the 30 diseases that have most of them."""
    whole = task(400, 0)
    counts = Counter(finding for disease in whole.diseases.values() for finding in disease.findings)
    findings = [finding for finding, _ in counts.most_common(12)]
    links = {
        name: {f: d.findings[f] for f in findings if f in d.findings} for name, d in whole.diseases.items()
    }
    diseases = {
        name: {"findings": links[name]} for name in sorted(links, key=lambda name: -len(links[name]))[:30]
    }
    kb = workup.KnowledgeBase.from_dict(
        {"format": 1, "findings": dict.fromkeys(findings), "diseases": diseases}
    )
    planner = Planner(0.02)
    small = Task(kb, planner.question_cost, planner.top5_weight)
    starts = 2 * small.place  # one finding present, and nothing else known
    values = {
        "the optimum": small.optimum()[starts].sum(),
        "planner": small.value_of(planner, starts),
        "greedy, at its best threshold": max(
            small.value_of(Greedy(bits), starts) for bits in np.arange(0.02, 0.3, 0.01)
        ),
    }
    with mock.patch("workup.policies.planner.CANDIDATES", 1):
        values["greedy's questions, the planner's stop"] = small.value_of(planner, starts)
    header("policy", "objective", "short of the optimum")
    for name, value in sorted(values.items(), key=lambda item: -item[1]):
        points = 100 * np.array([value, values["the optimum"] - value]) / small.mass[starts].sum()
        row(name, *(f"{each:.2f}" for each in points))


def plot():
    drawn, (allowed, paper, *_), needed = figure(7, 4), PAPER[400], []
    axes, policies = drawn.subplots(), (Greedy(), refuel.fast(400, refuel.BUDGETS[-1])[0], Planner())
    for (name, dials), policy in zip(DIALS.items(), policies, strict=True):
        each = {str(dial): policy.with_threshold(dial) for dial in dials}
        evaluation = workup.evaluate(task(400, 0), policies=each, patients=5000)
        x, y = np.array([(scores.questions, 100 * scores.top1) for scores in evaluation.policies]).T
        axes.plot(x, y, ".-", color=COLOURS[name], label=name)
        needed.append(f"{np.interp(paper, y, x, left=np.nan, right=np.nan):.1f}")
    axes.plot(allowed, paper, "k*", markersize=10, label="REFUEL's paper")
    axes.axhline(100 * evaluation.ceiling["top1"], color="k", linestyle=":", label="all findings known")
    axes.set(title="400 diseases", xlabel="Mean questions", ylabel="Top-1 accuracy (%)", xlim=(2, 11))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="lower right")
    drawn.savefig("docs/images/accuracy.png", dpi=110)
    header("questions to reach the paper's top-1", *DIALS)
    row(f"the paper: {allowed}", *needed)


if __name__ == "__main__":
    {part.__name__: part for part in (table, slips, optimum, plot)}[sys.argv[1]](*sys.argv[2:])
