import json
import re

import pytest

from tests.examples import triaging
from workup import save

THROAT = {
    "format": 1,
    "findings": {"sore": {}, "swab": {"role": "clinician", "cost": 2, "leak": 0.1}},
    "diseases": {
        "viral": {"prior": 0.75, "findings": {"sore": 0.9}},
        "strep": {"prior": 0.25, "findings": {"sore": 0.9, "swab": 1}},
    },
    "actions": {
        "wait": {"default": 100, "utilities": {"strep": 40}},
        "treat": {"name": "[b]Treat", "default": 80, "utilities": {"strep": 90}},
    },
}


@pytest.fixture
def decide(cli, tmp_path):
    (path := tmp_path / "throat.json").write_text(json.dumps(THROAT))
    return lambda *flags: cli("decide", "--kb", path, "--present", "sore", *flags)


def test_json_matches_a_worked_example(decide):
    document = decide("--disease", "strep", "--test", "swab", "--plan", "swab", "--json").json
    assert document["best"] == "wait"
    assert [each["expected_utility"] for each in document["options"]] == pytest.approx([85, 82.5])
    assert document["thresholds"]["treat_threshold"] == pytest.approx(20 / (20 + 50))
    assert document["thresholds"]["test_range"] == pytest.approx([(2 + 2) / (2 + 50), (18 - 2) / 18])
    assert document["plan"]["expected_utility"] == pytest.approx(0.25 * 90 + 0.075 * 80 + 0.675 * 100 - 2)


def test_the_plan_is_a_tree_and_names_are_not_markup(decide):
    text = decide("--plan", "swab").text
    assert "Best action: Wait" in text
    assert re.search(r"test Swab ├── no \(6.%\): Wait └── yes \(3.%\): \[b\]Treat", text)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--test", "swab"], "name it with --disease"),
        (["--disease", "strap"], "did you mean 'strep'"),
        (["--plan", "sore"], "already answered"),
    ],
)
def test_bad_flags(decide, flags, message):
    ran = decide(*flags)
    assert ran.status == 2
    assert message in ran.err


def test_a_red_flag_overrules_the_belief(cli, tmp_path):
    save(triaging(), tmp_path / "kb.yaml")
    flags = ("--present", "collapse", "--absent", "pain,troponin", "--context", "age=5", "--json")
    document = cli("decide", "--kb", tmp_path / "kb.yaml", *flags).json
    assert (document["best"], document["red_flags"]) == ("emergency", ["Collapse"])
    assert document["options"][0]["action"] == "self-care"
