"""The command `check`."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

from backspec._judge.text import printable
from backspec_tools._check import examination, inputs, source
from backspec_tools._cli import requests, status
from backspec_tools._cli.display import Display
from backspec_tools._engine import results


def check(arguments: argparse.Namespace, display: Display) -> int:
    targets = requests.choice(arguments).targets()
    with tempfile.TemporaryDirectory(prefix="backspec-") as scratch:
        request = examination.Request(
            source.from_text(arguments.subject, arguments.imports or [], Path(scratch)),
            [inputs.parse(text) for text in arguments.inputs or []],
            targets,
            arguments.mode or [],
            rtol=arguments.tolerance,
            timeout=arguments.timeout,
            jobs=arguments.jobs,
        )
        report = examination.examine(request, display)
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
