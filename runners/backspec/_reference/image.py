"""Image sampling, patches, colour spaces and histograms. Images are batched, with channels last."""

from __future__ import annotations

import colorsys
import itertools
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

_Array = NDArray[Any]
_PAD_MODES = {"nearest": "edge", "wrap": "wrap", "reflect": "symmetric", "mirror": "reflect"}


def sample(
    x: _Array, points: _Array, order: int, fill_mode: str = "constant", fill_value: float = 0
) -> _Array:
    """Reads `x`, extended without end, at `points`, whose first axis lists the coordinates."""
    margin = int(np.abs(points).max()) + 2
    options: dict[str, Any] = (
        {"constant_values": fill_value}
        if fill_mode == "constant"
        else {"mode": _PAD_MODES[fill_mode]}
    )
    extended = np.pad(x, margin, **options)
    if order == 0:
        return np.asarray(extended[tuple(np.rint(points).astype(int) + margin)])
    total = np.zeros(points.shape[1:])
    for corner in itertools.product((0, 1), repeat=x.ndim):
        index = np.stack([np.floor(axis) + up for axis, up in zip(points, corner, strict=True)])
        weight = np.prod(1 - np.abs(points - index), axis=0)
        total += np.where(weight > 0, weight * extended[tuple(index.astype(int) + margin)], 0)
    return total


def warp(
    images: _Array,
    transform: ArrayLike,
    interpolation: str = "bilinear",
    fill_mode: str = "constant",
    fill_value: float = 0,
) -> _Array:
    """Reads each output pixel `(x, y)` where a projective map sends it.

    `transform` has the first eight entries of the 3x3 matrix, once or for each image.
    """
    batch, height, width, channels = images.shape
    y, x = np.indices((height, width))
    order = {"nearest": 0, "bilinear": 1}[interpolation]
    result = np.empty(images.shape)
    for i, entries in enumerate(np.broadcast_to(transform, (batch, 8))):
        u, v, w = np.tensordot(np.append(entries, 1).reshape(3, 3), [x, y, np.ones_like(x)], 1)
        for c in range(channels):
            points = np.stack([v / w, u / w])
            result[i, ..., c] = sample(images[i, ..., c], points, order, fill_mode, fill_value)
    return result


def homography(source: _Array, target: _Array) -> _Array:
    """The transform, as `warp` takes it, that sends four `(x, y)` points to four others."""

    def from_basis(points: _Array) -> _Array:
        columns = np.concatenate([points, np.ones_like(points[..., :1])], -1).swapaxes(-1, -2)
        weights = np.linalg.solve(columns[..., :3], columns[..., 3:])
        return np.asarray(columns[..., :3] * weights.swapaxes(-1, -2))

    matrix = from_basis(target) @ np.linalg.inv(from_basis(source))
    return np.asarray((matrix / matrix[..., 2:, 2:]).reshape(*source.shape[:-2], 9)[..., :8])


def _kernel(method: str, t: _Array) -> _Array:
    if method.endswith("linear") or method == "triangle":
        return np.asarray(np.maximum(1 - t, 0))
    if method.endswith("cubic"):
        near, far = np.polyval([1.5, -2.5, 0, 1], t), np.polyval([-0.5, 2.5, -4, 2], t)
        return np.select([t < 1, t < 2], [near, far])
    radius = {"lanczos3": 3, "lanczos5": 5}[method]
    return np.where(t < radius, np.sinc(t) * np.sinc(t / radius), 0)


def resample(
    x: _Array,
    shape: Sequence[int],
    scale: Sequence[float],
    translation: Sequence[float],
    axes: Sequence[int],
    method: str,
    antialias: bool = True,
) -> _Array:
    """Moves position `p` to `p * scale + translation`, with pixel centres at the half integers.

    The weights of the pixels that exist sum to 1, and what comes from outside is 0. The cubic
    kernel is that of Keys (1981), with a = -1/2.
    """
    for axis, factor, shift in zip(axes, scale, translation, strict=True):
        size = x.shape[axis]
        centres = (np.arange(shape[axis])[:, None] + 0.5 - shift) / factor
        distance = np.abs(centres - 0.5 - np.arange(size))
        weights = _kernel(method, distance * (min(factor, 1) if antialias else 1))
        inside = (centres >= 0) & (centres <= size)
        weights = inside * weights / np.where(inside, weights.sum(1, keepdims=True), 1)
        terms = np.moveaxis(x, axis, -1)[..., None, :] * weights
        x = np.moveaxis(terms.sum(-1, where=weights != 0), -1, axis)
    return x


def resize(
    images: _Array, size: Sequence[int], interpolation: str = "bilinear", antialias: bool = False
) -> _Array:
    """Stretches the images to `size`, edge to edge."""
    scale = [new / old for new, old in zip(size, images.shape[1:3], strict=True)]
    if interpolation == "nearest":
        rows, columns = (
            ((np.arange(n) + 0.5) / factor).astype(int)
            for n, factor in zip(size, scale, strict=True)
        )
        return images[:, rows][:, :, columns]
    return resample(images, (0, *size), scale, (0, 0), (1, 2), interpolation, antialias)


