"""The command line's arguments. It imports little, so that --help is quick."""

from __future__ import annotations

import argparse
import math
from collections.abc import Callable
from pathlib import Path

from backspec_tools._cli.flags import Parser

_STATUSES = (
    "0 nothing is red, 1 something is red, 2 bad spec or usage, 3 environment or device unavailable"
)
_WRITING = "0 it is written, 2 bad spec or usage, 3 environment or device unavailable"
_EXAMPLE = "specs/bugs/sort_nan_last.yaml"
_QUICK = "run only the quick tier, which is not the whole verdict"
_BACKENDS = "jax, tensorflow, torch, numpy or a plugin's name"

_Command = Callable[..., Parser]  # Takes a name, a summary, an example and the exit statuses.
_Type = Callable[[str], float]


def parser() -> Parser:
    whole = Parser(
        prog="backspec",
        description="The conformance suite for Keras 3 backends.",
        epilog=f"example: backspec run {_EXAMPLE}",
        allow_abbrev=False,
    )
    # What the commands' shared code reads, for those that lack the flag.
    whole.set_defaults(
        mode=None, law=None, sources=None, before=None, expectations=None, json=None, save=None
    )
    switches = ("update", "reobserve", "read_files", "regressions_only", "inductor", "no_laws")
    whole.set_defaults(**dict.fromkeys(switches, False), quick=False)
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

    groups = _running, _scoring, _hunting, _branching, _tracking_down, _checking, _housekeeping
    for add_commands in groups:
        add_commands(command)
    return whole


def _running(command: _Command) -> None:
    run = command("run", "check specs against their contracts", f"{_EXAMPLE} --backend jax")
    summary = "compare backends, devices, modes or runs with each other"
    diff = command("diff", summary, f"{_EXAMPLE} --modes --backend tensorflow --verbose")
    summary = "write one HTML page of the results, with a scoreboard of every baseline"
    report = command("report", summary, f"{_EXAMPLE} --output report.html")
    summary = "list what fails on a device and holds on that backend's CPU"
    fallbacks = command("fallbacks", summary, "--from laptop.zip --from mac.zip")
    summary = "write into specs what their known bugs do, so that no other bug hides behind them"
    pin = command("pin", summary, _EXAMPLE)
    summary = "write the baselines of a Keras release from a run, and say what has changed"
    statuses = "0 they are written, 1 something is still red, 2 bad spec or usage, 3 not all ran"
    update = command("update", summary, "--keras 3.15.1 --backend numpy --mode eager", statuses)
    for one in (run, diff, report, fallbacks, pin, update):
        _add_paths(one)
        _add_targets(one, "this machine's kind of GPU" if one is fallbacks else "cpu")
        meaning = "observe nothing, and read a saved run or Bazel's bazel-bin"
        one.repeated("--from", "SOURCE", meaning, dest="sources", type=Path)
        add_limits(one)
        add_jobs(one)
    for one in (run, diff, report, fallbacks, update):
        one.repeated("--mode", "NAME", "run only this mode")
        one.switch("--no-laws", "run only the cases that the specs write out")
    for one in (run, diff, report, fallbacks):
        one.repeated("--law", "NAME", "run only the cases that this law makes")
        meaning = "with --from: read here the models that it could only write, with safe loaders"
        one.switch("--read-files", meaning)
        one.option("--expectations", "FILE", "known failures kept outside the specs", type=Path)
        _add_outputs(one)
        one.switch("--reobserve", "use no cached observation")
    for one in (run, diff):
        one.switch("--verbose", "show each red, tracebacks, known bugs and explained differences")
        meaning = "be red only where something that held no longer does, and list the rest"
        one.switch("--regressions-only", meaning)
    fallbacks.switch("--verbose", "give the first failure of each spec")
    run.switch("--quick", _QUICK)
    run.switch("--update", "add new failures to the --expectations file, and prune those now gone")
    diff.switch("--modes", "compare each backend's modes with each other")
    diff.repeated("--before", "SOURCE", "an earlier saved run or bazel-bin to compare", type=Path)
    diff.repeated("--after", "SOURCE", "the same as --from", dest="sources", type=Path)
    _add_format(diff, "text", "json", "markdown")
    report.switch("--no-run", "observe nothing, and write only the scoreboard of the baselines")
    report.option("-o --output", "FILE", "the page", type=Path, default=Path("report.html"))


