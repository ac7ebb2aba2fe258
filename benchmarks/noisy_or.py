"""Noisy-OR inference at QMR scale: WORKUP_DATA=folder python benchmarks/noisy_or.py

Kernels are compiled and warm. A time is the median of three calls where a call takes milliseconds and
a single call otherwise; each figure is the worst over the patients.
"""

import os
import resource
import sys
import time
from functools import partial
from pathlib import Path

import noisy_or_pyagrum
import numpy as np
from matplotlib.figure import Figure
from noisy_or_data import enlarge, read, simulate
from scipy.special import entr

from workup.inference.noisy_or import DRAWS, best_configurations, forecast, infer

PLOT = Path(__file__).parents[1] / "docs" / "images" / "samplers.png"
ROOT = (lambda p: np.sign(p) * np.sqrt(abs(p)), lambda root: root * abs(root))
TICKS = (0, 0.05, 0.2, 0.5, 1)


def timed(function, network, prior, patients, repeats=1, **options):
    """Each patient's result, and each patient's seconds."""
    results, seconds = [], np.empty((len(patients), repeats))
    for at, patient in enumerate(patients):
        for repeat in range(repeats):
            began = time.perf_counter()
            result = function(network, prior, patient.positive, patient.negative, **options)
            seconds[at, repeat] = time.perf_counter() - began
        results.append(result)
    return results, np.median(seconds, axis=1)


def ms(seconds) -> str:
    return f"{1000 * np.max(seconds):,.1f} ms"


def row(*cells) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def having(patients, positives):
    return [patient for patient in patients if len(patient.positive) == positives]


def gaps(results, references) -> np.ndarray:
    return np.array([abs(a.marginals - b.marginals) for a, b in zip(results, references, strict=True)])


def gains(network, *evidence) -> np.ndarray:
    return forecast(network, infer(network, *evidence, draws=DRAWS))[1]


def reference_gains(network, *evidence) -> np.ndarray:
    """The plain mean over a million exact draws, sharing no code with `forecast`."""
    drawn = infer(network, *evidence, method="exact", seed=1, draws=10**6)
    log_miss, leak = (-network.links).log1p().T.tocsr(), network.leak
    yes, noise = leak.copy(), entr(leak) + entr(1 - leak)
    idle = noise.copy()
    for begin in range(0, len(drawn.weights), 10_000):
        part = (drawn.samples[begin : begin + 10_000] @ log_miss).tocoo()
        weight, no = drawn.weights[begin + part.row], (1 - leak[part.col]) * np.exp(part.data)
        yes += np.bincount(part.col, weight * (1 - no - leak[part.col]), len(leak))
        noise += np.bincount(part.col, weight * (entr(no) + entr(1 - no) - idle[part.col]), len(leak))
    return (entr(yes) + entr(1 - yes) - noise) / np.log(2)


def targets(network, prior, patients) -> None:
    run = partial(timed, network=network, prior=prior)
    heading("task", "target", "measured")
    known = [patient for patient in patients if patient.marginals is not None]
    results, _ = run(infer, patients=known, method="exact")
    off = max(abs(a.log_evidence - b.log_evidence) for a, b in zip(results, known, strict=True))
    row("exact: error of marginals, of log evidence", "1e-9", f"{gaps(results, known).max():.0e}, {off:.0e}")
    for positives, target in ((10, "5 ms"), (15, "50 ms"), (20, "2 s")):
        _, seconds = run(infer, patients=having(patients, positives), repeats=3, method="exact")
        row(f"exact, {positives} positives", target, ms(seconds))

    twenty = having(patients, 20)
    results, seconds = run(infer, patients=twenty, method="sampling")
    gap, likely = gaps(results, twenty), np.array([patient.marginals > 0.01 for patient in twenty])
    covered = gap <= 3 * np.array([result.standard_errors for result in results])
    worst = min(inside[mask].mean() for inside, mask in zip(covered, likely, strict=True))
    off = max(abs(a.log_evidence - b.log_evidence) for a, b in zip(results, twenty, strict=True))
    row("sampling, 20 positives", "0.02 in 1 s", f"{gap.max():.4f} in {ms(seconds)}; log evidence {off:.3f}")
    pooled = f"{covered[likely].mean():.1%} of all {likely.sum()}"
    row("diseases above 1% within 3 standard errors", "95%", f"{worst:.1%}; {pooled}")

    for positives, target in ((40, "none"), (60, "2 s; two seeds within 0.05")):
        group = having(patients, positives)
        (one, first), (two, second) = (run(infer, patients=group, seed=seed) for seed in (0, 1))
        exact, warned = sum(r.method == "exact" for r in one + two), sum(bool(r.warnings) for r in one + two)
        runs = f"of {2 * len(group)} runs {exact} exact, {warned} warned"
        row(
            f"auto, {positives} positives",
            target,
            f"{ms([first, second])}; {gaps(one, two).max():.4f}; {runs}",
        )
    for positives, target in ((20, "1 s"), (60, "none")):
        results, seconds = run(best_configurations, patients=having(patients, positives))
        proven = f"{sum(result.proven for result in results)} of {len(results)} proven"
        row(f"five best configurations, {positives} positives", target, f"{ms(seconds)}; {proven}")

    results, seconds = run(gains, patients=having(patients, 10), repeats=3)
    references, _ = run(reference_gains, patients=having(patients, 10))
    off = max(
        abs(ours - theirs)[np.union1d(ours.argsort()[-20:], theirs.argsort()[-20:])].max()
        for ours, theirs in zip(results, references, strict=True)
    )
    row(
        "all findings ranked, 10 positives", "100 ms; top 20 within 0.01 bit", f"{ms(seconds)}; {off:.4f} bit"
    )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    row("peak memory of all the above", "2 GB", f"{peak / 1e9:.2f} GB")


