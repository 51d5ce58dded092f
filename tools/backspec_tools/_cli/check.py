"""The command `check`."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

from backspec._judge.text import printable
from backspec._records import modes
from backspec._spec import model
from backspec_tools._check import examination, inputs, source
from backspec_tools._cli import selection, status
from backspec_tools._cli.display import Display
from backspec_tools._run import results


def check(arguments: argparse.Namespace, display: Display) -> int:
    status.check_writable(arguments.json)
    selection.check_names("mode", arguments.mode or [], modes.ALL)
    selection.check_names("device", arguments.device or [], model.DEVICES)
    targets = selection.live_targets(arguments)
    totals = dict.fromkeys(examination.STEPS, 1) | {"running": len(targets)}
    try:
        with (
            tempfile.TemporaryDirectory(prefix="backspec-") as scratch,
            display.progress(totals) as advance,
        ):
            request = examination.Request(
                source.from_text(arguments.subject, arguments.imports or [], Path(scratch)),
                [inputs.parse(text) for text in arguments.inputs or []],
                targets,
                arguments.mode or [],
                rtol=arguments.tolerance,
                timeout=arguments.timeout,
                jobs=arguments.jobs or selection.default_jobs(),
            )
            report = examination.examine(request, advance)
    except source.BadSubject as error:
        raise status.UsageError(error) from None
    for finding in report.findings:
        display.show(finding.describe(), "bold red")
    for note in report.notes:
        display.show(printable(f"note: {note}"), "yellow")
    display.show(report.summary())
    for reason in report.unavailable:
        display.complain(f"backspec: {reason}")
    if arguments.json:
        rows = [finding.row() for finding in report.findings]
        ran = [{"target": label, "modes": names} for label, names in report.ran.items()]
        results.write(
            arguments.json,
            {"findings": rows, "ran": ran, "notes": report.notes, "incomplete": report.unavailable},
        )
    return status.first_that_applies(False, report.unavailable, report.findings)
