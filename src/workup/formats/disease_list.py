"""A list of diseases, one a line. Empty lines and lines that start with # are skipped."""

from workup.formats.files import PathLike, read_text
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.errors import WorkupError, located


def read_disease_list(path: PathLike, kb: KnowledgeBase) -> list[str]:
    diseases = []
    with located(path):
        for number, line in enumerate(map(str.strip, read_text(path).splitlines()), 1):
            if line and not line.startswith("#"):
                with located(f"line {number}"):
                    diseases.append(kb.layout.diseases.find(line))
        if not diseases:
            raise WorkupError("lists no diseases; write one id a line")
    return diseases
