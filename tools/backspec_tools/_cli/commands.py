"""What each command does."""

from __future__ import annotations

import argparse
import collections
import contextlib
import os
import shlex
from collections.abc import Generator, Iterable, Sequence
from pathlib import Path

from backspec._judge import messages
from backspec._judge.diff import diff
from backspec._judge.verdicts import judge
from backspec._observe.adapters import BACKENDS
from backspec._records import modes
from backspec._records.observation import Observation
from backspec._spec import model
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError, unknown
from backspec_tools._catalogue import coverage
from backspec_tools._cli.display import Display
from backspec_tools._run import results, specs
from backspec_tools._run.expectations import Expectations
from backspec_tools._run.observer import Target, Unavailable, installed_backends
from backspec_tools._run.scheduler import Scheduler
from backspec_tools._run.specs import Spec

GREEN, RED, BAD_INPUT, UNAVAILABLE = 0, 1, 2, 3

_MOST_JOBS = 8  # Each holds a framework, which takes up to a gigabyte.


class _UsageError(Exception):
    pass


def dispatch(arguments: argparse.Namespace) -> int:
    display = Display()
    try:
        commands = {"run": _run, "diff": _run, "lint": _lint, "coverage": _coverage}
        return commands[arguments.command](arguments, display)
    except SpecError as error:
        display.complain(str(error))
        return BAD_INPUT
    except (_UsageError, Unavailable) as error:
        display.complain(f"backspec: {error}")
        return BAD_INPUT if isinstance(error, _UsageError) else UNAVAILABLE
    except BrokenPipeError:
        raise
    except OSError as error:
        display.complain(f"backspec: {error}")
        return UNAVAILABLE


def _lint(arguments: argparse.Namespace, display: Display) -> int:
    good, errors = _compile(arguments.paths, display)
    cases = sum(len(spec.plan.cases) for spec in good)
    display.show(f"{len(good)} good specs with {cases} cases, {len(errors)} bad")
    return BAD_INPUT if errors else GREEN


def _coverage(arguments: argparse.Namespace, display: Display) -> int:
    _check_writable(arguments.json)
    good, errors = _compile(arguments.paths, display)
    covers = coverage.measure(good)
    exempt = coverage.exemptions(covers)
    missing = [c.symbol.name for c in covers if not c.specs and c.symbol.name not in exempt]
    display.show(coverage.summary(covers))
    for name, reason in exempt.items():
        display.show(f"exempt: {name}: {reason}")
    if missing:
        display.show(f"MISSING a spec of its own: {' '.join(missing)}", "bold red")
    if arguments.json:
        rows = [cover.row() | {"exempt": exempt.get(cover.symbol.name)} for cover in covers]
        results.write(arguments.json, {"symbols": rows, "errors": errors})
    return BAD_INPUT if errors else RED if missing else GREEN


def _run(arguments: argparse.Namespace, display: Display) -> int:
    """`diff` is `run`, except that comparisons and not verdicts are shown and decide the status."""
    comparing = arguments.command == "diff"
    _check_usage(arguments)
    targets = _targets(arguments)
    if comparing and len(targets) < 2:
        raise _UsageError("diff needs two backends or more")
    chosen, errors = _choose_specs(arguments, display)

    rows: list[list[results.Row]] = [[] for _ in chosen]
    compared: list[list[results.Row]] = [[] for _ in chosen]
    reasons: dict[str, None] = {}
    red = False
    with contextlib.closing(_observe(chosen, targets, arguments, display)) as arrivals:
        for index, observations, is_last in arrivals:
            contract = chosen[index].contract
            for verdict in judge(contract, observations[-1]):
                rows[index].append(results.verdict_row(verdict))
                if verdict.status == "not-run":
                    reasons[verdict.note] = None
                elif not comparing and (verdict.red or (arguments.verbose and verdict.failures)):
                    message = messages.explain_verdict(verdict, _flags_to_repeat(arguments))
                    display.show(message, "bold red" if verdict.red else "yellow")
                    red |= verdict.red
            if comparing and is_last:
                observations.sort(key=lambda seen: _position(seen.backend, targets))
                for comparison in diff(contract, observations):
                    compared[index].append(results.comparison_row(comparison))
                    red |= comparison.red
                    ran = all(side.status != "not-run" for side in comparison.sides)
                    if ran and (comparison.red or (arguments.verbose and comparison.aspects)):
                        message = messages.explain_comparison(comparison)
                        display.show(message, "bold red" if comparison.red else "yellow")

    for of_spec in rows:
        of_spec.sort(key=lambda row: _position(row["backend"], targets))
    sections = {"results": [row for of_spec in rows for row in of_spec]}
    if comparing:
        sections["comparisons"] = [row for of_spec in compared for row in of_spec]
        display.show(_tally("diff", sections["comparisons"]))
    else:
        for target in targets:
            own = (row for row in sections["results"] if row["backend"] == target.backend)
            display.show(_tally(_label(target), own))
    for reason in reasons:
        display.complain(f"backspec: {reason}")
    if errors:
        display.complain(f"backspec: bad specs that did not run: {len(errors)}")
    if arguments.json:
        results.write(arguments.json, {**sections, "errors": errors})
    return BAD_INPUT if errors else UNAVAILABLE if reasons else RED if red else GREEN


