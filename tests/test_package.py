import subprocess
import sys
from pathlib import Path

import workup


def test_every_public_name_exists_and_is_documented():
    manual = (Path(__file__).parents[1] / "docs" / "python.md").read_text()
    assert [name for name in workup.__all__ if f"`{name}`" not in manual] == []
    assert [name for name in workup.__all__ if not getattr(workup, name).__doc__] == []


def test_a_diagnosis_waits_for_no_heavy_import():
    command = [sys.executable, "-X", "importtime", "-m", "workup", "diagnose", "--present", "cough,fever"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "numpy" in imported
    assert not imported & {"torch", "numba", "scipy", "matplotlib", "fastapi", "pooch"}
