"""The commands `run` and `diff`, and the judging that others share with them."""

from __future__ import annotations

import argparse
import collections
import contextlib
import shlex
from collections.abc import Callable, Iterable

from backspec._judge import messages
from backspec._judge.diff import Comparison, diff
from backspec._judge.verdicts import Verdict, judge
from backspec._records.observation import Observation
from backspec._spec.expectation_file import Expectations
from backspec_tools._cli import status
from backspec_tools._cli.display import Display
from backspec_tools._cli.selection import Selection
from backspec_tools._run import results
from backspec_tools._run.results import Row
from backspec_tools._run.saved import Saved
from backspec_tools._run.scheduler import Observed
from backspec_tools._run.targets import Target
from backspec_tools._run.update import update


def run(arguments: argparse.Namespace, display: Display) -> int:
    def show(verdict: Verdict) -> None:
        if verdict.red or (arguments.verbose and verdict.failures):
            message = messages.explain_verdict(verdict, _flags_to_repeat(arguments))
            display.show(message, "bold red" if verdict.red else "yellow")

    if arguments.update and (arguments.mode or not arguments.expectations):
        raise status.UsageError("--update needs --expectations FILE, and every mode")
    selection = Selection(arguments, display)
    rows = gather(selection, arguments, display, on_verdict=show)
    for line in results.tallies(rows, selection.labels):
        display.show(line)
    return finish(arguments, display, {"results": rows}, selection.errors, results.any_red(rows))


def compare(arguments: argparse.Namespace, display: Display) -> int:
    """As `run`, except that comparisons and not verdicts are shown and decide the status."""
    compared: dict[int, list[Row]] = collections.defaultdict(list)
    red = False

    def show(index: int, comparison: Comparison) -> None:
        nonlocal red
        red |= comparison.red
        compared[index].append(results.comparison_row(comparison))
        ran = all(side.status != "not-run" for side in comparison.sides)
        if ran and (comparison.red or (arguments.verbose and comparison.aspects)):
            message = messages.explain_comparison(comparison)
            display.show(message, "bold red" if comparison.red else "yellow")

    selection = Selection(arguments, display)
    if len(selection.targets) < 2:
        raise status.UsageError("diff needs two backends or more, or two devices")
    rows = gather(selection, arguments, display, on_comparison=show)
    comparisons = [row for index in sorted(compared) for row in compared[index]]
    display.show(results.tally("diff", comparisons))
    sections = {"results": rows, "comparisons": comparisons}
    return finish(arguments, display, sections, selection.errors, red)


def gather(
    selection: Selection,
    arguments: argparse.Namespace,
    display: Display,
    on_verdict: Callable[[Verdict], None] | None = None,
    on_comparison: Callable[[int, Comparison], None] | None = None,
) -> list[Row]:
    """Observes and judges. The callbacks hear of each finding as it is made."""
    status.check_writable(
        arguments.json, arguments.save, arguments.update and arguments.expectations
    )
    file = arguments.expectations
    expectations = Expectations(file) if file and (file.exists() or not arguments.update) else None
    selection.choose_specs()
    with contextlib.closing(selection.observe()) as live:
        arrivals: Iterable[Observed] = live
        if arguments.update:
            arrivals = list(live)
            expectations = _update(selection, arrivals, arguments, display)
        # The specs stay as they are, so that a saved run can be judged with other expectations.
        contracts = [spec.expecting(expectations) for spec in selection.specs]
        saved = Saved()
        saved.targets = {Target(one.backend, one.device): None for one in selection.targets}
        rows: dict[tuple[int, int], list[Row]] = {}
        waiting: dict[int, list[Observation]] = collections.defaultdict(list)
        for arrival in arrivals:
            index, observation = arrival.index, arrival.observation
            verdicts = list(judge(contracts[index], observation))
            rows[index, selection.position(observation)] = list(map(results.verdict_row, verdicts))
            if arguments.save:
                saved.add(selection.specs[index], observation)
            for verdict in verdicts:
                if on_verdict and verdict.status != "not-run":
                    on_verdict(verdict)
            if on_comparison:
                waiting[index].append(observation)
                if len(waiting[index]) == len(selection.targets):
                    sides = sorted(waiting.pop(index), key=selection.position)
                    for comparison in diff(contracts[index], sides):
                        on_comparison(index, comparison)
    if arguments.save:
        saved.errors = dict.fromkeys(selection.errors)
        saved.add_specs(selection.specs)
        saved.write(arguments.save)
    return [row for key in sorted(rows) for row in rows[key]]


def finish(
    arguments: argparse.Namespace,
    display: Display,
    sections: dict[str, list[Row]],
    errors: list[str],
    red: bool,
) -> int:
    reasons = results.reasons_not_run(sections["results"])
    for reason in reasons:
        display.complain(f"backspec: {reason}")
    if errors:
        display.complain(f"backspec: bad specs that did not run: {len(errors)}")
    if arguments.json:
        results.write(arguments.json, {**sections, "errors": errors})
    return status.first_that_applies(errors, reasons, red)


def _update(
    selection: Selection, arrivals: list[Observed], arguments: argparse.Namespace, display: Display
) -> Expectations:
    if any(spec.is_narrowed for spec in selection.specs):
        raise status.UsageError("--update needs every mode, and this run was saved with --mode")
    by_spec: list[list[Observation]] = [[] for _ in selection.specs]
    for arrival in sorted(arrivals, key=lambda arrival: selection.position(arrival.observation)):
        by_spec[arrival.index].append(arrival.observation)
    contracts = (spec.contract for spec in selection.specs)
    added, removed = update(arguments.expectations, list(zip(contracts, by_spec, strict=True)))
    display.show(f"{arguments.expectations}: {added} entries added, {removed} removed")
    return Expectations(arguments.expectations)


def _flags_to_repeat(arguments: argparse.Namespace) -> str:
    flags = ["--inductor"] if arguments.inductor else []
    for flag in ("python", "expectations"):
        if value := getattr(arguments, flag):
            flags += [f"--{flag}", str(value)]
    return shlex.join(flags)