def _compile(paths: Sequence[Path], display: Display) -> tuple[list[Spec], list[str]]:
    """A bad spec is reported, and does not stop the others."""
    files = specs.find(paths or [Path(os.path.relpath(specs.CATALOGUE))])
    good, errors = [], []
    with display.progress({"reading": len(files)}) as advance:
        for file in files:
            try:
                good.append(Spec(*compile_spec(file)))
            except SpecError as error:
                display.complain(str(error))
                errors.append(str(error))
            advance("reading")
    return good, errors


def _choose_specs(arguments: argparse.Namespace, display: Display) -> tuple[list[Spec], list[str]]:
    expectations = arguments.expectations and Expectations(arguments.expectations)
    chosen, errors = _compile(arguments.paths, display)
    if expectations:
        chosen = [Spec(spec.plan, expectations.applied_to(spec.contract)) for spec in chosen]
    if arguments.mode:
        narrowed = (spec.in_modes(arguments.mode) for spec in chosen)
        chosen = [spec for spec in narrowed if spec.plan.cases]
        if not chosen and not errors:
            raise _UsageError(f"no case has the mode {' or '.join(arguments.mode)}")
    return chosen, errors


def _check_usage(arguments: argparse.Namespace) -> None:
    for kind, names, valid in (
        ("backend", arguments.backend or [], model.BACKENDS),
        ("device", [arguments.device], model.DEVICES),
        ("mode", arguments.mode or [], modes.ALL),
    ):
        for name in names:
            if name not in valid:
                raise _UsageError(unknown(kind, name, valid))
    _check_writable(arguments.json)


def _check_writable(file: Path | None) -> None:
    # Found out now, this does not cost a whole run.
    if file and (file.is_dir() or not file.parent.is_dir()):
        raise _UsageError(f"cannot write {file}: it must be a file in a folder that exists")


def _targets(arguments: argparse.Namespace) -> list[Target]:
    backends = arguments.backend or BACKENDS
    if arguments.python and not arguments.backend:
        backends = installed_backends(arguments.python, BACKENDS)
    compiler = "inductor" if arguments.inductor else "aot_eager"
    return [
        Target(name, arguments.device, arguments.python, compiler)
        for name in dict.fromkeys(backends)
    ]


def _observe(
    chosen: list[Spec], targets: list[Target], arguments: argparse.Namespace, display: Display
) -> Generator[tuple[int, list[Observation], bool]]:
    """For each arrival: its spec's index, that spec's observations, and whether that is all."""
    jobs = arguments.jobs or min(os.cpu_count() or 1, _MOST_JOBS)
    plans = [spec.plan for spec in chosen]
    arrivals = Scheduler(plans, targets, arguments.timeout, arguments.reobserve).run(jobs)
    gathered: dict[int, list[Observation]] = collections.defaultdict(list)
    totals = {_label(target): len(chosen) for target in targets}
    with display.progress(totals) as advance, contextlib.closing(arrivals):
        for arrival in arrivals:
            advance(_label(arrival.target))
            observations = gathered[arrival.index]
            observations.append(arrival.observation)
            yield arrival.index, observations, len(observations) == len(targets)
            if arguments.command != "diff" or len(observations) == len(targets):
                del gathered[arrival.index]


def _flags_to_repeat(arguments: argparse.Namespace) -> str:
    flags = ["--inductor"] if arguments.inductor else []
    for flag in ("python", "expectations"):
        if value := getattr(arguments, flag):
            flags += [f"--{flag}", str(value)]
    return shlex.join(flags)


def _label(target: Target) -> str:
    return f"{target.backend}/{target.device}"


def _position(backend: str, targets: list[Target]) -> int:
    return [target.backend for target in targets].index(backend)


def _tally(label: str, rows: Iterable[results.Row]) -> str:
    counts = collections.Counter(row["status"] for row in rows).most_common()
    return f"{label}: {', '.join(f'{count} {status}' for status, count in counts) or 'nothing ran'}"
