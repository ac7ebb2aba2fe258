"""Cases by name or path."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from workup.catalog.splits import choose, located_cases, split_files
from workup.formats import consultations, pickles
from workup.formats.cases import read_cases, write_cases
from workup.formats.files import PathLike, read_head
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.errors import WorkupError, located
from workup.knowledge.evidence import Case
from workup.knowledge.records import Records
from workup.knowledge.rows import Sheet, collect, row_of, with_entries
from workup.knowledge.terms import in_terms_of


def _consultations(source: PathLike, usual: str) -> Sheet | None:
    path, named = located_cases(source)
    with located(source):
        if path.is_dir():
            files = split_files(path)
            path = files[""] if "" in files else choose(files, named, usual, source)[0]
        head = read_head(path)
        if not (pickles.is_pickle(head) or b"_sxs" in head or b"_inform_slots" in head):
            return None
        parts = consultations.read_consultations(path)
        return consultations.to_sheet(parts[""] if "" in parts else choose(parts, named, usual, source)[0])


def load_records(
    source: PathLike,
    *,
    format: str | None = None,
    label: str | Sequence[str] | None = None,
    context: Sequence[str] = (),
    ignore: Sequence[str] = (),
    group: str | None = None,
) -> Records:
    sheet = _consultations(source, "train") or Sheet(list(map(row_of, read_cases(source))))
    with located(source):
        return collect(with_entries(sheet), Path(source).stem)


def load_cases(
    source: PathLike, *, kb: KnowledgeBase, format: str | None = None, split: str = "test"
) -> Iterator[Case]:
    """The cases of a file in any supported format, in the terms of `kb`."""
    sheet = _consultations(source, split)
    return read_cases(source) if sheet is None else in_terms_of(kb, sheet.rows, source)


def load_case(source: PathLike, *, kb: KnowledgeBase) -> Case:
    first, *others = (case for case, _ in zip(load_cases(source, kb=kb), range(2), strict=False))
    if others:
        raise WorkupError(f"{source}: holds more than one case; give a file of one, or use `workup evaluate`")
    return first


def save_case(case: Case, path: PathLike, *, kb: KnowledgeBase) -> None:
    write_cases([case], path)
