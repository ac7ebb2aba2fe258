import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

import workup
from tests.examples import clinic, random_kb, tiny
from workup import WorkupError, WorkupWarning
from workup.engine.engine import engine_of
from workup.learning import objective, training
from workup.learning.counting import start_from_counts
from workup.learning.network import Inputs, Network
from workup.learning.recipe import FAST, learning_rate, recipe_for
from workup.learning.rollout import play
from workup.learning.training import train

SMALL = {
    "hidden": [32],
    "batch": 64,
    "horizon": 4,
    "validation_patients": 500,
    "patients": 0,
    "counted": 1000,
    "precision": "float32",
}


def tree():
    """Two questions settle it, and which second one depends on the first. Guessing gets a quarter."""
    links = {"a": ["left", "x"], "b": ["left"], "c": ["y"], "d": []}
    findings = {"ill": {}} | {name: {"complaint": False} for name in ("left", "x", "y")}
    diseases = {name: {"findings": dict.fromkeys(["ill", *caused], 1)} for name, caused in links.items()}
    return tiny(findings=findings, diseases=diseases)


def weights(path):
    return {name: array.tolist() for name, array in workup.load_policy(path).weights.items()}


@pytest.mark.parametrize(
    ("preset", "settings", "episodes"),
    [("fast", {}, 5000), ("paper", {"learning_rate": 0.01, "entropy": 0.1}, 20_000)],
)
def test_a_tiny_task_is_learned_to_its_optimum(tmp_path, preset, settings, episodes):
    train(
        tree(),
        out=tmp_path / "p",
        preset=preset,
        settings=SMALL | {"horizon": 3} | settings,
        episodes=episodes,
    )
    [scores] = workup.evaluate(
        tree(), policies={"p": workup.load_policy(tmp_path / "p")}, patients=200
    ).policies
    assert (scores.top1, scores.questions) == (1, 2)


@pytest.mark.parametrize(("method", "reaches"), [("refuel", True), ("reshape", False)])
def test_rebuilding_reaches_the_shared_layers_and_goes_down(method, reaches):
    kb, rng = random_kb(0), np.random.default_rng(0)
    recipe, without = (recipe_for(each, "paper", SMALL) for each in (method, "reshape"))
    network, patients = Network(recipe, kb.layout, 0), engine_of(kb).belief.draw(64, rng)
    rollout = play(network, patients, recipe, rng)
    losses = [
        objective.loss(network, network(rollout.inputs, rebuild=True), rollout, patients, r, 0)
        for r in (recipe, without)
    ]
    [gradient] = torch.autograd.grad(losses[0] - losses[1], network.layers["shared0"].weight)
    assert (gradient.abs().max() > 1e-3) == (losses[0] > losses[1]) == reaches


@pytest.mark.parametrize("preset", ["fast", "paper"])
def test_numpy_runs_the_network_that_torch_trained(tmp_path, preset):
    kb, settings = clinic(), SMALL | {"hidden": [16, 8]}
    train(kb, out=tmp_path / "p", preset=preset, settings=settings, episodes=300)
    policy, recipe = workup.load_policy(tmp_path / "p"), recipe_for("refuel", preset, settings)
    network = Network(recipe, kb.layout, 0)
    network.layers.load_state_dict({name: torch.tensor(array) for name, array in policy.weights.items()})
    batch = engine_of(kb).belief.draw(20, np.random.default_rng(0)).everything()
    outputs = network(Inputs.of(batch, recipe, torch.device("cpu")), rebuild=False)
    for ours, theirs in zip(
        policy.outputs(batch), (outputs.questions, outputs.diagnoses, outputs.value), strict=True
    ):
        assert ours == pytest.approx(theirs.detach().numpy(), abs=1e-5)


def test_a_resumed_run_ends_as_an_unbroken_one(tmp_path, monkeypatch):
    def interrupt(now):
        if now.episodes > 300:
            raise KeyboardInterrupt

    monkeypatch.setattr(training, "CHECKPOINT_SECONDS", 0)
    common = {"settings": SMALL, "episodes": 700}
    train(clinic(), out=tmp_path / "whole", **common)
    with pytest.raises(KeyboardInterrupt):
        train(clinic(), out=tmp_path / "broken", progress=interrupt, **common)
    with pytest.raises(WorkupError, match="seed was 0 and is now 1"):
        train(clinic(), out=tmp_path / "broken", resume=True, seed=1, **common)
    seen = []
    train(clinic(), out=tmp_path / "broken", resume=True, progress=seen.append, settings=SMALL)
    assert seen[0].episodes == 384
    assert weights(tmp_path / "broken") == weights(tmp_path / "whole")


def test_learning_from_cases_never_reads_the_table(tmp_path):
    cases = list(workup.simulate(tiny(), patients=200))
    other = tiny(diseases={"cold": {"findings": {"fever": 1}}, "flu": {"findings": {"cough": 1}}})
    for name, kb in (("a", tiny()), ("b", other)):
        train(kb, out=tmp_path / name, cases=cases, settings=SMALL, episodes=300)
    assert weights(tmp_path / "a") == weights(tmp_path / "b")


def test_a_gamma_outside_theorem_2_warns(tmp_path):
    with pytest.warns(WorkupWarning, match=r"\(0.667, 1\)"):
        train(tiny(), out=tmp_path / "p", settings=SMALL | {"gamma": 0.6}, episodes=1)


