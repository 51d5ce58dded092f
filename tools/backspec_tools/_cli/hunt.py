"""The command `hunt`."""

from __future__ import annotations

import argparse
import collections
import sys
from pathlib import Path

from backspec._judge.text import printable
from backspec_tools._cli import requests
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import results, specs
from backspec_tools._engine.errors import UsageError, check_writable
from backspec_tools._engine.scheduler import default_jobs
from backspec_tools._hunt.findings import RANKS, Report
from backspec_tools._hunt.search import Request, search

_SECONDS_BETWEEN_LINES = 30  # Of progress, where there is no terminal.


def hunt(arguments: argparse.Namespace, display: Display) -> Ending:
    files = specs.find(arguments.paths or [specs.catalogue()], display.complain)
    targets = requests.choice(arguments).targets()
    _prepare(arguments.output)
    for target in targets:  # Installing is not part of the time.
        target.interpreter()
        target.startup()
    seconds, jobs = arguments.minutes * 60, arguments.jobs or default_jobs()
    request = Request(
        files, targets, arguments.seed, seconds, arguments.timeout, jobs, arguments.trials
    )
    report, shown = Report(arguments.output, arguments.seed, display), 0
    try:
        with display.progress({"seconds": round(seconds)}) as advance:

            def tick(passed: float) -> None:
                nonlocal shown
                while shown < int(passed):
                    shown += 1
                    advance("seconds")
                    if shown % _SECONDS_BETWEEN_LINES == 0 and not sys.stderr.isatty():
                        display.complain(f"{shown} of {seconds:.0f} s: {_tally(report, request)}")

            search(request, report, tick)
    finally:
        _summarise(report, request, display)
        if arguments.json:
            results.write(arguments.json, {"findings": _rows(report), "errors": report.errors})
    return Ending(
        done=report.counts["trials"],
        if_none="no trial gave a result; give it more time, or specs that run in eager",
        red=bool(report.findings),
        gaps=[
            f"{file}: no trial gave a result within --timeout, so a backend may hang"
            for file in sorted(report.slow - report.specs)
        ],
        bad_input=bool(report.errors),
    )


def _prepare(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"cannot make the folder {folder}: {error.strerror}") from None
    check_writable(folder / "finding.yaml", may_be_yaml=True)


def _tally(report: Report, request: Request) -> str:
    where = f"{len(report.specs)} of {len(request.files)} specs"
    return f"{report.counts['trials']} trials of {where}, {len(report.findings)} findings"


def _summarise(report: Report, request: Request, display: Display) -> None:
    by_rank = collections.defaultdict(list)
    for file, finding in sorted(report.findings.items()):
        more = f", and from {len(set(finding.also_in))} more specs" * bool(finding.also_in)
        by_rank[finding.rank].append(printable(f"  {file}{more}"))
    for rank, lines in sorted(by_rank.items()):
        display.show("\n".join([f"rank {rank}, {RANKS[rank]}:", *lines]))
    left_out = {"known": "known", "unconfirmed": "not confirmed", "timeouts": "too slow to judge"}
    said = [f"{report.counts[key]} {word}" for key, word in left_out.items() if report.counts[key]]
    display.show(f"hunt: {_tally(report, request)}" + f"; left out: {', '.join(said)}" * bool(said))


def _rows(report: Report) -> list[dict[str, object]]:
    return [
        {
            "path": str(file),
            "rank": one.rank,
            "check": one.suspicion.check,
            "mode": one.suspicion.mode,
            "targets": one.suspicion.targets,
            "cause": one.suspicion.cause,
            "varied": one.trial.labels,
            "from": list(dict.fromkeys([str(one.origin.path), *one.also_in])),
        }
        for file, one in sorted(report.findings.items())
    ]
