"""The commands `fallbacks` and `merge`, which also take files of results."""

from __future__ import annotations

import argparse
import dataclasses
import sys
from collections.abc import Sequence
from pathlib import Path

from backspec_tools._cli import requests, run, status
from backspec_tools._cli.display import Display
from backspec_tools._engine import results
from backspec_tools._engine.errors import Unavailable, UsageError, check_writable
from backspec_tools._engine.fallbacks import Findings
from backspec_tools._engine.results import Results
from backspec_tools._engine.run import Request, Run
from backspec_tools._engine.saved import Saved


def list_fallbacks(arguments: argparse.Namespace, display: Display) -> int:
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
    findings, reasons = Findings(found), found.reasons_not_run
    for label, count in findings.uncompared.items():
        reasons.append(f"{label}: {count} runs lack a result there or on the CPU")
    if not findings.compared:
        reasons.append("no backend has results both on the CPU and on another device")
    else:
        display.show(findings.describe())
    for reason in reasons:
        display.complain(f"backspec: {reason}")
    if arguments.json:
        gaps = {"incomplete": reasons, "errors": found.errors}
        notes = {"version_differences": findings.version_differences}
        results.write(arguments.json, {"fallbacks": findings.fallbacks, **notes, **gaps})
    return status.first_that_applies(found.errors, reasons, findings.red)


def merge(arguments: argparse.Namespace, display: Display) -> int:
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
    more = {"comparisons": found.comparisons} if found.comparisons else {}
    if more:
        display.show(results.tally("diff", (row.change or row.status for row in found.comparisons)))
    if changed:
        display.show(f"{changed} results took the place of earlier ones with another status")
    return run.finish(arguments.json, display, found, found.red, (), **more)


def _on_both(request: Request, display: Display) -> Results:
    """Of each backend that has the device, there and on the CPU."""
    both = Run(request, display)
    on_device = [target for target in both.targets if target.device != "cpu"]
    on_cpu = [target for target in both.targets if target.device == "cpu"]
    if not request.sources:
        for target in on_device:
            target.check()  # With no device, the CPU's half would be wasted.
        on_cpu = [dataclasses.replace(target, device="cpu") for target in on_device]
    backends = {target.backend for target in on_device}
    both.targets = [one for one in dict.fromkeys(on_cpu + on_device) if one.backend in backends]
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
    return results.merge(
        [
            results.read(path)
            if results.is_results(path)
            else Run(Request(sources=[path])).results()
            for path in sources
        ]
    )
