import json

import pytest


@pytest.fixture
def run(cli):
    def solve(*arguments):
        ran = cli("solve", *arguments)
        assert ran.status == 0, ran.err
        return ran.out

    return solve


def test_the_report_has_the_value_the_rules_and_the_added_arcs(run):
    words = " ".join(run("test-or-treat", "--observe", "disease:test").split())
    assert "Best expected utility: 92.525" in words
    assert "Observing disease before test is worth 3.725" in words  # 0.25·85 + 0.75·100 − 92.525
    assert "test -> action" in words
    assert "run 92.525 best" in words
    assert "skip none treat 88.75" in words


def test_json_under_evidence_and_a_forced_decision(run):
    flags = ("--force", "test=run", "--evidence", "result=positive", "--observe", "disease:action", "--json")
    document = json.loads(run("test-or-treat", *flags))
    assert document["expected_utility"] == pytest.approx((0.225 * 85 + 0.06 * 90) / 0.285 - 2)
    assert document["rules"]["action"]["rows"][0]["best"] == "treat"
    assert document["observing"] == [
        {"node": "disease", "before": "action", "value": pytest.approx(10 * 0.06 / 0.285)}
    ]


def test_order_forget_and_dot(run, tmp_path):
    (path := tmp_path / "two.yaml").write_text(
        "format: 1\ndecisions: {'[b]x': {options: [a, b]}, y: {options: [a, b]}}\n"
        "utilities: {u: {given: [y], table: [1, 2]}}"
    )
    assert "y -> [b]x" in run(path, "--order", "y, [b]x", "--dot", tmp_path / "two.dot")
    assert "dotted" in (tmp_path / "two.dot").read_text()
    assert json.loads(run(path, "--forget", "--json"))["remembered"] == []


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--evidence", "disease"], "write NAME=VALUE"),
        (["--observe", "disease"], "write NODE:DECISION"),
        (["--force", "test=run", "--force", "test=skip"], "given twice"),
    ],
)
def test_bad_flags(cli, flags, message):
    ran = cli("solve", "test-or-treat", *flags)
    assert ran.status == 2
    assert message in ran.err


def test_a_rule_too_wide_for_the_terminal_is_written_in_lines(run, monkeypatch):
    monkeypatch.setattr("workup.cli.output.console._width", 50)
    assert "treat 86.05, wait 52.63" in run("test-or-treat")
