"""The command `report`."""

from __future__ import annotations

import argparse
import dataclasses
import shlex

from backspec._judge.text import printable
from backspec_tools._cli import requests, run
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import results
from backspec_tools._engine.errors import UsageError
from backspec_tools._engine.run import Run
from backspec_tools._report.details import Flags
from backspec_tools._report.page import Page


def report(arguments: argparse.Namespace, display: Display) -> Ending:
    read = [*(arguments.sources or []), *arguments.paths, arguments.expectations]
    if arguments.output.resolve() in {file.resolve() for file in read if file}:
        raise UsageError(f"{arguments.output} is an input, and the page would replace it")
    request = requests.request(arguments)
    started = Run(request, display)
    page = Page(started.labels, Flags(run=request.flags, repro=shlex.join(request.choice.flags)))
    found = started.results(on_spec=lambda n, verdicts: page.add(n, started.specs[n], verdicts))
    ending = run.ending_of(found, display)
    results.write_output(arguments.output, page.html(found.errors, ending.reasons))
    display.show(
        "\n".join([*found.tallies(started.labels), printable(f"wrote {arguments.output}")])
    )
    run.finish(arguments.json, display, found)
    return dataclasses.replace(ending, red=ending.red or page.diff_is_red)
