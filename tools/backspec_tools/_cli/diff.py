"""The command `diff`. It is `run`, except that comparisons are shown and decide the status."""

from __future__ import annotations

import argparse
import collections
import dataclasses
from collections.abc import Iterator

from backspec._judge import messages
from backspec._judge.diff import Comparison, diff_modes, diff_runs, diff_verdicts
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec_tools._cli import requests, run
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import results, specs
from backspec_tools._engine.errors import Unavailable, UsageError
from backspec_tools._engine.rows import ComparisonRow
from backspec_tools._engine.run import Run
from backspec_tools._engine.saved import Saved
from backspec_tools._report import markdown


def diff(arguments: argparse.Namespace, display: Display) -> Ending:
    if arguments.before and arguments.modes:
        raise UsageError("diff compares either modes or runs, so give --modes or --before")
    before = Saved.load(arguments.before) if arguments.before else None
    now = Run(requests.request(arguments), display, like=before.targets if before else ())
    if before:
        _keep_shared_targets(now, before, display)
    elif len(now.targets) < 2 and not arguments.modes:
        raise UsageError("diff needs two backends or more, or two devices, or --modes, or --before")
    compared: dict[int, list[ComparisonRow]] = collections.defaultdict(list)
    sections: dict[int, list[str]] = collections.defaultdict(list)
    gaps: dict[str, None] = {}

    def comparisons(index: int, by_target: list[list[Verdict]]) -> Iterator[Comparison]:
        if not before and not arguments.modes:
            yield from diff_verdicts(by_target)
            return
        for target, verdicts in zip(now.targets, by_target, strict=True):
            if not before:
                yield from diff_modes(verdicts)
                continue
            earlier = list(judge(verdicts[0].contract, before.find(now.specs[index], target)))
            gaps.update({f"before: {x.note}": None for x in earlier if x.status == "not-run"})
            yield from diff_runs(earlier, verdicts)

    def show(index: int, by_target: list[list[Verdict]]) -> None:
        for comparison in comparisons(index, by_target):
            compared[index].append(ComparisonRow.of(comparison))
            ran = all(side.status != "not-run" for side in comparison.sides)
            if not ran or not (comparison.red or (arguments.verbose and comparison.aspects)):
                continue
            if arguments.format == "markdown":
                sections[index].append(markdown.section(comparison))
            elif arguments.format == "text":
                message = messages.explain_comparison(comparison, arguments.verbose)
                display.show(message, "bold red" if comparison.red else "yellow")

    judged = now.results(on_spec=show)
    found = [row for index in sorted(compared) for row in compared[index]]
    if arguments.modes and not found and not judged.errors:
        raise UsageError("no case has two modes that show a result")
    if before and not arguments.paths and (gone := _missing_now(now, before)):
        gaps[f"{len(gone)} specs are only in the earlier run, such as {gone[0]}"] = None
    ending = Ending(
        done=sum(row.status != "skipped" for row in found),
        if_none="nothing was compared, as no case has a result on two sides",
        red=any(row.red for row in found),
        gaps=[*judged.reasons_not_run, *gaps],
        bad_input=bool(judged.errors),
    )
    tally = results.tally("diff", (row.change or row.status for row in found))
    if arguments.format == "json":
        gaps_and_errors = {"incomplete": ending.reasons, "errors": judged.errors}
        display.show(results.dumps({"comparisons": found, **gaps_and_errors}))
    elif arguments.format == "markdown":
        texts = (text for index in sorted(sections) for text in sections[index])
        display.show("\n\n".join([f"## {tally}", *texts]))
    else:
        display.show(tally)
    whole = dataclasses.replace(judged, comparisons=found)
    run.finish(arguments.json, display, whole, always_compares=True)
    return ending


def _keep_shared_targets(now: Run, before: Saved, display: Display) -> None:
    earlier = [target.label for target in before.targets]
    if not set(earlier) & set(now.labels):
        here, there = ", ".join(now.labels), ", ".join(earlier)
        raise Unavailable(f"the earlier run has {there}, and the later one {here}")
    for label in (label for label in now.labels if label not in earlier):
        display.complain(f"backspec: {label} is not compared, as the earlier run lacks it")
    for label in (label for label in earlier if label not in now.labels):
        display.complain(f"backspec: {label} is not compared, as the later run lacks it")
    now.targets = [target for target in now.targets if target.label in earlier]


def _missing_now(now: Run, before: Saved) -> list[str]:
    earlier = specs.identities(spec.contract.path for spec in before.specs)
    return sorted(set(earlier.values()) - set(specs.identities(now.paths).values()))
