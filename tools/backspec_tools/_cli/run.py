"""The command `run`, and the ending that others share with it."""

from __future__ import annotations

import argparse
import collections
from collections.abc import Sequence
from pathlib import Path

from backspec._judge import messages
from backspec._judge.diff import diff_verdicts
from backspec._judge.verdicts import Verdict
from backspec_tools._cli import requests, status
from backspec_tools._cli.display import Display
from backspec_tools._engine import results
from backspec_tools._engine.results import Results
from backspec_tools._engine.rows import ComparisonRow, Row
from backspec_tools._engine.run import Run


def run(arguments: argparse.Namespace, display: Display) -> int:
    def show(verdict: Verdict) -> None:
        if verdict.red or (arguments.verbose and verdict.failures):
            message = messages.explain_verdict(verdict, request.flags)
            display.show(message, "bold red" if verdict.red else "yellow")

    def compare(index: int, by_target: list[list[Verdict]]) -> None:
        asked = [[one for one in own if one.case.across == "backends"] for own in by_target]
        for comparison in diff_verdicts(asked):
            compared[index].append(ComparisonRow.of(comparison))
            if comparison.red and all(side.status != "not-run" for side in comparison.sides):
                display.show(messages.explain_comparison(comparison), "bold red")

    compared: dict[int, list[ComparisonRow]] = collections.defaultdict(list)
    request = requests.request(arguments)
    started = Run(request, display)
    found = started.results(on_verdict=show, on_spec=compare)
    if started.reused and any(one.keras and one.keras.checkout for one in started.targets):
        display.show(
            f"reused {started.reused} of {len(found.rows)} verdicts, which no change to Keras "
            "can reach; --reobserve runs them all"
        )
    display.show("\n".join(found.tallies(started.labels)))
    if not (rows := [row for index in sorted(compared) for row in compared[index]]):
        return finish(arguments.json, display, found, found.red)
    display.show(results.tally("across backends", (row.status for row in rows)))
    red = found.red or any(row.red for row in rows)
    is_all = len(rows) * len(started.targets) == len(found.rows)  # The run has no other case.
    is_blind = is_all and all(row.status == "skipped" for row in rows)
    gaps = ["nothing was compared, as `across: backends` needs two backends"] * is_blind
    return finish(arguments.json, display, found, red, gaps, comparisons=rows)


def finish(
    file: Path | None,
    display: Display,
    found: Results,
    red: bool,
    gaps: Sequence[str] = (),
    **more: Sequence[Row],
) -> int:
    reasons = [*found.reasons_not_run, *gaps]
    for reason in reasons:
        display.complain(f"backspec: {reason}")
    if found.errors:
        display.complain(f"backspec: bad specs that did not run: {len(found.errors)}")
    if file:
        results.write(file, {"results": found.rows, **more, "errors": found.errors})
    return status.first_that_applies(found.errors, reasons, red)
