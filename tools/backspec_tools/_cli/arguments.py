"""The command line's arguments. It imports little, so that --help is quick."""

from __future__ import annotations

import argparse
import math
from pathlib import Path
from typing import Protocol

from backspec_tools._cli.flags import Parser

_STATUSES = (
    "0 nothing is red, 1 something is red, 2 bad spec or usage, 3 environment or device unavailable"
)
_WRITING = "0 it is written, 2 bad spec or usage, 3 environment or device unavailable"
_EXAMPLE = "specs/bugs/sort_nan_last.yaml"


class _Command(Protocol):
    def __call__(self, name: str, summary: str, example: str, statuses: str = ...) -> Parser: ...


def parser() -> Parser:
    whole = Parser(
        prog="backspec",
        description="The conformance suite for Keras 3 backends.",
        epilog=f"example: backspec run {_EXAMPLE}",
        allow_abbrev=False,
    )
    subparsers = whole.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, example: str, statuses: str = _STATUSES) -> Parser:
        return subparsers.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=f"example:\n  backspec {name} {example}\n\nexit status:\n  {statuses}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    for add_commands in (_running, _hunting, _branching, _tracking_down, _checking, _housekeeping):
        add_commands(command)
    return whole


def _running(command: _Command) -> None:
    run = command("run", "check specs against their contracts", f"{_EXAMPLE} --backend jax")
    summary = "compare backends, devices, modes or runs with each other"
    diff = command("diff", summary, f"{_EXAMPLE} --modes --backend tensorflow --verbose")
    summary = "write one HTML page of the results"
    report = command("report", summary, f"{_EXAMPLE} --output report.html")
    summary = "list what fails on a device and holds on that backend's CPU"
    fallbacks = command("fallbacks", summary, "--from laptop.zip --from mac.zip")
    summary = "write into specs what their known bugs do, so that no other bug hides behind them"
    pin = command("pin", summary, _EXAMPLE)
    summary = "write the baselines of a Keras release from a run, and say what has changed"
    statuses = "0 they are written, 1 something is still red, 2 bad spec or usage, 3 not all ran"
    update = command("update", summary, "--keras 3.15.1 --backend numpy --mode eager", statuses)
    for subparser in (pin, update):
        _add_paths(subparser)
        _add_targets(subparser, "cpu")
        _add_sources(subparser)
        add_limits(subparser)
        add_jobs(subparser)
        subparser.set_defaults(
            mode=None, expectations=None, update=False, save=None, reobserve=False, read_files=False
        )
    update.add_argument("--mode", action="append", metavar="NAME", help="only this; repeatable")
    for subparser in (run, diff, report, fallbacks):
        _add_paths(subparser)
        _add_observing(subparser)
        subparser.set_defaults(update=False)
    for subparser in (run, diff):
        meaning = "also show tracebacks, known bugs and explained differences"
        subparser.add_argument("--verbose", action="store_true", help=meaning)
        meaning = "be red only where something that held no longer does, and list the rest"
        subparser.add_argument("--regressions-only", action="store_true", help=meaning)
    meaning = "write new failures into the --expectations file, and prune those that are gone"
    run.add_argument("--update", action="store_true", help=meaning)
    add = diff.add_argument
    add("--modes", action="store_true", help="compare each backend's modes with each other")
    meaning = "compare with this earlier saved run or bazel-bin; repeatable"
    add("--before", action="append", type=Path, metavar="SOURCE", help=meaning)
    meaning = "the same as --from"
    add("--after", action="append", dest="sources", type=Path, metavar="SOURCE", help=meaning)
    add("--format", choices=("text", "json", "markdown"), default="text", help="of what is printed")
    meaning = "default: report.html"
    report.add_argument(
        "-o", "--output", type=Path, default=Path("report.html"), metavar="FILE", help=meaning
    )


def _hunting(command: _Command) -> None:
    summary = "vary the cases of specs, and write a short spec for each bug that they meet"
    statuses = "0 nothing was found, 1 something was, 2 bad spec or usage, 3 nothing could run"
    hunt = command("hunt", summary, "ops/sort --seed 1 --minutes 2 --output found", statuses)
    _add_paths(hunt)
    add = hunt.add_argument
    meaning = "the folder for the findings (default: found)"
    add("-o", "--output", type=Path, default=Path("found"), metavar="DIR", help=meaning)
    add("--seed", type=int, default=1, metavar="N", help="it decides the cases (default: 1)")
    add("--minutes", type=_minutes, default=10.0, metavar="N", help="how long (default: 10)")
    add("--trials", type=_positive, metavar="N", help="end sooner, after this many for each spec")
    _add_targets(hunt, "cpu")
    add("--json", type=Path, metavar="FILE", help="also write a row for each finding")
    add_limits(hunt, timeout=30)
    add_jobs(hunt)


