"""Rates from a few cases of each of many diseases, which borrow from the diseases that are alike.

With ten cases, a count of 0 may be no link or a weak one, and a count of 1 a weak link or a strong one. How
common the finding is in like diseases tells which. Each estimate here replaces a plainer one only where it
gives the counts a higher probability. Arrays are (diseases, columns) unless they say otherwise.
"""

from itertools import pairwise

import numpy as np
from scipy.special import betaln, expit, gammaln, log_softmax, logsumexp, softmax

from workup.core.arrays import Bools, Floats, Ints
from workup.fitting.shrinkage import MANY_DISEASES, PRECISIONS, pooled

MOST_DISEASES = 3000  # as every pair is compared
MOST_VALUES = 30  # of a category of context, as every pair of them has a covariance
SHARPNESS = 4  # the power of the cosine between two diseases' findings that is their likeness
FOLDS = 24  # of the columns
LOWEST = 1e-5
BAND = 0.5  # of the logarithm of the expected rate: cells within one share a prior
CENTRES = expit(np.concatenate([[-12, -9, -7], np.arange(-5.5, 4, 0.75), [5.5, 8]]))
PRECISION = 5.0  # of log odds about each centre, so that neighbouring components overlap
FAINT = 0.003  # a finding never seen in a disease, and expected less often than this, gets no link
MIXTURE_ROUNDS = 1000
ROUNDS = 20
DRAWS = 256


def borrowed(rates: Floats, own: Bools, hits: Floats, trials: Floats) -> tuple[Floats, Bools]:
    """`rates`, and which are a disease's `own`, or better ones if like diseases explain the counts better."""
    if not MANY_DISEASES <= len(hits) <= MOST_DISEASES:
        return rates, own
    band = (np.log(_expected(hits, trials).clip(LOWEST) / LOWEST) / BAND).astype(int)
    means, evidence = _posterior_means(hits, trials, band)
    if evidence <= _evidence_by_column(hits, trials):
        return rates, own
    # What is left to chance shares one rate a column, so that the table stays sparse.
    rest = (hits == 0) & (means < FAINT)
    background = (means * rest).sum(axis=0) / np.maximum(rest.sum(axis=0), 1)
    return np.where(rest, background, means), ~rest


def borrowed_shares(shares: Floats, counts: Floats, hits: Floats, trials: Floats) -> Floats:
    """P(value | disease) from (diseases, values) `counts`: `shares`, or better ones.

    A disease's log shares are normal about what like diseases suggest. Their covariance is learned, so a
    case in one band of age also speaks for the bands next to it.
    """
    if not MANY_DISEASES <= len(counts) <= MOST_DISEASES or not 1 < counts.shape[1] <= MOST_VALUES:
        return shares
    profiles = _profiles(hits, trials)
    weights = _likeness(profiles @ profiles.T, counts.sum(axis=1))
    suggested = np.log(weights @ ((counts + 0.05) / (counts + 0.05).sum(axis=1, keepdims=True)))
    means, evidence = _logistic_normal(counts, suggested - suggested.mean(axis=0), np.log(shares))
    parameters = 1.5 * counts.shape[1] * (counts.shape[1] - 1)
    centre = (counts.sum(axis=0) + 0.5) / (counts + 0.5 / len(counts)).sum()
    plain = max(_dirichlet_evidence(counts, strength * centre) for strength in np.geomspace(1, 1000, 7))
    return means if evidence - parameters > plain else shares


def evened(cases: Ints) -> Floats:
    """(diseases,): the cases plus the likeliest number of imagined ones, as counts differ by luck too."""
    if len(cases) < MANY_DISEASES:
        return cases + 0.5
    imagined = np.geomspace(0.5, 512, 11)[:, None] * np.ones(len(cases))
    return cases + max(imagined, key=lambda each: _dirichlet_evidence(cases[None], each))  # type: ignore[no-any-return]


def _profiles(hits: Floats, trials: Floats) -> Floats:
    """The square root gives a rare finding's noise the size of a common one's."""
    return np.sqrt(hits / np.maximum(trials, 1))


def _likeness(products: Floats, cases: Floats) -> Floats:
    """(diseases, diseases): the weight of each other disease, from the inner products of their profiles."""
    length = np.sqrt(products.diagonal().clip(1e-9))
    weights = ((products / length / length[:, None]) ** SHARPNESS + 1e-5) * (np.minimum(cases, 30) + 1e-9)
    np.fill_diagonal(weights, 0)
    return weights / weights.sum(axis=1, keepdims=True)  # type: ignore[no-any-return]


def _expected(hits: Floats, trials: Floats) -> Floats:
    """Each rate as like diseases have it. Likeness goes by other columns, so no count vouches for itself."""
    profiles, expected = _profiles(hits, trials), np.empty(hits.shape)
    products, cases = profiles @ profiles.T, trials.max(axis=1)
    for first in range(min(FOLDS, hits.shape[1])):
        fold = profiles[:, first::FOLDS]
        weights = _likeness(products - fold @ fold.T, cases)
        tried = weights @ (trials[:, first::FOLDS] > 0)
        expected[:, first::FOLDS] = weights @ fold**2 / np.maximum(tried, 1e-12)
    return expected


