import itertools
import pickle

import numpy as np
import pytest

import workup
from tests.io.saving import saved
from tests.models.contract import BeliefContract
from tests.networks import STATES, TARGETS, as_bif, as_xdsl, joint, random_network
from workup.core.errors import ImpossibleEvidenceError
from workup.engine.engine import engine_of
from workup.models import network as model

NAMES = list(STATES)
DISEASES = {"a": ("a", 0), "b_acute": ("b", 0), "b_chronic": ("b", 2), "c": ("c", 1)}


def loaded(folder, network, only=TARGETS, **options):
    return workup.load(saved(folder, as_bif(network), "n.bif"), only=only, **options)


class TestSeveralTargets(BeliefContract):
    @pytest.fixture
    def kb(self, tmp_path):
        return loaded(tmp_path, random_network(0))


class TestOneFault(BeliefContract):
    @pytest.fixture
    def kb(self, tmp_path):
        kb = loaded(tmp_path, random_network(1), only=["f4"], answer_error=0.05)
        assert engine_of(kb).belief.exclusive
        return kb


def keywords(states):
    """States by their positions, as a user gives them."""
    named = {node: STATES[node][s] for node, s in states.items()}
    return {
        "values": {node: state for node, state in named.items() if len(STATES[node]) > 2},
        "present": [node for node, state in named.items() if state in ("yes", "present")],
        "absent": [node for node, state in named.items() if state in ("no", "absent")],
    }


def weighed(table, states, error=0.0):
    for node, s in states.items():
        size = len(STATES[node])
        likelihood = np.where(np.arange(size) == s, 1 - error, error / (size - 1))
        table = table * likelihood.reshape([-1 if name == node else 1 for name in NAMES])
    return table


def over(table, *nodes):
    return np.einsum(table, range(len(NAMES)), [NAMES.index(node) for node in nodes])


def bits(table):
    return -(table[table > 0] * np.log2(table[table > 0])).sum()


@pytest.mark.parametrize("seed", range(12))
def test_everything_agrees_with_enumeration(seed, tmp_path):
    network, rng = random_network(seed, zeros=seed % 2), np.random.default_rng(seed)
    kb, whole = loaded(tmp_path, network), joint(network)
    for count in (0, 1, 3, 4, 5):
        states = {str(f): rng.integers(len(STATES[f])) for f in rng.permutation(list(kb.findings))[:count]}
        table, given = weighed(whole, states), keywords(states)
        if not table.any():
            with pytest.raises(ImpossibleEvidenceError):
                workup.diagnose(kb, **given)
            continue
        result = workup.diagnose(kb, **given)
        assert result.log_evidence == pytest.approx(np.log(table.sum()), abs=1e-9)
        table /= table.sum()
        assert {each.disease: each.probability for each in result.differential} == pytest.approx(
            {disease: over(table, node)[s] for disease, (node, s) in DISEASES.items()}, abs=1e-9
        )
        for ranked in workup.rank_findings(kb, **given):
            both = over(table, *TARGETS, ranked.finding)
            gain = bits(both.sum(axis=-1)) + bits(over(table, ranked.finding)) - bits(both)
            assert ranked.gain == pytest.approx(gain, abs=1e-9)
        best = np.sort(over(table, *TARGETS), axis=None)[::-1][:4]
        assert [each.probability for each in workup.configurations(kb, k=4, **given)] == pytest.approx(
            best[best > 0]
        )


def test_an_answer_error_is_a_slip_to_any_other_state(tmp_path):
    network, states = random_network(3, zeros=True), {"f2": 2, "f1": 0, "f4": 1}
    table = weighed(joint(network), states, 0.1)
    result = workup.diagnose(loaded(tmp_path, network, answer_error=0.1), **keywords(states))
    found = {each.disease: each.probability for each in result.differential}
    assert found["b_chronic"] == pytest.approx(over(table, "b")[2] / table.sum())


def test_targets_in_several_blocks_give_exact_sets_and_a_lower_bound_on_gain(tmp_path, monkeypatch):
    network, given = random_network(4), {"present": ["f1"]}
    whole = loaded(tmp_path, network)
    sets, gains = workup.configurations(whole, **given), workup.rank_findings(whole, **given)
    monkeypatch.setattr(model, "BLOCK", 2)
    kb = loaded(tmp_path, network)
    assert [(each.diseases, pytest.approx(each.probability), each.proven) for each in sets] == [
        (each.diseases, each.probability, True) for each in workup.configurations(kb, **given)
    ]
    lower = {each.finding: each.gain for each in workup.rank_findings(kb, **given)}
    assert all(each.gain / 10 <= lower[each.finding] <= each.gain + 1e-12 for each in gains)
    assert any(lower[each.finding] < each.gain - 1e-6 for each in gains)


def test_a_subset_keeps_each_probability(tmp_path):
    kb = loaded(tmp_path, network := random_network(2))
    before = {each.disease: each.probability for each in workup.diagnose(kb, present=["f1"]).differential}
    for each in workup.diagnose(kb.subset(["b_acute", "c"]), present=["f1"]).differential:
        assert each.probability == pytest.approx(before[each.disease])
    both = over(joint(network), "b", "f5")
    both = np.array([both[0], both[1] + both[2]])
    gain = {each.finding: each.gain for each in workup.rank_findings(kb.subset(["b_acute"]))}["f5"]
    assert gain == pytest.approx(bits(both.sum(axis=0)) + bits(both.sum(axis=1)) - bits(both))


def test_simulated_patients_obey_the_network(tmp_path):
    network = random_network(5)
    cases = list(workup.simulate(loaded(tmp_path, network), patients=3000))
    for value, disease in itertools.product((0, 2), ("b_acute", "b_chronic")):
        share = np.mean([c.values.get("f2") == STATES["f2"][value] and disease in c.diseases for c in cases])
        assert share == pytest.approx(over(joint(network), "f2", "b")[value, DISEASES[disease][1]], abs=0.025)


def test_a_pickled_network_is_interviewed_in_groups_and_evaluated(tmp_path):
    kb = workup.load(saved(tmp_path, as_xdsl(random_network(0), TARGETS), "n.xdsl"))
    engine_of(kb)
    interview = workup.Interview(kb := pickle.loads(pickle.dumps(kb)), present=["f1"])
    assert len({question.finding for question in interview.next_questions(3)}) > 1
    assert workup.evaluate(kb, patients=20, group=3)


def test_the_planner_does_not_ask_for_a_model_that_a_network_cannot_take(tmp_path):
    kb = loaded(tmp_path, random_network(0))
    with pytest.raises(workup.WorkupError, match="none or several; use the greedy"):
        workup.evaluate(kb, policies={"planner": workup.Planner()}, patients=2)


def test_a_dense_network_is_refused_from_its_graph(tmp_path):
    """Every pair of 40 roots shares a child, so the tables are tiny and one clique has 2⁴⁰ cells."""
    network = {f"d{i}": (["yes", "no"], [], np.array([0.5, 0.5])) for i in range(40)}
    for pair in itertools.combinations(list(network), 2):
        network["".join(pair)] = (["yes", "no"], list(pair), np.full((2, 2, 2), 0.5))
    with pytest.raises(workup.WorkupError, match=r"too dense .* 10\^12 cells"):
        loaded(tmp_path, network, only=["d0"])