def _branching(command: _Command) -> None:
    summary = "list the specs that the changes in a checkout of Keras can reach"
    statuses = "0 they are listed, 2 bad spec or usage, 3 the pinned Keras cannot be fetched"
    affected = command("affected", summary, "--keras ../keras --why", statuses)
    summary = "run those specs on a branch of Keras and on its base, and say what it changes"
    statuses = "0 nothing, or only fixes, 1 something broke or changed, 2 bad usage, 3 not all ran"
    changes = command("changes", summary, "--keras ../keras --base origin/master", statuses)
    for subparser in (affected, changes):
        _add_paths(subparser)
        add = subparser.add_argument
        add("--keras", required=True, metavar="DIR", help="a checkout, with its uncommitted edits")
        add("--base", metavar="REV", help="a commit of that checkout (default: the pinned release)")
        meaning = "jax, tensorflow, torch, numpy or a plugin's name; repeatable"
        add("--backend", action="append", metavar="NAME", help=meaning)
        meaning = "the limit for one case in one mode (default: 300)"
        add("--timeout", type=_seconds, default=300.0, metavar="SECONDS", help=meaning)
        add_jobs(subparser)
    add = affected.add_mutually_exclusive_group().add_argument
    add("--why", action="store_true", help="give the reason on each backend")
    add("--labels", action="store_true", help="print Bazel's tests in place of paths")
    add = changes.add_argument
    add("--format", choices=("text", "markdown"), default="text", help="of what is printed")
    add("--json", type=Path, metavar="FILE", help="also write the comparisons to this file")


def _tracking_down(command: _Command) -> None:
    summary = "print a script that shows one case with only Keras and NumPy"
    repro = command("repro", summary, f"{_EXAMPLE} --backend tensorflow --mode eager", _WRITING)
    summary = "find the Keras release or commit that fixed or broke a spec"
    statuses = (
        "0 found, 1 no change, 2 bad spec or usage, 3 skipped releases leave it open\n"
        "  with --keras or under git bisect: 0 holds, 1 breaks, 125 cannot be tested, 128 bad usage"
    )
    bisect = command("bisect", summary, "mask_inside_custom_layer --backend jax", statuses)
    for subparser in (repro, bisect):
        add = subparser.add_argument
        add(
            "spec",
            type=Path,
            metavar="SPEC",
            help="a spec file, or a spec, bug or symbol of the catalogue",
        )
        add(
            "--backend",
            required=True,
            metavar="NAME",
            help="jax, tensorflow, torch, numpy or a plugin",
        )
        add("--device", default="cpu", metavar="NAME", help="cpu, cuda or metal (default: cpu)")
        add("--case", metavar="NAME", help="only this case")
        _add_environment(subparser)
        add_limits(subparser)
    repro.add_argument("--mode", required=True, metavar="NAME", help="such as eager or jit")
    add = bisect.add_argument
    add("--mode", action="append", metavar="NAME", help="only this mode; repeatable")
    add("--oldest", metavar="VERSION", help="the first release to consider (default: 3.0.0)")
    add("--newest", metavar="VERSION", help="the last one (default: the pinned release)")
    add("--fixed", action="store_true", help="under git bisect, seek a fix: swap statuses 0 and 1")
    add("--json", type=Path, metavar="FILE", help="also write what was found to this file")

    _add_issue(command)

    summary = "write a starting spec for a symbol or a bug report"
    example = "ops.sort https://github.com/tensorflow/tensorflow/issues/95235"
    add = command("new", summary, example, "0 it is written, 2 bad usage").add_argument
    add("subjects", nargs="+", metavar="SYMBOL|URL", help="such as layers.Dense; or one of each")
    meaning = "- prints it (default: its place below specs/, or else this folder)"
    add("-o", "--output", type=Path, metavar="FILE", help=meaning)


