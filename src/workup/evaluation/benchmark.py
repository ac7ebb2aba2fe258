"""Run policies on the same patients, and score them."""

import json
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import replace
from typing import TypeVar

import numpy as np

from workup.decision.urgency import NOT_ASSESSED
from workup.decision.utility import has_urgencies
from workup.evaluation import scores
from workup.evaluation.results import Band, Difference, Evaluation, Scores
from workup.evaluation.scores import TOPS, Tally
from workup.evaluation.tuning import tuned_threshold
from workup.formats.files import PathLike, writing
from workup.inference.models import belief_for
from workup.interview.loop import MAX_QUESTIONS, Finished, Loop
from workup.knowledge.arrays import Floats
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.entries import URGENCIES, Role
from workup.knowledge.errors import WorkupError
from workup.knowledge.evidence import Case, Unlisted
from workup.knowledge.patients import CHUNK, Patients, in_chunks
from workup.knowledge.schema import FrozenDict
from workup.knowledge.simulator import Slips, Split, simulated
from workup.policies.greedy import Greedy
from workup.policies.network import NetworkPolicy
from workup.policies.policy import Policy, Tunable

T = TypeVar("T")
HEADLINE = (*(f"top{k}" for k in TOPS), "questions", "positives_found")
VALIDATION_PATIENTS = 20_000
MAX_THREADS = 8


def evaluate(
    kb: KnowledgeBase,
    *,
    policies: Mapping[str, Policy] | None = None,
    cases: Iterable[Case] | None = None,
    unlisted: Unlisted | None = None,
    patients: int = 10_000,
    slips: Slips | None = None,
    max_questions: int = MAX_QUESTIONS,
    mean_questions: float | None = None,
    validation: Iterable[Case] | None = None,
    role: Role = "patient",
    seed: int = 0,
    results: PathLike | None = None,
    progress: Callable[[int], None] | None = None,
) -> Evaluation:
    """Interview `cases`, or else simulated `patients`, under each policy.

    `mean_questions` tunes each stop on `validation`, or on patients simulated apart from those that
    are scored. `results` is a file to write, with a line for each patient and policy.
    """
    if cases is not None and slips not in (None, Slips()):
        raise WorkupError("slips apply to simulated patients, not to cases; give them to `simulate` instead")
    belief = belief_for(kb, seed=seed)
    chosen = policies or {"greedy": Greedy(seed=seed)}
    runs = [_Run(name, Loop(belief, policy, max_questions, role)) for name, policy in chosen.items()]
    # A user's own policy may not be safe to call from two threads.
    ours = all(type(policy) in (Greedy, NetworkPolicy) for policy in chosen.values())
    threads = min(os.cpu_count() or 1, MAX_THREADS) if ours else 1
    warnings = []
    if mean_questions is not None:
        size = min(max(patients, CHUNK), VALIDATION_PATIENTS)
        held_out = list(
            simulated(kb, size, seed=seed, split=Split.VALIDATION, slips=slips)
            if validation is None
            else in_chunks(kb, validation, unlisted)
        )
        warnings = [warning for run in runs for warning in run.tune(held_out, mean_questions, threads)]

    def interview(chunk: Patients) -> tuple[Patients, list[Finished], dict[str, Floats]]:
        everything = belief.posterior(chunk.everything()).probabilities
        return (
            chunk,
            [run.loop.run(chunk) for run in runs],
            scores.top_k(everything, chunk.diseases, np.ones(len(chunk), bool)),
        )

    ceiling, count = Tally(), 0
    chunks = (
        simulated(kb, patients, seed=seed, slips=slips) if cases is None else in_chunks(kb, cases, unlisted)
    )
    with writing(results) if results else nullcontext() as stream:
        for chunk, endings, best in _in_threads(interview, chunks, threads):
            measured = [scores.measures(chunk, finished) for finished in endings]
            for run, finished, own in zip(runs, endings, measured, strict=True):
                run.add(chunk, finished, own, measured[0])
                if stream:
                    stream.writelines(
                        _lines(chunk, finished, own, policy=run.name, seed=seed, kb_hash=kb.hash)
                    )
            ceiling.add(best)
            count += len(chunk)
            if progress:
                progress(count)
        if not ceiling["top1"].count:
            raise WorkupError("no case has a disease to score against; give each a `disease`")
    if healthy := count - ceiling["top1"].count:
        warnings.append(f"{healthy} of the {count} patients have no disease, and are left out of top-k.")
    return Evaluation(
        cases=count,
        policies=tuple(run.scores(kb) for run in runs),
        differences=tuple(run.difference(runs[0].name) for run in runs[1:]),
        ceiling=FrozenDict({f"top{k}": ceiling[f"top{k}"].mean for k in TOPS}),
        kb=kb.name,
        kb_hash=kb.hash,
        seed=seed,
        warnings=tuple(warnings),
    )


