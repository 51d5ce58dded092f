"""Measures backspec's time and memory. It needs an idle Linux machine, and some hours."""

from __future__ import annotations

import argparse
import random
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from backspec._records.backends import SHIPPED
from backspec_tools._dev.benchmark import audit, meter, soundness, timings
from backspec_tools._provision.cache import ProvisionError

STEPS: dict[str, Callable[[argparse.Namespace], Iterator[str]]] = {
    "first-try": lambda _: timings.first_try(),
    "whole": lambda _: timings.whole(),
    "selection": lambda _: timings.selection(),
    "commits": lambda x: timings.commits(x.clone, x.every),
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
_NEED_A_CLONE = ("commits", "sound-commits")


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/benchmark", description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"default: {' '.join(STEPS)}")
    add = parser.add_argument
    add("--backend", choices=SHIPPED, default="jax", help="for the steps that take one")
    add("--clone", type=Path, help=f"of Keras's repository, for {' and '.join(_NEED_A_CLONE)}")
    add("--every", type=int, default=20, help="commits takes one spec in so many (default: 20)")
    add("--seed", type=int, default=1, help="for the sound- steps")
    add("--count", type=int, help="of their edits or commits, or of the epochs of audit")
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
