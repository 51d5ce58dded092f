"""The command `affected`, which lists the specs that the edits in a checkout of Keras can reach."""

from __future__ import annotations

import argparse
import collections
import dataclasses
from collections.abc import Collection
from pathlib import Path

from backspec._judge.text import printable
from backspec._records import moves
from backspec._records.backends import SHIPPED
from backspec_tools._cli import requests
from backspec_tools._cli.checkout import Checkout
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import affected as selection
from backspec_tools._engine.compiling import compile_specs
from backspec_tools._engine.errors import UsageError
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec


def affected(arguments: argparse.Namespace, display: Display) -> Ending:
    checkout = Checkout(arguments, display)
    specs, errors = compile_specs(requests.specs(arguments), display, arguments.jobs, False)
    shared = checkout.shared.index if checkout.shared else None
    with Scheduler(arguments.timeout) as scheduler:
        reasons = selection.affected(specs, checkout.targets, checkout.base, scheduler, shared)
        partners = _affected_partners(specs, checkout, scheduler) if arguments.labels else {}
    for n, spec in enumerate(specs):
        own = {x.backend: reasons[n, x] for x in checkout.targets if (n, x) in reasons}
        path = spec.contract.path
        lines = _labels(spec, own, partners.get(n, [])) if arguments.labels else [path] * bool(own)
        for line in lines:
            display.show(printable(line))
        for backend, reason in own.items() if arguments.why else ():
            display.show(printable(f"  {backend}: {reason}"))
    if unknown := {n for (n, _), why in reasons.items() if why == selection.NOTHING_KNOWN}:
        display.complain(
            f"backspec: {len(unknown)} of these count only because nothing is known of what they "
            "run on the base; `backspec changes` records that, and --base-file has it"
        )
    return Ending(done=len(specs), bad_input=bool(errors))


def _affected_partners(
    specs: list[Spec], checkout: Checkout, scheduler: Scheduler
) -> dict[int, list[str]]:
    """By a spec's position, the other backends that move a model to or from a chosen one."""
    chosen, found = {x.backend for x in checkout.targets}, collections.defaultdict(list)
    shared = checkout.shared.index if checkout.shared else None
    for name in (name for name in SHIPPED if name not in chosen):
        other = dataclasses.replace(checkout.targets[0], backend=name)
        if own := [n for n, x in enumerate(specs) if chosen & selection.partners(x.plan, other)]:
            paired = [specs[n] for n in own]
            for n, _ in selection.affected(paired, [other], checkout.base, scheduler, shared):
                found[own[n]].append(name)
    return found


def _labels(spec: Spec, backends: Collection[str], partners: list[str]) -> list[str]:
    """The tests that backspec_suite makes of a spec, and that run it on those backends."""
    tests = [f"{name}_cpu" for name in backends]
    if moves.modes_of(spec.plan):
        tests += [f"{name}_cpu_moves" for name in (*backends, *partners)]
    return [f"{_label(Path(spec.contract.path))}_{x}" for x in (*tests, "diff") if tests]


def _label(file: Path) -> str:
    """For a path from the root of its repository."""
    packages = (x for x in file.parents if (x / "BUILD").is_file() or (x / "BUILD.bazel").is_file())
    package = next(packages, None)
    if package is None or file.is_absolute() or ".." in file.parts:
        raise UsageError(f"--labels: run it at the root of the Bazel repository that has {file}")
    name = file.relative_to(package)
    is_second = file.suffix == ".yml" and file.with_suffix(".yaml").exists()
    return f"//{'/'.join(package.parts)}:{f'{name}_' if is_second else name.with_suffix('')}"
