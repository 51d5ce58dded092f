"""Measures backspec's time and memory. It needs an idle Linux machine, and some hours."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from backspec._records.backends import SHIPPED
from backspec_tools._dev.benchmark import branches, meter, soundness, steps


def main() -> int:
    every: dict[str, Callable[[], Iterator[str]]] = {
        "commands": steps.commands,
        "overhead": lambda: steps.overhead(arguments.backend),
        "keras": steps.keras,
        "scale": steps.scale,
        "whole": steps.whole,
        "first-try": branches.first_try,
        "first-release": lambda: branches.first_release(arguments.every),
        "recording": lambda: branches.recording(arguments.backend, arguments.every),
        "selection": branches.selection,
        "sound-edits": lambda: soundness.of_edits(
            arguments.backend, arguments.seed, arguments.count or 100, arguments.specs
        ),
        "sound-functions": lambda: soundness.of_functions(arguments.seed, arguments.specs),
        "sound-definitions": lambda: soundness.of_definitions(
            arguments.backend, arguments.seed, arguments.count or 1000, arguments.specs
        ),
    }
    of_a_clone: dict[str, Callable[[], Iterator[str]]] = {
        "commits": lambda: branches.commits(arguments.clone, arguments.every),
        "sound-commits": lambda: soundness.of_commits(
            arguments.backend,
            arguments.seed,
            arguments.clone,
            arguments.count or 10,
            arguments.specs,
        ),
    }
    parser = argparse.ArgumentParser(prog="tools/benchmark", description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"default: {' '.join(every)}")
    add = parser.add_argument
    add("--backend", choices=SHIPPED, default="jax", help="for the steps that take one")
    add("--clone", type=Path, help=f"of Keras's repository, which adds {' and '.join(of_a_clone)}")
    add("--every", type=int, default=20, help="the samples take one spec in so many (default: 20)")
    add("--seed", type=int, default=1, help="for the sound- steps")
    add("--count", type=int, help="of their edits or commits")
    add("--specs", type=int, default=24, help="the size of their sample (default: 24)")
    arguments = parser.parse_args()
    if arguments.clone:
        arguments.clone = arguments.clone.resolve()
        every |= of_a_clone
    elif needy := of_a_clone.keys() & arguments.steps:
        parser.error(f"{min(needy)} needs --clone")
    if strays := [name for name in arguments.steps if name not in every]:
        parser.error(f"unknown step {strays[0]}")
    meter.adopt_daemons()
    try:
        for name in arguments.steps or every:
            print(f"== {name}", flush=True)
            for line in every[name]():
                print(line, flush=True)
    except meter.Failed as error:
        print(error, file=sys.stderr)
        return 1
    return 0
