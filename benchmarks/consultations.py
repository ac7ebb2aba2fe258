"""Fitted models on four sets of real consultations: `cv`, `test` or `refuel`, or all three."""

import json
import sys
import tempfile
import time
import warnings
from pathlib import Path

import numpy as np
from scipy import stats

import workup
from benchmarks.data import data, header, row
from workup.catalog.cases import load_cases, load_records
from workup.learning.fitting.counts import cases_by_disease, count
from workup.learning.fitting.fit import fit
from workup.learning.fitting.screening import naming_a_disease, with_duplicates
from workup.learning.fitting.validation import FOLDS, folds_of

SETS = {"Dxy": "dxy", "MuZhi": "muzhi", "MZ-4": "mz4", "GMD": "gmd"}
QUESTIONS = 10
REPEATS = 3
EPISODES = 200_000


def plain_counting(kb, records):
    """The same interviewer on add-one counts of yes, no and unrecorded."""
    counts, cases, document = count(records), cases_by_disease(records), kb.to_dict()
    rates = np.stack([counts.yes + 1, counts.no + 1], axis=-1) / (cases[:, None, None] + 3)
    document["fitted"]["recording"] = {
        finding: {disease: [0.0, 0.0, *rates[d, f].tolist()] for d, disease in enumerate(kb.diseases)}
        for f, finding in enumerate(kb.findings)
    }
    return workup.KnowledgeBase.from_dict(document)


def interviews(kb, cases):
    """Whether each case came out right, and the confidence in the answer."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "results.jsonl")
        workup.evaluate(kb, cases=cases, unlisted="unrecorded", max_questions=QUESTIONS, results=path)
        lines = [json.loads(line) for line in path.read_text().splitlines()]
    return np.array([(line["ranks"] == [1], line["probability"]) for line in lines])


def calibration_error(outcomes):
    right, confidence = outcomes.T
    return np.abs(np.bincount(np.minimum(10 * confidence, 9).astype(int), confidence - right)).sum() / len(
        right
    )


def cross_validation():
    """All of `fit`, its choice of tempering included, runs inside each fold."""
    header("training cases", "plain counting", "fit", "paired gain (95%)", "calibration error: plain", "fit")
    every = []
    for title, name in SETS.items():
        records, scores, errors = load_records(name), [], []
        for repeat in range(REPEATS):
            folds, pairs = (
                folds_of(records, with_duplicates(records), np.random.default_rng(100 + repeat)),
                [],
            )
            for fold in range(FOLDS):
                training, held_out = records[folds != fold], list(records[folds == fold].cases())
                kb = fit(training)
                pairs.append([interviews(each, held_out) for each in (plain_counting(kb, training), kb)])
            scores += [[100 * outcomes[:, 0].mean() for outcomes in pair] for pair in pairs]
            errors.append([calibration_error(np.concatenate(model)) for model in zip(*pairs, strict=True)])
        every.append(scores)
        row(title, *gain(np.array(scores)), *(f"{error:.3f}" for error in np.mean(errors, axis=0)))
    row("mean", *gain(np.mean(every, axis=0)), "", "")


def gain(scores):
    """Folds share their training cases, so the variance is widened by the ratio of test to training size."""
    gains = scores[:, 1] - scores[:, 0]
    error = np.sqrt((1 / len(gains) + 1 / (FOLDS - 1)) * gains.var(ddof=1))
    low, high = stats.t.interval(0.95, len(gains) - 1, gains.mean(), error)
    return *(f"{mean:.1f}" for mean in scores.mean(axis=0)), f"{gains.mean():+.1f} ({low:.1f} to {high:.1f})"


def scored(kb, name, unlisted, questions=QUESTIONS, policy=None):
    cases = load_cases(f"{name}:test", kb=kb)
    policies = policy and {"refuel": policy}
    return workup.evaluate(kb, cases=cases, unlisted=unlisted, max_questions=questions, policies=policies)


def show(title, evaluations):
    found = [each.policies[0] for each in evaluations]
    cells = (
        f"{100 * s.top1:.1f} ({100 * s.intervals['top1'][0]:.0f} to {100 * s.intervals['top1'][1]:.0f})"
        for s in found
    )
    variance = sum(s.top1 * (1 - s.top1) / e.cases for s, e in zip(found, evaluations, strict=True))
    mean = f"{100 * np.mean([s.top1 for s in found]):.1f} ± {196 * np.sqrt(variance) / len(found):.1f}"
    row(title, *cells, mean, f"{np.mean([s.questions for s in found]):.1f}")


def test_splits():
    records = {name: load_records(name) for name in SETS.values()}
    models = {name: fit(each) for name, each in records.items()}
    header("test top-1 (95%)", *SETS, "mean", "questions")
    plain = [scored(plain_counting(kb, records[name]), name, "unrecorded") for name, kb in models.items()]
    show("plain counting, `unrecorded`", plain)
    for unlisted in ("unrecorded", "unknown", "absent"):
        show(f"`{unlisted}`", [scored(kb, name, unlisted) for name, kb in models.items()])
    show("asking nothing", [scored(kb, name, "absent", 0) for name, kb in models.items()])
    unnamed = {name: fit(name, ignore=naming_a_disease(each)) for name, each in records.items()}
    for unlisted in ("unrecorded", "unknown", "absent"):
        show(f"no disease names, `{unlisted}`", [scored(kb, name, unlisted) for name, kb in unnamed.items()])
    show("no disease names, asking nothing", [scored(kb, name, "absent", 0) for name, kb in unnamed.items()])


def refuel():
    from workup.learning.training import train

    header(f"REFUEL, {EPISODES:,} episodes", *SETS, "mean", "questions")
    models, started = {name: fit(name) for name in SETS.values()}, time.process_time()
    settings = {"hidden": [64, 64], "horizon": QUESTIONS + 1, "mean_questions": QUESTIONS}
    for unlisted, seen_as in (("unrecorded", "unknown"), ("absent", "absent")):
        evaluations = []
        for name, kb in models.items():
            with tempfile.TemporaryDirectory() as folder:
                out, cases = Path(folder, "policy.safetensors"), load_cases(name, kb=kb, split="train")
                train(kb, cases=cases, unlisted=seen_as, episodes=EPISODES, settings=settings, out=out)
                evaluations.append(scored(kb, name, unlisted, policy=workup.load_policy(out)))
        show(f"REFUEL, `{unlisted}`", evaluations)
    print(f"\n{(time.process_time() - started) / (2 * len(SETS)):.0f} CPU seconds a policy")


if __name__ == "__main__":
    data()
    warnings.simplefilter("ignore", workup.WorkupWarning)
    PARTS = {"cv": cross_validation, "test": test_splits, "refuel": refuel}
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
