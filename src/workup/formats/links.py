"""A knowledge base as rows of disease, finding and probability, with further columns for the rest."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from workup.formats import cells, headings
from workup.formats.documents import parse_json
from workup.formats.files import PathLike
from workup.formats.probabilities import from_percent, is_probability, probabilities, says_percent
from workup.formats.table import Column, Table, write_table
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.errors import WorkupError, listing, located
from workup.knowledge.names import folded

TABLE_ANSWER_ERROR = 0.001  # for tables that state none; chosen in docs/benchmarks.md
NO_PRIORS = "This table states no priors, so every disease is taken to be as common as every other."

# The further columns, each with the entry that it describes and its key in format 1.
ATTRIBUTES = {
    "prior": ("diseases", "prior"),
    "leak": ("findings", "leak"),
    "urgency": ("diseases", "urgency"),
    **{f"disease {key}": ("diseases", key) for key in ("name", "description", "advice")},
    "finding name": ("findings", "name"),
    **{
        key: ("findings", key)
        for key in (
            "question",
            "synonyms",
            "values",
            "normal",
            "several",
            "unit",
            "requires",
            "role",
            "complaint",
            "cost",
        )
    },
    **{key.replace("_", " "): ("", key) for key in ("model", "answer_error", "symptomatic")},
    **{f"table {key}": ("", key) for key in ("name", "description", "source", "caveat")},
}
NUMBERS = ("prior", "cost", "answer_error")
FLAGS = ("several", "complaint", "symptomatic")
LISTS = ("synonyms", "values")


class Draft:
    """A format 1 document, built cell by cell. Whatever is stated twice must agree."""

    def __init__(self, table: Table) -> None:
        self.document: dict[str, Any] = {"findings": {}, "diseases": {}}
        self.name = Path(table.path).stem
        self.ids: dict[tuple[str, str], str] = {}
        self.rows: dict[tuple[str, ...], int] = {}

    def entry(self, kind: str, name: str) -> str:
        """The id of a disease or finding, as it was first spelled."""
        identifier = self.ids.setdefault((kind, folded(name)), " ".join(name.split()))
        self.document[kind].setdefault(identifier, {})
        return identifier

    def state(self, row: int, place: tuple[str, ...], value: object) -> None:
        holder, first = self.document, self.rows.setdefault(place, row)
        for key in place[:-1]:
            if not isinstance(holder := holder.setdefault(key, {}), dict):
                raise WorkupError(
                    f"row {row}: {key!r} has a value here and none in another row; give one in all"
                )
        if holder.setdefault(place[-1], value) != value:
            raise WorkupError(
                f"row {row}: {'.'.join(place)} is {value!r}, but {holder[place[-1]]!r} in row {first}; "
                "make them agree"
            )

    def link(self, row: int, disease: str, finding: str, probability: float, *value: str) -> None:
        place = ("diseases", self.entry("diseases", disease), "findings", self.entry("findings", finding))
        self.state(row, (*place, *value), probability)

    def finished(self) -> KnowledgeBase:
        usual = {"format": 1, "name": self.name, "answer_error": TABLE_ANSWER_ERROR}
        if "model" not in self.document and not any("prior" in d for d in self.document["diseases"].values()):
            usual["caveat"] = NO_PRIORS
        return KnowledgeBase.from_dict(usual | self.document)


def is_links(table: Table) -> bool:
    found = _main_columns(table)
    return found is not None and (bool(table.find(headings.PROBABILITY)) or len(table.columns) == 3)


def read_links(table: Table) -> KnowledgeBase:
    if (found := _main_columns(table)) is None:
        raise WorkupError("is not rows of links; give it the columns disease, finding and probability")
    table.check_aligned()
    disease, finding, probability = found
    values = next(iter(table.find({"value"})), None)
    others = [column for column in table.columns if column not in (*found, values)]
    further = {c: ATTRIBUTES[name] for c in others if (name := _attribute(c)) in ATTRIBUTES}
    if unused := [column.name for column in others if column not in further and column.filled]:
        table.warn(f"did not use the column {listing(unused)}; docs/formats.md lists those that count")
    links = probabilities(table, probability.filled, probability.place, probability.name)
    stated = {column: attribute_values(table, column, key) for column, (_, key) in further.items()}
    draft = Draft(table)
    for i, row in enumerate(table.rows):
        names = {"diseases": disease.cells[i], "findings": finding.cells[i]}
        ids = {kind: draft.entry(kind, name) for kind, name in names.items() if name}
        value = [values.cells[i]] if values and values.cells[i] else []
        if len(ids) == 2 or probability.cells[i] in links or not ids:
            if blank := [c.name for c in (disease, finding) if not c.cells[i]] or [probability.name] * (
                probability.cells[i] not in links
            ):
                raise WorkupError(f"row {row}: has no {listing(blank)}; fill it in, or delete the row")
            draft.link(row, names["diseases"], names["findings"], links[probability.cells[i]], *value)
        for column, (kind, key) in further.items():
            if (cell := column.cells[i]) in stated[column]:
                if kind and kind not in ids:
                    raise WorkupError(f"row {row}: has {column.name} but no {kind[:-1]}; name one")
                entry = (kind, ids[kind]) if kind else ()
                draft.state(row, (*entry, key, *(value if key == "leak" else ())), stated[column][cell])
    return draft.finished()


def attribute_values(table: Table, column: Column, key: str) -> Mapping[str, object]:
    """What each cell of a further column states."""
    if key == "leak":
        return probabilities(table, column.filled, column.place, column.name)
    if key in NUMBERS:
        for cell in (c for c in column.filled if not cells.is_number(c) or cells.unit_of(c) not in ("", "%")):
            raise WorkupError(f"{column.place(cell)}: {cell[:40]!r} is not a number; mend it")
        numbers = cells.numbers(column.filled, column.place).items()
        return {cell: from_percent(n) if says_percent(column.name + cell) else n for cell, n in numbers}
    if key in FLAGS:
        return {
            cell: cells.word(cell) in cells.YES if cells.is_yes_no(cell) else cell for cell in column.filled
        }
    if key in ("urgency", "role", "model"):
        return {cell: folded(cell).replace(" ", "-") for cell in column.filled}
    texts = filter(None, column.counts)
    return {cell: _list(column, cell) if key in LISTS else cell for cell in texts}


def write_links(kb: KnowledgeBase, path: PathLike) -> list[str]:
    """Returns the keys that rows cannot hold. Each row repeats what it shares, so any can be deleted."""
    for ids in (kb.diseases, kb.findings):
        if len(set(map(folded, ids))) < len(ids):
            raise WorkupError(
                f"{path}: a table cannot tell ids apart by letter case or separator; write YAML"
            )
    document = kb.to_dict() | {"answer_error": kb.answer_error}
    for name, finding in kb.findings.items():
        document["findings"][name] |= {"values": list(finding.options)} if finding.bands else {}
    rows = list(_rows(document))
    filled = {name for row in rows for name in row} | {"disease", "finding", "probability"}
    header = [name for name in ("disease", "finding", "value", "probability", *ATTRIBUTES) if name in filled]
    write_table([header, *([row.get(name, "") for name in header] for row in rows)], path)
    held = {
        *ATTRIBUTES.values(),
        ("", "format"),
        ("", "findings"),
        ("", "diseases"),
        ("diseases", "findings"),
    }
    entries = [
        ("", document),
        *((kind, e) for kind in ("diseases", "findings") for e in document[kind].values()),
    ]
    return list(dict.fromkeys(key for kind, entry in entries for key in entry if (kind, key) not in held))


def _rows(document: Mapping[str, Any]) -> Iterator[dict[str, str | float]]:
    def row(disease: str, finding: str, value: str, probability: float | None) -> dict[str, str | float]:
        entries = {
            "": document,
            "diseases": document["diseases"].get(disease, {}),
            "findings": document["findings"].get(finding, {}),
        }
        found = {name: entries[kind].get(key) for name, (kind, key) in ATTRIBUTES.items()}
        found |= {"disease": disease, "finding": finding, "value": value, "probability": probability}
        found["leak"] = dict(_by_value(found["leak"])).get(value)
        return {name: _cell(content) for name, content in found.items() if content not in (None, "")}

    written = set()
    for disease, entry in document["diseases"].items():
        links = [(f, v, p) for f, link in entry.get("findings", {}).items() for v, p in _by_value(link)]
        written.update((finding, value) for finding, value, _ in links)
        yield from (row(disease, *link) for link in links) if links else [row(disease, "", "", None)]
    linked = {finding for finding, _ in written}
    for finding, entry in document["findings"].items():
        values = [value for value, _ in _by_value(entry.get("leak")) if value] or [""] * (
            finding not in linked
        )
        yield from (row("", finding, value, None) for value in values if (finding, value) not in written)


def _by_value(link: Any) -> Iterable[tuple[str, Any]]:
    return link.items() if isinstance(link, dict) else [("", link)]


def _cell(content: Any) -> str | float:
    if isinstance(content, list):
        plain = not any(";" in name or name.startswith("[") for name in content)
        return "; ".join(content) if plain else json.dumps(content, ensure_ascii=False)
    return ("yes" if content else "no") if isinstance(content, bool) else content


def _list(column: Column, cell: str) -> object:
    if not cell.startswith("["):
        return [name.strip() for name in cell.split(";") if name.strip()]
    with located(column.place(cell)):
        return parse_json(cell)


def _attribute(column: Column) -> str:
    return (
        "prior"
        if column.heading in headings.PRIOR
        else "leak"
        if column.heading in headings.LEAK
        else column.heading
    )


def _main_columns(table: Table) -> tuple[Column, Column, Column] | None:
    """The disease, the finding and the probability: by their headings, or else by their order."""
    if len(table.columns) == 3 and not any(column.named for column in table.columns):
        disease, finding, probability = table.columns
    else:
        diseases = table.find({"disease"}) or table.find(headings.DISEASE | headings.PERHAPS_DISEASE)
        findings = table.find({"finding"}) or table.find(headings.FINDING | {"symptom name", "finding name"})
        rest = [
            c for c in table.columns if c not in (*diseases, *findings) and c.heading not in headings.CONTEXT
        ]
        if stated := table.find({"probability"}) or table.find(headings.PROBABILITY):
            rest = stated
        if len(diseases) != 1 or len(findings) != 1 or len(rest) != 1:
            return None
        disease, finding, probability = diseases[0], findings[0], rest[0]
        if stated:
            return disease, finding, probability
    fractional = any(cell.startswith(("0.", "0,", ".")) or "%" in cell for cell in probability.filled)
    return (
        (disease, finding, probability)
        if fractional and all(map(is_probability, probability.filled))
        else None
    )
