"""How close two values must be."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from backspec._records.contract import Scale, Tolerance

# dtype: rtol, atol. A dtype that is not here is compared exactly.
_DEFAULT_TOLERANCE = {
    "float64": (1e-7, 1e-9),
    "complex128": (1e-7, 1e-9),
    "float": (1e-7, 1e-9),  # Python's own.
    "complex": (1e-7, 1e-9),
    "float32": (1e-5, 1e-6),
    "complex64": (1e-5, 1e-6),
    "float16": (1e-3, 1e-3),
    "bfloat16": (1.6e-2, 1e-2),
    "float8_e4m3fn": (0.125, 2e-3),
    "float8_e5m2": (0.25, 2e-5),
}
_SMALLEST_NORMAL = {"float32": 2.0**-126, "float16": 2.0**-14, "float8_e4m3fn": 1, "float8_e5m2": 1}
# From here on, the nearest value of the dtype is infinity.
OVERFLOW = {"float16": 65520.0, "bfloat16": 2.0**128 - 2.0**119, "float32": 2.0**128 - 2.0**103}


def loosest(*dtypes: str) -> str:
    return max(dtypes, key=lambda dtype: _DEFAULT_TOLERANCE.get(dtype, (0, 0)))


def margins(dtype: str, tolerance: Tolerance | None = None) -> tuple[float, Any]:
    """rtol and atol."""
    rtol, atol = _DEFAULT_TOLERANCE.get(dtype, (0, 0))
    if tolerance and dtype in _DEFAULT_TOLERANCE:
        if tolerance.scale:
            atol = min(atol, _fitted_atol(dtype, tolerance.scale))
        rtol = rtol if tolerance.rtol is None else tolerance.rtol
        atol = atol if tolerance.atol is None else tolerance.atol
    return rtol, atol


def _fitted_atol(dtype: str, scale: Scale) -> float:
    """For values that are all small: a share of the largest, unless rounding explains more."""
    rtol = _DEFAULT_TOLERANCE[dtype][0]
    if not scale.largest:
        return math.inf
    # Some backends flush what is below the dtype's normal numbers to zero.
    smallest = _SMALLEST_NORMAL.get(dtype, _SMALLEST_NORMAL["float32"])
    return max(min(100 * rtol, 0.1) * scale.largest, rtol * scale.sensitivity, smallest)


def mismatches(
    expected: np.ndarray, got: np.ndarray, dtype: str, tolerance: Tolerance | None = None
) -> np.ndarray:
    """Where `got`, a result of `dtype`, is not `expected`. The shapes must be equal."""
    assert expected.shape == got.shape
    if "U" in (expected.dtype.kind, got.dtype.kind):
        if expected.dtype.kind != got.dtype.kind:
            return np.ones(got.shape, bool)
        return np.asarray(expected != got)
    if dtype not in _DEFAULT_TOLERANCE:
        # As Python numbers, because NumPy would compare a large integer and a float as floats.
        return np.asarray(expected.astype(object) != got.astype(object), bool)
    rtol, atol = margins(dtype, tolerance)
    wide = np.complex128 if "c" in (expected.dtype.kind, got.dtype.kind) else np.float64
    with np.errstate(all="ignore"):
        expected, got = expected.astype(wide), got.astype(wide)
        close = np.isclose(got, expected, rtol, atol, equal_nan=True)
        if dtype in OVERFLOW:
            close |= (abs(expected) >= OVERFLOW[dtype]) & (got == np.sign(expected) * np.inf)
    return np.asarray(~close)
