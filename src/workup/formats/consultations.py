"""The public consultation sets, in their two layouts. Either may be JSON or a pickle, and may hold splits.

DxFormer's: {"exp_sxs": {finding: "1"}, "imp_sxs": {...}, "label": disease}. The older one has
`explicit_inform_slots` and `implicit_inform_slots`, perhaps inside `goal`, and `disease_tag`.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from workup.formats import pickles
from workup.formats.documents import parse_json
from workup.formats.files import PathLike, read_bytes, read_head, read_text
from workup.knowledge.errors import WorkupError, listing, located
from workup.knowledge.evidence import Answer
from workup.knowledge.names import folded
from workup.knowledge.rows import Row, Sheet

LABELS = ("label", "disease_tag")
TOLD = ("exp_sxs", "explicit_inform_slots")
ASKED = ("imp_sxs", "implicit_inform_slots")
ANSWERS: dict[str, Answer] = {
    **dict.fromkeys(("1", "true", "yes"), True),
    **dict.fromkeys(("0", "false", "no"), False),
    **dict.fromkeys(("2", "unk", "none"), None),
}
UNRECORDED = "A finding that a consultation does not mention is unrecorded, not absent."


def read_consultations(path: PathLike) -> dict[str, Any]:
    """The records of each split that has any. A file with no splits has one, named ""."""
    pickled = Path(path).suffix.lower() in pickles.SUFFIXES or pickles.is_pickle(read_head(path))
    if pickled:
        document = pickles.unpickle(read_bytes(path, limit=pickles.MAX_BYTES))
    else:
        document = parse_json(read_text(path))
    splits = document if isinstance(document, dict) else {"": document}
    if not all(isinstance(records, list) for records in splits.values()):
        raise WorkupError("is not a consultation set, which is a list of records or a list for each split")
    if not any(splits.values()):
        raise WorkupError("holds no cases; check that this is the right file")
    return {str(name): records for name, records in splits.items() if records}


def to_sheet(records: list[Any]) -> Sheet:
    changed: list[str] = []
    rows = list(_rows(records, changed))
    twice = f"Where a complaint was answered otherwise later, the complaint is kept: case {listing(changed)}."
    return Sheet(rows, notes=(UNRECORDED, twice) if changed else (UNRECORDED,))


def _rows(records: list[Any], changed: list[str]) -> Iterator[Row]:
    for number, record in enumerate(records, 1):
        with located(f"case {number}"):
            slots = record.get("goal", record) if isinstance(record, dict) else None
            if not isinstance(slots, dict) or not slots.keys() & {*TOLD, *ASKED}:
                raise WorkupError(f"is not a consultation, which has {' or '.join(TOLD)}; check the file")
            told, asked = _answers(slots, TOLD), _answers(slots, ASKED)
            if any(asked.get(finding, answer) != answer for finding, answer in told.items()):
                changed.append(str(number))
            yield Row(str(number), _diseases(record), told | asked | told, tuple(told))


def _answers(slots: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Answer]:
    answers = {}
    for key in keys:
        if not isinstance(given := slots.get(key) or {}, dict):
            raise WorkupError(f'{key}: should map findings to answers, as in {{"cough": "1"}}')
        for finding, answer in given.items():
            if (word := folded(str(answer)) if not isinstance(answer, list | dict) else "") not in ANSWERS:
                shown = word[:40] or "a list"
                raise WorkupError(f"{key}.{finding}: {shown!r} is no answer; write 1, 0, or 2 for unsure")
            answers[str(finding)] = ANSWERS[word]
    return answers


def _diseases(record: dict[str, Any]) -> list[str]:
    label = next((record[key] for key in LABELS if record.get(key) is not None), [])
    names = label if isinstance(label, list) else [label]
    if not all(isinstance(name, str | int) for name in names):
        raise WorkupError("its label should be the name of a disease, or a list of names")
    return [name for each in names if (name := str(each).strip())]
