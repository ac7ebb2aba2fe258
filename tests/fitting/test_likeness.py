import numpy as np
import pytest
from scipy.special import softmax

from workup.fitting.likeness import borrowed, borrowed_shares, evened
from workup.fitting.shrinkage import pooled, shrunk, shrunk_shares


def families(rng, diseases=120, columns=150):
    """Ten families, each with a dozen findings, of which a member has most."""
    family = np.arange(diseases) % 10
    typical = rng.random((10, columns)) < 12 / columns
    return family, typical[family] * (rng.random((diseases, columns)) < 0.8) * rng.beta(2, 5, (10, columns))[
        family
    ]


def estimates(table, cases, rng):
    trials = np.full(table.shape, float(cases))
    hits = rng.binomial(cases, table).astype(float)
    plain = shrunk(hits, trials, pooled(hits, trials))
    return hits, trials, plain, *borrowed(plain, np.ones(table.shape, bool), hits, trials)


def log_loss(table, rates):
    return -(table * np.log(rates) + (1 - table) * np.log1p(-rates)).sum(axis=1).mean()


def test_like_diseases_lend_each_other_findings_and_the_table_stays_sparse():
    rng = np.random.default_rng(0)
    _, table = families(rng)
    hits, _, plain, rates, own = estimates(table, 6, rng)
    assert log_loss(table, rates) < log_loss(table, plain) - 0.5
    missed, absent = (hits == 0) & (table > 0), table == 0
    assert rates[missed].mean() > 10 * rates[absent].mean()
    assert own.mean() < 0.15


def test_findings_seen_once_or_never_are_as_common_as_the_fit_expects():
    """Each disease has a dozen findings of its own, so only the counts tell a link from chance."""
    rng = np.random.default_rng(6)
    table = (rng.random((300, 300)) < 0.04) * rng.beta(2, 5, (300, 300))
    hits, _, _, rates, _ = estimates(table, 10, rng)
    for times in (0, 1):
        assert rates[hits == times].sum() == pytest.approx(table[hits == times].sum(), rel=0.25)


def test_many_cases_give_the_counted_rates():
    rng = np.random.default_rng(1)
    _, table = families(rng)
    hits, trials, _, rates, _ = estimates(table, 20_000, rng)
    assert rates == pytest.approx(hits / trials, abs=0.002)


def test_diseases_that_differ_only_by_chance_keep_the_plain_estimate():
    rng = np.random.default_rng(2)
    _, _, plain, rates, _ = estimates(np.tile(rng.uniform(0.05, 0.6, 40), (60, 1)), 50, rng)
    assert rates is plain


def test_ages_are_learned_from_neighbouring_bands_and_like_diseases():
    rng = np.random.default_rng(3)
    family, table = families(rng)
    peak = rng.uniform(0, 7, 10)[family] + rng.normal(0, 0.7, len(family))
    truth = softmax(-((np.arange(8) - peak[:, None]) ** 2) / 4, axis=1)
    counts = rng.multinomial(6, truth).astype(float)
    hits, trials, *_ = estimates(table, 6, rng)
    plain, _ = shrunk_shares(counts)
    shares = borrowed_shares(plain, counts, hits, trials)
    assert shares.sum(axis=1) == pytest.approx(1)
    assert (truth * np.log(truth / shares)).sum() < 0.6 * (truth * np.log(truth / plain)).sum()


def test_a_disease_with_no_cases_or_findings_gets_proper_rates():
    rng = np.random.default_rng(4)
    hits, trials, plain, *_ = estimates(families(rng)[1], 8, rng)
    counts = rng.multinomial(8, rng.dirichlet([1, 1, 1], len(hits))).astype(float)
    hits[:2], trials[0], counts[0], hits[:, 0], trials[:, 0] = 0, 0, 0, 0, 0
    for each in (
        borrowed(plain, hits > 0, hits, trials)[0],
        borrowed_shares(shrunk_shares(counts)[0], counts, hits, trials),
    ):
        assert ((each > 0) & (each < 1)).all()


def test_counts_that_differ_by_luck_are_evened_and_real_differences_are_kept():
    rng = np.random.default_rng(5)
    even, skewed = evened(rng.poisson(10, 300)), evened(cases := rng.poisson(1000 / np.arange(1, 301)))
    assert even.max() < 1.3 * even.min()
    assert skewed == pytest.approx(cases, abs=1.01)
