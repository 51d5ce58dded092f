"""Pooling of any rank, over fixed windows or over as many windows as there are outputs.

A maximum or a mean over a box can be taken one axis at a time, and that is how these work.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

_Array = NDArray[Any]
_Sizes = int | Sequence[int]
_Reduce = Callable[..., Any]


def _spatial_axes(x: _Array, data_format: str) -> range:
    return range(2, x.ndim) if data_format == "channels_first" else range(1, x.ndim - 1)


def _per_axis(sizes: _Sizes, axes: range) -> tuple[int, ...]:
    return (sizes,) * len(axes) if isinstance(sizes, int) else tuple(sizes)


def _reduce_windows(reduce: _Reduce, x: _Array, axis: int, windows: Sequence[range]) -> _Array:
    return np.stack([reduce(np.take(x, window, axis), axis) for window in windows], axis)


def pool(
    reduce: _Reduce,
    x: _Array,
    pool_size: _Sizes,
    strides: _Sizes | None = None,
    padding: str = "valid",
    data_format: str = "channels_last",
) -> _Array:
    """Applies `np.max` or `np.mean` to each window. The strides default to the window's size.

    `same` gives ceil(size / stride) windows, which overhang both ends equally, or the far end by
    one more. Only what lies inside the input counts.
    """
    axes = _spatial_axes(x, data_format)
    steps = _per_axis(pool_size if strides is None else strides, axes)
    for axis, width, step in zip(axes, _per_axis(pool_size, axes), steps, strict=True):
        size = x.shape[axis]
        count = {"valid": (size - width) // step + 1, "same": math.ceil(size / step)}[padding]
        overhang = max((count - 1) * step + width - size, 0) // 2
        starts = [i * step - overhang for i in range(count)]
        windows = [range(max(start, 0), min(start + width, size)) for start in starts]
        x = _reduce_windows(reduce, x, axis, windows)
    return x


def adaptive_pool(
    reduce: _Reduce, x: _Array, output_size: _Sizes, data_format: str = "channels_last"
) -> _Array:
    """Cuts each axis into equal intervals, and reduces all the elements that each one touches."""
    axes = _spatial_axes(x, data_format)
    for axis, count in zip(axes, _per_axis(output_size, axes), strict=True):
        size = x.shape[axis]
        windows = [
            range(i * size // count, math.ceil((i + 1) * size / count)) for i in range(count)
        ]
        x = _reduce_windows(reduce, x, axis, windows)
    return x