class _Run:
    """One policy's running scores."""

    def __init__(self, name: str, loop: Loop) -> None:
        self.name, self.loop = name, loop
        self.threshold: float | None = None
        self.own, self.paired = Tally(), Tally()
        self.reliability = np.zeros((3, scores.BINS))
        self.told = np.zeros((len(URGENCIES), len(URGENCIES) + 1), int)  # the last column is "not assessed"

    def tune(self, patients: list[Patients], target: float, threads: int) -> list[str]:
        policy = self.loop.policy
        if not isinstance(policy, Tunable) or (
            isinstance(policy, NetworkPolicy) and policy.header.threshold is None
        ):
            return [f"{self.name} has no stop to tune, so it runs as it is."]

        def mean_questions(threshold: float) -> float:
            loop = replace(self.loop, policy=policy.with_threshold(threshold))
            return float(
                np.concatenate(
                    [e.evidence.questions for e in _in_threads(loop.run, patients, threads)]
                ).mean()
            )

        self.threshold, reached = tuned_threshold(mean_questions, target)
        self.loop = replace(self.loop, policy=policy.with_threshold(self.threshold))
        if abs(reached - target) > 0.25:
            return [f"{self.name} comes no nearer to a mean of {target:g} questions than {reached:.2f}."]
        return []

    def add(
        self, patients: Patients, finished: Finished, own: dict[str, Floats], baseline: dict[str, Floats]
    ) -> None:
        self.own.add(own)
        self.paired.add({name: own[name] - baseline[name] for name in HEADLINE})
        self.reliability += scores.reliability(finished.probabilities, patients.diseases)
        if has_urgencies(patients.record.kb):
            np.add.at(self.told, (scores.needed_urgency(patients), finished.verdict.level), 1)

    def scores(self, kb: KnowledgeBase) -> Scores:
        own, (cases, confidence, right) = self.own, self.reliability
        told = (FrozenDict(zip((*URGENCIES, "not assessed"), row, strict=True)) for row in self.told.tolist())
        return Scores(
            self.name,
            **{name: own[name].mean for name in HEADLINE},
            intervals=FrozenDict(
                {n: own[n].wilson() if n.startswith("top") else own[n].interval() for n in HEADLINE}
            ),
            calibration_error=float(np.abs(confidence - right).sum() / cases.sum()),
            calibration=tuple(Band(int(n), c / n, r / n) for n, c, r in self.reliability.T.tolist() if n),
            brier=own["brier"].mean,
            impossible=round(own["impossible"].mean * own["impossible"].count),
            out_of_steps=round(own["out_of_steps"].mean * own["out_of_steps"].count),
            threshold=self.threshold,
            triage=FrozenDict(zip(URGENCIES, told, strict=True)) if has_urgencies(kb) else None,
        )

    def difference(self, baseline: str) -> Difference:
        means = FrozenDict({name: self.paired[name].mean for name in HEADLINE})
        return Difference(
            self.name, baseline, means, FrozenDict({n: self.paired[n].interval() for n in HEADLINE})
        )


def _in_threads(work: Callable[[Patients], T], chunks: Iterable[Patients], threads: int) -> Iterator[T]:
    """Like Executor.map, which would draw every chunk at once."""
    with ThreadPoolExecutor(threads) as pool:
        pending: deque[Future[T]] = deque()
        for chunk in chunks:
            pending.append(pool.submit(work, chunk))
            if len(pending) > threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def _lines(
    patients: Patients, finished: Finished, own: dict[str, Floats], **common: object
) -> Iterator[bytes]:
    layout, evidence = patients.record.kb.layout, finished.evidence
    patient, rank = scores.ranks(finished.probabilities, patients.diseases)
    for row, identifier in enumerate(patients.ids):
        leader, level = finished.probabilities[row].argmax(), finished.verdict.level[row]
        line = {
            "id": identifier,
            "diseases": [layout.diseases.ids[d] for d in np.flatnonzero(patients.diseases[row])],
            "ranks": [int(r) if np.isfinite(r) else None for r in rank[patient == row]],
            "predicted": layout.diseases.ids[leader] if finished.possible[row] else None,
            "probability": float(finished.probabilities[row, leader]),
            "questions": int(evidence.questions[row]),
            "positives_found": int(own["positives_found"][row]),
            "out_of_steps": bool(finished.out_of_steps[row]),
            "urgency": None if level == NOT_ASSESSED else URGENCIES[level],
        }
        yield json.dumps({"format": 1} | line | common).encode() + b"\n"
