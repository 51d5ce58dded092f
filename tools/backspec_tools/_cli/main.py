"""The command line's arguments. It imports little, so that --help is quick."""

from __future__ import annotations

import argparse
import math
import os
import signal
import sys
from pathlib import Path

Parser = argparse.ArgumentParser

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

    def command(name: str, summary: str, example: str, takes_specs: bool = True) -> Parser:
        subparser = subparsers.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=f"example:\n  backspec {name} {example}\n{_STATUSES}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        if takes_specs:
            meaning = "spec files or folders (default: all)"
            subparser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help=meaning)
        return subparser

    example = "specs/bugs/sort_nan_last.yaml"
    run = command("run", "check specs against their contracts", f"{example} --backend jax")
    diff = command("diff", "compare the backends and devices with each other", example)
    summary = "list what fails on a device and holds on that backend's CPU"
    fallbacks = command("fallbacks", summary, "--from laptop.zip --from mac.zip")
    for subparser in (run, diff, fallbacks):
        _add_observing(subparser)
        subparser.set_defaults(update=False)
    for subparser in (run, diff):
        meaning = "also show known bugs and explained differences"
        subparser.add_argument("--verbose", action="store_true", help=meaning)
    meaning = "write new failures into the --expectations file, and prune those that are gone"
    run.add_argument("--update", action="store_true", help=meaning)

    summary = "join what was gathered on separate machines"
    merge = command("merge", summary, "laptop.zip gpu.zip --save all.zip", takes_specs=False)
    meaning = "saved runs, results or Bazel's outputs; a later one overrules an earlier one"
    merge.add_argument("sources", nargs="+", type=Path, metavar="SOURCE", help=meaning)
    _add_outputs(merge)

    summary = "say which backends and devices work on this machine, and why the others do not"
    doctor = command("doctor", summary, "--device cuda --install", takes_specs=False)
    _add_targets(doctor, default_device="all")
    doctor.add_argument("--install", action="store_true", help="install toolchains to try them")
    doctor.add_argument("--json", type=Path, metavar="FILE", help="write a row for each")

    command("lint", "find mistakes in specs, without running them", "specs/bugs")
    coverage = command("coverage", "count the public symbols under contract", "--json cover.json")
    coverage.add_argument("--json", type=Path, metavar="FILE", help="write a row for each symbol")
    return parser


def _add_targets(parser: Parser, default_device: str) -> None:
    add = parser.add_argument
    meaning = "jax, tensorflow, torch, numpy or a plugin's name; repeatable"
    add("--backend", action="append", metavar="NAME", help=meaning)
    meaning = f"cpu, cuda or metal; repeatable (default: {default_device})"
    add("--device", action="append", metavar="NAME", help=meaning)
    add("--python", metavar="EXE", help="observe in this environment, not in the pinned toolchains")


def _add_outputs(parser: Parser) -> None:
    add = parser.add_argument
    add("--json", type=Path, metavar="FILE", help="also write the results to this file")
    add("--save", type=Path, metavar="FILE", help="save the specs and observations, for --from")


def _add_observing(parser: Parser) -> None:
    is_fallbacks = parser.prog.endswith("fallbacks")
    _add_targets(parser, "this machine's kind of GPU" if is_fallbacks else "cpu")
    add = parser.add_argument
    add("--mode", action="append", metavar="NAME", help="run only this mode; repeatable")
    add(
        "--from",
        action="append",
        dest="sources",
        type=Path,
        metavar="SOURCE",
        help="observe nothing, and read a saved run or Bazel's bazel-bin; repeatable",
    )
    add(
        "--expectations",
        type=Path,
        metavar="FILE",
        help="more known failures, kept outside the specs",
    )
    _add_outputs(parser)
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
