"""What the benchmarks share: their reference data, a timed command, and tables."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import workup

# REFUEL's mean steps less one for the diagnosis, then its top-1, 3 and 5 (Peng et al., 2018, tables 1, 3).
PAPER = {
    73: (6.52, 69.15, 86.85, 91.71),
    136: (6.70, 60.60, 79.57, 84.98),
    196: (6.96, 55.01, 74.20, 80.22),
    200: (7.01, 54.84, 73.66, 79.68),
    255: (7.14, 50.66, 68.96, 75.04),
    300: (7.09, 47.49, 65.08, 71.17),
    400: (7.35, 43.83, 60.76, 67.09),
}
SLIPS = workup.Slips(false_no=0.05, false_yes=0.01, dont_know=0.1)


def data(*parts):
    if "WORKUP_DATA" not in os.environ:
        sys.exit("set WORKUP_DATA to the folder of reference data; see docs/measurements.md")
    return Path(os.environ["WORKUP_DATA"], *parts)


def task(size, answer_error=None):
    """SymCat's `size` commonest diseases."""
    commonest = data("symcat", "most-common-400.txt").read_text().split()
    return workup.load(data("symcat", "conditions.json"), answer_error=answer_error).subset(commonest[:size])


def task_400_flags():
    return "--kb", data("symcat", "conditions.json"), "--only", data("symcat", "most-common-400.txt")


class Ran(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: bytes


def command(*arguments, stderr=None):
    """One `workup` process: its time by the clock and by the processor, its peak memory and its output."""
    began = time.perf_counter()
    words = [sys.executable, "-m", "workup", *map(str, arguments)]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=stderr) as process:
        output = process.stdout.read()
        _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        sys.exit(f"workup {arguments[0]} failed")
    return Ran(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)


def tuned_greedy(kb, mean_questions, patients, slips=None):
    """Greedy, with the stop that `evaluate` finds on its validation patients."""
    tuned = workup.evaluate(kb, patients=patients, mean_questions=mean_questions, slips=slips)
    return workup.Greedy(tuned.policies[0].threshold)


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def header(*names):
    print()
    row(*names)
    row(*["---"] * len(names))


def cell(scores):
    return f"{tops(scores)} ({scores.questions:.2f})"


def tops(scores):
    return " / ".join(f"{100 * getattr(scores, name):.1f}" for name in ("top1", "top3", "top5"))