def _taps(
    extent: Sequence[int],
    size: Sequence[int],
    strides: int | Sequence[int] | None,
    dilation_rate: int | Sequence[int],
    padding: str,
) -> Iterator[tuple[tuple[Any, ...], _Array]]:
    """For each place in a patch: the index of every patch's pixel there, and whether it exists."""
    step = np.broadcast_to(size if strides is None else strides, len(size))
    span = (np.array(size) - 1) * dilation_rate + 1
    lengths = np.array(extent)
    grid = -(-lengths // step) if padding == "same" else (lengths - span) // step + 1
    before = np.maximum((grid - 1) * step + span - lengths, 0) // 2
    corners = np.moveaxis(np.indices(tuple(grid)), 0, -1) * step - before
    for place in np.ndindex(*size):
        index = corners + np.array(place) * dilation_rate
        exists = ((index >= 0) & (index < lengths)).all(-1, keepdims=True)
        yield (slice(None), *np.moveaxis(index * exists, -1, 0)), exists


def patches(
    x: _Array,
    size: Sequence[int],
    strides: int | Sequence[int] | None = None,
    dilation_rate: int | Sequence[int] = 1,
    padding: str = "valid",
) -> _Array:
    """The windows of `x`, each flattened with its channels varying fastest."""
    taps = _taps(x.shape[1:-1], size, strides, dilation_rate, padding)
    return np.concatenate([np.where(exists, x[index], 0) for index, exists in taps], -1)


def from_patches(
    x: _Array,
    size: Sequence[int],
    output_size: Sequence[int],
    strides: int | Sequence[int] | None = None,
    padding: str = "valid",
    reduction: str = "mean",
) -> _Array:
    """Puts each value of the patches `x` back where `patches` takes it from."""
    parts = np.split(x, int(np.prod(size)), axis=-1)
    total = np.zeros((len(x), *output_size, parts[0].shape[-1]))
    count = np.zeros((1, *output_size, 1))
    taps = _taps(output_size, size, strides, 1, padding)
    for part, (index, exists) in zip(parts, taps, strict=True):
        np.add.at(total, index, np.where(exists, part, 0))
        np.add.at(count, index, exists)
    return total / np.maximum(count, 1) if reduction == "mean" else total


def rgb_to_hsv(x: _Array) -> _Array:
    """Hue, saturation and value, as the standard library defines them."""
    return np.apply_along_axis(lambda pixel: np.array(colorsys.rgb_to_hsv(*pixel)), -1, x)


def hsv_to_rgb(x: _Array) -> _Array:
    """The inverse of `rgb_to_hsv`. The hue is periodic."""
    return np.apply_along_axis(lambda p: np.array(colorsys.hsv_to_rgb(p[0] % 1, *p[1:])), -1, x)


def ssim(
    a: _Array,
    b: _Array,
    max_val: float = 1,
    filter_size: int = 11,
    filter_sigma: float = 1.5,
    k1: float = 0.01,
    k2: float = 0.03,
) -> _Array:
    """Structural similarity (Wang et al., 2004), averaged over whole windows and channels."""
    bell = np.exp(-0.5 * ((np.arange(filter_size) - (filter_size - 1) / 2) / filter_sigma) ** 2)
    weights = np.outer(bell, bell) / bell.sum() ** 2

    def mean(x: _Array) -> _Array:
        windows = np.lib.stride_tricks.sliding_window_view(x, weights.shape, axis=(1, 2))
        return np.tensordot(windows, weights, 2)

    c1, c2 = (k1 * max_val) ** 2, (k2 * max_val) ** 2
    product, squares = mean(a) * mean(b), mean(a) ** 2 + mean(b) ** 2
    luminance = (2 * product + c1) / (squares + c1)
    structure = (2 * (mean(a * b) - product) + c2) / (mean(a * a + b * b) - squares + c2)
    return np.asarray((luminance * structure).mean((1, 2, 3)))


def equalize(levels: _Array) -> _Array:
    """Maps each channel of each image to 0..255 by its cumulative histogram. None may be flat."""
    at_most = (levels[:, None, None] <= levels[:, :, :, None, None]).sum((3, 4))
    lowest = at_most.min((1, 2), keepdims=True)
    return np.asarray(np.rint(255 * (at_most - lowest) / (levels[0, ..., 0].size - lowest)))


def clahe(levels: _Array, clip_limit: float, grid: Sequence[int]) -> _Array:
    """Contrast-limited equalization of levels 0..255, on tiles that divide the image evenly.

    Each tile's histogram is cut at `clip_limit` times its mean, and the excess is shared by all
    levels. Its running sum, stretched so that level 0 stays 0, maps the levels. As in OpenCV, the
    map of tile `i` holds at pixel `(i + 1/2) * tile size`, and is interpolated in between.
    """
    batch, height, width, channels = levels.shape
    tiles = levels.reshape(batch, grid[0], height // grid[0], grid[1], width // grid[1], channels)
    counts = (tiles[..., None] == np.arange(256)).mean((2, 4))
    kept = np.minimum(counts, clip_limit / 256)
    running = np.cumsum(kept + (counts - kept).mean(-1, keepdims=True), -1)
    maps = 255 * (running - running[..., :1]) / (1 - running[..., :1])
    rows, columns = (
        _kernel(
            "linear",
            np.abs(np.clip(np.arange(size) * n / size - 0.5, 0, n - 1)[:, None] - np.arange(n)),
        )
        for size, n in zip((height, width), grid, strict=True)
    )
    local = np.einsum("yi,xj,bijcl->byxcl", rows, columns, maps)
    return np.take_along_axis(local, levels.astype(int)[..., None], -1)[..., 0]
