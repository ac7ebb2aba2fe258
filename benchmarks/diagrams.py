"""Solve aGrUM's influence diagrams, and compare with the reference values and with pyAgrum.

Run as `python -m benchmarks.diagrams`. Exits with 1 if any value differs.
"""

import itertools
import math
import sys
from collections.abc import Iterator
from pathlib import Path

import pyagrum

from benchmarks.data import data
from workup import load_diagram

ORDERS = [
    [f"decisionVar{i}" for i in order]
    for order in itertools.permutations((1, 2, 3, 4))
    if order.index(1) < min(order.index(2), order.index(3))  # as the arcs demand
]


def by_pyagrum(path: Path, order: list[str] | None = None) -> float | None:
    """pyAgrum's best expected utility, or None where it refuses the diagram."""
    inference = pyagrum.ShaferShenoyLIMIDInference(pyagrum.loadID(str(path)))
    try:
        if order:
            inference.addNoForgettingAssumption(order)
        inference.makeInference()
    except pyagrum.GumException:
        return None
    return inference.MEU()["mean"]


def checks(folder: Path) -> Iterator[tuple[str, float, float | None, float | None]]:
    """What is checked, our value, the reference value and pyAgrum's."""
    for name, reference in {"OilWildcatter": 22.5, "decAsia": 47.55222, "Pinball": 276.25}.items():
        path = folder / f"{name}.xml"
        yield name, load_diagram(path).solve().expected_utility, reference, by_pyagrum(path)
    path = folder / "IDBIFXMLIO_file.xml"
    for order in ORDERS:
        ours, theirs = load_diagram(path).solve(order=order).expected_utility, by_pyagrum(path, order)
        # The reference value is for the orders that pyAgrum accepts.
        label = f"IDBIFXMLIO_file, order {''.join(name[-1] for name in order)}"
        yield label, ours, None if theirs is None else 905.142, theirs
    oil = load_diagram(folder / "OilWildcatter.xml")
    testing = oil.solve().options["Testing"]
    yield "oil: the test, before its cost of 10", testing["Yes"] + 10 - testing["No"], 12.5, None
    for label, force, reference in (("no test", {"Testing": "No"}, 35), ("test on offer", {}, 32.5)):
        value = oil.value_of_observing("OilContents", before="Drilling", force=force)
        yield f"oil: perfect information, {label}", value, reference, None


def main() -> int:
    failures = 0
    print(f"{'':42}{'Workup':>12}{'reference':>12}{'pyAgrum':>12}")
    for label, ours, *others in checks(data("diagrams")):
        agrees = all(math.isclose(ours, other, rel_tol=1e-6) for other in others if other is not None)
        cells = "".join(f"{'-' if value is None else f'{value:.7g}':>12}" for value in (ours, *others))
        print(f"{label:42}{cells}{'' if agrees else '  DIFFERS'}")
        failures += not agrees
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
