"""A trained REFUEL network as a policy, on NumPy. `learning.network` is its twin in torch."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field

from workup.core.arrays import NO, YES, Bools, Floats, Ints
from workup.core.errors import WorkupError
from workup.core.messages import Message, message
from workup.core.schema import EMPTY, Id, Map, Number, Schema, Weight
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.entries import Scale
from workup.knowledge.layout import Layout
from workup.patients.batch import Batch
from workup.policies.policy import STOP, Choice

SKIP_GAIN = 8.0  # log-likelihood ratios are large, and Adam moves each weight by a fixed step
NEVER = 1e-6  # the mixture keeps this far from 0 and 1


class Architecture(Schema):
    """The defaults are the paper's Figure 1."""

    hidden: Annotated[
        tuple[Annotated[int, Field(ge=1, le=16384)], ...], Field(min_length=1, max_length=16)
    ] = (2048, 1024)
    split_answers: bool = False
    skip: bool = False
    feed_differential: bool = False
    guide: bool = False
    guide_weight: Weight = 1.0
    mixture: bool = False
    lean: bool = False


class Vocabulary(Schema):
    """What the network's inputs and outputs stand for."""

    columns: tuple[tuple[Id, Id | None], ...]
    contexts: tuple[tuple[Id, Id], ...]
    diseases: tuple[Id, ...]

    @classmethod
    def of(cls, layout: Layout) -> Self:
        return cls(columns=layout.columns, contexts=layout.contexts, diseases=layout.diseases.ids)

    @property
    def findings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(finding for finding, _ in self.columns))


class PolicyHeader(Schema):
    architecture: Architecture
    vocabulary: Vocabulary
    horizon: Annotated[int, Field(ge=1)]
    """T: the step at which it must diagnose."""
    threshold: Number | None = None
    """Stop when the value output is below this. With none, stop when a diagnosis is the likeliest action."""
    training: Map[Any] = EMPTY


def shapes(architecture: Architecture, vocabulary: Vocabulary) -> dict[str, tuple[int, int]]:
    """Each layer's inputs and outputs."""
    columns, diseases, (first, *_) = len(vocabulary.columns), len(vocabulary.diseases), architecture.hidden
    inputs = columns * (1 + architecture.split_answers) + len(vocabulary.contexts)
    layers = {f"shared{i}": sizes for i, sizes in enumerate(pairwise((inputs, *architecture.hidden)))}
    heads = {"question": len(vocabulary.findings), "diagnosis": diseases, "rebuilt": columns, "value": 1}
    layers |= {name: (architecture.hidden[-1], size) for name, size in heads.items()}
    if architecture.skip:
        layers["skip"] = (inputs, diseases)
    if architecture.feed_differential and architecture.skip:
        layers["feed"] = (diseases, first)
    if architecture.mixture:
        layers["mixture"] = (diseases, columns)
    if architecture.lean:
        layers["lean"] = (diseases, len(vocabulary.findings))
    return layers


def features(batch: Batch, *, split_answers: bool) -> tuple[Floats, Floats]:
    """The answers and the context as inputs. A category not given is spread evenly over its values."""
    answers = np.hstack([batch.answers == YES, batch.answers == NO]) if split_answers else batch.answers
    context = batch.context.astype(np.float32)
    for span in batch.kb.layout.context_span.values():
        context[:, span] /= context[:, span].sum(axis=1, keepdims=True)
    return answers, context  # type: ignore[return-value]


@dataclass(frozen=True)
class _Fit:
    """Where a network's inputs and outputs stand in a knowledge base, which may have grown since training."""

    columns: Ints
    contexts: Ints
    findings: Ints
    diseases: Ints | None
    """None unless the two have the same diseases."""
    caveat: Message | None


