"""Reads a run in which every inner layer reports its results, as `inside/taps.py` writes it."""

from __future__ import annotations

import collections
import dataclasses
from collections.abc import Iterator

from backspec._records.observation import Outcome, Output
from backspec_tools._check.sides import Named

DEPTHS = (64, 2)  # A part that runs inside the user's own loop or `cond` spoils the deep try.
_NOTHING = "NoneType"


def results(outcome: Outcome) -> Iterator[tuple[str, str, Output | None]]:
    """A key, the part's name, and its result or None where it raised. The key is numbered, as a
    part may have several results, or be called again."""
    seen = collections.Counter[str]()
    for part, result, mask in zip(*(outcome.outputs[n:-1:3] for n in range(3)), strict=True):
        name = str(part.values)
        seen[name] += 1
        masked = dataclasses.replace(result, mask=None if mask.dtype == _NOTHING else mask)
        yield f"{name} {seen[name]}", name, None if result.dtype == _NOTHING else masked


def named(outcome: Outcome) -> Named:
    return {key: result for key, _, result in results(outcome) if result}
