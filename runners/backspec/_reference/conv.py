"""Convolutions of any rank, and the rearrangements of an image into blocks and patches.

As everywhere in deep learning, a convolution is a cross-correlation: the kernel is not flipped.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

_Array = NDArray[Any]
_Sizes = int | Sequence[int]


def _per_axis(sizes: _Sizes, rank: int) -> tuple[int, ...]:
    return (sizes,) * rank if isinstance(sizes, int) else tuple(sizes)


def _channels_last(x: _Array, data_format: str) -> _Array:
    return np.moveaxis(x, 1, -1) if data_format == "channels_first" else x


def _restore(x: _Array, data_format: str) -> _Array:
    return np.moveaxis(x, -1, 1) if data_format == "channels_first" else x


def _spans(taps: Sequence[int], dilations: Sequence[int]) -> list[int]:
    return [(count - 1) * gap + 1 for count, gap in zip(taps, dilations, strict=True)]


def _under(
    tap: Sequence[int], dilations: Sequence[int], strides: Sequence[int], counts: Sequence[int]
) -> tuple[slice, ...]:
    """The index of the positions that one tap of a kernel visits, after the batch axis."""
    axes = zip(tap, dilations, strides, counts, strict=True)
    return (slice(None), *(slice(t * d, t * d + n * s, s) for t, d, s, n in axes))


def _margins(size: int, span: int, stride: int, padding: str) -> tuple[int, int]:
    same = max((math.ceil(size / stride) - 1) * stride + span - size, 0)
    return {"valid": (0, 0), "causal": (span - 1, 0), "same": (same // 2, same - same // 2)}[
        padding
    ]


def conv(
    x: _Array,
    kernel: _Array,
    strides: _Sizes = 1,
    padding: str = "valid",
    dilation_rate: _Sizes = 1,
    data_format: str = "channels_last",
    bias: _Array | float = 0.0,
) -> _Array:
    """Correlates `x` with a kernel of shape (*taps, channels per group, filters).

    `same` pads with the fewest zeros that give ceil(size / stride) outputs, the odd one at the
    end. `causal` pads only the start.
    """
    x = _channels_last(x, data_format)
    *taps, width, filters = kernel.shape
    steps, gaps = _per_axis(strides, len(taps)), _per_axis(dilation_rate, len(taps))
    spans = _spans(taps, gaps)
    margins = [_margins(*axis, padding) for axis in zip(x.shape[1:-1], spans, steps, strict=True)]
    x = np.pad(x, [(0, 0), *margins, (0, 0)])
    counts = [(n - k) // s + 1 for n, k, s in zip(x.shape[1:-1], spans, steps, strict=True)]
    groups = x.shape[-1] // width
    x = x.reshape(*x.shape[:-1], groups, width)
    kernel = kernel.reshape(*taps, width, groups, filters // groups)
    y = np.zeros((len(x), *counts, groups, filters // groups))
    for tap in np.ndindex(*taps):
        y += np.einsum("...gc,cgf->...gf", x[_under(tap, gaps, steps, counts)], kernel[tap])
    return _restore(y.reshape(len(x), *counts, filters) + bias, data_format)


def depthwise_conv(x: _Array, kernel: _Array, **options: Any) -> _Array:
    """Correlates each channel with its own filters, of shape (*taps, channels, multiplier)."""
    return conv(x, kernel.reshape(*kernel.shape[:-2], 1, -1), **options)


def separable_conv(
    x: _Array,
    depthwise: _Array,
    pointwise: _Array,
    data_format: str = "channels_last",
    bias: _Array | float = 0.0,
    **options: Any,
) -> _Array:
    """A depthwise convolution, then one whose kernel has a single tap."""
    y = depthwise_conv(x, depthwise, data_format=data_format, **options)
    return conv(y, pointwise, data_format=data_format, bias=bias)


def _kept(size: int, span: int, stride: int, padding: str, extra: int | None) -> slice:
    """The part of an axis of the full transposed convolution that makes the output."""
    full = (size - 1) * stride + span
    if padding == "valid":
        return slice(0, full + (max(stride - span, 0) if extra is None else extra))
    length = size * stride if extra is None else full - span // 2 * 2 + extra
    start = _margins(length, span, stride, "same")[0]
    return slice(start, start + length)


def conv_transpose(
    x: _Array,
    kernel: _Array,
    strides: _Sizes = 1,
    padding: str = "valid",
    dilation_rate: _Sizes = 1,
    data_format: str = "channels_last",
    bias: _Array | float = 0.0,
    output_padding: _Sizes | None = None,
) -> _Array:
    """The adjoint of `conv` with the same arguments, for a kernel (*taps, filters, channels).

    Several sizes convolve to the size of `x`. `output_padding` counts up from the smallest, and
    with `same` it is meant for kernels of odd span. Without it the result has size * stride
    elements, or more if a `valid` kernel reaches further.
    """
    x = _channels_last(x, data_format)
    *taps, filters, _ = kernel.shape
    rank, counts = len(taps), x.shape[1:-1]
    steps, gaps = _per_axis(strides, rank), _per_axis(dilation_rate, rank)
    extras = (None,) * rank if output_padding is None else _per_axis(output_padding, rank)
    axes = list(zip(counts, _spans(taps, gaps), steps, strict=True))
    y = np.zeros((len(x), *(n * s + k for n, k, s in axes), filters))
    for tap in np.ndindex(*taps):
        y[_under(tap, gaps, steps, counts)] += x @ kernel[tap].T
    kept = [_kept(*axis, padding, extra) for axis, extra in zip(axes, extras, strict=True)]
    return _restore(y[(slice(None), *kept)] + bias, data_format)


def _patch_index(
    size: Sequence[int], kernel_size: _Sizes, dilation: _Sizes, padding: _Sizes, stride: _Sizes
) -> _Array:
    """For each tap and patch, an index into the flat image: one past its end for the padding."""
    taps, gaps, steps = (_per_axis(each, 2) for each in (kernel_size, dilation, stride))
    pixels = math.prod(size)
    margins = [(margin, margin) for margin in _per_axis(padding, 2)]
    grid = np.pad(np.arange(pixels).reshape(size), margins, constant_values=pixels)
    axes = zip(grid.shape, _spans(taps, gaps), steps, strict=True)
    counts = [(n - k) // s + 1 for n, k, s in axes]
    return np.stack(
        [grid[_under(tap, gaps, steps, counts)[1:]].ravel() for tap in np.ndindex(*taps)]
    )


def unfold(
    x: _Array, kernel_size: _Sizes, dilation: _Sizes = 1, padding: _Sizes = 0, stride: _Sizes = 1
) -> _Array:
    """The patches of images (batch, channels, height, width) as columns, channel by channel."""
    index = _patch_index(x.shape[2:], kernel_size, dilation, padding, stride)
    flat = np.pad(x.reshape(*x.shape[:2], -1), [(0, 0), (0, 0), (0, 1)])
    columns: _Array = flat[..., index].reshape(len(x), -1, index.shape[1])
    return columns


def fold(
    x: _Array,
    output_size: _Sizes,
    kernel_size: _Sizes,
    dilation: _Sizes = 1,
    padding: _Sizes = 0,
    stride: _Sizes = 1,
) -> _Array:
    """The adjoint of `unfold`: adds each element to the pixel that it would have come from."""
    size = _per_axis(output_size, 2)
    index = _patch_index(size, kernel_size, dilation, padding, stride)
    x = x.reshape(len(x), -1, *index.shape)
    flat = np.zeros((*x.shape[:2], math.prod(size) + 1), x.dtype)
    for tap, pixels in enumerate(index):
        flat[..., pixels] += x[:, :, tap]
    return flat[..., :-1].reshape(*x.shape[:2], *size)
