"""The command `run`, and the ending that others share with it."""

from __future__ import annotations

import argparse
from pathlib import Path

from backspec._judge import messages
from backspec._judge.diff import Comparison
from backspec._judge.text import printable
from backspec._judge.verdict import Verdict
from backspec_tools._cli import requests
from backspec_tools._cli.display import Display
from backspec_tools._cli.reds import Reds
from backspec_tools._cli.status import Ending
from backspec_tools._engine import results
from backspec_tools._engine.results import Results
from backspec_tools._engine.run import Run


def run(arguments: argparse.Namespace, display: Display) -> Ending:
    def show(verdict: Verdict) -> None:
        is_news = verdict.status in ("fixed", "changed")
        if verdict.red or is_news or (arguments.verbose and verdict.failures):
            message = messages.explain_verdict(verdict, request.flags, arguments.verbose)
            if verdict.red:
                reds.add(verdict, message)
            else:
                display.show(message, "yellow")

    def show_comparison(comparison: Comparison) -> None:
        if comparison.red and all(side.status != "not-run" for side in comparison.sides):
            message = messages.explain_comparison(comparison, arguments.verbose)
            display.show(message, "bold red")

    request = requests.request(arguments)
    started, reds = Run(request, display), Reds(display, shows_all=arguments.verbose)
    found = started.results(on_verdict=show, on_comparison=show_comparison)
    reds.finish()
    if started.reused and any(one.keras and one.keras.checkout for one in started.targets):
        display.show(
            f"reused {started.reused} of {len(found.rows)} verdicts, which no change to Keras "
            "can reach; --reobserve runs them all"
        )
    display.show("\n".join([*found.baselines(), *found.tallies(started.labels)]))
    if found.comparisons:
        display.show(results.tally("across backends", (row.status for row in found.comparisons)))
    finish(arguments.json, display, found)
    return ending_of(found, display)


def ending_of(found: Results, display: Display) -> Ending:
    """For a command whose status the verdicts decide."""
    alone = "a comparison needs two backends that have the mode"
    if found.uncompared and found.checked:
        first = min(found.uncompared)[0]
        display.complain(f"backspec: {len(found.uncompared)} not compared, as {alone}; see {first}")
    if found.uncompared:
        why = f"nothing was compared, as {alone}"
    elif found.rows:
        why = f"nothing was checked: {found.rows[0].note or 'it is all unsupported'}"
    else:
        why = "nothing was checked: there is no spec, or no backend"
    return Ending(
        done=found.checked,
        if_none=why,
        red=found.red,
        gaps=found.reasons_not_run,
        bad_input=bool(found.errors),
    )


def finish(
    file: Path | None, display: Display, found: Results, always_compares: bool = False
) -> None:
    for line in found.quick:
        display.show(printable(line))
    if found.errors:
        display.complain(f"backspec: bad specs that did not run: {len(found.errors)}")
    if file:
        more = {"comparisons": found.comparisons} if found.comparisons or always_compares else {}
        quick = {"quick": found.quick} if found.quick else {}
        results.write(file, {"results": found.rows, **more, **quick, "errors": found.errors})
