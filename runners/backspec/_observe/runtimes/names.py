"""Pairs a spec's inputs with those of an exported file."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any


def feed(names: list[str], inputs: dict[str, Any], by_name: bool) -> dict[str, Any]:
    """By name if the file has the spec's names, and else in order."""
    if set(names) == set(inputs):
        return inputs
    if by_name or len(names) != len(inputs):
        raise ValueError(f"the file's inputs are {names}, and the model's were {list(inputs)}")
    return dict(zip(names, inputs.values(), strict=True))


def in_order(names: Iterable[str]) -> list[str]:
    """Where a file keeps no order. `output_10` comes after `output_9`."""
    return sorted(names, key=lambda name: re.sub(r"\d+", lambda found: found[0].zfill(9), name))
