"""The equations of Peng et al. (2018)."""

import functools
import itertools

import numpy as np
import pytest
import scipy.stats
import torch

from workup.learning import terms

GAMMA = 0.9
LINKS = np.array([[0.9, 0.1, 0.5], [0.2, 0.8, 0.5], [0.5, 0.5, 0.05]])  # disease by finding


def action_values(weight, *, terminal):
    """Q(state, t, action) by value iteration, on three findings and three diseases with T = 3."""

    def shaping(before, after, ended):
        potentials = (terms.potential(np.array(state.count(1)), weight) for state in (before, after))
        return float(terms.shaping_reward(*potentials, np.array(ended), GAMMA, terminal=terminal))

    @functools.cache
    def q(state, t):
        belief = np.select([np.array(state) == 1, np.array(state) == -1], [LINKS, 1 - LINKS], 1).prod(axis=1)
        belief /= belief.sum()
        values = []
        for f in range(3):
            yes = belief @ LINKS[:, f] if state[f] == 0 else float(state[f] == 1)
            nexts = [
                (p, (*state[:f], answer, *state[f + 1 :])) for answer, p in ((1, yes), (-1, 1 - yes)) if p
            ]
            if t == 3:
                values.append(-1 + shaping(state, state, True))
            else:
                values.append(
                    sum(p * (shaping(state, s, False) + GAMMA * q(s, t + 1).max()) for p, s in nexts)
                )
        return np.array([*values, *(2 * belief - 1 + shaping(state, state, True))])

    return {(state, t): q(state, t) for state in itertools.product([-1, 0, 1], repeat=3) for t in (1, 2, 3)}


def test_theorem_1_shaping_shifts_every_value_by_the_potential():
    plain, shaped = action_values(0, terminal=True), action_values(2, terminal=True)
    for (state, t), values in plain.items():
        assert shaped[state, t] == pytest.approx(values - 2 * state.count(1))


def test_dropping_the_terminal_term_can_change_the_best_action():
    plain, dropped = action_values(0, terminal=True), action_values(2, terminal=False)
    assert any(plain[key][dropped[key].argmax()] < plain[key].max() - 0.01 for key in plain)


@pytest.mark.parametrize("sparsity", [1, 3, 12])
def test_theorem_2_a_positive_is_rewarded_and_a_negative_is_not(sparsity):
    def reward(known, found, gamma):
        before, after = terms.potential(known, 0.25), terms.potential(known + found, 0.25)
        return terms.shaping_reward(before, after, np.zeros(len(known), bool), gamma, terminal=True)

    known, lowest = np.arange(1, sparsity + 1), terms.lowest_gamma(sparsity)
    assert (reward(known, 1, lowest + 1e-6) > 0).all()
    assert (reward(known, 0, lowest + 1e-6) < 0).all()
    assert reward(known, 1, lowest - 1e-6)[-1] < 0


def test_returns_of_a_worked_example():
    rewards = np.array([[0.25, 0.0], [0.0, -1.0], [1.0, 0.0]])
    assert terms.returns(rewards, 0.5).tolist() == [[0.5, -0.5], [0.5, -1.0], [1.0, 0.0]]


def test_the_policy_gradient_is_that_of_the_expected_return():
    logits, returns = torch.tensor([0.3, -1.0, 0.5], requires_grad=True), torch.tensor([1.0, -1.0, 0.2])
    [exact] = torch.autograd.grad(logits.softmax(0) @ returns, logits)
    losses = terms.policy_gradient_loss(logits.log_softmax(0).expand(3, 3), torch.arange(3), returns)
    [estimated] = torch.autograd.grad(logits.softmax(0).detach() @ losses, logits)
    assert torch.allclose(estimated, -exact)


def test_rebuilding_is_cross_entropy_on_what_the_patient_can_answer():
    logits = torch.logit(torch.tensor([[0.8, 0.4, 0.1]]))
    expected = -(np.log(0.8) + np.log(0.6)) / 3
    assert terms.rebuilding_loss(logits, torch.tensor([[1, -1, 0]])).item() == pytest.approx(expected)


def test_surprise_is_the_divergence_of_bayes_rule_whatever_the_scale_of_the_likelihoods():
    belief = np.array([0.7, 0.2, 0.1])
    after = belief * LINKS.T / (belief @ LINKS)[:, None]
    logs = torch.tensor(np.log(LINKS.T) + np.array([[0], [900], [-900]]))
    [surprise] = terms.surprise(torch.tensor(belief[None]), logs).numpy()
    assert surprise == pytest.approx(scipy.stats.entropy(after, belief, axis=1))
