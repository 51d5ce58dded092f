"""What the commands that take one spec and one backend share."""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from backspec._records.modes import MODES
from backspec._spec.errors import unknown
from backspec._spec.expectation_file import aliases
from backspec_tools._catalogue import subjects
from backspec_tools._engine import specs
from backspec_tools._engine.choice import check_names
from backspec_tools._engine.compile_cache import compile_one
from backspec_tools._engine.errors import UsageError
from backspec_tools._engine.specs import Spec


def chosen_specs(arguments: argparse.Namespace, in_modes: Sequence[str]) -> list[Spec]:
    """One, or of a bug or a symbol all that have those modes, the shortest first."""
    check_names("mode", in_modes, MODES)
    if subject := subjects.named(arguments.spec):
        cases = subject.cases([arguments.backend] if arguments.backend else [])
        found = (spec.only(runs) for spec, runs in sorted(cases, key=lambda x: len(x[0].runs)))
        fitting, refusals = [], []
        for spec in found:
            try:
                fitting.append(_narrowed(spec, arguments.case, in_modes))
            except UsageError as error:
                refusals.append(error)
        if not fitting:
            raise refusals[0]
        return fitting
    files = specs.find([arguments.spec])
    if len(files) > 1:
        raise UsageError(f"{arguments.spec} is {len(files)} specs; name one, such as {files[0]}")
    return [_narrowed(compile_one(files[0]), arguments.case, in_modes)]


def _narrowed(spec: Spec, name: str | None, in_modes: Sequence[str]) -> Spec:
    cases = [case for case in spec.contract.cases if name in aliases(case)]
    if not cases:
        raise UsageError(unknown("case", name, [one.name for one in spec.contract.cases]))
    offered = list(dict.fromkeys(mode for case in cases for mode in case.modes))
    for mode in in_modes:
        if mode not in offered:
            raise UsageError(
                f"{spec.contract.path} does not run in {mode} there, only in {', '.join(offered)}"
            )
    if not in_modes and name is None:
        return spec
    return spec.in_modes(in_modes or offered, [case.name for case in cases])
