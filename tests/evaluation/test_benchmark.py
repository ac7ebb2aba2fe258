import json
import threading

import numpy as np
import pytest
from scipy import stats

import workup
from tests.examples import random_kb, tiny
from workup import Case
from workup.evaluation import scores
from workup.policies.greedy import Greedy
from workup.policies.planner import Planner


def test_accuracy_and_calibration_on_a_task_with_a_known_answer():
    # With both findings known, the best guess is flu only with fever.
    right = 0.7 * 0.693 + 0.3 * 0.901
    evaluation = workup.evaluate(tiny(), policies={"all": Greedy(0)}, patients=20_000)
    [found] = evaluation.policies
    assert found.top1 == evaluation.ceiling["top1"] == pytest.approx(right, abs=0.01)
    assert found.top3 == 1
    assert found.calibration_error < 0.01
    wilson = stats.binomtest(round(found.top1 * 20_000), 20_000).proportion_ci(method="wilson")
    assert found.intervals["top1"] == pytest.approx(wilson)


def test_ties_count_against_us():
    twin = {"findings": {"cough": 0.5}}
    [found] = workup.evaluate(tiny(diseases={"a": twin, "b": twin}), patients=100).policies
    assert (found.top1, found.top3) == (0, 1)


def test_each_of_several_diseases_is_ranked_among_those_that_are_absent():
    probabilities, diseases = np.array([[0.9, 0.8, 0.5, 0.1]]), np.array([[True, True, False, True]])
    found = scores.top_k(probabilities, diseases, np.ones(1, bool))
    assert (found["top1"][0], found["top3"][0]) == pytest.approx((2 / 3, 1))


def test_unlisted_findings_answer_as_told():
    cases = [Case(diseases=["cold"], complaints=["cough"])]

    def confidence(**keywords):
        return workup.evaluate(tiny(), cases=cases, **keywords).policies[0].calibration[0].confidence

    assert confidence() == pytest.approx(0.7 * 0.853 / (0.7 * 0.853 + 0.3 * 0.804))
    assert confidence(unlisted="absent") == pytest.approx(0.945, abs=1e-3)


def test_impossible_patients_count_as_wrong():
    kb = tiny(
        findings={"a": {}, "b": {}}, diseases={"x": {"findings": {"a": 1}}, "y": {"findings": {"b": 1}}}
    )
    [found] = workup.evaluate(kb, cases=[Case(diseases=["x"], complaints=["a", "b"])]).policies
    assert (found.impossible, found.top10) == (1, 0)


def test_the_stop_is_tuned_to_a_mean():
    kb = random_kb(0, diseases=20, findings=20, symptomatic=True)
    [found] = workup.evaluate(kb, patients=2000, mean_questions=4).policies
    assert found.questions == pytest.approx(4, abs=0.2)


def test_paired_differences_and_per_patient_results(tmp_path):
    kb, path = random_kb(0, diseases=10, findings=10), tmp_path / "results.jsonl"
    evaluation = workup.evaluate(
        kb, policies={"few": Greedy(0.3), "many": Greedy(0)}, patients=1500, seed=7, results=path
    )
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    few, many = (
        [float(line["ranks"] == [1]) for line in lines if line["policy"] == name] for name in ("few", "many")
    )
    assert {(line["seed"], line["kb_hash"]) for line in lines} == {(7, kb.hash)}
    assert evaluation.policies[0].top1 == pytest.approx(np.mean(few))
    interval = stats.ttest_rel(many, few).confidence_interval()
    assert evaluation.differences[0].intervals["top1"] == pytest.approx(interval, abs=1e-4)


def test_only_our_own_policies_run_on_several_threads(monkeypatch):
    meeting, threads = threading.Barrier(2, timeout=30), set()

    def meet(self, evidence, allowed):
        meeting.wait()  # which fails unless two chunks are under way at once
        return workup.Choice(np.full(len(evidence), -1))

    class Mine:
        def choose(self, evidence, allowed):
            threads.add(threading.get_ident())
            return workup.Choice(np.full(len(evidence), -1))

    monkeypatch.setattr("os.cpu_count", lambda: 2)
    monkeypatch.setattr(Planner, "choose", meet)
    assert workup.evaluate(tiny(), policies={"planner": Planner()}, patients=2000).cases == 2000
    workup.evaluate(tiny(), policies={"mine": Mine()}, patients=4000)
    assert len(threads) == 1


def test_written_cases_score_as_simulated_patients_do():
    kb = random_kb(3)
    assert workup.evaluate(kb, patients=300) == workup.evaluate(kb, cases=workup.simulate(kb, patients=300))
