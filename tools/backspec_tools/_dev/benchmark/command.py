"""Measures backspec's time and memory. It needs an idle Linux machine, and some hours."""

from __future__ import annotations

import argparse
import random
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from backspec._records.backends import SHIPPED
from backspec_tools._dev.benchmark import audit, branches, faults, meter, soundness, timings
from backspec_tools._provision.cache import ProvisionError
from backspec_tools._provision.layout import DATA

STEPS: dict[str, Callable[[argparse.Namespace], Iterator[str]]] = {
    "first-try": lambda _: timings.first_try(),
    "whole": lambda _: timings.whole(),
    "report": lambda x: timings.report(x.source, x.against),
    "quick": lambda _: timings.quick(),
    "quick-faults": lambda x: faults.seen_by_quick(x.draw, x.count or 100),
    "uncompiled": lambda x: timings.uncompiled(x.every, x.against),
    "selection": lambda _: timings.selection(),
    "first-red": lambda x: branches.first_red(x.clone, x.backend, x.draw, x.count or 3),
    "verdict": lambda x: branches.verdict(x.clone, x.base_file, x.backend, x.draw, x.count or 3),
    "commits": lambda x: branches.commits(x.clone, x.count or 20, x.most),
    "audit": lambda x: audit.cost(x.backend, x.count or 60, x.python),
    "sound-edits": lambda x: soundness.of_edits(
        soundness.few_cases(x.backend, x.draw, x.specs), x.backend, x.draw, x.count or 100
    ),
    "sound-commits": lambda x: soundness.of_commits(
        soundness.few_cases(x.backend, x.draw, x.specs), x.backend, x.clone, x.count or 10
    ),
    "sound-functions": lambda x: soundness.of_functions(soundness.whole_specs(x.draw, x.specs)),
    "sound-definitions": lambda x: soundness.of_definitions(
        soundness.single_runs(x.draw, x.specs), x.backend, x.draw, x.count or 1000
    ),
}
_NEED_A_CLONE = ("first-red", "verdict", "commits", "sound-commits")


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/benchmark", description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"default: {' '.join(STEPS)}")
    add = parser.add_argument
    add("--backend", choices=SHIPPED, default="jax", help="for the steps that take one")
    add("--clone", type=Path, help=f"of Keras's repository, for {', '.join(_NEED_A_CLONE)}")
    add("--against", type=Path, help="another checkout of backspec, for report and uncompiled")
    add("--from", dest="source", type=Path, default=DATA / "bazel-bin", help="for report")
    add("--base-file", type=Path, help="for verdict: that of the clone's HEAD")
    add("--every", type=int, default=1, help="uncompiled takes one spec in so many")
    add("--most", type=int, default=10**6, help="commits runs none that reaches more specs")
    add("--seed", type=int, default=1, help="for the steps that draw")
    add("--count", type=int, help="of their edits, faults or commits, or of the epochs of audit")
    add("--python", help="for audit, in place of the pinned toolchain's")
    add("--specs", type=int, default=24, help="the size of their sample (default: 24)")
    arguments = parser.parse_args()
    possible = [name for name in STEPS if arguments.clone or name not in _NEED_A_CLONE]
    for name in arguments.steps:
        if name not in possible:
            parser.error(f"{name} needs --clone" if name in STEPS else f"unknown step {name}")
    meter.adopt_daemons()
    try:
        for name in arguments.steps or possible:
            print(f"== {name}", flush=True)
            arguments.draw = random.Random(arguments.seed)
            for line in STEPS[name](arguments):
                print(line, flush=True)
    except (meter.Failed, ProvisionError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0
