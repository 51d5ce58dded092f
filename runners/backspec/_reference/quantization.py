"""Rounding to few bits, and the ways to store the result.

A `scheme` is spelt as in a dtype policy: "int8", "int4/-1" for one scale per channel, or "int4/N"
for groups of N weights. A kernel has a row for each input feature and a column for each output.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

_Array = NDArray[Any]
_Axes = int | Sequence[int] | None
_EPSILON = 1e-7
# The bits of the fraction, the exponent of the smallest normal number, and the largest number.
_FORMATS = {
    "float8_e4m3fn": (3, -6, 448.0),
    "float8_e5m2": (2, -14, 57344.0),
    "bfloat16": (7, -126, (2 - 2.0**-7) * 2.0**127),
}


def abs_max(
    x: _Array, axis: _Axes, value_range: Sequence[int] = (-127, 127), epsilon: float = _EPSILON
) -> tuple[_Array, _Array]:
    """The codes and the scale that takes the largest size along `axis` to the highest code."""
    axes = axis if axis is None or isinstance(axis, int) else tuple(axis)
    scale = value_range[1] / (abs(x).max(axes, keepdims=True) + epsilon)
    return np.clip(np.rint(x * scale), value_range[0], value_range[1]).astype(int), scale


def grouped(
    x: _Array, block_size: int, value_range: Sequence[int] = (-8, 7), epsilon: float = _EPSILON
) -> tuple[_Array, _Array, _Array]:
    """The codes, and for each group of rows its step and the code that stands for zero.

    The codes of a group are spread evenly over its values and zero.
    """
    lowest, highest = value_range
    groups = [x[start : start + block_size] for start in range(0, len(x), block_size)]
    low = np.array([group.min(0, initial=0) for group in groups])
    high = np.array([group.max(0, initial=0) for group in groups])
    step = (high - low + epsilon) / (highest - lowest)
    zero = lowest + np.rint(-low / step)
    of_row = np.arange(len(x)) // block_size
    codes = np.clip(np.rint(x / step[of_row]) + zero[of_row], lowest, highest)
    return codes.astype(int), step, zero.astype(int)


def ternary(x: _Array, threshold: float | None = None) -> tuple[_Array, float]:
    """The signs of the large values, and their common size, which is 1 with a given threshold."""
    mean = float(abs(x).mean())
    is_large = abs(x) > (mean / 2 if threshold is None else threshold)
    return (np.sign(x) * is_large).astype(int), mean if threshold is None else 1.0


def rounded(x: _Array, scheme: str, axis: int | Sequence[int] = 0) -> _Array:
    """The numbers that the codes of `x` stand for. Values along `axis` share a scale."""
    axes = [axis] if isinstance(axis, int) else list(axis)
    moved = np.moveaxis(x, axes, range(len(axes)))
    matrix = moved.reshape(np.prod(moved.shape[: len(axes)], dtype=int), -1)
    if scheme in ("int8", "int4/-1"):
        result = np.divide(*abs_max(matrix, 0, (-127, 127) if scheme == "int8" else (-8, 7)))
    else:
        block_size = int(scheme.removeprefix("int4/"))
        codes, step, zero = grouped(matrix, block_size)
        of_row = np.arange(len(matrix)) // block_size
        result = (codes - zero[of_row]) * step[of_row]
    return np.moveaxis(result.reshape(moved.shape), range(len(axes)), axes)


def product(x: _Array, kernel: _Array, scheme: str, equation: str = "...i,io->...o") -> _Array:
    """An einsum of rounded operands, each with a scale that is constant along the summed axes.

    Only "int8" rounds `x` too.
    """
    of_x, of_kernel, of_result = equation.replace("->", ",").split(",")

    def summed(letters: str) -> list[int]:
        # Counted from the end, as an ellipsis may lead.
        return [n - len(letters) for n, letter in enumerate(letters) if letter not in of_result]

    x = rounded(x, scheme, summed(of_x)) if scheme == "int8" else x
    return np.asarray(np.einsum(equation, x, rounded(kernel, scheme, summed(of_kernel))))


def _bytes(digits: _Array, base: int, count: int, axis: int, padding: int) -> _Array:
    """Each `count` digits along `axis` as one number, with the least significant first."""
    last = np.moveaxis(digits, axis, -1)
    widths = [(0, 0)] * (last.ndim - 1) + [(0, -last.shape[-1] % count)]
    padded = np.pad(last, widths, constant_values=padding)
    numbers = padded.reshape(*last.shape[:-1], -1, count) @ base ** np.arange(count)
    return np.moveaxis(numbers, -1, axis)


def pack(codes: _Array, bits: int, axis: int = 0, dtype: str = "int8") -> _Array:
    """Bytes of two's complement fields, the first in the lowest bits."""
    return _bytes(codes.astype(int) % 2**bits, 2**bits, 8 // bits, axis, 0).astype(dtype)


def pack_ternary(codes: _Array, axis: int = 0) -> _Array:
    """Bytes of five digits in base 3, each a code plus one."""
    return _bytes(codes.astype(int) + 1, 3, 5, axis, 1).astype("uint8")


def nearest_float(x: _Array, dtype: str, scale: float | _Array = 1.0) -> _Array:
    """The nearest finite number of a float8 dtype or of bfloat16, in units of `scale`."""
    bits, lowest_exponent, largest = _FORMATS[dtype]
    held = np.clip(x / scale, -largest, largest)
    spacing = 2.0 ** (np.maximum(np.frexp(held)[1] - 1, lowest_exponent) - bits)
    return np.asarray(np.rint(held / spacing) * spacing * scale)


def nudged_range(
    low: _Array, high: _Array, bits: int = 8, narrow: bool = False
) -> tuple[_Array, _Array, _Array]:
    """The ends and the step of a grid from `low` to `high`, once it is moved to hold zero."""
    steps = 2**bits - 1 - narrow
    step = (high - low) / steps
    below_zero = np.clip(np.floor(0.5 - low / step), 0, steps)
    return -below_zero * step, (steps - below_zero) * step, step


def fake_quant(x: _Array, low: _Array, high: _Array, bits: int = 8, narrow: bool = False) -> _Array:
    """The nearest point of that grid."""
    low, high, step = nudged_range(low, high, bits, narrow)
    return np.asarray(np.floor(np.clip(x, low, high) / step + 0.5) * step)


def _on_grid(x: _Array, group: _Array, bits: int, symmetric: bool, axis: int | None) -> _Array:
    """The nearest of `2**bits` points that span `group` along `axis`, and include zero."""
    low, high, top = group.min(axis, initial=0), group.max(axis, initial=0), 2**bits - 1
    step = 2 * np.maximum(-low, high) / top if symmetric else (high - low) / top
    zero = 2 ** (bits - 1) if symmetric else np.rint(-low / step)
    return np.asarray((np.clip(np.rint(x / step) + zero, 0, top) - zero) * step)


def gptq(
    kernel: _Array,
    samples: _Array,
    weight_bits: int = 4,
    group_size: int = 128,
    hessian_damping: float = 0.01,
    symmetric: bool = False,
    activation_order: bool = False,
    per_channel: bool = True,
) -> _Array:
    """Rounds one row at a time, and refits the later rows to the samples by least squares.

    The grids span the original weights, which holds for up to 128 rows, GPTQ's block.
    """
    hessian = samples.T @ samples
    hessian = hessian + hessian_damping * np.diag(hessian).mean() * np.eye(len(kernel))
    order = np.argsort(-np.diag(hessian)) if activation_order else np.arange(len(kernel))
    original, hessian = kernel[order], hessian[np.ix_(order, order)]
    size = len(kernel) if group_size == -1 else group_size
    result = original.copy()
    for row in range(len(kernel)):
        group = original[row - row % size :][:size]
        chosen = _on_grid(result[row], group, weight_bits, symmetric, 0 if per_channel else None)
        later = slice(row + 1, None)
        shares = np.linalg.solve(hessian[later, later], hessian[later, row])
        result[later] += np.outer(shares, result[row] - chosen)
        result[row] = chosen
    return result[np.argsort(order)]


def awq(
    kernel: _Array, samples: _Array, group_size: int = 128, num_grid_points: int = 20
) -> tuple[_Array, _Array]:
    """The kernel that AWQ with no clipping stands for, and the factor that it gives each row.

    A factor is `activity**r / importance**(1 - r)`, for the `r` with the least weighted error.
    """
    size = len(kernel) if group_size == -1 else group_size
    starts = range(0, len(kernel), size)
    activity = abs(samples).mean(0)
    whole = abs(kernel).reshape(-1, len(kernel) if len(kernel) % size else size, kernel.shape[1])
    importance = (whole / (whole.max(1, keepdims=True) + 1e-6)).mean(2).ravel()

    def attempt(ratio: float) -> tuple[_Array, _Array]:
        factors = activity**ratio / importance ** (1 - ratio)
        factors /= np.sqrt(factors.max() * factors.min())
        groups = ((kernel * factors[:, None])[start : start + size] for start in starts)
        scaled = np.concatenate([_on_grid(group, group, 4, False, 0) for group in groups])
        return scaled / factors[:, None], factors

    attempts = map(attempt, np.linspace(0, 1, num_grid_points + 1))
    return min(attempts, key=lambda one: float((((one[0] - kernel).T * activity) ** 2).sum()))