def _add_issue(command: _Command) -> None:
    summary = "print a bug report in Markdown that is ready to paste, and send nothing"
    statuses = "0 it is printed, 1 nothing to report, 2 bad spec or usage, 3 backend unavailable"
    issue = command("issue", summary, "tensorflow-sort-leaves-nan-in-place", statuses)
    add = issue.add_argument
    meaning = "the name of a known bug's cause, a spec file, or the name of one in the catalogue"
    add("spec", type=Path, metavar="CAUSE|SPEC", help=meaning)
    for flag in ("--case", "--backend", "--mode"):
        add(flag, metavar="NAME", help=f"the {flag[2:]} to report (default: one that fails)")
    add("--device", default="cpu", metavar="NAME", help="cpu, cuda or metal (default: cpu)")
    meaning = "with --backend, compare it only with this one; repeatable (default: all four)"
    add("--against", action="append", metavar="NAME", help=meaning)
    _add_environment(issue)
    add_limits(issue)
    add_jobs(issue)


def _checking(command: _Command) -> None:
    summary = "see whether your own layer or model is the same on every backend and in every mode"
    statuses = "0 it is, 1 it differs, 2 bad usage, 3 a backend is unavailable or nothing compared"
    check = command("check", summary, "'keras.layers:Dense(4)' --input None,3", statuses)
    add = check.add_argument
    meaning = "MODULE:NAME, MODULE:NAME(ARGUMENTS), FILE.py:NAME or FILE.keras"
    add("subject", metavar="LAYER", help=meaning)
    meaning = (
        "a shape such as None,8 or None,8:int32, a tensor as a spec writes it, or a .npy file; "
        "NAME= in front passes it by name; repeatable (default: a model's own input shapes)"
    )
    add("--input", action="append", dest="inputs", metavar="TENSOR", help=meaning)
    meaning = "for a compiled model's loss, written as an input; repeatable (default: made to suit)"
    add("--target", action="append", dest="labels", metavar="TENSOR", help=meaning)
    meaning = "write a script that shows each finding into this folder"
    add("--scripts", type=Path, metavar="DIR", help=meaning)
    meaning = "a module with custom classes that a .keras file needs; repeatable"
    add("--import", action="append", dest="imports", metavar="MODULE", help=meaning)
    _add_targets(check, "cpu")
    add("--mode", action="append", metavar="NAME", help="only this mode and eager; repeatable")
    meaning = "the relative error to allow (default: 1e-4 for float32)"
    add("--tolerance", type=_margin, metavar="RTOL", help=meaning)
    add("--json", type=Path, metavar="FILE", help="also write the findings to this file")
    add("--verbose", action="store_true", help="also show tracebacks")
    add_limits(check, timeout=900)
    add_jobs(check)


def _housekeeping(command: _Command) -> None:
    summary = "write one file that observes specs on any machine with Python and a framework"
    pack = command("pack", summary, "specs/bugs --output bugs.pyz", _WRITING)
    _add_paths(pack)
    add = pack.add_argument
    meaning = "default: backspec.pyz"
    add("-o", "--output", type=Path, default=Path("backspec.pyz"), metavar="FILE", help=meaning)
    add("--keras", metavar="VERSION|DIR", help="a Keras 3 release or a checkout to carry")
    meaning = "of the other machine: linux-64 or osx-arm64 (default: linux-64)"
    add("--platform", default="linux-64", metavar="NAME", help=meaning)
    meaning = "of the other machine (default: 3.12)"
    add("--python-version", default="3.12", metavar="X.Y", help=meaning)

    summary = "join what was gathered on separate machines"
    merge = command("merge", summary, "laptop.zip gpu.zip --save all.zip")
    meaning = "saved runs, results or Bazel's outputs; a later one overrules an earlier one"
    merge.add_argument("sources", nargs="+", type=Path, metavar="SOURCE", help=meaning)
    _add_outputs(merge)

    summary = "say which backends and devices work on this machine, and why the others do not"
    doctor = command("doctor", summary, "--device cuda --install")
    _add_targets(doctor, default_device="all")
    doctor.set_defaults(inductor=False)
    doctor.add_argument("--install", action="store_true", help="install toolchains to try them")
    doctor.add_argument("--json", type=Path, metavar="FILE", help="write a row for each")

    summary = "list the installed toolchains and cached observations, or remove some"
    statuses = "0 it is done, 1 something was damaged, 2 bad usage"
    add = command("cache", summary, "--prune", statuses).add_argument
    add("--prune", action="store_true", help="remove what is old, incomplete or damaged")
    meaning = "remove these, such as 'keras-*'; repeatable"
    add("--remove", action="append", metavar="NAME", help=meaning)
    add("--verify", action="store_true", help="check every installed file against its hash")
    add("--json", type=Path, metavar="FILE", help="write a row for each entry")

    summary = "find mistakes in specs and expectation files, without running them"
    lint = command("lint", summary, "specs/bugs --strict", "0 they are good, 2 one is bad")
    _add_paths(lint)
    lint.add_argument("--strict", action="store_true", help="take warnings for errors")
    coverage = command("coverage", "count the public symbols under contract", "--json cover.json")
    _add_paths(coverage)
    coverage.add_argument("--json", type=Path, metavar="FILE", help="write a row for each symbol")


