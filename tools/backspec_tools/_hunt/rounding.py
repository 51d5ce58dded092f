"""Tells a wrong value from rounding.

A spec's tolerance suits the inputs that its author chose. On others, a correct kernel may be far
outside it: terms cancel, a matrix is nearly singular, or a value lies on a step. So a value counts
as wrong only if it is far from what the reference gives for every input that rounding could make.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np

from backspec._judge import compare, tolerances
from backspec._judge.observables import Wanted
from backspec._records.observation import Output
from backspec_tools._engine import noise
from backspec_tools._hunt.trial import Array, Trial, substituted

_EPSILON = {"float16": 2.0**-10, "bfloat16": 2.0**-7}
_EPSILON_32 = 2.0**-23  # Also for 64 bits, which most backends narrow.
_NUDGES = 3


def precision(trial: Trial, outputs: Iterable[Output]) -> str:
    """The narrowest float that the call may have computed in."""
    policy = trial.settings.get("config", {}).get("dtype_policy", "").removeprefix("mixed_")
    dtypes = {policy, *(x.dtype for x in trial.inputs.values()), *(x.dtype for x in outputs)}
    return next((dtype for dtype in ("bfloat16", "float16") if dtype in dtypes), "float32")


def neighbours(trial: Trial, dtype: str) -> list[Trial]:
    """The trial with its floats moved a little, its integers widened, or its reference narrowed."""
    step = 2 * _EPSILON[dtype] if dtype in _EPSILON else 8 * _EPSILON_32
    floats = {key: array for key, array in trial.arrays.items() if array.is_float}
    others = {key: x for key, x in trial.arrays.items() if x.values.dtype.kind in "iub"}
    found = [{key: _nudged(x, step, n) for key, x in floats.items()} for n in range(_NUDGES)]
    # NumPy computes `exp` of int8 in float16, and wraps where a backend may have promoted.
    for wide in ("int64", "float64"):
        found.append({key: x.holding(x.values, wide) for key, x in others.items()})
    narrow = "float16" if dtype == "float16" else "float32"
    # Beside a float, an integer is promoted to that float.
    narrowable = [*floats, *(key for key in others if dtype in _EPSILON and not trial.layers)]

    def in_that_precision(source: str) -> str:
        """If NumPy overflows there too, a backend may."""
        for name in (name for _, name in narrowable if name.isidentifier()):
            source = substituted(source, name, f"{name}.astype(np.{narrow})")
        return source

    narrowed = [trial.with_references(in_that_precision)] if floats else []
    return [*(trial.with_arrays(arrays) for arrays in found if arrays), *narrowed]


def _nudged(array: Array, step: float, turn: int) -> Array:
    """Values that were surely meant exactly stay as they are."""
    values = array.values.astype(np.float64)
    with np.errstate(all="ignore"):
        is_exact = (values * 4 % 1 == 0) & (abs(values) <= 8)
    return array.holding(np.where(is_exact, values, noise.nudged(values, step, turn)), "float64")


def is_wrong(wanted: Wanted, got: Output, dtype: str, others: Sequence[np.ndarray] = ()) -> bool:
    """`others` are what the reference gives for the trial's neighbours."""
    if wanted.values is None or got.values is None or got.values.shape != wanted.values.shape:
        return wanted.values is not None and not wanted.is_symbolic
    wrong = compare.mismatches(wanted, got)
    if "U" in (wanted.values.dtype.kind, got.values.dtype.kind) or not wrong.any():
        return bool(wrong.any())
    wide = complex if "c" in (wanted.values.dtype.kind, got.values.dtype.kind) else float
    expected, found = wanted.values.astype(wide), got.values.astype(wide)
    others = [
        one.astype(wide) for one in others if one.shape == expected.shape and one.dtype.kind != "U"
    ]
    with np.errstate(all="ignore"):
        margin = np.zeros(expected.shape)
        if got.values.dtype.kind in "fc":
            # A tolerance that the spec has tightened suits the dtype that it chose.
            own, usual = tolerances.margins(dtype, wanted.tolerance), tolerances.margins(dtype)
            rtol, atol = map(max, own, usual) if dtype in _EPSILON else own
            largest = abs(expected[np.isfinite(expected)]).max(initial=0)
            slack = 8 if dtype in _EPSILON else 30
            margin += slack * (rtol * abs(expected) + atol)
            margin += 16 * _EPSILON.get(dtype, _EPSILON_32) * largest
        elif got.values.dtype.kind in "iu":  # What the dtype cannot hold is rounded or undefined.
            margin += 0.5
            limits = np.iinfo(got.values.dtype)
            wrong &= (limits.min <= expected.real) & (expected.real <= limits.max)
        else:
            wrong &= np.isin(expected, (0, 1))
        for other in others:
            wrong &= ~np.isclose(found, other, 0, 0, equal_nan=True)
        margin = margin + 4 * sum(noise.moves(expected, others))
        is_near = (abs(found - expected) <= margin) & np.isfinite(expected) & np.isfinite(found)
        # Where rounding moves a value by as much as its size, anything may come of it.
        is_unstable = bool(others) & np.isfinite(expected) & (margin > abs(expected)) & (margin > 1)
    return bool((wrong & ~is_near & ~is_unstable).any())
