"""Knowledge base files: format 1 as YAML or JSON, or another layout that is recognised by its content."""

from pathlib import Path

from workup.formats import documents
from workup.formats.files import PathLike, read_text, write_text
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.errors import WorkupError, located


def read_knowledge_base(path: PathLike) -> KnowledgeBase:
    with located(path):
        text = read_text(path)
        document = documents.parse(text, suffix=Path(path).suffix)
        if not isinstance(document, dict):
            raise WorkupError("is not a knowledge base, which starts with `format: 1`; check the path")
        with documents.with_lines(text):
            if "format" not in document:
                from workup.formats import symcat

                document = symcat.to_format_1(document) if symcat.is_symcat(document) else document
            return KnowledgeBase.from_dict(document)


def save(kb: KnowledgeBase, path: PathLike) -> None:
    """Write format 1: JSON if the path ends in .json, and otherwise YAML."""
    write_text(path, documents.dump(kb.to_dict(), suffix=Path(path).suffix))
