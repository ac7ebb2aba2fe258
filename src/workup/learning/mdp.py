"""The decision process of REFUEL (Peng et al., 2018, section 2), for many patients at once.

State: each column is 1 (yes), −1 (no) or 0 (not known), beside the patient's context. An episode
starts from the complaint. Actions: m questions, then n diagnoses. Rewards:

    a question before step T    0, and the answer joins the state
    a question at step T       −1, and the episode ends
    a diagnosis                +1 if right and −1 if wrong, and the episode ends

A question that was asked before, or that does not apply, uses up its step and reveals nothing.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from workup.core.arrays import Bools, Floats, Ints
from workup.core.errors import WorkupError
from workup.engine.engine import engine_of
from workup.knowledge.base import KnowledgeBase
from workup.patients.batch import Batch
from workup.patients.cases import Patients, chunk_size
from workup.patients.simulator import choose_complaints
from workup.policies.network import features


@dataclass(frozen=True)
class Transition:
    """What an action did, for each episode that was running."""

    reward: Floats
    ended: Bools
    repeated: Bools


def act(
    patients: Patients, rows: Ints, state: Batch, actions: Ints, last: Bools | bool
) -> tuple[Transition, Batch]:
    """One action for each of these rows, and the states that follow. `last` is whether t = T."""
    m, each = state.asked.shape[1], np.arange(len(rows))
    asks = actions < m
    question, ended = np.where(asks, actions, 0), ~asks | last
    right = ~asks & patients.diseases[rows, np.where(asks, 0, actions - m)]
    reward = np.where(ended, 2.0 * right - 1, 0.0)
    repeated, useful = asks & state.asked[each, question], state.allowed()[each, question] & ~ended
    return Transition(reward, ended, repeated), patients.answer(state, rows, np.where(useful, question, -1))


class Episodes:
    """`rows` are the episodes still running, and `state` is what is known in each."""

    def __init__(self, patients: Patients, horizon: int) -> None:
        self.patients, self.horizon, self.t = patients, horizon, 1
        self.rows, self.state = np.arange(len(patients)), patients.opening()

    def step(self, actions: Ints) -> Transition:
        transition, state = act(self.patients, self.rows, self.state, actions, self.t >= self.horizon)
        self.t, self.rows, self.state = self.t + 1, self.rows[~transition.ended], state[~transition.ended]
        return transition


def observed(state: Batch) -> tuple[Floats, Ints]:
    """What an agent sees: (patients, columns + context values), and a (patients, m + n) mask of actions."""
    diagnoses = np.ones((len(state), len(state.kb.diseases)), bool)
    observations = np.hstack(features(state, split_answers=False), dtype=np.float32)
    return observations, np.hstack([state.allowed(), diagnoses]).view(np.int8)


class Pool:
    """A fixed set of patients to draw episodes from: the paper's dataset D."""

    def __init__(self, chunks: Iterable[Patients], *, new_complaints: bool) -> None:
        """With `new_complaints`, each episode starts from a present finding drawn afresh."""
        parts = []
        for chunk in chunks:
            self.kb: KnowledgeBase = chunk.record.kb
            if len(odd := np.flatnonzero(chunk.diseases.sum(axis=1) != 1)):
                raise WorkupError("learning.not_one_disease", ids=chunk.ids[odd[0]])
            complaints = np.packbits(chunk.record.volunteered, axis=1)
            parts.append(
                (chunk.record.answers, chunk.record.context, chunk.diseases.argmax(axis=1), complaints)
            )
        if not parts:
            raise WorkupError("learning.no_patients")
        self._answers, self._context, self._disease, self._complaints = map(
            np.concatenate, zip(*parts, strict=True)
        )
        self._new_complaints = new_complaints

    def __len__(self) -> int:
        return len(self._disease)

    def take(self, rows: Ints) -> Patients:
        volunteered = np.unpackbits(self._complaints[rows], axis=1, count=len(self.kb.findings)).view(bool)
        asked, questions = np.ones_like(volunteered), np.zeros(len(rows), np.int64)
        record = Batch(self.kb, self._answers[rows], asked, volunteered, self._context[rows], questions)
        return Patients(record, self._disease[rows, None] == np.arange(len(self.kb.diseases)), ())

    def distinct(self, count: int) -> Iterator[Patients]:
        """Spread evenly over the pool, as a file may be sorted by disease."""
        rows, size = np.linspace(0, len(self) - 1, min(count, len(self))).round(), chunk_size(self.kb)
        return (self.take(rows[first : first + size].astype(int)) for first in range(0, len(rows), size))

    def draw(self, count: int, rng: Generator) -> Patients:
        patients = self.take(rng.integers(len(self), size=count))
        if not self._new_complaints:
            return patients
        volunteered = choose_complaints(self.kb, patients.record.positive & self.kb.layout.can_complain, rng)
        return replace(patients, record=replace(patients.record, volunteered=volunteered))


def require_one_disease(kb: KnowledgeBase) -> None:
    if not engine_of(kb).belief.exclusive:
        if kb.network:
            raise WorkupError("networks.not_one_disease", method="REFUEL")
        raise WorkupError("learning.needs_single")
    if not kb.findings:
        raise WorkupError("learning.no_findings", kb=kb.name)


def require_count(name: str, value: object) -> None:
    if isinstance(value, bool) or not isinstance(value, int | np.integer) or value < 1:
        raise WorkupError("learning.not_a_count", name=name, value=value)
