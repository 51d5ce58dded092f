"""The command `doctor`: which backends and devices work on this machine."""

from __future__ import annotations

import argparse
import contextlib
from pathlib import Path

from backspec._judge.text import printable
from backspec._judge.verdicts import judge
from backspec._records.contract import Contract
from backspec._records.observation import Observation
from backspec._spec import model
from backspec._spec.compiler import compile_spec
from backspec_tools._cli import selection, status
from backspec_tools._cli.display import Display
from backspec_tools._provision import environments
from backspec_tools._provision.cache import ProvisionError
from backspec_tools._run import results
from backspec_tools._run.results import Row
from backspec_tools._run.scheduler import Scheduler
from backspec_tools._run.targets import Target, Unavailable, installed_backends, pinned_backends

_TRIAL = Path(__file__).with_name("trial.yaml")
_TIMEOUT = 300


def doctor(arguments: argparse.Namespace, display: Display) -> int:
    status.check_writable(arguments.json)
    targets = _targets(arguments)
    found = {target: row for target in targets if (row := _obstacle(target, arguments.install))}
    plan, contract = compile_spec(_TRIAL)
    tried = [target for target in targets if target not in found]
    arrivals = Scheduler([plan], tried, _TIMEOUT, reobserve=True).run(selection.default_jobs())
    with display.progress({"trying": len(tried)}) as advance, contextlib.closing(arrivals):
        for arrival in arrivals:
            found[arrival.target] = _diagnosis(arrival.target, contract, arrival.observation)
            advance("trying")
    rows = [found[target] for target in targets]
    width = max(len(target.label) for target in targets)
    for target, row in zip(targets, rows, strict=True):
        display.show(printable(f"{target.label:{width}}  {row['status']:13}  {row['detail']}"))
    if arguments.json:
        results.write(arguments.json, {"targets": rows})
    # A machine with no GPU is not ill, unless the question was about the GPU.
    asked = [row for row in rows if arguments.device or row["device"] == "cpu"]
    is_ill = any(row["status"] == "broken" for row in rows)
    is_ill |= any(row["status"] == "unavailable" for row in asked)
    return status.UNAVAILABLE if is_ill else status.GREEN


def _targets(arguments: argparse.Namespace) -> list[Target]:
    selection.check_names("device", arguments.device or [], model.DEVICES)
    selection.check_backends(arguments.backend or [], arguments.python)
    own = installed_backends(arguments.python) if arguments.python else []
    keras = selection.chosen_keras(arguments.keras)
    targets = []
    for device in dict.fromkeys(arguments.device or model.DEVICES):
        able = pinned_backends(device, with_plugins=True)
        if arguments.python:
            able = [name for name in own if name in able or name not in model.BACKENDS]
        names = dict.fromkeys(arguments.backend or able)
        targets += [Target(name, device, arguments.python, keras=keras) for name in names]
    if not targets:
        raise Unavailable(f"{arguments.python} has no backend for that device")
    return targets


def _obstacle(target: Target, may_install: bool) -> Row | None:
    """Why there is no point in trying the target, if there is none."""
    try:
        target.check()
        if target.python or may_install or environments.is_installed(target.toolchain):
            return None
    except (ProvisionError, Unavailable) as error:
        return _row(target, "unavailable", str(error))
    return _row(target, "not-installed", "its first use installs it, and so does --install")


def _diagnosis(target: Target, contract: Contract, observation: Observation) -> Row:
    for verdict in judge(contract, observation):
        if verdict.red:
            cause = verdict.failures[0].cause if verdict.failures else verdict.note
            mode = "" if verdict.status == "not-run" else f"{verdict.outcome.mode}: "
            # The machine has the device, but that does not oblige the user's framework to use it.
            is_own_gpu = target.python and target.device != "cpu" and not mode
            return _row(
                target, "unavailable" if is_own_gpu else "broken", mode + cause, observation
            )
    shown = dict.fromkeys(("keras", target.backend, "gpu", "driver"))
    versions = observation.versions
    detail = ", ".join(f"{name} {versions[name]}" for name in shown if name in versions)
    return _row(target, "works", detail, observation)


def _row(target: Target, state: str, detail: str, observation: Observation | None = None) -> Row:
    return {
        "backend": target.backend,
        "device": target.device,
        "status": state,
        "detail": detail.removeprefix(f"{target.label} is not available: "),
        "versions": observation.versions if observation else {},
    }
