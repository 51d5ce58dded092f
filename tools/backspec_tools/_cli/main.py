"""The command line's arguments. It imports little, so that --help is quick."""

from __future__ import annotations

import argparse
import math
import os
import signal
import sys
from pathlib import Path

_STATUSES = """
exit status:
  0 nothing is red, 1 something is red, 2 bad spec or usage, 3 environment or device unavailable"""


def main() -> int:
    arguments = _parser().parse_args()
    from backspec_tools._cli import commands

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return commands.dispatch(arguments)
    except KeyboardInterrupt:
        print("backspec: interrupted", file=sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="backspec",
        description="The conformance suite for Keras 3 backends.",
        allow_abbrev=False,
    )
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, example: str) -> argparse.ArgumentParser:
        subparser = subparsers.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=f"example:\n  backspec {name} {example}\n{_STATUSES}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        subparser.add_argument(
            "paths",
            nargs="*",
            type=Path,
            metavar="PATH",
            help="spec files or folders (default: all)",
        )
        return subparser

    example = "specs/bugs/sort_nan_last.yaml"
    _add_observing(
        command("run", "check specs against their contracts", f"{example} --backend jax")
    )
    _add_observing(command("diff", "compare the backends with each other", example))
    command("lint", "find mistakes in specs, without running them", "specs/bugs")
    coverage = command("coverage", "count the public symbols under contract", "--json cover.json")
    coverage.add_argument("--json", type=Path, metavar="FILE", help="write a row for each symbol")
    return parser


def _add_observing(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--backend",
        action="append",
        metavar="NAME",
        help="jax, tensorflow, torch or numpy; repeatable (default: all, or all that --python has)",
    )
    add("--device", default="cpu", metavar="NAME", help="default: cpu")
    add("--mode", action="append", metavar="NAME", help="run only this mode; repeatable")
    add("--python", metavar="EXE", help="observe in this environment, not in the pinned toolchains")
    add(
        "--expectations",
        type=Path,
        metavar="FILE",
        help="more known failures, kept outside the specs",
    )
    add("--json", type=Path, metavar="FILE", help="also write the results to this file")
    add(
        "--timeout",
        type=_seconds,
        default=300.0,
        metavar="SECONDS",
        help="the limit for one case in one mode (default: 300)",
    )
    add(
        "--jobs",
        type=_count,
        metavar="N",
        help="observers at once (default: one per core, up to 8)",
    )
    add("--reobserve", action="store_true", help="use no cached observation")
    add("--inductor", action="store_true", help="compile torch with inductor, not aot_eager")
    add("--verbose", action="store_true", help="also show known bugs and explained differences")


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 86_400:
        raise argparse.ArgumentTypeError(f"expected up to 86400 seconds, found '{text}'")
    return seconds


def _count(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) <= 1024:
        raise argparse.ArgumentTypeError(f"expected a number from 1 to 1024, found '{text}'")
    return int(text)
