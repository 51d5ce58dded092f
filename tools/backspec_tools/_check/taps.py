"""Finds the first inner layer that differs, from runs that report every layer's results."""

from __future__ import annotations

import collections
import dataclasses
from collections.abc import Iterator

from backspec._judge.compare import Difference
from backspec._records.modes import MODES
from backspec._records.observation import Outcome, Output
from backspec_tools._check import closeness
from backspec_tools._check.calibration import Calibration, in_output
from backspec_tools._check.sides import Named

DEPTHS = (64, 2)  # A part that runs inside the user's own loop or `cond` spoils the deep try.
_NOTHING = "NoneType"


def unpacked(outcome: Outcome) -> list[tuple[str, Output | None]]:
    """Each part's name and result, or None where it raised."""
    names, found, masks = (outcome.outputs[n:-1:3] for n in range(3))
    return [
        (
            str(name.values),
            None
            if result.dtype == _NOTHING
            else dataclasses.replace(result, mask=None if mask.dtype == _NOTHING else mask),
        )
        for name, result, mask in zip(names, found, masks, strict=True)
    ]


def first_difference(
    left: Outcome, right: Outcome, calibration: Calibration
) -> tuple[str, Difference | None] | None:
    """The part, and how it differs. With no difference given, it raised."""
    waiting: dict[str, list[tuple[int, Output]]] = collections.defaultdict(list)
    for n, (name, result) in enumerate(unpacked(left)):
        if result:
            waiting[name].append((n, result))
    # The masks were handed out as results, so every mode that runs sees them.
    mode = MODES[right.mode if MODES[right.mode].symbolic else "eager"]
    for name, result in unpacked(right):
        if result is None:
            return name, None
        if waiting[name]:
            n, expected = waiting[name].pop(0)
            for difference in in_output(expected, result, n, mode, calibration):
                return name, difference
    return None


def named(outcome: Outcome) -> Named:
    """A part's results are numbered, as it may have several, or be called again."""
    return {key: result for key, _, result in _numbered(outcome) if result}


def first_apart(
    left: Named, right: Outcome, margins: closeness.Margins
) -> tuple[str, Difference | None] | None:
    """As `first_difference`, by the measure of the trials."""
    for key, name, result in _numbered(right):
        if result is None:
            return name, None
        for difference in closeness.differences(
            {key: left.get(key, result)}, {key: result}, margins
        ):
            return name, difference
    return None


def _numbered(outcome: Outcome) -> Iterator[tuple[str, str, Output | None]]:
    seen = collections.Counter[str]()
    for name, result in unpacked(outcome):
        seen[name] += 1
        yield f"{name} {seen[name]}", name, result
