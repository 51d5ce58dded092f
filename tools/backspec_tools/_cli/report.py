"""The command `report`."""

from __future__ import annotations

import argparse

from backspec._judge.text import printable
from backspec._judge.verdicts import Verdict
from backspec_tools._cli import run, status
from backspec_tools._cli.display import Display
from backspec_tools._cli.selection import Selection
from backspec_tools._report.page import Page
from backspec_tools._run import results


def report(arguments: argparse.Namespace, display: Display) -> int:
    status.check_writable(arguments.output)
    read = [*(arguments.sources or []), *arguments.paths, arguments.expectations]
    if arguments.output.resolve() in {file.resolve() for file in read if file}:
        raise status.UsageError(f"{arguments.output} is an input, and the page would replace it")
    selection = Selection(arguments, display)
    page = Page(selection.labels, run.flags_to_repeat(arguments))

    def add(index: int, by_target: list[list[Verdict]]) -> None:
        page.add(index, selection.specs[index], by_target)

    rows = run.gather(selection, arguments, display, on_spec=add)
    problems = [*selection.errors, *results.reasons_not_run(rows)]
    results.write_output(arguments.output, page.html(problems))
    for line in results.tallies(rows, selection.labels):
        display.show(line)
    display.show(printable(f"wrote {arguments.output}"))
    red = results.any_red(rows) or page.diff_is_red
    return run.finish(arguments, display, {"results": rows}, selection.errors, red)
