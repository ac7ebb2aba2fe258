"""Results, as a terminal shows them."""

import math
from collections.abc import Iterable, Sequence

from rich.bar import Bar
from rich.padding import Padding
from rich.table import Table

from workup.cli.output import console, percent, table
from workup.interview.configurations import Configuration
from workup.interview.results import Candidate, Clue, Result
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.errors import listing

COLOURS = {"self-care": "green", "routine": "cyan", "urgent": "yellow", "emergency": "red"}
CLUES = 4  # shown for and against each disease


def bars(candidates: Iterable[Candidate]) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(overflow="fold")
    grid.add_column(justify="right", no_wrap=True)
    for candidate in candidates:
        error = "" if candidate.standard_error is None else f" ± {candidate.standard_error:.1%}"
        bar = Bar(1, 0, candidate.probability, width=20, color="blue")
        grid.add_row(candidate.name, percent(candidate.probability) + error, bar)
    return grid


def show_result(kb: KnowledgeBase, result: Result, *, top: int = 5) -> None:
    show_urgency(result)
    for warning in result.warnings:
        console.print(warning, style="yellow")
    leaders = [candidate for candidate in result.differential[:top] if candidate.probability > 0]
    how = "from the trained policy" if result.source == "policy" else result.method
    console.print(f"\nDifferential ({how})", style="bold")
    console.print(indented(bars(leaders)))
    for candidate in leaders:
        _show_reasons(kb, result, candidate)
    if dangers := [f"{c.name} ({percent(c.probability)})" for c in result.not_ruled_out]:
        console.print("\nDangerous, and not ruled out", style="bold")
        console.print(indented(listing(dangers, 6)))
    if result.seek_help_if:
        console.print("\nGet help urgently for any of these", style="bold")
        for sign in result.seek_help_if:
            console.print(indented(sign))
    console.print()
    console.print(" ".join(result.caveats), style="dim")


def show_urgency(result: Result) -> None:
    if result.urgency is None:
        console.print("Urgency: not assessed", style="bold")
        return
    console.print(f"Urgency: {result.urgency}", style=f"bold {COLOURS[result.urgency]}")
    console.print(result.advice)
    for reason in result.red_flags:
        console.print(f"Red flag: {reason}")


def show_configurations(kb: KnowledgeBase, sets: Sequence[Configuration]) -> None:
    proof = "proven best" if sets[0].proven else "not proven best"
    console.print(
        f"Likeliest sets of diseases ({proof}{'' if sets[0].exact else '; chances estimated'})", style="bold"
    )
    grid = table(">chance", "diseases, and the findings that each explains")
    for each in sets:
        lines = (
            f"{kb.disease_names[disease]}: {listing(map(kb.finding_names.__getitem__, findings)) or 'none'}"
            for disease, findings in each.explains.items()
        )
        grid.add_row(percent(each.probability), "\n".join(lines) or "no listed disease")
    console.print(grid, "")


def indented(content: str | Table) -> Padding:
    return Padding(content, (0, 0, 0, 2), expand=False)


def _show_reasons(kb: KnowledgeBase, result: Result, candidate: Candidate) -> None:
    explanation = result.explain(candidate.disease)
    grid = Table.grid(padding=(0, 1))
    for label, items in (
        ("for", map(_clue, explanation.supporting)),
        ("against", map(_clue, explanation.opposing)),
        ("not asked", map(kb.finding_names.__getitem__, explanation.not_asked)),
    ):
        if text := listing(items, CLUES):
            grid.add_row(f"{label}:".ljust(10), text)
    if grid.row_count:
        console.print(f"\n{candidate.name}", style="bold")
        console.print(indented(grid))


def _clue(clue: Clue) -> str:
    ratio = clue.likelihood_ratio
    figure = "∞" if math.isinf(ratio) else f"{ratio:,.0f}" if ratio >= 10 else f"{ratio:.2g}"
    return f"{answered(clue.name, clue.answer)} (×{figure})"


def answered(name: str, answer: object) -> str:
    """A finding with its answer, in a few words."""
    if answer is True:
        return name
    if isinstance(answer, tuple):
        return f"{name}: {' and '.join(answer) or 'none'}"
    if answer is False or answer is None:
        return f"{name}: {'no' if answer is False else 'not known'}"
    return f"{name}: {answer:g}" if isinstance(answer, float) else f"{name}: {answer}"