class NetworkPolicy:
    thread_safe = True

    def __init__(self, header: PolicyHeader, weights: Mapping[str, Floats]) -> None:
        for layer, shape in shapes(header.architecture, header.vocabulary).items():
            for name, wanted in ((f"{layer}.weight", shape), (f"{layer}.bias", shape[1:])):
                if (
                    name not in weights
                    or weights[name].shape != wanted
                    or not np.isfinite(weights[name]).all()
                ):
                    raise WorkupError("policies.bad_weights", name=name, wanted=wanted)
        self.header, self.weights = header, weights
        self._fits: dict[str, _Fit] = {}

    @property
    def has_threshold(self) -> bool:
        return self.header.threshold is not None

    def with_threshold(self, threshold: float) -> Self:
        return type(self)(self.header.model_copy(update={"threshold": threshold}), self.weights)

    def choose(self, evidence: Batch, allowed: Bools) -> Choice:
        fit, (questions, diagnoses, value) = self._fit(evidence.kb), self.outputs(evidence)
        allowed = allowed & (questions > -np.inf)
        questions = np.where(allowed, questions, -np.inf)
        last_step = evidence.questions >= self.header.horizon - 1
        if self.header.threshold is None:
            asks = questions.max(axis=1) > diagnoses.max(axis=1)
        else:
            asks = (value >= self.header.threshold) & ~last_step & allowed.any(axis=1)
        return Choice(
            np.where(asks & ~last_step, questions.argmax(axis=1), STOP),
            None if fit.diseases is None else _softmax(diagnoses.astype(float)),
            asks & last_step,
            caveat=fit.caveat,
        )

    def outputs(self, evidence: Batch) -> tuple[Floats, Floats, Floats]:
        """Question logits (patients, findings), diagnosis logits, and the value of asking on (patients,).

        A finding that the network never saw has a logit of −∞.
        """
        architecture, fit = self.header.architecture, self._fit(evidence.kb)
        answers, context = features(evidence, split_answers=architecture.split_answers)
        blocks = np.hsplit(answers, 1 + architecture.split_answers)
        x = np.hstack(
            [*(block[:, fit.columns] for block in blocks), context[:, fit.contexts]], dtype=np.float32
        )
        direct = SKIP_GAIN * self._layer("skip", x) if architecture.skip else np.zeros((1, 1), np.float32)
        hidden, differential = self._layer("shared0", x), _softmax(direct)
        if architecture.feed_differential and architecture.skip:
            hidden += self._layer("feed", np.sqrt(differential))
        for i in range(1, len(architecture.hidden)):
            hidden = self._layer(f"shared{i}", np.maximum(hidden, 0))
        hidden = np.maximum(hidden, 0)
        known = self._layer("question", hidden)
        if architecture.lean:
            known += SKIP_GAIN * self._layer("lean", differential)
        if architecture.guide:
            rebuilt = self._layer("rebuilt", hidden)
            if architecture.mixture:
                chances = self._layer("mixture", differential).clip(NEVER, 1 - NEVER)
                rebuilt += np.log(chances / (1 - chances))
            if rebuilt.shape[1] > known.shape[1]:
                rebuilt = np.maximum.reduceat(rebuilt, self._first_columns, axis=1)
            known += architecture.guide_weight * (np.minimum(rebuilt, 0) - np.log1p(np.exp(-np.abs(rebuilt))))
        questions = np.full(evidence.asked.shape, -np.inf, np.float32)
        questions[:, fit.findings] = known
        diagnoses = self._layer("diagnosis", hidden) + direct
        ordered = diagnoses if fit.diseases is None else diagnoses[:, fit.diseases]
        return questions, ordered, self._layer("value", hidden)[:, 0]

    @cached_property
    def _first_columns(self) -> Ints:
        findings = [finding for finding, _ in self.header.vocabulary.columns]
        return np.flatnonzero([a != b for a, b in pairwise([None, *findings])])

    def _layer(self, name: str, x: Floats) -> Floats:
        return x @ self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]

    def _fit(self, kb: KnowledgeBase) -> _Fit:
        if kb.hash not in self._fits:
            self._fits[kb.hash] = _fitted(self.header.vocabulary, kb)
        return self._fits[kb.hash]


def _fitted(ours: Vocabulary, kb: KnowledgeBase) -> _Fit:
    """All that the network knows must still exist, by its own name or a former one, in any order."""
    layout = kb.layout
    columns = [
        (f := layout.findings.get(name) or name, _now(kb.findings.get(f), v)) for name, v in ours.columns
    ]
    contexts = [(name, _now(kb.context.get(name), value)) for name, value in ours.contexts]
    column_at, context_at = (
        {each: i for i, each in enumerate(all_)} for all_ in (layout.columns, layout.contexts)
    )
    lacking = [
        *(d for d in ours.diseases if not (layout.diseases.get(d) or layout.families.get(d))),
        *("=".join(filter(None, each)) for each in columns if each not in column_at),
        *("=".join(filter(None, each)) for each in contexts if each not in context_at),
    ]
    if lacking:
        raise WorkupError("policies.lacks", kb=kb.name, lacking=lacking)
    placed = [column_at[each] for each in columns]
    # The order of a finding's values decides how they are encoded.
    if any(a[0] == b[0] and i > j for (a, i), (b, j) in pairwise(zip(columns, placed, strict=True))):
        raise WorkupError("policies.value_order", kb=kb.name)
    findings = [layout.findings.position[f] for f in dict.fromkeys(f for f, _ in columns)]
    disease_at = {layout.diseases.get(disease): d for d, disease in enumerate(ours.diseases)}
    same = disease_at.keys() == kb.diseases.keys()
    caveat = message(
        "policies.knows_less",
        count=len(findings),
        findings=len(kb.findings),
        known_diseases=len(ours.diseases),
        diseases=len(kb.diseases),
        kb=kb.name,
    )
    return _Fit(
        np.array(placed, int),
        np.array([context_at[each] for each in contexts], int),
        np.array(findings, int),
        np.array([disease_at[disease] for disease in kb.diseases]) if same else None,
        None if same and len(placed) == len(layout.columns) else caveat,
    )


def _now(scale: Scale | None, value: str | None) -> str | None:
    """A value by its present name."""
    return value if scale is None or value is None else scale.other_values.get(value, value)


def _softmax(logits: Floats) -> Floats:
    weights = np.exp(np.maximum(logits - logits.max(axis=1, keepdims=True), -60))  # subnormals are slow
    return weights / weights.sum(axis=1, keepdims=True)  # type: ignore[no-any-return]
