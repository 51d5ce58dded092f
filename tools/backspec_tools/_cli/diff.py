"""The command `diff`. It is `run`, except that comparisons are shown and decide the status."""

from __future__ import annotations

import argparse
import collections
from collections.abc import Iterator
from typing import Any

from backspec._judge import messages
from backspec._judge.diff import RED, Comparison, diff_modes, diff_runs, diff_verdicts
from backspec._judge.verdicts import Verdict, judge
from backspec_tools._cli import run
from backspec_tools._cli.display import Display
from backspec_tools._cli.selection import Selection
from backspec_tools._cli.status import UsageError
from backspec_tools._report import markdown
from backspec_tools._run import results, specs
from backspec_tools._run.results import Row
from backspec_tools._run.saved import Saved
from backspec_tools._run.targets import Unavailable


def diff(arguments: argparse.Namespace, display: Display) -> int:
    if arguments.before and arguments.modes:
        raise UsageError("diff compares either modes or runs, so give --modes or --before")
    before = Saved.load(arguments.before) if arguments.before else None
    selection = Selection(arguments, display, like=before)
    if before:
        _keep_shared_targets(selection, before)
    elif len(selection.targets) < 2 and not arguments.modes:
        raise UsageError("diff needs two backends or more, or two devices, or --modes, or --before")
    compared: dict[int, list[Row]] = collections.defaultdict(list)
    sections: dict[int, list[str]] = collections.defaultdict(list)
    gaps: dict[str, None] = {}

    def comparisons(index: int, by_target: list[list[Verdict]]) -> Iterator[Comparison]:
        if not before and not arguments.modes:
            yield from diff_verdicts(by_target)
            return
        for target, verdicts in zip(selection.targets, by_target, strict=True):
            if not before:
                yield from diff_modes(verdicts)
                continue
            earlier = list(judge(verdicts[0].contract, before.find(selection.specs[index], target)))
            gaps.update({f"before: {x.note}": None for x in earlier if x.status == "not-run"})
            yield from diff_runs(earlier, verdicts)

    def show(index: int, by_target: list[list[Verdict]]) -> None:
        for comparison in comparisons(index, by_target):
            compared[index].append(results.comparison_row(comparison))
            ran = all(side.status != "not-run" for side in comparison.sides)
            if not ran or not (comparison.red or (arguments.verbose and comparison.aspects)):
                continue
            if arguments.format == "markdown":
                sections[index].append(markdown.section(comparison))
            elif arguments.format == "text":
                message = messages.explain_comparison(comparison)
                display.show(message, "bold red" if comparison.red else "yellow")

    rows = run.gather(selection, arguments, display, on_spec=show)
    found = [row for index in sorted(compared) for row in compared[index]]
    if arguments.modes and not found and not selection.errors:
        raise UsageError("no case has two modes that show a result")
    if before and not arguments.paths and (gone := _missing_now(selection, before)):
        gaps[f"{len(gone)} specs are only in the earlier run, such as {gone[0]}"] = None
    tally = results.tally("diff", found)
    if arguments.format == "json":
        incomplete = [*results.reasons_not_run(rows), *gaps]
        parts: dict[str, list[Any]] = {
            "comparisons": found,
            "incomplete": incomplete,
            "errors": selection.errors,
        }
        display.show(results.dumps(parts))
    elif arguments.format == "markdown":
        texts = (text for index in sorted(sections) for text in sections[index])
        display.show("\n\n".join([f"## {tally}", *texts]))
    else:
        display.show(tally)
    red = any(row["status"] in RED for row in found)
    written = {"results": rows, "comparisons": found}
    return run.finish(arguments, display, written, selection.errors, red, list(gaps))


def _keep_shared_targets(selection: Selection, before: Saved) -> None:
    earlier = [target.label for target in before.targets]
    if not set(earlier) & set(selection.labels):
        here, there = ", ".join(selection.labels), ", ".join(earlier)
        raise Unavailable(f"the earlier run has {there}, and the later one {here}")
    selection.targets = [target for target in selection.targets if target.label in earlier]


def _missing_now(selection: Selection, before: Saved) -> list[str]:
    earlier = specs.identities(spec.contract.path for spec in before.specs)
    return sorted(set(earlier.values()) - set(specs.identities(selection.paths).values()))
