"""The command `report`."""

from __future__ import annotations

import argparse
import dataclasses
import functools
import shlex
from pathlib import Path

from backspec._judge.text import printable
from backspec._spec import catalogue
from backspec_tools._cli import requests, run
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import results, specs
from backspec_tools._engine.compiling import Listener, compile_specs
from backspec_tools._engine.errors import UsageError
from backspec_tools._engine.run import Run
from backspec_tools._report import board
from backspec_tools._report.details import Flags
from backspec_tools._report.page import Page, Section

# They choose or change a run.
_OF_A_RUN = (
    *("backend", "device", "python", "keras", "sources", "mode", "inductor"),
    *("read_files", "expectations", "json", "save", "reobserve"),
)


def report(arguments: argparse.Namespace, display: Display) -> Ending:
    read = [*(arguments.sources or []), *arguments.paths, arguments.expectations]
    if arguments.output.resolve() in {file.resolve() for file in read if file}:
        raise UsageError(f"{arguments.output} is an input, and the page would replace it")
    if arguments.no_run:
        return _scoreboard(arguments, display)
    request = requests.request(arguments)
    started = Run(request, display)
    flags = Flags(run=request.flags, repro=shlex.join(request.choice.flags))
    found, sections = started.results_and(functools.partial(Section, flags=flags))
    ending = run.ending_of(found, display)
    # With one job, as a process that has started threads must not fork.
    listed = compile_specs(files, Listener(), 1)[0] if (files := _in_catalogue(started)) else []
    html = Page(started.labels, sections).html(found.errors, ending.reasons, board.data(listed))
    results.write_output(arguments.output, html)
    display.show(
        "\n".join([*found.tallies(started.labels), printable(f"wrote {arguments.output}")])
    )
    run.finish(arguments.json, display, found)
    return dataclasses.replace(ending, red=ending.red or any(x.diff_is_red for x in sections))


def _in_catalogue(started: Run) -> list[Path]:
    """A saved run's specs may be older than the baselines, so today's files stand for them."""
    paths = [spec.contract.path for spec in started.specs]
    saved = specs.identities(spec.contract.path for spec in started.specs if spec.is_foreign)
    names = {saved.get(path) or f"{catalogue.name_of(Path(path))}.yaml" for path in paths}
    root = specs.catalogue()
    return [file for file in specs.find([root]) if file.relative_to(root).as_posix() in names]


def _scoreboard(arguments: argparse.Namespace, display: Display) -> Ending:
    for name in (one for one in _OF_A_RUN if getattr(arguments, one)):
        flag = "from" if name == "sources" else name.replace("_", "-")
        raise UsageError(f"--no-run shows only the baselines, so --{flag} cannot go with it")
    given = requests.specs(arguments, whole=True)
    good, errors = compile_specs(given, display, arguments.jobs, warns=False)
    for path in (x.contract.path for x in good if not catalogue.name_of(Path(x.contract.path))):
        raise UsageError(f"{path} is not in the catalogue, so no baseline has it")
    if not (shown := board.data(good)):
        return Ending(done=0, if_none="there is no baseline", bad_input=bool(errors))
    results.write_output(arguments.output, Page([], []).html(errors, [], shown))
    counts = f"{len(shown['columns'])} baselines, {len(good)} spec{'s' * bool(good[1:])}"
    display.show(printable(f"{counts}\nwrote {arguments.output}"))
    return Ending(done=len(good), bad_input=bool(errors))
