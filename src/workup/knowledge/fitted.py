"""What a model fitted to case records holds besides its table."""

from collections.abc import Iterator, Set
from typing import TYPE_CHECKING, Any

from workup.knowledge.errors import Problem
from workup.knowledge.schema import Model

if TYPE_CHECKING:
    from workup.knowledge.base import KnowledgeBase


class Fitted(Model):
    cases: int

    def problems(self, kb: "KnowledgeBase") -> Iterator[Problem]:
        if self.cases < 1:
            yield Problem(("fitted", "cases"), "should be 1 or more; fit the model again")

    def subset(self, diseases: Set[str], findings: Set[str]) -> dict[str, Any]:
        """The document of this key, for a knowledge base cut down to these."""
        return self.model_dump(mode="json", exclude_defaults=True)
