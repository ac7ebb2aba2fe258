"""`workup train`: learn a policy."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from workup.catalog.cases import load_cases
from workup.catalog.knowledge_bases import DEFAULT
from workup.cli import options
from workup.cli.output import console, errors, print_json, progress
from workup.formats.documents import parse
from workup.knowledge.errors import located, needing
from workup.knowledge.evidence import Unlisted

INTERRUPTED = 130


def command(
    kb: options.Kb = DEFAULT,
    only: options.Only = None,
    model: options.Model = None,
    answer_error: options.AnswerError = None,
    cases: Annotated[
        str | None, Option(metavar="CASES", help="Learn from these, in place of simulated patients.")
    ] = None,
    validation: Annotated[str | None, Option(metavar="CASES", help="Choose the model on these.")] = None,
    unlisted: Annotated[
        Unlisted | None, Option(help="What a finding answers that a case does not list.")
    ] = None,
    method: Annotated[str, Option(metavar="NAME", help="reinforce, reshape or refuel.")] = "refuel",
    preset: Annotated[str, Option(metavar="NAME", help="fast, or paper.")] = "fast",
    settings: Annotated[
        list[str] | None,
        Option("--set", metavar="NAME=VALUE", help="Change one setting of the preset. Repeatable."),
    ] = None,
    mean_questions: Annotated[
        float | None, Option(metavar="X", help="The mean that the stop aims for.")
    ] = None,
    episodes: Annotated[int | None, Option(metavar="N", help="How long to train.")] = None,
    minutes: Annotated[
        float | None, Option(metavar="M", help="Or as many episodes as fit in this time.")
    ] = None,
    out: Annotated[Path, Option(metavar="FILE", help="Where to write the policy.")] = Path(
        "policy.safetensors"
    ),
    resume: Annotated[bool, Option("--resume", help="Go on from OUT.checkpoint.")] = False,
    device: Annotated[str, Option(metavar="NAME", help="cpu or cuda.")] = "cpu",
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Train a policy. OUT.checkpoint and the TensorBoard log OUT.log go beside it."""
    with needing("train"):
        from workup.learning.training import train

    loaded = options.knowledge_base(kb, only, model, answer_error)
    with located("--set"):
        changes = {
            name.replace("-", "_"): parse(text) for name, text in options.pairs("--set", settings).items()
        }
    leader = os.environ.get("RANK", "0") == "0"  # under torchrun, one process speaks for all
    try:
        with progress("Training", None, shown=leader) as advance:
            done = train(
                loaded,
                out=out,
                method=method,
                preset=preset,
                settings=changes | ({} if mean_questions is None else {"mean_questions": mean_questions}),
                episodes=episodes,
                minutes=minutes,
                cases=None if cases is None else load_cases(cases, kb=loaded),
                validation=None if validation is None else load_cases(validation, kb=loaded),
                unlisted=unlisted,
                resume=resume,
                device=device,
                seed=seed,
                progress=lambda now: advance(now.episodes, total=now.planned, note=_brief(now.validation)),
            )
    except KeyboardInterrupt:
        errors.print("Stopped. Run the same command with --resume to go on from the last checkpoint.")
        raise Exit(INTERRUPTED) from None
    if leader and as_json:
        print_json(
            {"policy": out, "episodes": done.episodes, "seconds": done.seconds, "validation": done.validation}
        )
    elif leader:
        console.print(f"Wrote {out} after {done.episodes:,} episodes in {done.seconds:,.0f} s.")
        console.print(f"On validation patients: {_brief(done.validation)}.")
        if done.episodes < done.planned:
            console.print(f"Time ran out before the planned {done.planned:,}; --resume finishes them.")


def _brief(scores: Mapping[str, float]) -> str:
    return f"top-1 {scores['top1']:.1%} in {scores['questions']:.1f} questions" if scores else ""
