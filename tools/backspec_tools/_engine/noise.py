"""Estimates rounding noise, for `check` and `hunt`: run again on inputs that are nudged as rounding
might have, and see how far the result moves."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from backspec._judge import gaps

_MIXER = np.uint64(0x9E3779B97F4A7C15)  # Any odd number with no pattern in its bits would do.


def nudged(values: np.ndarray, step: float, turn: int = 0) -> np.ndarray:
    """Each float moves by up to `step` of its size. Equal values stay equal, as they would."""
    with np.errstate(all="ignore"):
        wide = np.asarray(values, np.float64)
        bits = (wide.view(np.uint64) + np.uint64(turn)) * _MIXER
        bits = (bits ^ (bits >> np.uint64(32))) * _MIXER
        return np.asarray(wide * (1 + step * np.sin(bits * (2 * np.pi / 2.0**64))))


def moves(result: np.ndarray, others: Iterable[np.ndarray | None]) -> list[np.ndarray]:
    """For each nudged run that gave the same shape, how far it is off at each position."""
    return [gaps.errors(result, y) for y in others if y is not None and y.shape == result.shape]