def _scoring(command: _Command) -> None:
    summary = "give a backend's share of passes, and list what to write next"
    score = command("score", summary, "ops --backend toy --python .venv/bin/python")
    _add_paths(score)
    score.option("--backend", "NAME", _BACKENDS, required=True)
    score.option("--device", "NAME", "cpu, cuda or metal (default: cpu)")
    _add_environment(score)
    score.repeated("--mode", "NAME", "only this mode (default: those that end in minutes)")
    score.switch("--compiled", "also run the modes that compile")
    meaning = "observe nothing, and read a saved run or Bazel's bazel-bin"
    score.repeated("--from", "SOURCE", meaning, dest="sources", type=Path)
    score.option("--expectations", "FILE", "known failures, which are not red", type=Path)
    score.switch("--update", "add new failures to that file, and prune those now gone")
    score.switch("--regressions-only", "be red only where something that held no longer does")
    _add_format(score, "text", "markdown")
    _add_json(score, "the shares and the lists")
    score.option("--badge", "FILE", "also write the score as an SVG image", type=Path)
    score.option("--save", "FILE", "save the specs and observations, for --from", type=Path)
    score.switch("--reobserve", "use no cached observation")
    score.switch("--verbose", "give every family, and the whole of each list")
    add_limits(score)
    add_jobs(score)


def _hunting(command: _Command) -> None:
    summary = "vary the cases of specs, and write a short spec for each bug that they meet"
    statuses = "0 nothing was found, 1 something was, 2 bad spec or usage, 3 nothing could run"
    hunt = command("hunt", summary, "ops/sort --seed 1 --minutes 2 --output found", statuses)
    _add_paths(hunt)
    hunt.option("-o --output", "DIR", "a folder for the findings", type=Path, default=Path("found"))
    hunt.option("--seed", "N", "it decides the cases", type=int, default=1)
    hunt.option("--minutes", "N", "how long", type=_up_to(100_000, "minutes"), default="10")
    hunt.option("--trials", "N", "end sooner, after this many for each spec", type=_count(10**9))
    _add_targets(hunt, "cpu")
    _add_json(hunt, "a row for each finding")
    add_limits(hunt, timeout=30)
    add_jobs(hunt)


def _branching(command: _Command) -> None:
    summary = "list the specs that the changes in a checkout of Keras can reach"
    statuses = "0 they are listed, 2 bad spec or usage, 3 the pinned Keras cannot be fetched"
    affected = command("affected", summary, "--keras ../keras --why", statuses)
    summary = "run those specs on a branch of Keras and on its base, and say what it changes"
    statuses = "0 nothing, or only fixes, 1 something broke or changed, 2 bad usage, 3 not all ran"
    changes = command("changes", summary, "--keras ../keras --base origin/master", statuses)
    summary = "run the specs on a commit of Keras, and write a file that spares `changes` that work"
    statuses = "0 it is written, 2 bad spec or usage, 3 not all ran"
    base = command("base", summary, "--keras ../keras --base master -o master.zip", statuses)
    for one in (affected, changes, base):
        _add_paths(one)
        one.option("--keras", "DIR", "a checkout of Keras", required=True)
        if one is base:
            one.option("--base", "REV", "a commit of that checkout", default="HEAD")
            one.option("-o --output", "FILE", "the file to write", type=Path, required=True)
        else:
            usual = "that of --base-file, or else the pinned release"
            one.option("--base", "REV", f"a commit of that checkout (default: {usual})")
            one.option("--base-file", "FILE", "what `backspec base` wrote", type=Path)
        one.repeated("--backend", "NAME", _BACKENDS)
        _add_timeout(one, 300)
        add_jobs(one)
    add = affected.add_mutually_exclusive_group().add_argument
    add("--why", action="store_true", help="give the reason on each backend")
    add("--labels", action="store_true", help="print Bazel's tests in place of paths")
    changes.switch("--quick", _QUICK)
    changes.option("--minutes", "N", "end by then", type=_up_to(1440, "minutes"))
    changes.switch(
        "--run-base", "run the base even where the branch passes, to see all that changed"
    )
    _add_format(changes, "text", "markdown")
    _add_json(changes, "the comparisons")


