"""A row for each disease, with its links in one cell: "pain (0.318), fever (0.119)".

This is the layout of the Health Knowledge Graph (Rotmensch et al., 2017).
"""

import re

from workup.formats import headings
from workup.formats.links import Draft
from workup.formats.probabilities import is_probability, probabilities
from workup.formats.table import Column, Table
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.errors import WorkupError

END_OF_LINK = re.compile(r"\(([^()]{1,30})\) ?(?:[,;|\n]|$)")


def is_graph(table: Table) -> bool:
    if len(table.columns) != 2:
        return False
    listed = _columns(table)[1].filled
    return 2 * sum(any(map(is_probability, END_OF_LINK.findall(cell))) for cell in listed) > len(listed)


def read_graph(table: Table) -> KnowledgeBase:
    table.check_aligned()
    if len(table.columns) != 2:
        raise WorkupError('should have two columns: the disease, and links such as "pain (0.3), fever (0.1)"')
    diseases, listed = _columns(table)
    draft, links = Draft(table), []
    for row, disease, cell in zip(table.rows, diseases.cells, listed.cells, strict=True):
        if not disease:
            raise WorkupError(f"row {row}: has no disease; fill it in, or delete the row")
        draft.entry("diseases", disease)
        *parts, rest = END_OF_LINK.split(cell)
        # A name that holds a separator may be two findings, of which one has lost its probability.
        for name in (name for name in parts[::2] if not name.strip() or re.search("[,;|]", name)):
            rest = rest or name or cell
        if rest.strip():
            raise WorkupError(f'row {row}: {rest.strip()[:40]!r} is not one link; write it as "fever (0.1)"')
        links += [
            (row, disease, name.strip(), text.strip())
            for name, text in zip(parts[::2], parts[1::2], strict=True)
        ]
    rows = {text: row for row, _, _, text in links}
    stated = probabilities(table, rows, lambda text: f"row {rows[text]}", listed.name)
    for row, disease, finding, text in links:
        draft.link(row, disease, finding, stated[text])
    return draft.finished()


def _columns(table: Table) -> tuple[Column, Column]:
    first, second = table.columns
    return (second, first) if second.heading in headings.DISEASE else (first, second)
