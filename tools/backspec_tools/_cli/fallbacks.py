"""The commands `fallbacks` and `merge`, which also take files of results."""

from __future__ import annotations

import argparse
import dataclasses
import sys
from collections.abc import Sequence
from pathlib import Path

from backspec._judge.verdicts import judge
from backspec._spec import model
from backspec_tools._cli import run, status
from backspec_tools._cli.display import Display
from backspec_tools._cli.selection import Selection, check_names
from backspec_tools._run import fallbacks, results
from backspec_tools._run.results import Row
from backspec_tools._run.saved import Saved
from backspec_tools._run.targets import Unavailable, pinned_backends


def list_fallbacks(arguments: argparse.Namespace, display: Display) -> int:
    status.check_writable(arguments.json)
    check_names("device", arguments.device or [], model.DEVICES)
    if arguments.device or not arguments.sources:
        devices = arguments.device or ["metal" if sys.platform == "darwin" else "cuda"]
        arguments.device = list(dict.fromkeys(["cpu", *devices]))
        if len(arguments.device) == 1:
            raise status.UsageError("fallbacks compares the CPU with cuda or metal")
    if any(map(results.is_results, arguments.sources or ())):
        rows, errors = _chosen_results(arguments)
    else:
        selection = Selection(arguments, display)
        on_device = [target for target in selection.targets if target.device != "cpu"]
        if not arguments.sources:
            for target in on_device:
                target.check()  # With no device, the CPU's half would be wasted.
        backends = {target.backend for target in on_device}
        if not arguments.sources and not arguments.python:
            selection.targets += [
                dataclasses.replace(on_device[0], backend=name, device="cpu")
                for name in pinned_backends("cpu", with_plugins=True)
                if name in backends and f"{name}/cpu" not in selection.labels
            ]
        selection.targets = [target for target in selection.targets if target.backend in backends]
        rows, errors = run.gather(selection, arguments, display), selection.errors
    with_device = {row["backend"] for row in rows if row["device"] != "cpu"}
    rows = [row for row in rows if row["backend"] in with_device]
    findings = fallbacks.find(rows)
    reasons = results.reasons_not_run(rows)
    for label, count in findings.uncompared.items():
        reasons.append(f"{label}: {count} runs lack a result there or on the CPU")
    if not findings.compared:
        reasons.append("no backend has results both on the CPU and on another device")
    else:
        display.show(fallbacks.describe(findings))
    for reason in reasons:
        display.complain(f"backspec: {reason}")
    if arguments.json:
        gaps = {"incomplete": reasons, "errors": errors}
        notes = {"version_differences": findings.version_differences}
        results.write(arguments.json, {"fallbacks": findings.fallbacks, **notes, **gaps})
    return status.first_that_applies(errors, reasons, findings.red)


def merge(arguments: argparse.Namespace, display: Display) -> int:
    if not arguments.json and not arguments.save:
        raise status.UsageError("merge needs --json FILE or --save FILE")
    status.check_writable(arguments.json, arguments.save)
    if arguments.save:
        for source in filter(results.is_results, arguments.sources):
            raise status.UsageError(f"{source} holds results and no observations, so use --json")
    rows, errors, changed = _merged(arguments.sources)
    if arguments.save:
        saved = Saved.load(arguments.sources)
        saved.write(arguments.save)
        rows, errors = _judged(saved)  # They differ if a spec was edited between the runs.
    labels = list(dict.fromkeys(map(results.label, rows)))
    for line in results.tallies(rows, labels):
        display.show(line)
    if changed:
        display.show(f"{changed} results took the place of earlier ones with another status")
    return run.finish(arguments, display, {"results": rows}, errors, results.any_red(rows))


def _chosen_results(arguments: argparse.Namespace) -> tuple[list[Row], list[str]]:
    if any(
        getattr(arguments, name) for name in ("paths", "expectations", "save", "python", "keras")
    ):
        raise status.UsageError("results can be narrowed only by --backend, --device and --mode")
    rows, errors, _ = _merged(arguments.sources)
    for kind in ("backend", "device", "mode"):
        if wanted := getattr(arguments, kind):
            rows = [row for row in rows if row[kind] in wanted]
            for name in sorted(set(wanted) - {row[kind] for row in rows}):
                raise Unavailable(f"there are no results for {name}")
    return rows, errors


def _merged(sources: Sequence[Path]) -> tuple[list[Row], list[str], int]:
    parts = [
        results.read(path) if results.is_results(path) else _judged(Saved.load([path]))
        for path in sources
    ]
    rows, changed = results.merge([rows for rows, _ in parts])
    return rows, list(dict.fromkeys(error for _, errors in parts for error in errors)), changed


def _judged(saved: Saved) -> tuple[list[Row], list[str]]:
    rows = [
        results.verdict_row(verdict)
        for spec in saved.specs
        for target in saved.targets
        for verdict in judge(spec.contract, saved.find(spec, target))
    ]
    return rows, list(saved.errors)
