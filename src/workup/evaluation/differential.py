"""One patient's differential as a page: the leaders, and each finding's likelihood ratio for each."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from workup.evaluation import pages
from workup.formats.files import PathLike
from workup.interview import wording
from workup.interview.results import Candidate, Clue, Result
from workup.knowledge.base import KnowledgeBase
from workup.knowledge.evidence import Evidence

if TYPE_CHECKING:
    from matplotlib.figure import Figure

LISTED = 20  # diseases in the table, unless more are explained
PLOTTED_DISEASES, PLOTTED_FINDINGS = 10, 25
STRONGEST = 3.0  # the colours end at ratios of a thousand and a thousandth


def write_differential(
    result: Result,
    path: PathLike,
    *,
    kb: KnowledgeBase,
    evidence: Evidence,
    ignored: Sequence[str] = (),
    top: int = 5,
) -> None:
    listed = [candidate for candidate in result.differential[: max(top, LISTED)] if candidate.probability > 0]
    explained = [(candidate, result.explain(candidate.disease)) for candidate in listed[:top]]
    clues = {candidate: (*why.supporting, *why.opposing) for candidate, why in explained[:PLOTTED_DISEASES]}
    pages.write_page(
        path,
        "differential.html",
        title=f"Differential diagnosis from {kb.name}",
        kb=kb,
        result=result,
        evidence=evidence,
        ignored=ignored,
        listed=listed,
        explained=explained,
        plot=pages.as_image(_plot(clues)),
        wording=wording,
    )


def _plot(clues: dict[Candidate, tuple[Clue, ...]]) -> "Figure":
    """Bars for the leaders, above a grid of the findings that weigh most."""
    ratios: dict[str, list[float]] = {}
    labels = {}
    for column, own in enumerate(clues.values()):
        for clue in own:
            ratios.setdefault(clue.finding, [1.0] * len(clues))[column] = clue.likelihood_ratio
            labels[clue.finding] = wording.answered(clue.name, clue.answer)
    logs = {f: np.log10(np.clip(row, 10**-STRONGEST, 10**STRONGEST)) for f, row in ratios.items()}
    weighty = [f for f in ratios if not all(map(wording.is_slight, ratios[f]))]
    shown = sorted(
        sorted(weighty, key=lambda f: -abs(logs[f]).max())[:PLOTTED_FINDINGS], key=lambda f: -logs[f][0]
    )

    heights = [0.32 * len(clues) + 0.5, 0.27 * len(shown) + 0.5][: 1 + bool(shown)]
    figure = pages.figure(8.6, sum(heights) + 0.5)
    bars, *grids = figure.subplots(len(heights), height_ratios=heights, squeeze=False)[:, 0]
    drawn = bars.barh(range(len(clues)), [100 * each.probability for each in clues], color="#2f6db5")
    bars.bar_label(drawn, [wording.percent(each.probability) for each in clues], padding=3)
    names = [_short(f"{rank}. {each.name}") for rank, each in enumerate(clues, 1)]
    bars.set_yticks(range(len(clues)), names, parse_math=False)
    bars.set(xlim=(0, 110), xticks=[], title="Probability under the model")
    bars.invert_yaxis()
    bars.spines[["top", "right", "bottom"]].set_visible(False)
    for grid in grids:
        grid.pcolormesh(
            [logs[f] for f in shown], cmap="RdBu", vmin=-STRONGEST, vmax=STRONGEST, edgecolors="white"
        )
        for y, finding in enumerate(shown):
            for x, ratio in enumerate(ratios[finding]):
                colour = "white" if abs(logs[finding][x]) > 0.6 * STRONGEST else "black"
                grid.text(
                    x + 0.5, y + 0.5, wording.ratio(ratio), ha="center", va="center", color=colour, size=9
                )
        grid.set_yticks(np.arange(len(shown)) + 0.5, [_short(labels[f]) for f in shown], parse_math=False)
        grid.set_xticks(np.arange(len(clues)) + 0.5, [f"{rank + 1}." for rank in range(len(clues))])
        grid.set_title("Likelihood ratio: blue for, red against")
        grid.tick_params(length=0, labeltop=True, labelbottom=False)
        grid.invert_yaxis()
        grid.spines[:].set_visible(False)
    return figure


def _short(label: str) -> str:
    """Cut in the middle, since names often differ only in a number or an answer at the end."""
    return label if len(label) <= 48 else f"{label[:33]}…{label[-14:]}"
