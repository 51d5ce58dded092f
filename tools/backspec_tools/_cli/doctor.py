"""The command `doctor`: which backends and devices work on this machine."""

from __future__ import annotations

import argparse
import dataclasses
from pathlib import Path
from typing import Any

from backspec._judge import text
from backspec._judge.verdict import Verdict
from backspec._records.backends import DEVICES
from backspec._records.observation import Observation
from backspec_tools._cli import requests
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import results
from backspec_tools._engine.errors import Unavailable
from backspec_tools._engine.request import Request
from backspec_tools._engine.run import Run
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import environments
from backspec_tools._provision.cache import ProvisionError

_TRIAL = Path(__file__).with_name("trial.yaml")
Row = dict[str, Any]


def doctor(arguments: argparse.Namespace, display: Display) -> Ending:
    choice = requests.choice(arguments)
    choice = dataclasses.replace(choice, devices=choice.devices or list(DEVICES))
    targets = choice.targets(with_plugins=True)
    found = {target: row for target in targets if (row := _obstacle(target, arguments.install))}
    trial = Run(Request([Spec.from_text(_TRIAL.read_text())], reobserve=True), display)
    trial.targets = [target for target in targets if target not in found]
    trial.results(
        on_spec=lambda _, verdicts: found.update(
            zip(trial.targets, map(_diagnosis, trial.targets, verdicts), strict=True)
        )
    )
    rows = [found[target] for target in targets]
    width = max(len(target.label) for target in targets)
    for target, row in zip(targets, rows, strict=True):
        display.show(text.printable(f"{target.label:{width}}  {row['status']:13}  {row['detail']}"))
    if arguments.json:
        results.write(arguments.json, {"targets": rows})
    # A machine with no GPU is not ill, unless the question was about the GPU.
    asked = [row for row in rows if arguments.device or row["device"] == "cpu"]
    ill = [
        x for x in rows if x["status"] == "broken" or (x["status"] == "unavailable" and x in asked)
    ]
    return Ending(
        done=sum(row["status"] == "works" for row in rows),
        if_none="nothing was tried, as no toolchain is installed; add --install",
        gaps=[f"{row['backend']}/{row['device']} is {row['status']}" for row in ill],
    )


def _obstacle(target: Target, may_install: bool) -> Row | None:
    """Why there is no point in trying the target, if there is none."""
    try:
        target.check()
        if target.python or may_install or environments.is_installed(target.toolchain):
            return None
    except (ProvisionError, Unavailable) as error:
        return _row(target, "unavailable", str(error))
    return _row(target, "not-installed", "its first use installs it, and so does --install")


def _diagnosis(target: Target, verdicts: list[Verdict]) -> Row:
    observation = verdicts[0].observation
    for verdict in verdicts:
        if verdict.red:
            cause = verdict.failures[0].cause if verdict.failures else verdict.note
            mode = "" if verdict.status == "not-run" else f"{verdict.outcome.mode}: "
            # The machine has the device, but that does not oblige the user's framework to use it.
            is_own_gpu = target.python and target.device != "cpu" and not mode
            return _row(
                target, "unavailable" if is_own_gpu else "broken", mode + cause, observation
            )
    return _row(target, "works", text.versions(observation), observation)


def _row(target: Target, state: str, detail: str, observation: Observation | None = None) -> Row:
    return {
        "backend": target.backend,
        "device": target.device,
        "status": state,
        "detail": detail.removeprefix(f"{target.label} is not available: "),
        "versions": observation.versions if observation else {},
    }