def test_two_processes_learn_together(tmp_path):
    workup.save(tree(), tmp_path / "tree.json")
    flags = [f"--set={name}={value}" for name, value in SMALL.items()]
    torchrun = [
        sys.executable,
        "-m",
        "torch.distributed.run",
        "--nproc-per-node=2",
        "--standalone",
        "--local-addr=127.0.0.1",
    ]
    command = ["-m", "workup", "train", "--kb=tree.json", "--episodes=5000", "--out=p", *flags]
    subprocess.run(
        [*torchrun, *command],
        cwd=tmp_path,
        check=True,
        timeout=300,
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo"},
    )
    record = workup.load_policy(tmp_path / "p").header.training
    assert (record["processes"], record["validation"]["top1"]) == (2, 1)


def test_a_checkpoint_of_format_1_is_resumed(tmp_path):
    stored = Path(__file__).parents[1] / "policies" / "stored"
    shutil.copy(stored / "fast.safetensors.checkpoint", tmp_path / "p.checkpoint")
    done = train(clinic(), out=tmp_path / "p", settings={"hidden": [8], "horizon": 5}, resume=True)
    assert done.validation["top1"] == 0.8362
    assert weights(tmp_path / "p") == weights(stored / "fast.safetensors")


class Clock:
    """Each update takes `seconds`, which a test changes as a machine's load would."""

    def __init__(self, monkeypatch, seconds):
        self.now, self.seconds, self.shares, update = 0.0, seconds, [], training.update

        def timed(*arguments):
            self.now += self.seconds(self.now)
            self.shares.append(arguments[-1])
            return update(*arguments)

        monkeypatch.setattr(training, "update", timed)
        monkeypatch.setattr(training, "time", self)

    def monotonic(self):
        return self.now


@pytest.mark.parametrize(("early", "late", "updates"), [(10, 1, 33), (1, 10, 33)])
def test_minutes_go_by_the_clock_and_the_schedule_ends_with_them(tmp_path, monkeypatch, early, late, updates):
    clock = Clock(monkeypatch, lambda now: early if now < 30 else late)
    done = train(tiny(), out=tmp_path / "p", settings=SMALL, minutes=1)
    assert (done.seconds, done.episodes, done.planned) == (60, 64 * updates, 64 * updates)
    assert clock.shares[-1] == pytest.approx(1 - late / 60)


def test_a_run_by_the_clock_is_resumed_for_the_time_that_is_left(tmp_path, monkeypatch):
    def interrupt(now):
        if now.seconds == 40:
            raise KeyboardInterrupt

    clock = Clock(monkeypatch, lambda now: 10)
    with pytest.raises(KeyboardInterrupt):
        train(tiny(), out=tmp_path / "p", settings=SMALL, minutes=1, progress=interrupt)
    with pytest.raises(WorkupError, match="resume"):
        train(tiny(), out=tmp_path / "p", settings=SMALL, minutes=1)
    clock.now = 1000
    done = train(tiny(), out=tmp_path / "p", settings=SMALL, minutes=1, resume=True)
    assert (done.seconds, done.episodes, clock.now) == (60, 6 * 64, 1020)


def test_a_longer_run_does_not_wander_in_proportion():
    """A random walk's variance is the sum of its squared steps."""

    def wandering(episodes):
        recipe = recipe_for("refuel", "fast", {})
        return sum(learning_rate(recipe, n, n / episodes) ** 2 for n in range(0, episodes, 1000))

    assert wandering(10_000_000) < 3 * wandering(500_000)


def test_counting_starts_the_differential_at_bayes_rule():
    kb, rng = random_kb(0), np.random.default_rng(0)
    belief, recipe = engine_of(kb).belief, recipe_for("refuel", "fast", SMALL)
    network = Network(recipe, kb.layout, 0)
    start_from_counts(network, [belief.draw(50_000, rng) for _ in range(2)])
    batch = belief.draw(50, rng).opening()
    outputs = network(Inputs.of(batch, recipe, torch.device("cpu")), rebuild=True)
    assert outputs.diagnoses.softmax(dim=1).detach().numpy() == pytest.approx(
        belief.posterior(batch).probabilities, abs=0.05
    )


def test_hindsight_averages_to_the_information_gain():
    links = {"a": {"x": 0.9, "y": 0.3}, "b": {"x": 0.2, "y": 0.4, "z": 0.6}, "c": {"y": 0.5, "z": 0.1}}
    diseases = {name: {"findings": {"ill": 1, **each}} for name, each in links.items()}
    kb = tiny(findings={"ill": {}} | {name: {"complaint": False} for name in "xyz"}, diseases=diseases)
    belief, recipe = engine_of(kb).belief, recipe_for("refuel", "fast", SMALL)
    network, patients = Network(recipe, kb.layout, 0), belief.draw(20_000, np.random.default_rng(0))
    start_from_counts(network, [patients])
    outputs = network(Inputs.of(patients.opening(), recipe, torch.device("cpu")), rebuild=False)
    nats = network.hindsight(outputs.differential, torch.as_tensor(patients.record.answers)).mean(dim=0)
    bits = belief.forecast(patients.opening()[:1]).gain[0]
    assert bits[1] > 0.3
    assert nats.numpy() / np.log(2) == pytest.approx(bits, abs=0.015)


@pytest.mark.parametrize("without", ["skip", "split_answers", "counted", "mixture", "rebuilding"])
def test_one_setting_leaves_out_all_that_builds_on_it(tmp_path, without):
    train(clinic(), out=tmp_path / "p", settings=SMALL | {without: type(FAST.get(without, 0))()}, episodes=64)
    assert workup.load_policy(tmp_path / "p").header.training["recipe"]["hindsight"] == 0