def _tracking_down(command: _Command) -> None:
    summary = "print a script that shows one case with only Keras and NumPy"
    repro = command("repro", summary, f"{_EXAMPLE} --backend tensorflow --mode eager", _WRITING)
    summary = "find the Keras release or commit that fixed or broke a spec"
    statuses = (
        "0 found, 1 no change, 2 bad spec or usage, 3 skipped releases leave it open\n"
        "  with --keras or under git bisect: 0 holds, 1 breaks, 125 cannot be tested, 128 bad usage"
    )
    bisect = command("bisect", summary, "mask_inside_custom_layer --backend jax", statuses)
    summary = "print a bug report in Markdown that is ready to paste, and send nothing"
    statuses = "0 it is printed, 1 nothing to report, 2 bad spec or usage, 3 backend unavailable"
    issue = command("issue", summary, "tensorflow-sort-leaves-nan-in-place", statuses)
    for one in (repro, bisect, issue):
        one.option("spec", "SPEC", "a file, or a spec, bug or symbol of the catalogue", type=Path)
        one.option("--device", "NAME", "cpu, cuda or metal", default="cpu")
        _add_environment(one)
        add_limits(one)
    for one in (repro, bisect):
        one.option("--backend", "NAME", _BACKENDS, required=one is bisect)
        one.option("--case", "NAME", "only this case")
    repro.option("--mode", "NAME", "such as eager or jit (for a bug, default: its record's script)")
    _add_format(repro, "text", "keras-test")
    bisect.repeated("--mode", "NAME", "only this mode")
    bisect.option("--oldest", "VERSION", "the first release to consider (default: 3.0.0)")
    bisect.option("--newest", "VERSION", "the last one (default: the pinned release)")
    bisect.switch("--fixed", "under git bisect, seek a fix: swap statuses 0 and 1")
    _add_json(bisect, "what was found")
    for flag in ("--case", "--backend", "--mode"):
        issue.option(flag, "NAME", f"the {flag[2:]} to report (default: one that fails)")
    issue.repeated("--against", "NAME", "with --backend, compare only with this one, not all four")
    add_jobs(issue)

    summary = "write a starting spec for a symbol or a bug report"
    example = "ops.sort https://github.com/tensorflow/tensorflow/issues/95235"
    new = command("new", summary, example, "0 it is written, 2 bad usage")
    new.option("subjects", "SYMBOL|URL", "such as layers.Dense; or one of each", nargs="+")
    meaning = "- prints it (default: its place below specs/, or else this folder)"
    new.option("-o --output", "FILE", meaning, type=Path)


def _checking(command: _Command) -> None:
    summary = "run your program or model, and report the known bugs of Keras that it meets"
    statuses = "0 it meets none, 1 it does, 2 bad usage, 3 it failed or never imported Keras"
    audit = command("audit", summary, "train.py --epochs 1", statuses)
    audit.option("--backend", "NAME", "use that pinned toolchain, and not this Python's Keras")
    audit.option("--python", "EXE", "run it in this interpreter")
    audit.option("--keras", "VERSION|DIR", "a Keras 3 release, or a checkout")
    audit.repeated("--import", "MODULE", "one with a .keras file's custom classes", dest="imports")
    _add_json(audit, "the findings")
    rest = {"nargs": argparse.REMAINDER}
    audit.option("-m", "MODULE", "as in `python -m pytest tests`", dest="module", **rest)
    audit.option("program", "FILE", "a script and its arguments, or a .keras file", **rest)

    summary = "see whether your own layer or model is the same on every backend and in every mode"
    statuses = (
        "0 it is, 1 it differs or meets a known bug, 2 bad usage, "
        "3 a backend is unavailable or nothing compared"
    )
    check = command("check", summary, "'keras.layers:Dense(4)' --input None,3", statuses)
    meaning = "MODULE:NAME, MODULE:NAME(ARGUMENTS), FILE.py:NAME or FILE.keras"
    check.option("subject", "LAYER", meaning)
    meaning = (
        "a shape such as None,8 or None,8:int32, a tensor as a spec writes it, or a .npy file; "
        "NAME= in front passes it by name (default: a model's own input shapes)"
    )
    check.repeated("--input", "TENSOR", meaning, dest="inputs")
    meaning = "for a compiled model's loss, written as an input (default: made to suit)"
    check.repeated("--target", "TENSOR", meaning, dest="labels")
    check.option("--scripts", "DIR", "write a script for each finding into this folder", type=Path)
    check.repeated("--import", "MODULE", "one with a .keras file's custom classes", dest="imports")
    _add_targets(check, "cpu", several_releases=True)
    check.repeated("--mode", "NAME", "only this mode and eager")
    meaning = "the relative error to allow (default: 1e-4 for float32)"
    margin = _checked(float, lambda text: 0 <= number(text) < 1, "a number from 0 to below 1")
    check.option("--tolerance", "RTOL", meaning, type=margin)
    _add_json(check, "the findings")
    check.switch("--verbose", "also show tracebacks")
    add_limits(check, timeout=900)
    add_jobs(check)