def _add_paths(parser: Parser) -> None:
    meaning = (
        "spec files or folders, or a spec, bug or symbol of the catalogue (default: all of it)"
    )
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help=meaning)


def _add_targets(parser: Parser, default_device: str) -> None:
    add = parser.add_argument
    meaning = "jax, tensorflow, torch, numpy or a plugin's name; repeatable"
    add("--backend", action="append", metavar="NAME", help=meaning)
    meaning = f"cpu, cuda or metal; repeatable (default: {default_device})"
    add("--device", action="append", metavar="NAME", help=meaning)
    _add_environment(parser)


def _add_environment(parser: Parser) -> None:
    add = parser.add_argument
    add("--python", metavar="EXE", help="observe in this environment, not in the pinned toolchains")
    meaning = "a Keras 3 release, with backends of its time, or a checkout"
    add("--keras", metavar="VERSION|DIR", help=meaning)


def _add_outputs(parser: Parser) -> None:
    add = parser.add_argument
    add("--json", type=Path, metavar="FILE", help="also write the results to this file")
    add("--save", type=Path, metavar="FILE", help="save the specs and observations, for --from")


def _add_sources(parser: Parser) -> None:
    meaning = "observe nothing, and read a saved run or Bazel's bazel-bin; repeatable"
    parser.add_argument(
        "--from", action="append", dest="sources", type=Path, metavar="SOURCE", help=meaning
    )


def _add_observing(parser: Parser) -> None:
    is_fallbacks = parser.prog.endswith("fallbacks")
    _add_targets(parser, "this machine's kind of GPU" if is_fallbacks else "cpu")
    add = parser.add_argument
    add("--mode", action="append", metavar="NAME", help="run only this mode; repeatable")
    _add_sources(parser)
    meaning = "with --from: read here the models that it could only write, with safe loaders"
    add("--read-files", action="store_true", help=meaning)
    add(
        "--expectations",
        type=Path,
        metavar="FILE",
        help="more known failures, kept outside the specs",
    )
    _add_outputs(parser)
    add_limits(parser)
    add_jobs(parser)
    add("--reobserve", action="store_true", help="use no cached observation")


def add_limits(parser: Parser, timeout: int = 300) -> None:
    add = parser.add_argument
    meaning = f"the limit for one case in one mode (default: {timeout})"
    add("--timeout", type=_seconds, default=float(timeout), metavar="SECONDS", help=meaning)
    add("--inductor", action="store_true", help="compile torch with inductor, not aot_eager")


def add_jobs(parser: Parser, default: str = "one per core, up to 8") -> None:
    meaning = f"processes at once (default: {default})"
    parser.add_argument("--jobs", type=_count, metavar="N", help=meaning)


def _margin(text: str) -> float:
    if not 0 <= number(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a number from 0 to below 1, found '{text}'")
    return float(text)


def number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def _seconds(text: str) -> float:
    seconds = number(text)
    if not 0 < seconds <= 86_400:
        raise argparse.ArgumentTypeError(f"expected up to 86400 seconds, found '{text}'")
    return seconds


def _count(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) <= 1024:
        raise argparse.ArgumentTypeError(f"expected a number from 1 to 1024, found '{text}'")
    return int(text)


def _minutes(text: str) -> float:
    if not 0 < number(text) <= 100_000:
        raise argparse.ArgumentTypeError(f"expected up to 100000 minutes, found '{text}'")
    return float(text)


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, found '{text}'")
    return int(text)
