"""Greedy on SymCat, and speed: `python -m benchmarks.symcat accuracy | slips | speed | against CHECKOUT`."""

import compileall
import json
import os
import statistics
import subprocess
import sys
import time
import timeit
from functools import partial
from pathlib import Path

import workup
from benchmarks.data import PAPER, SLIPS, cell, command, data, header, row, task, task_400_flags

PATIENTS = 100_000
TUNING_SEED = 1  # other patients than those of seed 0, which are scored
ANSWER_ERRORS = (0, 0.0001, 0.001, 0.01)
TIMED = """
import time, workup
from benchmarks.data import task
kb, policies = task(400, 0), {{"timed": workup.{policy}}}
workup.evaluate(kb, policies=policies, patients=1000)
began = time.process_time()
workup.evaluate(kb, policies=policies, patients={patients})
print(1e6 * (time.process_time() - began) / {patients})
"""


def scored(kb, size, patients=PATIENTS, **keywords):
    return workup.evaluate(kb, patients=patients, mean_questions=PAPER[size][0], **keywords)


def shown(evaluation):
    return cell(*evaluation.policies)


def accuracy():
    header(
        "task", "questions allowed", "`--answer-error 0`", "as shipped", "error 0, at most 9", "all findings"
    )
    for size in PAPER:
        exact = scored(task(size, 0), size)
        ceiling = " / ".join(f"{100 * exact.ceiling[f'top{k}']:.1f}" for k in (1, 3, 5))
        others = scored(task(size), size), scored(task(size, 0), size, max_questions=9)
        row(size, f"{PAPER[size][0]:.2f}", shown(exact), *map(shown, others), ceiling)


def slips():
    header(
        "`answer_error`",
        "true answers",
        "with slips",
        "calibration error with slips",
    )
    for error in ANSWER_ERRORS:
        clean, noisy = (
            scored(task(200, error), 200, 20_000, slips=s, seed=TUNING_SEED) for s in (None, SLIPS)
        )
        row(error, shown(clean), shown(noisy), f"{noisy.policies[0].calibration_error:.3f}")
    header("task", "as shipped, with slips")
    for size in (200, 300, 400):
        row(size, shown(scored(task(size), size, slips=SLIPS)))


def speed():
    compileall.compile_dir(Path(workup.__file__).parent, quiet=1)  # as installing a wheel does
    header("what", "time", "peak memory")
    quietly = partial(command, stderr=subprocess.DEVNULL)
    evaluate = (
        "evaluate",
        *task_400_flags(),
        "--answer-error",
        0,
        "--min-gain",
        0.153,
        "--json",
        "--patients",
    )
    quietly(*evaluate, 1000)  # so that the kernels are on disk
    for patients, repeats in ((PATIENTS, 5), (10 * PATIENTS, 1)):
        seconds, _, memory, output = sorted(quietly(*evaluate, patients) for _ in range(repeats))[
            repeats // 2
        ]
        questions = json.loads(output)["questions"]
        row(
            f"{patients:,} interviews of task 400, {questions:.2f} questions",
            f"{seconds:.1f} s",
            f"{memory:.0f} MB",
        )

    kb = workup.load(data("symcat", "conditions.json"))
    for name in ("greedy", "planner"):
        steps = live_steps(kb, workup.load_policy(name))
        row(f"a live step on 801 diseases, {name}", f"{1000 * statistics.median(steps):.2f} ms", "")

    row("the best plan over eight tests", f"{1000 * plan_time():.0f} ms", "")

    runs = [quietly("diagnose", "--present", "fever,cough", "--context", "age=30") for _ in range(10)]
    row(
        "`workup diagnose`, from a cold process",
        f"{statistics.median(r.seconds for r in runs):.2f} s",
        "",
    )


def against(checkout):
    """Processor time for each interview of task 400, in another checkout and in this one, by turns."""

    def microseconds(root, policy, patients):
        paths = {"PYTHONPATH": os.pathsep.join([f"{root}/src", str(root)]), "PYTHONDONTWRITEBYTECODE": "1"}
        timed = [sys.executable, "-P", "-c", TIMED.format(policy=policy, patients=patients)]
        return float(subprocess.check_output(timed, env=os.environ | paths))

    header("policy", "there", "here", "times as fast")
    for policy, patients in (("Greedy(0.153)", 20_000), ("Planner(0.0397)", 4000)):
        runs = [[microseconds(root, policy, patients) for root in (checkout, Path.cwd())] for _ in range(2)]
        there, here = map(min, zip(*runs, strict=True))
        row(policy, f"{there:.0f} µs", f"{here:.0f} µs", f"{there / here:.1f}")


def live_steps(kb, policy):
    """Seconds for each answer together with the next question."""
    steps = []
    for case in workup.simulate(kb, patients=300):
        interview = workup.Interview(kb, present=case.complaints, context=case.context, policy=policy)
        question = interview.next_question()
        while question:
            began = time.perf_counter()
            interview.answer(question.finding, question.finding in case.present)
            question = interview.next_question()
            steps.append(time.perf_counter() - began)
    return steps


def plan_time():
    """Chest pain in `primary-care`, and the eight tests of most value."""
    kb, given = workup.load("primary-care"), {"present": ["chest_pain"], "context": {"age": 60}}
    tests = [each.finding for each in workup.rank_findings(kb, by="value", role="clinician", **given)[:8]]
    return statistics.median(timeit.repeat(lambda: workup.plan(kb, tests=tests, **given), number=1))


if __name__ == "__main__":
    {part.__name__: part for part in (accuracy, slips, speed, against)}[sys.argv[1]](*sys.argv[2:])
