"""Time and memory of `workup fit` on large invented files: `table`, `several` or `ddxplus`, or all three."""

import csv
import itertools
import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.data import command, data, header, row

ROWS, COLUMNS, DISEASES = 50_000, 300, 500


def table(folder, most=1):
    """Each disease causes a dozen findings, over 2% of noise."""
    rng = np.random.default_rng(0)
    links = rng.uniform(0.2, 0.9, (DISEASES, COLUMNS)) * (rng.random((DISEASES, COLUMNS)) < 12 / COLUMNS)
    with (path := folder / "cases.csv").open("w", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(
            [*(f"finding_{f}" for f in range(COLUMNS)), *(f"diagnosis{k + 1}" for k in range(most))]
        )
        for held in rng.integers(1, most + 1, ROWS):
            diseases = rng.choice(DISEASES, held, replace=False)
            answers = rng.random(COLUMNS) > 0.98 * (1 - links[diseases]).prod(axis=0)
            writer.writerow(
                [*answers.astype(int).tolist(), *(f"d{d}" for d in diseases), *[""] * (most - held)]
            )
    return [path, *(f"--label=diagnosis{k + 1}" for k in range(most))]


def ddxplus(folder):
    """The sample's patients over and over, to a million rows."""
    source = data("ddxplus", "fr")
    for name in ("release_conditions.json", "release_evidences.json"):
        (folder / name).write_bytes((source / name).read_bytes())
    files = [path.read_text(encoding="utf-8").splitlines() for path in sorted(source.glob("*patients.csv"))]
    rows = itertools.islice(itertools.cycle([line for lines in files for line in lines[1:]]), 1_000_000)
    with (path := folder / "release_train_patients.csv").open("w", encoding="utf-8") as stream:
        stream.writelines(f"{line}\n" for line in itertools.chain(files[0][:1], rows))
    return [path]


if __name__ == "__main__":
    PARTS = {"table": table, "several": lambda folder: table(folder, most=3), "ddxplus": ddxplus}
    header("cases", "fit, s", "CPU, s", "peak, MB", "model, MB", "load and diagnose, s")
    for part in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            model = Path(folder, "model.yaml")
            fitting = command("fit", *PARTS[part](Path(folder)), "--out", model)
            loading = command("diagnose", "--kb", model).seconds
            row(
                part,
                *(f"{each:.0f}" for each in (fitting.seconds, fitting.cpu_seconds, fitting.megabytes)),
                f"{model.stat().st_size / 2**20:.1f}",
                f"{loading:.1f}",
            )
