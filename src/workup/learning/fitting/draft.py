"""From records to a knowledge base."""

from typing import Any, NamedTuple

import numpy as np

from workup.knowledge.arrays import Floats
from workup.knowledge.base import FORMAT, KnowledgeBase, ModelName
from workup.knowledge.entries import Finding
from workup.knowledge.fitted import Blanks, HeldOut
from workup.knowledge.records import Records
from workup.learning.fitting.counts import Counts, cases_by_disease, context_counts
from workup.learning.fitting.noisy_or import noisy_or
from workup.learning.fitting.shrinkage import pooled, shrunk, shrunk_shares, tempered, with_background

MIN_GAIN = 0.003  # bits: most recorded findings are rare, so each question gains little and ten gain much
DIGITS = 4
SLIGHT = 0.01  # of the leak: a link below this changes no likelihood ratio that anyone would notice


class Tempering(NamedTuple):
    links: float = 1.0
    recording: float = 1.0


class Draft:
    """Everything that is estimated, before tempering."""

    def __init__(self, records: Records, counts: Counts, model: ModelName, blanks: Blanks) -> None:
        self.records, self.model, self.blanks = records, model, blanks
        self._cases = cases_by_disease(records)
        self._context = [shrunk_shares(each) for each in context_counts(records)]
        self._recording: list[tuple[Floats, Floats]] = []
        if model == "multiple":
            self._noisy_or = noisy_or(records, ~counts.no.any(axis=0) | (blanks != "unknown"))
            return
        trials = counts.trials(blanks)
        rates, centre = _estimate(counts.yes, trials)
        self._yes = with_background(rates, counts.yes, trials), centre
        if blanks == "unrecorded":
            self._recording = [
                self._yes,
                _estimate(counts.no, self._cases[:, None] - counts.yes),
                _share(counts.told_yes, counts.yes),
                _share(counts.told_no, counts.no),
            ]
        self._volunteering = counts.told_yes.any() or counts.told_no.any()

    def kb(self, tempering: Tempering, scores: tuple[HeldOut, ...] = ()) -> KnowledgeBase:
        records, layout = self.records, self.records.layout
        links, leak = (
            self._noisy_or if self.model == "multiple" else _split(tempered(*self._yes, tempering.links))
        )
        findings, diseases = _stated(records.findings), self._diseases()
        entries = list(diseases.values())
        for f, (name, entry) in enumerate(records.findings.items()):
            span = layout.span(f)
            [findings[name]["leak"]] = _as_links(leak[None, span], entry)
            linked = np.flatnonzero(links[:, span].any(axis=1))
            for d, link in zip(linked.tolist(), _as_links(links[linked, span], entry), strict=True):
                entries[d]["findings"][name] = link
        context = _stated(records.context)
        if self.model == "multiple":
            for category, (_, shares) in zip(context.values(), self._context, strict=True):
                category["shares"] = _rounded(shares)
        fitted = {
            "cases": len(records),
            "unlisted": self.blanks,
            "min_gain": MIN_GAIN,
            "tempering": tempering.links,
            "scores": scores,
            "columns": records.columns,
            "recording": self._rates(tempering.recording) if self._recording else {},
        }
        head = {"format": FORMAT, "name": records.name, "source": records.source, "model": self.model}
        return KnowledgeBase.from_dict(
            head | {"context": context, "findings": findings, "diseases": diseases, "fitted": fitted}
        )

    def _diseases(self) -> dict[str, dict[str, Any]]:
        total = len(self.records) + 1 if self.model == "multiple" else (self._cases + 0.5).sum()
        diseases, priors = _stated(self.records.diseases), _rounded((self._cases + 0.5) / total)
        tables = dict(zip(self.records.context, (_rounded(table) for table, _ in self._context), strict=True))
        for d, entry in enumerate(diseases.values()):
            entry.update(
                prior=priors[d], findings={}, context={name: rows[d] for name, rows in tables.items()}
            )
        return diseases

    def _rates(self, tempering: float) -> dict[str, dict[str, list[float]]]:
        """Yes or not; if not, no or unrecorded; and for each of yes and no, volunteered or asked."""
        yes, denied, told_yes, told_no = (tempered(*stage, tempering) for stage in self._recording)
        no, layout = (1 - yes) * denied, self.records.layout
        told = np.stack([yes * told_yes, no * told_no], axis=-1) * self._volunteering
        rates = np.concatenate([told, np.stack([yes, no], axis=-1) - told], axis=-1)
        return {
            name: dict(zip(layout.diseases.ids, _rounded(rates[:, layout.column_start[f]]), strict=True))
            for f, (name, entry) in enumerate(self.records.findings.items())
            if not entry.options and not entry.requires
        }


def _estimate(hits: Floats, trials: Floats, guess: float = 0.5) -> tuple[Floats, Floats]:
    centre = pooled(hits, trials, guess)
    return shrunk(hits, trials, centre), centre


def _share(told: Floats, recorded: Floats) -> tuple[Floats, Floats]:
    return _estimate(told, recorded, (told.sum() + 0.5) / (recorded.sum() + 1))


def _split(yes: Floats) -> tuple[Floats, Floats]:
    """Links and leaks with 1 − (1 − leak)(1 − link) = P(yes | disease). The leak is the lowest rate."""
    leak = yes.min(axis=0)
    links = (yes - leak) / (1 - leak)
    return np.where(links > SLIGHT * leak, links, 0), leak


def _as_links(columns: Floats, entry: Finding) -> list[Any]:
    """Rows of a finding's columns, as the format states them."""
    if not entry.options:
        return _rounded(columns[:, 0])
    if not entry.several:  # a column is P(value | no later value)
        none_later = np.cumprod(1 - columns[:, :0:-1], axis=1)[:, ::-1]
        columns = columns * np.pad(none_later, ((0, 0), (0, 1)), constant_values=1)
    values = entry.abnormal_values
    return [{value: p for value, p in zip(values, row, strict=True) if p} for row in _rounded(columns)]


def _rounded(chances: Floats) -> list[Any]:
    """To a few significant digits, downwards, so that nothing becomes certain or sums to over 1."""
    chances = np.where(chances > 0, chances.clip(1e-12, 1 - 1e-9), 0)
    scale = 10.0 ** (DIGITS - 1 - np.floor(np.log10(np.where(chances > 0, chances, 1))))
    return (np.floor(chances * scale) / scale).tolist()  # type: ignore[no-any-return]


def _stated(entries: Any) -> dict[str, dict[str, Any]]:
    return {name: entry.model_dump(exclude_defaults=True) for name, entry in entries.items()}
