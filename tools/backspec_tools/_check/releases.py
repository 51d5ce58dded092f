"""Chooses the releases of Keras to compare. A release is just another target."""

from __future__ import annotations

import dataclasses
import json
import zipfile
import zlib
from collections.abc import Sequence

from backspec._records.plan import Plan
from backspec_tools._check import findings, plans
from backspec_tools._check.findings import Report
from backspec_tools._check.source import Source
from backspec_tools._engine.choice import Choice
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.targets import Target
from backspec_tools._provision import keras_source


def named(choice: Choice, names: Sequence[str]) -> list[Target]:
    """Each backend on the first of those releases or checkouts, and then on the next."""
    choices = [dataclasses.replace(choice, keras=name) for name in names] or [choice]
    return list(dict.fromkeys(target for one in choices for target in one.targets()))


def settled(
    targets: Sequence[Target], source: Source, scheduler: Scheduler, report: Report
) -> list[Target]:
    """Adds the release that saved the file. If there are several, each label names its own."""
    asked = (scheduler.observe(Plan(()), one).versions.get("keras") for one in targets)
    usual = "" if targets[0].keras else next(filter(None, asked), "")
    found = {one: one.keras.name if one.keras else usual for one in targets}
    if source.file and all(found.values()):
        saved = _saved_by(source.file)
        what = f"Keras {saved}, which saved the file"
        if saved in found.values():
            pass
        elif len(set(found.values())) > 1:
            report.leave_out(what, "--keras leaves it out", foreseen=True)
        elif saved not in keras_source.releases():
            report.leave_out(what, "backspec knows no such release")
        else:
            for one in (dataclasses.replace(x, keras=keras_source.choose(saved)) for x in targets):
                (outcome,) = scheduler.observe(plans.describing(source), one).outcomes
                if outcome.ending == "returned":
                    found[one] = saved
                else:
                    why = f"loading it {findings.error(outcome)}"
                    why = why if outcome.exception else outcome.detail
                    report.leave_out(f"{what}, on {one.label}", why)
    report.releases = list(filter(None, dict.fromkeys(found.values())))
    if len(report.releases) < 2:
        return list(found)
    return [dataclasses.replace(one, release=name) for one, name in found.items()]


def _saved_by(file: str) -> str:
    try:
        with zipfile.ZipFile(file) as archive:
            return str(json.loads(archive.read("metadata.json"))["keras_version"])
    except (OSError, zipfile.BadZipFile, zlib.error, RuntimeError, KeyError, TypeError, ValueError):
        return "of an unstated version"


def exchanges(targets: Sequence[Target]) -> list[tuple[Target, Target]]:
    """Who writes a file for whom: the backends of each release in a ring, and each backend for its
    own newer releases. Keras does not promise that an older release reads a newer one's file."""
    pairs: list[tuple[Target, Target]] = []
    for release in dict.fromkeys(one.release for one in targets):
        ring = [one for one in targets if one.release == release]
        pairs += zip(ring, [*ring[1:], ring[0]], strict=True)
    age = {one: keras_source.numbers(one.release.partition("+")[0]) for one in targets}
    return pairs + [
        (x, y)
        for x in targets
        for y in targets
        if findings.differ_in_release(x, y) and age[x] <= age[y]
    ]
