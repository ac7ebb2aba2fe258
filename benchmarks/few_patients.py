"""Accuracy against training patients on task 400: `python -m benchmarks.few_patients`.

No method sees the table. Each learns from N patients, sets its stop on 10,000 more, and is scored on others.
"""

import json
import tempfile
import warnings
from functools import cache
from pathlib import Path

import workup
from benchmarks import refuel
from benchmarks.data import PAPER, cell, header, row, task
from workup.reports.pages import figure

TRAINING = (4000, 8000, 100_000)
VALIDATION = 10_000
EPISODES = 20_000
ALLOWED, PAPER_TOP1, *_ = PAPER[400]
COLOURS = {"`fit`, then the planner": "#1f6fd0", "`fit`, then greedy": "#5b6b7c", "REFUEL, `fast`": "#d9822b"}


@cache
def simulated(count, seed):
    return list(workup.simulate(task(400, 0), patients=count, seed=seed))


def scored(kb, **policies):
    """A finding that training never saw is left out of every case."""
    with tempfile.TemporaryDirectory() as folder:

        def read(count, seed):
            path = Path(folder, f"{seed}.jsonl")
            path.write_text(
                "\n".join(case.model_dump_json(exclude_defaults=True) for case in simulated(count, seed))
            )
            return workup.load_cases(path, kb=kb)

        return workup.evaluate(
            kb,
            policies=policies,
            cases=read(refuel.TEST_PATIENTS, 0),
            validation=read(VALIDATION, 2),
            mean_questions=ALLOWED - refuel.MARGIN,
        )


def with_true_context(kb):
    """A leak on purpose, to show what is lost by learning each disease's ages and sexes from a few cases."""
    document, true = kb.to_dict(), task(400).diseases
    for name, disease in document["diseases"].items():
        odds = true[name].context
        disease["context"] = {
            key: {v: each[v] / sum(each.values()) for v in each} for key, each in odds.items()
        }
    return workup.KnowledgeBase.from_dict(document)


def measured(count):
    record = refuel.RUNS / f"few-{count}.json"
    if not record.exists():
        kb = workup.fit(simulated(count, 1))
        evaluation = scored(kb, planner=workup.Planner(), greedy=workup.Greedy())
        scores = [*evaluation.policies, refuel.fast(400, EPISODES, patients=count)[1]]
        [told] = scored(with_true_context(kb), planner=workup.Planner()).policies
        cells = [*map(cell, scores), f"{100 * told.top1:.1f}", f"{100 * evaluation.ceiling['top1']:.1f}"]
        record.write_text(json.dumps({"cells": cells, "top1": [100 * each.top1 for each in scores]}))
    return json.loads(record.read_text())


def main():
    header(
        "training patients",
        *COLOURS,
        "the planner, told the true ages and sexes",
        "`fit`, all findings known",
    )
    records = [measured(count) for count in TRAINING]
    for count, record in zip(TRAINING, records, strict=True):
        row(f"{count:,}", *record["cells"])
    drawn = figure(7, 4)
    axes = drawn.subplots()
    for i, (name, colour) in enumerate(COLOURS.items()):
        axes.plot(
            TRAINING, [each["top1"][i] for each in records], "o-", color=colour, label=name.replace("`", "")
        )
    axes.plot(1_000_000, PAPER_TOP1, "k*", markersize=12, label="REFUEL's paper")
    axes.axhline(PAPER_TOP1, color="k", linestyle=":", linewidth=1)
    axes.set(xscale="log", xlabel="Training patients", ylabel="Top-1 accuracy (%)")
    axes.set_title(f"400 diseases, a mean of {ALLOWED} questions")
    axes.set_xticks(ticks := [*TRAINING, 1_000_000], [f"{each:,}" for each in ticks])
    axes.minorticks_off()
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="lower right")
    drawn.savefig("docs/images/few-patients.png", dpi=110)


if __name__ == "__main__":
    warnings.simplefilter("ignore", workup.WorkupWarning)
    main()