def _housekeeping(command: _Command) -> None:
    summary = "write one file that observes specs on any machine with Python and a framework"
    pack = command("pack", summary, "specs/bugs --output bugs.pyz", _WRITING)
    _add_paths(pack)
    pack.option("-o --output", "FILE", "the pack", type=Path, default=Path("backspec.pyz"))
    pack.option("--keras", "VERSION|DIR", "a Keras 3 release or a checkout to carry")
    pack.option("--platform", "NAME", "the other machine's, such as osx-arm64", default="linux-64")
    pack.option("--python-version", "X.Y", "the other machine's", default="3.12")

    summary = "join what was gathered on separate machines"
    merge = command("merge", summary, "laptop.zip gpu.zip --save all.zip")
    meaning = "saved runs, results or Bazel's outputs; a later one overrules an earlier one"
    merge.option("sources", "SOURCE", meaning, nargs="+", type=Path)
    _add_outputs(merge)

    summary = "say which backends and devices work on this machine, and why the others do not"
    doctor = command("doctor", summary, "--device cuda --install")
    _add_targets(doctor, default_device="all")
    doctor.switch("--install", "install toolchains to try them")
    _add_json(doctor, "a row for each")

    summary = "list the installed toolchains and cached observations, or remove some"
    statuses = "0 it is done, 1 something was damaged, 2 bad usage"
    cache = command("cache", summary, "--prune", statuses)
    cache.switch("--prune", "remove what is old, incomplete or damaged")
    cache.repeated("--remove", "NAME", "remove these, such as 'keras-*'")
    cache.switch("--verify", "check every installed file against its hash")
    _add_json(cache, "a row for each entry")

    summary = "find mistakes in specs and expectation files, without running them"
    lint = command("lint", summary, "specs/bugs --strict", "0 they are good, 2 one is bad")
    _add_paths(lint)
    lint.switch("--strict", "take warnings for errors")
    coverage = command("coverage", "count the public symbols under contract", "--json cover.json")
    _add_paths(coverage)
    _add_json(coverage, "a row for each symbol")


def _add_paths(parser: Parser) -> None:
    meaning = "spec files or folders, or a spec, bug or symbol of the catalogue (default: all)"
    parser.option("paths", "PATH", meaning, nargs="*", type=Path)


def _add_targets(parser: Parser, default_device: str, several_releases: bool = False) -> None:
    parser.repeated("--backend", "NAME", _BACKENDS)
    parser.repeated("--device", "NAME", f"cpu, cuda or metal (default: {default_device})")
    _add_environment(parser, several_releases)


def _add_environment(parser: Parser, several_releases: bool = False) -> None:
    parser.option("--python", "EXE", "observe in this environment, not in the pinned toolchains")
    meaning = "a Keras 3 release, with backends of its time, or a checkout"
    (parser.repeated if several_releases else parser.option)("--keras", "VERSION|DIR", meaning)


def _add_json(parser: Parser, what: str) -> None:
    parser.option("--json", "FILE", f"also write {what} to this file", type=Path)


def _add_outputs(parser: Parser) -> None:
    _add_json(parser, "the results")
    parser.option("--save", "FILE", "save the specs and observations, for --from", type=Path)


def _add_format(parser: Parser, *formats: str) -> None:
    parser.add_argument("--format", choices=formats, default="text", help="of what is printed")


def _add_timeout(parser: Parser, default: int) -> None:
    meaning, seconds = "the limit for one case in one mode", _up_to(86_400, "seconds")
    parser.option("--timeout", "SECONDS", meaning, type=seconds, default=str(default))


def add_limits(parser: Parser, timeout: int = 300) -> None:
    _add_timeout(parser, timeout)
    parser.switch("--inductor", "compile torch with inductor, not aot_eager")


def add_jobs(parser: Parser, default: str = "one per core, up to 8") -> None:
    parser.option("--jobs", "N", f"processes at once (default: {default})", type=_count(1024))


def number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def _checked(kind: type[float], fits: Callable[[str], bool], wanted: str) -> _Type:
    def convert(text: str) -> float:
        if not fits(text):
            raise argparse.ArgumentTypeError(f"expected {wanted}, found '{text}'")
        return kind(text)

    return convert


def _up_to(most: int, unit: str) -> _Type:
    return _checked(float, lambda text: 0 < number(text) <= most, f"up to {most} {unit}")


def _count(most: int) -> _Type:
    wanted = f"a number from 1 to {most}"
    return _checked(int, lambda text: text.isdecimal() and 0 < number(text) <= most, wanted)
