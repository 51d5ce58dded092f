"""Runs specs just before and just after real fixes to Keras, and counts the fixes that they see."""

from __future__ import annotations

import argparse
import datetime
import math
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from backspec._spec.errors import SpecError
from backspec_tools._dev.replay import families, figures, history
from backspec_tools._dev.replay.choosing import Chooser
from backspec_tools._dev.replay.figures import Record, Result
from backspec_tools._dev.replay.history import Fix
from backspec_tools._dev.replay.trial import Trial
from backspec_tools._engine import specs
from backspec_tools._engine.choice import check_names
from backspec_tools._engine.errors import UsageError
from backspec_tools._engine.run import Listener, compile_specs
from backspec_tools._engine.specs import Spec
from backspec_tools._provision import sources


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        if bool(arguments.earlier) != bool(arguments.earlier_specs):
            raise UsageError("--earlier and --earlier-specs go together")
        found = history.fixes(arguments.clone, arguments.range, arguments.since)
        fixes = [fix for fix in found if arguments.part in (fix.part, "all")]
        check_names("family", arguments.family, families.COVERED)
        fixes = [fix for fix in fixes if fix.family in (arguments.family or [fix.family])]
        covered = history.shuffled((fix for fix in fixes if fix.is_covered), arguments.seed)
        sample = covered[: arguments.sample]
        results = dict(_replay(sample, arguments)) if sample else {}
    except (UsageError, SpecError) as error:
        print(f"tools/replay: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    print(*figures.report(fixes, results), sep="\n")
    return 0


def _replay(sample: Sequence[Fix], arguments: argparse.Namespace) -> Iterator[tuple[Fix, Result]]:
    files = specs.find(arguments.specs or [specs.CATALOGUE])
    earlier_files = specs.find(arguments.earlier_specs or [])
    earlier = Record.read(arguments.earlier) if arguments.earlier else Record(specs="")
    companions = sorted({one for file in files for one in file.parent.glob("*.py")})
    digest = sources.digest([*files, *companions], arguments.effort, earlier.specs)[:16]
    record = _resumed(arguments.output, digest)
    chooser = None
    for fix in sample:
        result = "seen" if earlier.result(fix) == "seen" else record.result(fix)
        if arguments.earlier and earlier.result(fix) is None:
            raise UsageError(f"{arguments.earlier} has no result for {fix.commit}")
        if result is None or result == "not run":  # The machine may have been at fault.
            chooser = chooser or Chooser(_compiled(files), _compiled(earlier_files))
            change = history.change_of(arguments.clone, fix)
            trial = Trial(arguments.clone, fix.commit)
            result = trial.result(change, chooser.ranked(change), arguments.effort)
            if result == "missed" and earlier.result(fix) == "not run":
                result = "not run"  # The earlier cases still have not had their turn.
        record.fixes[fix.commit[: figures.DIGITS]] = fix.family, result
        if arguments.output:
            record.write(arguments.output)
        print(f"{fix.commit[: figures.DIGITS]}  {fix.family:14}{result}", flush=True)
        yield fix, result


def _resumed(file: Path | None, digest: str) -> Record:
    record = Record.read(file) if file and file.exists() else Record(specs=digest)
    if record.specs != digest:
        raise UsageError(f"{file} holds results of other specs or another effort")
    if file:
        record.write(file)  # A bad path should not wait for the first result.
    return record


def _compiled(files: Sequence[Path]) -> list[Spec]:
    found, errors = compile_specs(files, Listener(), jobs=1, warns=False) if files else ([], [])
    if errors:
        raise UsageError(errors[0])
    return found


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
    add("--output", type=Path, metavar="FILE", help="keeps the results, and resumes from them")
    add("--earlier", type=Path, metavar="FILE", help="an earlier output, whose sightings stand")
    add("--earlier-specs", type=Path, action="append", metavar="DIR", help="its specs, to skip")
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
