import numpy as np
import pytest

import workup
from tests.examples import random_kb, tiny
from tests.policies.optimum import Task
from workup.policies.greedy import Greedy
from workup.policies.planner import Planner

START = np.zeros(1, int)


def test_it_comes_nearer_to_the_optimum_than_greedy_at_any_threshold():
    best = planned = greedy = 0
    for seed in range(6):
        task = Task(random_kb(seed, diseases=9, findings=7, valued=False), cost=0.04, top5_weight=0.5)
        best += task.optimum()[0]
        planned += task.value_of(Planner(0.04, 0.5), START)
        greedy += max(task.value_of(Greedy(bits), START) for bits in np.linspace(0.05, 0.4, 8))
    assert greedy < planned <= best + 1e-9
    assert best - planned < (best - greedy) / 4


def test_it_skips_a_question_that_cannot_change_the_answer():
    diseases = {"common": {"prior": 0.7, "findings": {"a": 0.5}}, "x": {"prior": 0.15, "findings": {"a": 1}},
                "y": {"prior": 0.15}}  # fmt: skip
    kb = tiny(findings={"a": {}}, diseases=diseases)
    assert workup.Interview(kb).next_question().finding == "a"
    assert workup.Interview(kb, policy=Planner(1e-3)).next_question() is None


@pytest.mark.parametrize(("cost", "asks"), [(0.66, True), (0.67, False)])
def test_a_question_with_values_is_worth_all_of_its_answers(cost, asks):
    diseases = {value: {"findings": {"side": {value: 1}}} for value in ("none", "left", "right")}
    kb = tiny(findings={"side": {"values": list(diseases)}}, diseases=diseases)
    assert bool(workup.Interview(kb, policy=Planner(cost)).next_question()) == asks


def test_several_diseases_are_refused():
    with pytest.raises(workup.WorkupError, match="one disease a patient"):
        workup.Interview(tiny().override(model="multiple"), policy=Planner())


def test_training_meets_the_mean_and_saves_it(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("workup.learning.planning.VALIDATION_PATIENTS", 3000)
    kb, out = tmp_path / "kb.json", tmp_path / "planner"
    workup.save(random_kb(0, diseases=15, findings=12, symptomatic=True), kb)
    trained = cli(
        "train", "--kb", kb, "--method", "planner", "--mean-questions", 3, "--out", out, "--json"
    ).json
    assert workup.load_policy(out) == Planner(trained["question_cost"])
    scored = cli("evaluate", "--kb", kb, "--policy", out, "--patients", 2000, "--json").json
    assert scored["questions"] == pytest.approx(3, abs=0.15)
