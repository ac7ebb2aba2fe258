"""What one batch of episodes asks of the network: the terms of `terms`, put together."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from workup.core.arrays import Floats
from workup.learning import terms
from workup.learning.network import Network, Outputs
from workup.learning.recipe import Recipe
from workup.learning.rollout import Rollout, action_logits
from workup.patients.cases import Patients


def shaped_returns(rollout: Rollout, recipe: Recipe) -> Floats:
    """The return of each step, with the shaping rewards."""
    potential = (
        terms.potential(rollout.positives, recipe.shaping) + recipe.certainty_shaping * rollout.certainty
    )
    after = np.roll(potential, -1, axis=0)
    shaping = terms.shaping_reward(
        potential, after, rollout.ended, recipe.gamma, terminal=recipe.terminal_shaping
    )
    rewards = (rollout.rewards + shaping) * rollout.alive
    if recipe.stop_by_value:  # the episode was cut short, so what would have followed is estimated
        rewards = np.where(rollout.ended, rollout.values, rewards)
    return terms.returns(rewards, recipe.gamma * recipe.foresight)


def loss(
    network: Network, outputs: Outputs, rollout: Rollout, patients: Patients, recipe: Recipe, progress: float
) -> Tensor:
    """−(J_pg − β·J_reb + η·H), summed over each episode's steps and averaged over the episodes."""
    alive, device = rollout.alive, outputs.value.device
    episode = np.nonzero(alive)[1]
    target = torch.as_tensor(shaped_returns(rollout, recipe)[alive], dtype=torch.float32, device=device)
    by_policy = ~rollout.ended[alive] | (not recipe.stop_by_value)
    acted = torch.as_tensor(by_policy, device=device)
    actions = torch.as_tensor(rollout.actions[alive] * by_policy, device=device)

    log_policy = action_logits(outputs, rollout.allowed, recipe).log_softmax(dim=1)
    advantages = target - outputs.value.detach() if recipe.baseline else target
    total = terms.policy_gradient_loss(log_policy, actions, advantages)
    total = total - recipe.entropy * (1 - progress) * terms.entropy(log_policy)
    answers = torch.as_tensor(patients.record.answers[episode], device=device)
    misjudged = outputs.value - target
    if recipe.hindsight and outputs.differential is not None:
        each = network.hindsight(outputs.differential, answers)
        worth = (log_policy[:, : each.shape[1]].softmax(dim=1) * each).sum(dim=1)
        total = total - recipe.hindsight * worth
        if recipe.stop_by_value:  # a mean over the questions is far steadier than one episode's return
            misjudged = recipe.hindsight * (outputs.value - worth.detach())
    # Multiplied by 0 rather than skipped, as DistributedDataParallel wants a gradient for every weight.
    total = (total + recipe.baseline * misjudged.square()) * acted
    if outputs.rebuilt is not None:
        total = total + recipe.rebuilding * terms.rebuilding_loss(outputs.rebuilt, answers)
    if recipe.supervised:
        disease = torch.as_tensor(patients.diseases.argmax(axis=1)[episode], device=device)
        total = total + functional.cross_entropy(outputs.diagnoses, disease, reduction="none")
    return total.sum() / len(patients)
