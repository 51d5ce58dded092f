"""The command `check`."""

from __future__ import annotations

import argparse
import dataclasses
import tempfile
from collections.abc import Sequence
from pathlib import Path

from backspec._judge.text import printable
from backspec._records import store
from backspec._records.observation import Outcome
from backspec._spec import keras_api
from backspec_tools._check import evidence, examination, inputs, releases, source
from backspec_tools._check.findings import Finding
from backspec_tools._cli import requests
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import results
from backspec_tools._repro import script


def check(arguments: argparse.Namespace, display: Display) -> Ending:
    targets = releases.named(requests.choice(arguments), arguments.keras or [])
    with tempfile.TemporaryDirectory(prefix="backspec-") as scratch:
        request = examination.Request(
            source.from_text(arguments.subject, arguments.imports or [], Path(scratch)),
            [inputs.parse(text) for text in arguments.inputs or []],
            targets,
            arguments.mode or [],
            rtol=arguments.tolerance,
            timeout=arguments.timeout,
            jobs=arguments.jobs,
            labels=[inputs.parse(text, "--target") for text in arguments.labels or []],
        )
        report = examination.examine(request, display)
    for n, finding in enumerate(report.findings, 1):
        display.show(finding.describe(arguments.verbose), "bold red")
        display.show(printable(f"  {_script(arguments, finding, n)}"))
    if report.bugs.runs:
        display.show(report.bugs.text(), *["bold red"] * report.bugs.is_red)
    for note in report.notes:
        display.show(printable(f"note: {note}"), "yellow")
    display.show(report.summary())
    if arguments.json:
        rows = [finding.row() for finding in report.findings]
        ran = [{"target": label, "modes": names} for label, names in report.ran.items()]
        left_out = [{"what": what, "why": why} for what, why in report.not_compared.items()]
        found: dict[str, Sequence[object]] = {
            "findings": rows,
            "ran": ran,
            "bugs": list(map(dataclasses.asdict, report.bugs.findings)),
            "keras": report.releases,
            "notes": [*report.notes, *report.bugs.notes()],
            "incomplete": report.unavailable,
        }
        results.write(
            arguments.json,
            found | {"compared": report.compared, "not_compared": left_out},
        )
    return Ending(
        done=0 if report.is_empty else len(report.compared),
        if_none="nothing that depends on the input was compared",
        red=bool(report.findings) or report.bugs.is_red,
        gaps=report.unavailable,
    )


def _script(arguments: argparse.Namespace, finding: Finding, number: int) -> str:
    """Writes it if it is asked for, and says where it is or how to get it."""
    if why := evidence.why_no_script(finding):
        targets = [finding.writer, *(finding.base or ())[:1], finding.target]
        flags = " ".join(dict.fromkeys(f"--backend {one.backend}" for one in targets if one))
        return f"no script, as {why}. To see it again, add: {flags} --mode {finding.modes[0]}"
    if not arguments.scripts:
        return "for a script that shows it, add: --scripts DIR"
    verdict, case = evidence.as_verdict(finding, arguments.subject)
    version = finding.target.keras.version if finding.target.keras else keras_api.pinned_release()
    unprobed = Outcome(case.name, "eager", "not-run")
    text = script.write(verdict, case, finding.target, version, unprobed)
    arguments.scripts.mkdir(parents=True, exist_ok=True)
    file = arguments.scripts / f"{number}_{finding.target.backend}_{finding.modes[0]}.py"
    store.write_atomically(file, f"{text}\n".encode())
    return f"a script that shows it: {file}"
