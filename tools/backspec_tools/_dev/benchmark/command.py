"""Measures backspec's time and memory. It needs an idle Linux machine, and over an hour."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterator

from backspec._records.backends import SHIPPED
from backspec_tools._dev.benchmark import meter, steps


def main() -> int:
    every: dict[str, Callable[[], Iterator[str]]] = {
        "commands": steps.commands,
        "overhead": lambda: steps.overhead(arguments.backend),
        "keras": steps.keras,
        "scale": steps.scale,
        "whole": steps.whole,
    }
    parser = argparse.ArgumentParser(prog="tools/benchmark", description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"default: {' '.join(every)}")
    parser.add_argument("--backend", choices=SHIPPED, default="jax", help="for overhead")
    arguments = parser.parse_args()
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
