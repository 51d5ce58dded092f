"""Checks what can be said of a result whose values are not fixed, such as a random one."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import ml_dtypes
import numpy as np

from backspec._judge import text
from backspec._records.contract import PLAIN_NAMES, RESULT, Properties
from backspec._records.observation import Output

# How many standard errors a moment may be off. A right sampler strays further once in a million.
STANDARD_ERRORS = 5
# In a smaller sample that allowance would let through a moment that is off by a sixth.
FEWEST_SAMPLES = 1_000
OUT_OF_MEMORY = "a property takes more memory than there is"
_NARROW = ("float16", "bfloat16", "float8_e4m3fn", "float8_e5m2")


def violations(expect: Properties, outputs: tuple[Output, ...]) -> Iterator[tuple[str, str, str]]:
    """The cause, what was expected and what was found, for each property that does not hold."""
    arrays = [output.values for output in outputs if output.values is not None]
    if len(arrays) < len(outputs):
        yield "the result has no values", "", ""
        return
    # Copies, as an expression can write into them.
    arrays = [x.astype(np.float64 if x.dtype.kind == "f" else x.dtype) for x in arrays]
    with np.errstate(all="ignore"):
        if expect.range is not None or expect.std is not None:
            for array, output in zip(arrays, outputs, strict=True):
                yield from _distribution(expect, array, output.dtype)
        for source in expect.holds:
            if cause := _falsity(source, expect, arrays[0] if len(arrays) == 1 else arrays):
                yield cause, source, " and ".join(map(text.values, arrays))


def widened_range(bounds: np.ndarray, dtype: str) -> tuple[float, float]:
    """A bound such as 0.1 is itself rounded in the result's dtype."""
    low, high = map(float, bounds)
    if dtype in _NARROW:
        with np.errstate(over="ignore"):
            rounded = np.array([low, high]).astype(getattr(ml_dtypes, dtype, dtype)).astype(float)
        return float(np.fmin(low, rounded[0])), float(np.fmax(high, rounded[1]))
    return low - abs(low) * 2e-7, high + abs(high) * 2e-7


def _distribution(
    expect: Properties, array: np.ndarray, dtype: str
) -> Iterator[tuple[str, str, str]]:
    if array.dtype.kind not in "biuf" or not array.size:
        yield "the result holds no real numbers", "", ""
        return
    sample = array.astype(np.float64).ravel()
    if expect.range is not None:
        low, high = widened_range(expect.range, dtype)
        if not low <= sample.min() <= sample.max() <= high:
            found = np.array([sample.min(), sample.max()])
            yield "values are out of range", text.values(expect.range), text.values(found)
    if expect.std is None:
        return
    if sample.size < FEWEST_SAMPLES:
        yield "too few values to judge moments", f"{FEWEST_SAMPLES} or more", str(sample.size)
        return
    error = STANDARD_ERRORS * float(expect.std) / np.sqrt(sample.size)
    if expect.mean is not None and not abs(sample.mean() - expect.mean) <= error:
        yield "the mean differs", f"{expect.mean:g} +- {error:.2g}", f"{sample.mean():g}"
    # Heavy tails make a sample's spread less certain. The cap stops outliers excusing themselves.
    kurtosis = np.clip(
        np.nan_to_num(np.mean((sample - sample.mean()) ** 4) / sample.var() ** 2), 2, 20
    )
    error *= np.sqrt(kurtosis - 1) / 2
    if not abs(sample.std() - expect.std) <= error:
        yield (
            "the standard deviation differs",
            f"{expect.std:g} +- {error:.2g}",
            f"{sample.std():g}",
        )


def _falsity(source: str, expect: Properties, result: Any) -> str | None:
    """This runs the contract's code. The engine lets a saved run's get here only once vetted."""
    try:
        params = {name: eval(written, dict(PLAIN_NAMES)) for name, written in expect.params.items()}
        truth = np.asarray(eval(source, {**PLAIN_NAMES, **params, **expect.arrays, RESULT: result}))
    except MemoryError:
        return OUT_OF_MEMORY
    except Exception as error:
        return f"a property cannot be evaluated: {type(error).__name__}: {error}"
    if truth.dtype != bool or not truth.size:
        return "a property gives no boolean"
    return None if truth.all() else "a property does not hold"
