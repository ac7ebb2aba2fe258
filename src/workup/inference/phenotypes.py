"""How well each term of an ontology fits each disease, as sparse (terms, diseases) tables."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any

import numpy as np
from scipy import sparse

from workup.knowledge.arrays import Floats, Ints
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.layout import starts
from workup.knowledge.ontology import Ontology

REMEMBERED = 512  # terms
UNSEEN = 0.5  # added to a term's total frequency, so that one which nothing lists has a background too
SMALLEST = 3.0  # added to a disease's size, since the thinnest profiles are unfinished rather than narrow
BORROWED_SIZE = 2.0  # a borrowed finding adds this much more to the size than a disease's own
SUREST = 0.9  # the chance of a yes from a finding that the disease always has
STRAY = 0.01  # the chance of a yes to a rare finding that the disease does not list
STRAY_SHARE = 0.5  # and what a finding's background adds to that


class Phenotypes:
    def __init__(self, kb: KnowledgeBase) -> None:
        self.settings = kb.ontology or Ontology()
        profiles = {name: disease.findings for name, disease in kb.diseases.items()} | {
            **self.settings.profiles
        }
        stated = _columns(profiles.values(), kb.layout.findings.position)
        shares = _columns([d.resembles for d in kb.diseases.values()], {p: i for i, p in enumerate(profiles)})
        above, count = kb.hierarchy.ancestors, len(kb.findings)
        self._ancestors, self.log_fit = above, lru_cache(REMEMBERED)(self._log_fit)
        lineage = sparse.csr_array((above.value, above.index, above.start), (count, count))
        lineage += sparse.eye_array(count, format="csr")

        own = stated[:, : len(kb.diseases)]
        denied = sparse.csc_array((own.data == 0, own.indices, own.indptr), own.shape, float)
        self._denied = sparse.csr_array(lineage @ denied > 0)
        """The terms at or below a link of 0, which get no credit from elsewhere."""
        borrowed = sparse.csr_array(stated @ shares)
        borrowed -= borrowed * self._denied

        self.frequency = sparse.csr_array(lineage.T.tocsr() @ (borrowed + own))
        """F: how many findings at or below each term a patient with the disease is expected to have."""
        self.background: Floats = (lineage.T @ stated.sum(axis=1) + UNSEEN) / len(profiles)
        """b: the mean of the stated part of F, over diseases and profiles."""
        size = SMALLEST + own.sum(axis=0) + BORROWED_SIZE * borrowed.sum(axis=0)
        self._log_size = np.log(size / (SMALLEST + stated.sum() / len(profiles)))

        stray = STRAY + STRAY_SHARE * -np.expm1(-self.background)
        self._floor = stray + kb.answer_error * (1 - stray)
        self._reach = SUREST * (1 - kb.answer_error) * (1 - self._floor)

    def _log_fit(self, term: int) -> Floats:
        """ln(unrelated + F(t)/b(t) + near_miss·Σ_{a above t} F(a)/b(a)) − breadth·ln size."""
        fit, above = np.zeros(len(self._log_size)), self._ancestors
        for ancestor in above.index[above.start[term] : above.start[term + 1]].tolist():
            diseases, frequency = _row(self.frequency, ancestor)
            fit[diseases] += frequency * (self.settings.near_miss / self.background[ancestor])
        fit[_row(self._denied, term)[0]] = 0
        diseases, frequency = _row(self.frequency, term)
        fit[diseases] += frequency / self.background[term]
        return np.log(fit + self.settings.unrelated) - self.settings.breadth * self._log_size  # type: ignore[no-any-return]

    def log_yes(self, terms: Sequence[int]) -> Floats:
        """Σ_t ln P(yes | d)."""
        return self._log_product(terms, self._floor, 1)

    def log_no(self, terms: Sequence[int]) -> Floats:
        """Σ_t ln P(no | d)."""
        return self._log_product(terms, 1 - self._floor, -1)

    def mean_chance(self, weights: Floats) -> Floats:
        """Σ_d P(yes | d)·weights[d, k], as (terms, k)."""
        return self._answer_tables[0] @ weights + self._floor[:, None] * weights.sum(axis=0)  # type: ignore[no-any-return]

    def forecast(self, probabilities: Floats) -> tuple[Floats, Floats]:
        """Each term's P(yes), and its gain H(answer) − Σ_d P(d)·H(answer | d)."""
        chance, noise = self._answer_tables
        yes = self._floor + chance @ probabilities
        return yes, np.maximum(_entropy(yes) - _entropy(self._floor) - noise @ probabilities, 0)

    def _excess(self, terms: Ints) -> sparse.csr_array:
        """P(yes | d) less the floor, which is all that a disease without the term gives."""
        rows = self.frequency[terms]
        rows.data = np.minimum(rows.data, 1) * np.repeat(self._reach[terms], np.diff(rows.indptr))
        return rows

    def _log_product(self, terms: Sequence[int], base: Floats, sign: int) -> Floats:
        if not terms:
            return np.zeros(len(self._log_size))
        rows, base = self._excess(np.array(terms)), base[list(terms)]
        logs = np.log1p(sign * rows.data / np.repeat(base, np.diff(rows.indptr)))
        return np.bincount(rows.indices, logs, len(self._log_size)) + np.log(base).sum()  # type: ignore[no-any-return]

    @cached_property
    def _answer_tables(self) -> tuple[sparse.csr_array, sparse.csr_array]:
        """P(yes | d) and H(answer | d), each less its value at the floor."""
        chance = self._excess(np.arange(len(self._floor)))
        sizes = np.diff(chance.indptr)
        noise = _entropy(chance.data + np.repeat(self._floor, sizes)) - np.repeat(
            _entropy(self._floor), sizes
        )
        return chance, sparse.csr_array((noise, chance.indices, chance.indptr), chance.shape)


def _columns(columns: Collection[Mapping[str, Any]], position: Mapping[str, int]) -> sparse.csc_array:
    """A matrix from one mapping per column. Stated zeros are kept."""
    rows = np.fromiter(map(position.__getitem__, chain.from_iterable(columns)), np.int32)
    values = np.fromiter(chain.from_iterable(column.values() for column in columns), float)
    return sparse.csc_array((values, rows, starts([len(c) for c in columns])), (len(position), len(columns)))


def _row(table: sparse.csr_array, row: int) -> tuple[Ints, Floats]:
    """Slicing the arrays takes a fiftieth of the time that indexing the matrix does."""
    entries = slice(table.indptr[row], table.indptr[row + 1])
    return table.indices[entries], table.data[entries]


def _entropy(yes: Floats) -> Floats:
    return -yes * np.log2(yes) - (1 - yes) * np.log2(1 - yes)
