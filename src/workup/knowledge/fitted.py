"""What a model fitted to case records holds besides its table. docs/fitting.md describes each key."""

from collections.abc import Iterator, Set
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from workup.knowledge.columns import Columns
from workup.knowledge.errors import Problem
from workup.knowledge.schema import EMPTY, Map, Model, Probability, Weight

if TYPE_CHECKING:
    from workup.knowledge.base import KnowledgeBase

Blanks = Literal["absent", "unknown", "unrecorded"]
"""What to make of a finding that a case does not list: a "no", nothing, or an answer of its own."""
Rates = tuple[Probability, Probability, Probability, Probability]
"""The chances of volunteered yes, volunteered no, asked yes and asked no. The rest is unrecorded."""


class HeldOut(Model):
    """A score on cases that the model had not seen."""

    unlisted: Blanks
    max_questions: int
    cases: int
    top1: Probability
    interval: tuple[Probability, Probability]
    top3: Probability
    questions: Weight
    calibration_error: Probability


class Fitted(Model):
    cases: Annotated[int, Field(ge=1)]
    unlisted: Blanks = "absent"
    min_gain: Weight | None = None
    tempering: Probability = 1.0
    scores: tuple[HeldOut, ...] = ()
    columns: Columns | None = None
    recording: Map[Map[Rates]] = EMPTY
    """By finding, then disease. Ids that the knowledge base no longer has are passed over."""

    def problems(self, kb: "KnowledgeBase") -> Iterator[Problem]:
        for finding, diseases in self.recording.items():
            for disease, rates in diseases.items():
                if sum(rates) >= 1 or not (rates[2] and rates[3]):
                    place = ("fitted", "recording", finding, disease)
                    yield Problem(place, "leaves an answer no chance; fit the model again")

    def subset(self, diseases: Set[str], findings: Set[str]) -> dict[str, Any]:
        """The document of this key, for a knowledge base cut down to these. The scores no longer hold."""
        recording = {
            finding: {disease: rates for disease, rates in row.items() if disease in diseases}
            for finding, row in self.recording.items()
            if finding in findings
        }
        return self.model_dump(mode="json", exclude={"scores", "recording"}) | {"recording": recording}
