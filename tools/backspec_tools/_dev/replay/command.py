"""Runs specs just before and just after real fixes to Keras, and counts the fixes that they see."""

from __future__ import annotations

import argparse
import datetime
import math
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import pydantic

from backspec._records import store
from backspec._spec import catalogue, quick
from backspec._spec.errors import SpecError
from backspec_tools._dev.replay import families, figures, history
from backspec_tools._dev.replay.candidates import Chooser
from backspec_tools._dev.replay.figures import Result
from backspec_tools._dev.replay.history import Fix
from backspec_tools._dev.replay.trial import Trial
from backspec_tools._engine import specs
from backspec_tools._engine.choice import check_names
from backspec_tools._engine.compiling import Listener, compile_specs
from backspec_tools._engine.errors import UsageError, check_writable
from backspec_tools._provision import sources
from backspec_tools._provision.cache import ProvisionError

_DIGITS = 12  # Of a commit's hash.


class _Record(pydantic.BaseModel, extra="forbid"):
    specs: str  # A digest of the specs, and of all else that a result depends on.
    fixes: dict[str, tuple[str, Result]] = {}  # Each one's family and result, by its hash.


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        check_writable(arguments.output)
        found = history.fixes(arguments.clone, arguments.range, arguments.since)
        fixes = [fix for fix in found if arguments.part in (fix.part, "all")]
        check_names("family", arguments.family, families.COVERED)
        fixes = [fix for fix in fixes if fix.family in (arguments.family or [fix.family])]
        covered = history.shuffled((fix for fix in fixes if fix.is_covered), arguments.seed)
        sample = covered[: arguments.sample]
        results = dict(_replay(sample, arguments)) if sample else {}
    except (UsageError, SpecError, ProvisionError, OSError) as error:
        print(f"tools/replay: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    print(*figures.report(fixes, results), sep="\n")
    return 0


def _replay(sample: Sequence[Fix], arguments: argparse.Namespace) -> Iterator[tuple[Fix, Result]]:
    files = specs.find(arguments.specs or [specs.CATALOGUE])
    companions = sorted({one for file in files for one in file.parent.glob("*.py")})
    companions += sorted(catalogue.LAWS.glob("*.*"))
    companions += [quick.FILE] * arguments.quick
    record = _resumed(
        arguments.output, sources.digest([*files, *companions], arguments.effort)[:16]
    )
    compiled, errors = compile_specs(files, Listener(), jobs=1, warns=False)
    if errors:
        raise UsageError(errors[0])
    chooser = Chooser(compiled)
    for fix in sample:
        commit = fix.commit[:_DIGITS]
        _, result = record.fixes.get(commit, ("", "not run"))
        if result == "not run":  # Also if it was tried, as the machine may have been at fault.
            change = history.change_of(arguments.clone, fix)
            trial = Trial(arguments.clone, fix.commit)
            result = trial.result(change, chooser.ranked(change), arguments.effort, arguments.quick)
        record.fixes[commit] = fix.family, result
        if arguments.output:
            store.write_atomically(arguments.output, record.model_dump_json(indent=1).encode())
        print(f"{commit}  {fix.family:14}{result}", flush=True)
        yield fix, result


def _resumed(file: Path | None, digest: str) -> _Record:
    if not (file and file.exists()):
        return _Record(specs=digest)
    try:
        record = _Record.model_validate_json(file.read_bytes())
    except pydantic.ValidationError:
        raise UsageError(f"{file} is not a file that tools/replay wrote") from None
    if record.specs != digest:
        raise UsageError(f"{file} holds results of other specs or another effort")
    return record


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tools/replay", description=__doc__)
    add = parser.add_argument
    add("range", nargs="?", default="HEAD", help="commits, as for `git log` (default: HEAD)")
    add("--clone", type=Path, required=True, metavar="DIR", help="a clone of Keras")
    add("--since", type=date, metavar="DATE", help="only commits from this day on, as 2025-08-01")
    add("--part", choices=("even", "odd", "all"), default="all", help="by a hash's tenth digit")
    add("--family", action="append", default=[], metavar="NAME", help="only its fixes; repeatable")
    add("--sample", type=count, metavar="N", help="try only N covered fixes; 0 only counts them")
    add("--seed", type=int, default=1, metavar="N", help="of the sample (default: 1)")
    add("--specs", type=Path, action="append", metavar="DIR", help="in place of the catalogue")
    add("--effort", type=seconds, default=6.0, help="rough CPU-seconds of cases for each backend")
    add("--quick", action="store_true", help="only the cases of the quick tier")
    add("--output", type=Path, metavar="FILE", help="keeps the results, and resumes from them")
    return parser


# argparse shows these functions' names when it refuses a value.
def date(text: str) -> str:
    return datetime.date.fromisoformat(text).isoformat()


def count(text: str) -> int:
    if int(text) < 0:
        raise ValueError(text)
    return int(text)


def seconds(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ValueError(text)
    return float(text)