def against_pyagrum(network, prior, patients) -> None:
    heading(
        "pyAgrum engine", "positives", "its time, per patient", "its worst error", "its time over our exact"
    )
    junction = [("LazyPropagation", positives) for positives in (10, 15, 20)]
    for engine, positives in [*junction, ("LoopyBeliefPropagation", 20)]:
        group, times, errors, ratios = having(patients, positives), [], [], []
        _, ours = timed(infer, network, prior, group, repeats=3, method="exact")
        for patient, seconds in zip(group, ours, strict=True):
            outcome = noisy_or_pyagrum.run(network, prior, patient, engine)
            times.append(outcome if isinstance(outcome, str) else f"{outcome[0]:.2f} s")
            if not isinstance(outcome, str):
                errors.append(abs(outcome[1] - patient.marginals).max())
                ratios.append(f"{outcome[0] / seconds:,.0f}×")
        row(engine, positives, ", ".join(times), f"{max(errors):.1g}" if errors else "", ", ".join(ratios))


def growth(network, prior) -> None:
    rng = np.random.default_rng(0)
    exact = partial(infer, method="exact")
    tasks = [
        ("exact", exact, 10, 3),
        ("exact", exact, 20, 3),
        ("sampling", partial(infer, method="sampling"), 60, 1),
        ("five best", best_configurations, 20, 1),
        ("ranking", gains, 10, 3),
    ]
    heading("diseases × findings", *(f"{name}, {positives}" for name, _, positives, _ in tasks))
    for model in ((network, prior), enlarge(network, prior, 10, rng)):
        cells = []
        for _, function, positives, repeats in tasks:
            group = [simulate(*model, positives, rng) for _ in range(2)]
            cells.append(ms(timed(function, *model, group, repeats)[1]))
        row("{1:,} × {0:,}".format(*model[0].links.shape), *cells)


def plot(network, prior, patients) -> None:
    """The lecture's figure: estimated against exact marginals, by the number of samples."""
    counts, exact = (3_000, 10_000, 100_000), np.concatenate([patient.marginals for patient in patients])
    figure = Figure(figsize=(10, 6.8), layout="constrained")
    grid = figure.subplots(2, len(counts), sharex=True, sharey=True)
    for axes, method, colour in zip(grid, ("likelihood-weighting", "sampling"), ("C1", "C0"), strict=True):
        for axis, count in zip(axes, counts, strict=True):
            results, _ = timed(infer, network, prior, patients, method=method, max_samples=count)
            estimate = np.concatenate([result.marginals for result in results])
            axis.plot([0, 1], [0, 1], color="0.8", linewidth=1, zorder=0)
            axis.scatter(exact, estimate, s=16, color=colour, alpha=0.6, linewidths=0)
            scores = f"correlation {np.corrcoef(exact, estimate)[0, 1]:.3f}"
            scores += f", worst error {abs(exact - estimate).max():.3f}"
            axis.set_title(f"{count:,} samples\n{scores}", fontsize=10)
            # Square roots spread out the many small marginals.
            axis.set_xscale("function", functions=ROOT)
            axis.set_yscale("function", functions=ROOT)
            axis.set(xticks=TICKS, yticks=TICKS, xlim=(-0.001, 1.06), ylim=(-0.001, 1.06))
            axis.spines[["top", "right"]].set_visible(False)
        axes[0].set_ylabel(f"estimate by {method}", color=colour, fontweight="bold")
    figure.supxlabel(
        f"exact marginal ({len(patients)} patients with 10 or 20 positives; square-root axes)", fontsize=11
    )
    PLOT.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(PLOT, dpi=100)


def main() -> None:
    if "WORKUP_DATA" not in os.environ:
        sys.exit("Set WORKUP_DATA to the folder that holds qmr-sized/.")
    network, prior, patients = read(Path(os.environ["WORKUP_DATA"]) / "qmr-sized")
    for function in (gains, best_configurations, partial(infer, method="sampling", max_samples=100)):
        timed(function, network, prior, patients[:1])
    targets(network, prior, patients)
    growth(network, prior)
    plot(network, prior, having(patients, 10) + having(patients, 20))
    against_pyagrum(network, prior, patients)


if __name__ == "__main__":
    main()
