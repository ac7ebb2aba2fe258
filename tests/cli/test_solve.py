import json

import pytest
import typer
from typer.testing import CliRunner

from workup.cli.solve import command as solve
from workup.knowledge.errors import WorkupError


def run(*arguments):
    app = typer.Typer()
    app.command()(solve)
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def test_the_report_has_the_value_the_rules_and_the_added_arcs():
    words = " ".join(run("test-or-treat", "--observe", "disease:test").split())
    assert "Best expected utility: 92.525" in words
    assert "Observing disease before test is worth 3.725" in words  # 0.25·85 + 0.75·100 − 92.525
    assert "test -> action" in words
    assert "run 92.525 best" in words
    assert "skip none treat 88.75" in words


def test_json_under_evidence_and_a_forced_decision():
    flags = ("--force", "test=run", "--evidence", "result=positive", "--observe", "disease:action", "--json")
    document = json.loads(run("test-or-treat", *flags))
    assert document["expected_utility"] == pytest.approx((0.225 * 85 + 0.06 * 90) / 0.285 - 2)
    assert document["rules"]["action"]["rows"][0]["best"] == "treat"
    assert document["observing"] == [
        {"node": "disease", "before": "action", "value": pytest.approx(10 * 0.06 / 0.285)}
    ]


def test_order_forget_and_dot(tmp_path):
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
        (["--evidence", "disease"], "write NODE=STATE"),
        (["--observe", "disease"], "write NODE:DECISION"),
        (["--force", "test=run", "--force", "test=skip"], "given twice"),
    ],
)
def test_bad_flags(flags, message):
    with pytest.raises(WorkupError, match=message):
        run("test-or-treat", *flags)


def test_a_rule_too_wide_for_the_terminal_is_written_in_lines(monkeypatch):
    monkeypatch.setattr("workup.cli.output.console._width", 50)
    assert "treat 86.05, wait 52.63" in run("test-or-treat")