def _posterior_means(hits: Floats, trials: Floats, band: Ints) -> tuple[Floats, float]:
    """The rates of a band are a mixture of Betas, whose weights EM learns. Also the counts' log evidence."""
    cells = np.stack([band, hits, trials]).astype(np.int64).reshape(3, -1)
    sizes = tuple(cells.max(axis=1) + 1)
    kinds, kind, many = np.unique(np.ravel_multi_index(tuple(cells), sizes), False, True, True)
    bands, k, n = np.unravel_index(kinds, sizes)
    a, b = PRECISION / (1 - CENTRES), PRECISION / CENTRES
    logs = betaln(a + k[:, None], b + (n - k)[:, None]) - betaln(a, b)
    likelihood, starts = softmax(logs, axis=1), np.flatnonzero(np.diff(bands, prepend=-1))
    prior = np.zeros((sizes[0], len(CENTRES)))
    for first, end in pairwise([*starts, len(bands)]):
        prior[bands[first]] = _cells_by_component(likelihood[first:end], many[first:end])
    weights = likelihood * prior[bands]
    weights /= weights.sum(axis=1, keepdims=True)
    means = (weights * (a + k[:, None]) / (a + b + n[:, None])).sum(axis=1)
    evidence = many @ logsumexp(logs + np.log(prior[bands] / prior.sum(axis=1, keepdims=True)[bands]), axis=1)
    return means[kind].reshape(hits.shape), float(evidence) - (prior > 1).sum()  # less 1 for each weight


def _cells_by_component(likelihood: Floats, many: Ints) -> Floats:
    """EM for the weights of a mixture, given (kinds, components) likelihoods and the cells of each kind.

    It is slow to tell many faint rates from a few real links among zeros. Stopped early, it takes a finding
    seen once for chance, and expects twice as many unseen findings as there are.
    """
    cells = np.ones(len(CENTRES))
    for _ in range(MIXTURE_ROUNDS):
        cells = cells * (many / (likelihood @ cells) @ likelihood) + 0.01
    return cells


def _evidence_by_column(hits: Floats, trials: Floats) -> float:
    """The log evidence under `shrunk`, at each column's best precision, less 1 for each column's centre."""
    centre = pooled(hits, trials)
    a, b = PRECISIONS / (1 - centre), PRECISIONS / centre
    evidence = (betaln(a + hits, b + trials - hits) - betaln(a, b)).sum(axis=1)
    return float((evidence.max(axis=0) - trials.any(axis=0)).sum())


def _dirichlet_evidence(counts: Floats | Ints, prior: Floats) -> float:
    each = gammaln(counts + prior) - gammaln(prior)
    return float(each.sum() + (gammaln(prior.sum()) - gammaln(counts.sum(axis=1) + prior.sum())).sum())


def _logistic_normal(counts: Floats, predictors: Floats, logits: Floats) -> tuple[Floats, float]:
    """Posterior mean shares and log evidence: EM by Laplace's method, then importance sampling."""
    cases, unit = counts.sum(axis=1, keepdims=True), np.eye(counts.shape[1])
    design = np.column_stack([np.ones(len(counts)), predictors])
    regress = np.linalg.solve(design.T @ design + np.eye(design.shape[1]), design.T)
    logits, spread = logits - logits.mean(axis=1, keepdims=True), 0.5 * unit[None]
    for _ in range(ROUNDS):
        centre = design @ (regress @ logits)
        precision = np.linalg.inv((logits - centre).T @ (logits - centre) / len(counts) + spread.mean(axis=0))
        chances = softmax(logits, axis=1)
        spread = np.linalg.inv(precision + (cases * chances)[:, :, None] * (unit - chances[:, None]))
        slope = counts - cases * chances - (logits - centre) @ precision
        logits = logits + np.einsum("dij,dj->di", spread, slope).clip(-1, 1)
    noise = np.random.default_rng(0).standard_normal((DRAWS // 2, len(unit)))
    noise, root = np.concatenate([noise, -noise]), np.linalg.cholesky(spread)
    drawn = logits[:, None] + noise @ root.transpose(0, 2, 1)
    logs, off = log_softmax(drawn, axis=2), drawn - centre[:, None]
    weights = (counts[:, None] * logs - off @ precision * off / 2 + noise**2 / 2).sum(axis=2)
    scale = np.linalg.slogdet(root)[1] + np.linalg.slogdet(precision)[1] / 2 - np.log(DRAWS)
    means = (softmax(weights, axis=1)[:, :, None] * np.exp(logs)).sum(axis=1)
    return means, float((logsumexp(weights, axis=1) + scale).sum())
