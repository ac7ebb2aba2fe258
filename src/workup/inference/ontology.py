"""The belief of a knowledge base whose findings form an ontology, such as the Human Phenotype Ontology.

Evidence comes in two ways. A *report* is a short list of terms chosen from all that the patient has, in
words that may only come near the knowledge base's. An *answer* is a yes or no to a question that we chose.
Only the narrowest yeses and the broadest noes count. docs/rare-disease.md gives the equations.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy import sparse

from workup.inference.belief import Forecast, Posterior, Sets
from workup.inference.phenotypes import Phenotypes
from workup.knowledge.arrays import Bools, Floats, Ints
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.batch import Batch
from workup.knowledge.errors import listing
from workup.knowledge.layout import NO, YES

REMEMBERED = 256  # patients; an interview asks about the same evidence again, as after "don't know"


@dataclass(frozen=True)
class Told:
    """What counts about one patient, by position."""

    context: tuple[bool, ...]
    observed: tuple[int, ...] = ()
    excluded: tuple[int, ...] = ()
    yes: tuple[int, ...] = ()
    no: tuple[int, ...] = ()


class OntologyBelief:
    def __init__(self, kb: KnowledgeBase) -> None:
        self.kb, self.phenotypes = kb, Phenotypes(kb)
        self._prior = lru_cache(REMEMBERED)(self._prior_afresh)
        self._infer = lru_cache(REMEMBERED)(self._infer_afresh)
        self._forecast = lru_cache(REMEMBERED)(self._forecast_afresh)

    def possible(self, batch: Batch) -> Bools:
        """No finding rules a disease out; only context can."""
        return np.array([self._prior(tuple(context)).any() for context in batch.context.tolist()], bool)

    def posterior(self, batch: Batch) -> Posterior:
        """The log evidence takes complaints as first given, so that it tells the chance of each answer."""
        told = as_given = self._told(batch)
        reported, essential = batch.reported, self.kb.hierarchy.essential
        if (batch.positive & ~reported).any():
            as_given = _as_told(
                batch.context, essential(batch.answers * reported), essential(batch.answers) * ~reported
            )
        probabilities = np.array([self._infer(each)[0] for each in told])
        log_evidence = [self._infer(each)[1] for each in as_given]
        return Posterior(
            probabilities.reshape(len(batch), len(self.kb.diseases)),
            np.array(log_evidence),
            warnings=self._contradictions(batch) if len(batch) == 1 else (),
        )

    def forecast(self, batch: Batch) -> Forecast:
        outcomes, gain = np.empty((*batch.asked.shape, 2)), np.empty(batch.asked.shape)
        for row, told in enumerate(self._told(batch)):
            yes, gain[row] = self._forecast(told)
            outcomes[row, :, 0], outcomes[row, :, 1] = 1 - yes, yes
        return Forecast(outcomes.reshape(len(batch), 2 * gain.shape[1]), gain)

    def expectation(self, batch: Batch, weights: Floats) -> Floats:
        result = np.empty((len(batch), len(weights), 2 * len(self.kb.findings)))
        for row, told in enumerate(self._told(batch)):
            weighted = weights * self._infer(told)[0]
            yes = self.phenotypes.mean_chance(weighted.T).T
            result[row, :, 0::2], result[row, :, 1::2] = weighted.sum(axis=1, keepdims=True) - yes, yes
        return result

    def likelihood_ratios(self, batch: Batch) -> Floats:
        """A term that another answer implies, or overrules, has a ratio of 1."""
        [told], terms = self._told(batch), np.flatnonzero(batch.observed[0])
        likelihood = np.ones((len(terms), len(self.kb.diseases)))
        for group in ("observed", "excluded", "yes", "no"):
            for term in getattr(told, group):
                alone = Told(told.context, **{group: (term,)})
                likelihood[np.searchsorted(terms, term)] = np.exp(self._log_likelihood(alone))
        prior = self._prior(told.context)
        others = np.maximum((likelihood @ prior)[:, None] - likelihood * prior, 0)
        ratios = np.ones_like(likelihood)
        return np.divide(likelihood * (1 - prior), others, out=ratios, where=(others > 0) & (prior < 1))

    def likeliest_sets(self, batch: Batch, *, k: int, method: str) -> Sets:
        chances = self.posterior(batch).probabilities[0]
        best = [d for d in np.argsort(-chances, kind="stable")[:k].tolist() if chances[d] > 0]
        return Sets(tuple((d,) for d in best), tuple(chances[best].tolist()))

    def worlds(self, batch: Batch) -> tuple[sparse.csr_array, Floats]:
        return sparse.eye_array(len(self.kb.diseases), format="csr"), self.posterior(batch).probabilities[0]

    def _told(self, batch: Batch) -> list[Told]:
        """A yes that narrows a complaint down takes its place in the report."""
        hierarchy, reported = self.kb.hierarchy, batch.reported
        answers = hierarchy.essential(batch.answers)
        reported = reported | (hierarchy.below(reported & batch.positive) & batch.positive)
        return _as_told(batch.context, answers * reported, answers * ~reported)

    def _log_likelihood(self, told: Told) -> Floats:
        """The n terms of a report are far from independent, so together they weigh as much as √n."""
        model, settings = self.phenotypes, self.phenotypes.settings
        total = model.log_yes(told.yes) + model.log_no(told.no)
        if told.excluded:
            total += model.log_no(told.excluded) * (settings.excluded_weight / np.sqrt(len(told.excluded)))
        if told.observed:
            total += sum(map(model.log_fit, told.observed)) * (settings.weight / np.sqrt(len(told.observed)))
        return total

    def _infer_afresh(self, told: Told) -> tuple[Floats, float]:
        prior = self._prior(told.context)
        if not prior.any():
            return prior, -np.inf
        total = self._log_likelihood(told)
        peak = total[prior > 0].max()
        joint = prior * np.exp(np.minimum(total - peak, 0))
        rarity = np.log(np.minimum(self.phenotypes.background[list(told.observed)], 1)).sum()
        return joint / joint.sum(), float(peak + np.log(joint.sum()) + rarity)

    def _forecast_afresh(self, told: Told) -> tuple[Floats, Floats]:
        return self.phenotypes.forecast(self._infer(told)[0])

    def _prior_afresh(self, context: tuple[bool, ...]) -> Floats:
        joint = self.kb.tables.prior * self.kb.tables.context_likelihood(np.array([context], bool))[0][0]
        return joint / (joint.sum() or 1)  # type: ignore[no-any-return]

    def _contradictions(self, batch: Batch) -> tuple[str, ...]:
        kb, found = self.kb, []
        ids, positive = kb.layout.findings.ids, batch.positive
        for f in np.flatnonzero((batch.answers == NO) & kb.hierarchy.above(positive)):
            kinds = np.flatnonzero(kb.hierarchy.below(np.arange(len(ids))[None] == f) & positive)
            observed = listing((f"{kb.finding_names[ids[k]]} ({ids[k]})" for k in kinds), 3)
            found.append(
                f"{kb.finding_names[ids[f]]} ({ids[f]}) is excluded, but a kind of it is observed: "
                f"{observed}. The exclusion was ignored."
            )
        return tuple(found)


def _as_told(contexts: Bools, reports: Ints, answers: Ints) -> list[Told]:
    def where(row: Ints, answer: int) -> tuple[int, ...]:
        return tuple(np.flatnonzero(row == answer).tolist())

    return [
        Told(
            tuple(context.tolist()),
            where(report, YES),
            where(report, NO),
            where(asked, YES),
            where(asked, NO),
        )
        for context, report, asked in zip(contexts, reports, answers, strict=True)
    ]
