"""Names as people type them."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from workup.knowledge.entries import Scale
from workup.knowledge.errors import WorkupError, listing, unknown


def folded(name: str) -> str:
    """A name without the differences that carry no meaning: letter case and word separators."""
    return re.sub(r"(?:[\s_]|(?<=\w)-)+", " ", name.casefold()).strip()


def plain(identifier: str) -> str:
    """An id as words, for an entry with no name."""
    words = re.sub(r"[_-]+", " ", identifier).strip()
    return words[:1].upper() + words[1:]


class Index:
    """The positions of ids, found in any letter case where that is unambiguous."""

    def __init__(self, kind: str, ids: Iterable[str]) -> None:
        self.kind = kind
        self.ids = tuple(ids)
        self.position = {identifier: i for i, identifier in enumerate(self.ids)}

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def _by_folded(self) -> dict[str, str]:
        keys = [folded(identifier) for identifier in self.ids]
        uses = Counter(keys)
        return {key: identifier for key, identifier in zip(keys, self.ids, strict=True) if uses[key] == 1}

    def get(self, name: str) -> str | None:
        return name if name in self.position else self._by_folded.get(folded(str(name)))

    def find(self, name: str) -> str:
        if (identifier := self.get(name)) is None:
            raise WorkupError(unknown(self.kind, name, self.ids))
        return identifier


def option_for(scale: Scale, value: str | float) -> str:
    """The option that `value` names, or the band that it falls into."""
    options = Index("value", scale.options)
    if not scale.bands:
        return options.find(value if isinstance(value, str) else f"{value:g}")
    if isinstance(value, str):
        if (band := options.get(value)) is not None:
            return band
        value = number_in(value, scale)
    for band, (low, high) in scale.limits.items():
        if math.isfinite(value) and low <= value < high:
            return band
    covered = listing(f"{low:g} to under {high:g}" for low, high in scale.limits.values())
    unit = f" {scale.unit}" if scale.unit else ""
    raise WorkupError(f"{value:g} is outside every band ({covered}{unit}); check the number and its unit")


def number_in(text: str, scale: Scale) -> float:
    # A comma before three digits may group thousands, so it is not read as a decimal mark.
    if not re.fullmatch(r"[-+]?(\d+|\d*\.\d+|\d+,\d{1,2})", text.strip()):
        unit = f" in {scale.unit}" if scale.unit else ""
        raise WorkupError(f"{text[:40]!r} is neither a number{unit} nor one of {listing(scale.options)}")
    return float(text.replace(",", "."))
