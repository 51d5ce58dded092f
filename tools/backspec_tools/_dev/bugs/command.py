"""The command line of `tools/bugs`."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from backspec._records.backends import SHIPPED
from backspec._spec import bugs
from backspec._spec.errors import SpecError, unknown
from backspec_tools._dev.bugs import history, records, scripts, triggers


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/bugs")
    steps = (
        "`lint` reads records, `try` also runs their scripts, `sweep` also holds their triggers "
        "against the catalogue, and `date` writes their first release"
    )
    parser.add_argument("step", choices=("lint", "try", "sweep", "date"), help=steps)
    parser.add_argument("names", nargs="*", metavar="BUG", help="default: all")
    parser.add_argument("--backend", choices=SHIPPED, default="numpy", help="for `sweep`")
    parser.add_argument("--specs", type=Path, nargs="+", default=[], help="for `sweep`")
    arguments = parser.parse_args()
    names = arguments.names or sorted(bugs.names())
    for name in set(names) - bugs.names():
        parser.error(unknown("bug", name, bugs.names()))
    try:
        if arguments.step == "date":
            history.write(names)
            return 0
        found = [(name, cause) for name in names for cause in records.problems(name)]
        if arguments.step == "try":
            endings = scripts.run(names)
            print(*(f"{name}: {one.last_line}" for name, one in endings.items()), sep="\n")
            found += [
                (x, cause) for x, one in endings.items() for cause in scripts.problems(x, one)
            ]
        if arguments.step == "sweep":
            found += triggers.sweep(names, arguments.backend, arguments.specs)
    except SpecError as error:
        print(error, file=sys.stderr)
        return 2
    print(*(f"WRONG {name}: {cause}" for name, cause in found), f"{len(found)} problems", sep="\n")
    return 1 if found else 0
