import copy
import pickle

import pydantic
import pytest

from tests.examples import CLINIC, clinic, tiny, triaging
from workup import KnowledgeBase, WorkupError
from workup.knowledge.checks import warnings


def changed(*edits):
    document = copy.deepcopy(CLINIC)
    for path, value in edits:
        *parents, key = path.split(".")
        place = document
        for parent in parents:
            place = place[parent]
        place[key] = value
    return document


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("findings.pain.laek", 0.1, "findings.pain.laek: unknown key 'laek'; did you mean 'leak'"),
        ("diseases.flu.findings.pain", 30, "if that is a percentage, write 0.3"),
        ("diseases.flu.findings.pain", True, "diseases.flu.findings.pain: should be a valid number"),
        ("diseases.flu.findings.pain", float("nan"), "finite"),
        ("diseases.flu.findings.pian", 0.3, "did you mean 'pain'"),
        ("diseases.flu.findings.temperature", 0.3, "the finding has values"),
        ("diseases.flu.findings.temperature", {"raised": 0.8, "high": 0.3}, "sums to 1.1"),
        ("diseases.flu.prior", None, "diseases.flu.prior: is missing"),
        ("diseases.flu.urgency", "routine", "give every disease an urgency, or none"),
        ("diseases.flu.context.age", [1, 2, 3], "give one for each of child, adult"),
        ("findings.pain.requires", "pain", "goes round in a circle"),
        ("findings.collapse.requires", "temperature", "require a yes/no finding"),
        ("findings.pregnant.when", {"sex": "femal"}, "did you mean 'female'"),
        ("context.age.bands.adult", [10, 120], "overlaps 'child'"),
        ("format", 2, "upgrade Workup"),
    ],
)
def test_a_fault_names_its_place_and_fix(path, value, message):
    with pytest.raises(WorkupError, match=message):
        KnowledgeBase.from_dict(changed((path, value)))


def test_faults_of_schema_and_of_reference_come_together():
    edits = ("findings.pain.leak", 2), ("diseases.flu.findings.rash", 0.1), ("diseases.reflux.priro", 1)
    with pytest.raises(WorkupError) as raised:
        KnowledgeBase.from_dict(changed(*edits))
    assert {line.split(":")[0] for line in str(raised.value).splitlines()} == {path for path, _ in edits}


def test_twins_are_a_warning():
    twin = {"prior": 1, "findings": {"cough": 0.5, "fever": 0.2}}
    assert warnings(tiny()) == []
    assert warnings(tiny(diseases={"a": twin, "b": twin})) == [
        "no finding tells these 2 diseases apart: a, b"
    ]


def test_a_subset_keeps_gates_and_red_flags():
    assert list(clinic().subset(["reflux"]).findings) == ["pain", "site"]
    assert list(triaging().subset(["reflux"]).findings) == ["pain", "site", "collapse"]


def test_overriding_to_multiple_normalises_the_weights():
    kb = tiny(diseases={"a": {"prior": 30}, "b": {"prior": 10}}).override(model="multiple")
    assert [disease.prior for disease in kb.diseases.values()] == pytest.approx([0.75, 0.25])


def test_it_is_immutable_and_survives_copying():
    kb = triaging()
    assert KnowledgeBase.from_dict(kb.to_dict()) == kb == pickle.loads(pickle.dumps(kb))
    assert kb != clinic()
    with pytest.raises(pydantic.ValidationError):
        kb.name = "other"
    with pytest.raises(TypeError):
        kb.diseases["flu"].findings["pain"] = 1
