"""The model of docs/knowledge-base.md by brute force, straight from the stated numbers."""

import itertools
import math

import numpy as np


def answers_of(kb, finding):
    entry = kb.findings[finding]
    if entry.several:
        sizes = range(len(entry.values) + 1)
        return [chosen for size in sizes for chosen in itertools.combinations(entry.values, size)]
    return list(entry.options) or [False, True]


def chance(kb, finding, answer, diseases):
    """P(answer | these diseases and no others): noisy-OR, or noisy-MAX over values."""
    entry, e = kb.findings[finding], kb.answer_error
    causes = [kb.diseases[d].findings[finding] for d in diseases if finding in kb.diseases[d].findings]
    if not entry.options:
        no = (1 - entry.leak) * (1 - e) * math.prod(1 - link * (1 - e) for link in causes)
        return 1 - no if answer else no
    assert e == 0
    causes.append(entry.leak or {})
    if entry.several:
        no = {value: math.prod(1 - link.get(value, 0) for link in causes) for value in entry.values}
        return math.prod(1 - no[value] if value in answer else no[value] for value in entry.values)

    def at_most(rank):
        return math.prod(
            max(1 - sum(link.get(v, 0) for v in entry.options[rank + 1 :]), 0) for link in causes
        )

    rank = entry.options.index(answer)
    total = at_most(rank) - (at_most(rank - 1) if rank else 0)
    return total if total > 1e-14 else 0


def prior_worlds(kb, sex=None):
    names = list(kb.diseases)
    prior = np.array([kb.diseases[d].prior for d in names])
    factor = np.ones(len(names))
    if sex:
        weights = np.array([kb.diseases[d].context["sex"] for d in names])
        given = weights[:, ["female", "male"].index(sex)] / weights.sum(axis=1)
        factor = given / (prior @ given / prior.sum())
    if kb.model == "single":
        return {(d,): p for d, p in zip(names, prior * factor / (prior @ factor), strict=True)}
    prior = prior * factor / (prior * factor + 1 - prior)
    return {
        tuple(itertools.compress(names, has)): math.prod(np.where(has, prior, 1 - prior))
        for has in itertools.product([False, True], repeat=len(names))
    }


def joint(kb, answers, sex=None):
    """P(set of diseases, answers | context)."""
    worlds = {}
    for world, p in prior_worlds(kb, sex).items():
        worlds[world] = p * math.prod(chance(kb, f, answer, world) for f, answer in answers.items())
        if kb.symptomatic and kb.model == "single":
            worlds[world] /= 1 - math.prod(chance(kb, f, answers_of(kb, f)[0], world) for f in kb.findings)
    return worlds


def posterior(kb, answers, sex=None):
    worlds = joint(kb, answers, sex)
    return {world: p / sum(worlds.values()) for world, p in worlds.items()}


def marginals(kb, answers, sex=None):
    worlds = posterior(kb, answers, sex)
    return {d: sum(p for world, p in worlds.items() if d in world) for d in kb.diseases}


def gain(kb, answers, finding, sex=None):
    worlds = posterior(kb, answers, sex)
    table = np.array(
        [[p * chance(kb, finding, a, w) for a in answers_of(kb, finding)] for w, p in worlds.items()]
    )
    independent = np.outer(table.sum(axis=1), table.sum(axis=0))
    return float(
        sum(p * math.log2(p / q) for p, q in zip(table.flat, independent.flat, strict=True) if p > 0)
    )


def some_answers(kb, seed, count=3):
    rng = np.random.default_rng(seed)
    options = {str(f): answers_of(kb, f) for f in rng.permutation(list(kb.findings))[:count]}
    return {finding: each[rng.integers(len(each))] for finding, each in options.items()}


def keywords(answers, sex=None):
    return {
        "present": [f for f, a in answers.items() if a is True],
        "absent": [f for f, a in answers.items() if a is False],
        "values": {f: a for f, a in answers.items() if not isinstance(a, bool)},
        "context": {"sex": sex} if sex else {},
    }
