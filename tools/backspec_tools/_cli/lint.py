"""The commands that read specs and run nothing: `lint` and `coverage`."""

from __future__ import annotations

import argparse

from backspec_tools._catalogue import coverage
from backspec_tools._cli import status
from backspec_tools._cli.display import Display
from backspec_tools._engine import results
from backspec_tools._engine.run import compile_specs


def lint(arguments: argparse.Namespace, display: Display) -> int:
    good, errors = compile_specs(arguments.paths, display)
    cases = sum(len(spec.plan.cases) for spec in good)
    display.show(f"{len(good)} good specs with {cases} cases, {len(errors)} bad")
    return status.BAD_INPUT if errors else status.GREEN


def count_coverage(arguments: argparse.Namespace, display: Display) -> int:
    good, errors = compile_specs(arguments.paths, display)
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
    return status.first_that_applies(errors, False, missing)
