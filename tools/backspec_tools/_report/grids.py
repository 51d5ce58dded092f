"""Arrays as the report draws them: a window of values, and a map of the error over all of them."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from backspec._judge import compare, gaps, tolerances
from backspec._judge.observables import Wanted
from backspec._records.observation import Output

Window = tuple[int, int]  # Its first row and column.

_ROWS, _COLUMNS = 12, 8
_LONGEST_CELL = 80  # Characters.
_MAP = 48  # Cells along each side of a heat map, at most.
# Level 0 is exact, 1 to 3 are within the tolerance, and 4 to 8 are ever further beyond it.
_WITHIN, _BEYOND = (0.01, 0.1), (10, 100, 1e4, math.inf)


def levels(wanted: Wanted, got: Output) -> np.ndarray:
    """Both have values, of one shape. Positions that `wanted` leaves open count as exact."""
    expected = wanted.values
    assert expected is not None
    assert got.values is not None
    errors, wrong = gaps.errors(expected, got.values), compare.mismatches(wanted, got)
    if wanted.where is not None:
        errors = np.where(wanted.where, errors, 0)
    rtol, atol = tolerances.margins(wanted.precision or got.dtype, wanted.tolerance)
    with np.errstate(all="ignore"):
        allowed = atol + rtol * abs(expected.astype(complex)) if rtol or atol else 0.0
        ratio = np.nan_to_num(errors / allowed, nan=math.inf, posinf=math.inf)
    within = np.where(errors > 0, 1 + np.digitize(ratio, _WITHIN), 0)
    return np.where(wrong, 4 + np.digitize(ratio, _BEYOND), within)


def window_on(worst: np.ndarray) -> Window:
    """The one that holds the highest level, if any is beyond the tolerance."""
    table = _as_table(worst)
    if not table.size or table.max() < 4:
        return 0, 0
    row, column = map(int, np.unravel_index(np.argmax(table), table.shape))
    return row - row % _ROWS, column - column % _COLUMNS


def grid(values: np.ndarray, window: Window = (0, 0), heat: np.ndarray | None = None) -> Any:
    top, left = window
    part = slice(top, top + _ROWS), slice(left, left + _COLUMNS)
    shown = _as_table(values)[part]
    leading = _trimmed(values.shape)[:-1]
    found = {
        "cells": [list(map(_number, row)) for row in shown.tolist()],
        "rows": [",".join(map(str, np.unravel_index(top + n, leading))) for n in range(len(shown))]
        if leading
        else [],
        "left": left,
        "hidden": values.size - shown.size,
    }
    if heat is not None and heat.size:
        found |= {"levels": _digits(_as_table(heat)[part]), "map": _digits(_pooled(heat))}
    return found


def _trimmed(shape: tuple[int, ...]) -> tuple[int, ...]:
    """One channel would make a table of one column."""
    return _trimmed(shape[:-1]) if len(shape) > 2 and shape[-1] == 1 else shape or (1,)


def _as_table(values: np.ndarray) -> np.ndarray:
    return values.reshape(-1, _trimmed(values.shape)[-1]) if values.size else np.zeros((0, 0))


def _pooled(heat: np.ndarray) -> np.ndarray:
    """As square as its axes allow. A cell shows the worst of those it stands for, so none hides."""
    heights = [math.prod(heat.shape[:n]) for n in range(1, heat.ndim)] or [1]
    table = heat.reshape(min(heights, key=lambda height: abs(math.log(height**2 / heat.size))), -1)
    for axis, size in enumerate(table.shape):
        table = np.maximum.reduceat(table, range(0, size, math.ceil(size / _MAP)), axis)
    return table


def _digits(table: np.ndarray) -> list[str]:
    return ["".join(map(str, row)) for row in table.tolist()]


def _number(value: Any) -> str:
    said = f"{value:.7g}" if isinstance(value, float | complex) else str(value)
    return said if len(said) <= _LONGEST_CELL else f"{said[:_LONGEST_CELL]} ..."
