"""The command `run`, and the judging that others share with it."""

from __future__ import annotations

import argparse
import collections
import contextlib
import shlex
from collections.abc import Callable, Iterable, Sequence

from backspec._judge import messages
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
            message = messages.explain_verdict(verdict, flags_to_repeat(arguments))
            display.show(message, "bold red" if verdict.red else "yellow")

    if arguments.update and (arguments.mode or not arguments.expectations):
        raise status.UsageError("--update needs --expectations FILE, and every mode")
    selection = Selection(arguments, display)
    rows = gather(selection, arguments, display, on_verdict=show)
    for line in results.tallies(rows, selection.labels):
        display.show(line)
    return finish(arguments, display, {"results": rows}, selection.errors, results.any_red(rows))


def gather(
    selection: Selection,
    arguments: argparse.Namespace,
    display: Display,
    on_verdict: Callable[[Verdict], None] | None = None,
    on_spec: Callable[[int, list[list[Verdict]]], None] | None = None,
) -> list[Row]:
    """Observes and judges. `on_verdict` hears of each verdict as it is made, and `on_spec` of a
    spec's index and its verdicts by target, once all are in."""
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
        waiting: dict[int, dict[int, list[Verdict]]] = collections.defaultdict(dict)
        for arrival in arrivals:
            index, observation = arrival.index, arrival.observation
            verdicts = list(judge(contracts[index], observation))
            rows[index, selection.position(observation)] = list(map(results.verdict_row, verdicts))
            if arguments.save:
                saved.add(selection.specs[index], observation)
            for verdict in verdicts:
                if on_verdict and verdict.status != "not-run":
                    on_verdict(verdict)
            if on_spec:
                waiting[index][selection.position(observation)] = verdicts
                if len(waiting[index]) == len(selection.targets):
                    on_spec(index, [found for _, found in sorted(waiting.pop(index).items())])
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
    gaps: Sequence[str] = (),
) -> int:
    reasons = [*results.reasons_not_run(sections["results"]), *gaps]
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


def flags_to_repeat(arguments: argparse.Namespace) -> str:
    flags = ["--inductor"] if arguments.inductor else []
    for flag in ("python", "keras", "expectations"):
        if value := getattr(arguments, flag):
            flags += [f"--{flag}", str(value)]
    return shlex.join(flags)
