"""The commands `fallbacks` and `merge`, which also take files of results."""

from __future__ import annotations

import argparse
import dataclasses
import sys
from collections.abc import Sequence
from pathlib import Path

from backspec_tools._cli import requests, run
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import results
from backspec_tools._engine.errors import Unavailable, UsageError, check_writable
from backspec_tools._engine.fallbacks import Findings
from backspec_tools._engine.request import Request
from backspec_tools._engine.results import Results
from backspec_tools._engine.run import Run
from backspec_tools._engine.saved import Saved


def list_fallbacks(arguments: argparse.Namespace, display: Display) -> Ending:
    request = requests.request(arguments)
    if request.choice.devices or not request.sources:
        devices = request.choice.devices or ["metal" if sys.platform == "darwin" else "cuda"]
        if set(devices) == {"cpu"}:
            raise UsageError("fallbacks compares the CPU with cuda or metal")
        choice = dataclasses.replace(request.choice, devices=["cpu", *devices])
        request = dataclasses.replace(request, choice=choice)
    has_results = any(map(results.is_results, request.sources))
    found = _chosen_results(request) if has_results else _on_both(request, display)
    with_device = {row.backend for row in found.rows if row.device != "cpu"}
    found = Results([row for row in found.rows if row.backend in with_device], found.errors)
    findings = Findings(found)
    reasons = found.reasons_not_run if findings.uncompared else []
    for label, count in findings.uncompared.items():
        reasons.append(f"{label}: {count} runs lack a result there or on the CPU")
    if findings.compared:
        display.show(findings.describe(arguments.verbose))
    ending = Ending(
        done=findings.compared.total(),
        if_none="no backend has results both on the CPU and on another device",
        red=findings.red,
        gaps=reasons,
        bad_input=bool(found.errors),
    )
    if arguments.json:
        gaps = {"incomplete": ending.reasons, "errors": found.errors}
        notes = {"version_differences": findings.version_differences}
        results.write(arguments.json, {"fallbacks": findings.fallbacks, **notes, **gaps})
    return ending


def merge(arguments: argparse.Namespace, display: Display) -> Ending:
    if not arguments.json and not arguments.save:
        raise UsageError("merge needs --json FILE or --save FILE")
    check_writable(arguments.save)
    for source in filter(results.is_results, arguments.sources if arguments.save else ()):
        raise UsageError(f"{source} holds results and no observations, so use --json")
    found, changed = _merged(arguments.sources)
    if arguments.save:
        # These differ from the merged results if a spec was edited between the runs.
        found = Run(Request(sources=arguments.sources)).results()
        Saved.load(arguments.sources).write(arguments.save)
    for line in found.tallies():
        display.show(line)
    if found.comparisons:
        display.show(results.tally("diff", (row.change or row.status for row in found.comparisons)))
    if changed:
        display.show(f"{changed} results took the place of earlier ones with another status")
    run.finish(arguments.json, display, found)
    return run.ending_of(found, display)


def _on_both(request: Request, display: Display) -> Results:
    """Of each backend that has the device, there and on the CPU."""
    both = Run(request, display)
    on_device = [target for target in both.targets if target.device != "cpu"]
    on_cpu = [dataclasses.replace(target, device="cpu") for target in on_device]
    if not request.sources:
        for target in on_device:
            target.check()  # With no device, the CPU's half would be wasted.
    both.targets = list(dict.fromkeys(on_cpu + on_device))
    return both.results()


def _chosen_results(request: Request) -> Results:
    choice = request.choice
    if request.specs or request.expectations or request.save or choice.python or choice.keras:
        raise UsageError("results can be narrowed only by --backend, --device and --mode")
    found, _ = _merged(request.sources)
    rows = found.rows
    for kind, wanted in (
        ("backend", choice.backends),
        ("device", choice.devices),
        ("mode", request.modes),
    ):
        rows = [row for row in rows if not wanted or getattr(row, kind) in wanted]
        for name in sorted(set(wanted) - {getattr(row, kind) for row in rows}):
            raise Unavailable(f"there are no results for {name}")
    return Results(rows, found.errors)


def _merged(sources: Sequence[Path]) -> tuple[Results, int]:
    saved = [path for path in sources if not results.is_results(path)]
    runs = [
        Run(Request(sources=[path])).results() if path in saved else results.read(path)
        for path in sources
    ]
    if len(saved) > 1 and any(one.comparisons for one in runs):
        # The sides of `across: backends` may lie in different runs.
        runs = [
            dataclasses.replace(one, comparisons=[]) if path in saved else one
            for path, one in zip(sources, runs, strict=True)
        ]
        runs.append(Results([], [], Run(Request(sources=saved)).results().comparisons))
    return results.merge(runs)
