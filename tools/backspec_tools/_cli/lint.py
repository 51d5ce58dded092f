"""The commands that read specs and run nothing: `lint` and `coverage`."""

from __future__ import annotations

import argparse
from pathlib import Path

from backspec._judge.text import printable
from backspec._records.contract import file_of
from backspec._spec import expectation_file, pins
from backspec._spec.errors import SpecError, unknown
from backspec._spec.expectation_file import Expectations
from backspec_tools._catalogue import coverage
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import results, specs
from backspec_tools._engine.compiling import Listener, compile_specs


def lint(arguments: argparse.Namespace, display: Display) -> Ending:
    files = specs.find(arguments.paths or [specs.catalogue()], display.complain)
    lists = list(filter(expectation_file.is_one, files))
    others = [file for file in files if file not in lists]
    good, errors = compile_specs(others, display) if others else ([], [])
    cases = sum(len(spec.plan.cases) for spec in good)
    if others:
        display.show(f"{len(good)} good specs with {cases} cases, {len(errors)} bad")
    warnings = sum(len(spec.contract.warnings) for spec in good)
    for file in lists:
        try:
            warnings += _lint_expectations(file, Expectations(file), others, display)
        except SpecError as error:
            display.complain(str(error))
            errors.append(str(error))
    if warnings and arguments.strict:
        display.complain(f"backspec: with --strict, these {warnings} warnings are errors")
    return Ending(done=len(files), bad_input=bool(errors or (warnings and arguments.strict)))


def _lint_expectations(
    file: Path, listed: Expectations, given: list[Path], display: Display
) -> int:
    """Holds its entries against the specs that they name: those given, or the catalogue's."""
    known = [*given, *specs.find([specs.catalogue()])]
    warnings, named = dict.fromkeys(listed.warnings), dict[Path, None]()
    for one in listed.entries:
        found = [x for x in known if one.entry.spec.endswith((x.stem, x.name))]
        found = [x for x in found if expectation_file.names(one.entry.spec, str(x))]
        named |= dict.fromkeys(found[:1])
        if not found:
            warnings[f"{one.place}: no spec here or in the catalogue is {one.entry.spec}"] = None
    for spec in compile_specs(list(named), Listener())[0] if named else []:
        counted = listed.checked(spec.contract)
        for one in (one for one in listed.about(spec.contract) if one not in counted):
            cause = unknown("case", one.entry.case or "", [x.name for x in spec.contract.cases])
            warnings[f"{one.place}: {cause}; this entry is ignored"] = None
        for case in spec.expecting(listed).cases:
            unpinned = (bug for bug in pins.unpinned(case) if file_of(bug.source) == str(file))
            warnings |= {
                f"{x.source}: this entry has no pin; `--update` writes one": None for x in unpinned
            }
    for warning in warnings:
        display.complain(f"warning: {warning}")
    display.show(printable(f"{file}: a good expectation file with {len(listed.entries)} entries"))
    return len(warnings)


def count_coverage(arguments: argparse.Namespace, display: Display) -> Ending:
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
    return Ending(done=len(good), red=bool(missing), bad_input=bool(errors))
