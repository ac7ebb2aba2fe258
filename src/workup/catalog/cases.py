"""Cases by name or path."""

from collections.abc import Iterator

from workup.formats.cases import read_cases
from workup.formats.files import PathLike
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.errors import WorkupError
from workup.knowledge.evidence import Case


def load_cases(source: PathLike, *, kb: KnowledgeBase) -> Iterator[Case]:
    """The cases of a file in any supported format, in the terms of `kb`."""
    return read_cases(source)


def load_case(source: PathLike, *, kb: KnowledgeBase) -> Case:
    first, *others = (case for case, _ in zip(load_cases(source, kb=kb), range(2), strict=False))
    if others:
        raise WorkupError(f"{source}: holds more than one case; give a file of one, or use `workup evaluate`")
    return first
