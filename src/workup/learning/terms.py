"""The terms of REFUEL's objective, one function each. Numbers refer to Peng et al. (2018)."""

import numpy as np
from torch import Tensor
from torch.nn import functional

from workup.core.arrays import Bools, Floats


def potential(positives: Floats, weight: float) -> Floats:
    """φ(s) = λ·|{j : s_j = 1}| (equation 1), from the number of positive findings."""
    return weight * positives


def shaping_reward(before: Floats, after: Floats, ended: Bools, gamma: float, *, terminal: bool) -> Floats:
    """f(s, s′) = γ·φ(s′) − φ(s), with φ = 0 at the end (section 3.1).

    Without `terminal`, the last step's f is γ·φ(s⊥) = 0, as in the paper's experiments (section 4).
    """
    return np.where(ended, -before * terminal, gamma * after - before)


def lowest_gamma(sparsity: int) -> float:
    """Above d / (d + 1), finding a positive earns f > 0 when patients have at most d (Theorem 2)."""
    return sparsity / (sparsity + 1)


def returns(rewards: Floats, gamma: float) -> Floats:
    """G_t = R_{t+1} + γ·G_{t+1} (algorithm 1), for (steps, episodes) rewards that are 0 after the end."""
    total = rewards.copy()
    for t in reversed(range(len(total) - 1)):
        total[t] += gamma * total[t + 1]
    return total


def policy_gradient_loss(log_policy: Tensor, actions: Tensor, advantages: Tensor) -> Tensor:
    """−G_t·ln π(A_t | S_t) for each state, whose gradient is −∇J_pg (section 3.2)."""
    return -advantages * log_policy.gather(1, actions[:, None])[:, 0]


def rebuilding_loss(logits: Tensor, answers: Tensor) -> Tensor:
    """J_reb = −[x ln z + (1 − x) ln(1 − z)] with z = σ(logits) (equation 2), for each state.

    It is averaged over the columns. One that the patient cannot answer adds nothing.
    """
    losses = functional.binary_cross_entropy_with_logits(logits, (answers > 0).float(), reduction="none")
    return (losses if answers.all() else losses * (answers != 0)).mean(dim=1)


def entropy(log_chances: Tensor) -> Tensor:
    """H = −Σ p ln p for each state."""
    return -(log_chances.exp() * log_chances).sum(dim=-1)


def surprise(differential: Tensor, log_likelihoods: Tensor) -> Tensor:
    """KL(differential after an answer ‖ before), as (states, answers), from (answers, diseases) logs.

    Its mean over a question's answers is the expected fall in entropy, and it varies far less than the fall.
    """
    logs = (log_likelihoods - log_likelihoods.amax(dim=1, keepdim=True)).clamp(min=-30).T
    chance = differential @ logs.exp()
    return differential @ (logs.exp() * logs) / chance - chance.log()
