"""`workup diagnose`: the differential for evidence that is all known."""

from typing import Annotated

from typer import Option

from workup.catalog.knowledge_bases import DEFAULT
from workup.cli import options
from workup.cli.output import print_json
from workup.cli.results import show_configurations, show_result
from workup.interview.configurations import configurations as likeliest_sets
from workup.interview.queries import diagnose


def command(
    kb: options.Kb = DEFAULT,
    only: options.Only = None,
    model: options.Model = None,
    answer_error: options.AnswerError = None,
    present: options.Present = None,
    absent: options.Absent = None,
    unknown: options.Unknown = None,
    values: options.Values = None,
    complaints: options.Complaints = None,
    context: options.Context = None,
    case: options.CaseFile = None,
    method: options.Method = "auto",
    max_samples: Annotated[int | None, Option(metavar="N", help="A sampler's budget.")] = None,
    top: Annotated[int, Option(metavar="N", min=1, help="How many diseases to explain.")] = 5,
    configurations: Annotated[
        int | None, Option(metavar="K", help="Also the K likeliest sets of diseases.")
    ] = None,
    search: Annotated[
        str, Option(metavar="NAME", help="branch-and-bound or one-at-a-time.")
    ] = "branch-and-bound",
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Rank the diseases for given evidence, with reasons and the urgency."""
    loaded = options.knowledge_base(kb, only, model, answer_error)
    given = options.keywords(
        options.evidence(loaded, case, present, absent, unknown, values, complaints, context)
    )
    result = diagnose(loaded, method=method, max_samples=max_samples, seed=seed, **given)
    sets = (
        ()
        if configurations is None
        else likeliest_sets(loaded, k=configurations, method=search, seed=seed, **given)
    )
    if as_json:
        print_json(result.to_dict(explain=top) | ({"configurations": sets} if sets else {}))
        return
    if sets:
        show_configurations(loaded, sets)
    show_result(loaded, result, top=top)
