"""Varies the sizes and ranks of tensors, and which sizes are unknown."""

from __future__ import annotations

import ast
import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from backspec._spec import tensors
from backspec_tools._hunt import calls
from backspec_tools._hunt.origin import Origin
from backspec_tools._hunt.trial import ABOUT_VALUES, Array, Trial, nodes
from backspec_tools._hunt.vary.contents import MOST_WRITTEN

Axes = frozenset[tuple[str, str, int]]  # Each is a tensor's layer and name, and one of its axes.

# The long ones lie just past the sizes at which kernels change blocks, and small integers wrap.
_SIZES = (0, 0, 1, 1, 1, 2, 3, 4, 5, 6, 7, 9, 17, 33, 70, 130, 260, 520, 1030, 2100)
_LONG = 17
_MOST_ELEMENTS, _MOST_AXES = 30_000, 6


def sizes(trial: Trial, draw: Random, origin: Origin) -> Trial | None:
    if not (groups := list(axes_of_one_size(trial))):
        return None
    others = [size for array in trial.inputs.values() for size in array.shape]
    size = draw.choice(others if draw.random() < 0.1 else _SIZES)
    label = "empty" if size == 0 else "one" if size == 1 else "long" if size >= _LONG else "size"
    changed = resized(trial, draw.choice(groups), size)
    return changed and changed.noting(label)


def axes_of_one_size(trial: Trial) -> Iterator[Axes]:
    """Axes that may have to change together. Which really do is not known, so it tries several."""
    arrays, seen = trial.arrays, set()
    every = [(*key, n) for key, array in arrays.items() for n in range(array.values.ndim)]
    fixed, is_paired = {("", name, 0) for name in _indexed(trial)}, calls.is_paired(trial)
    every = [one for one in every if one not in fixed]
    ways = None if trial.has_reference else 1  # Nothing else would refuse sizes that do not fit.
    for layer, name, axis in (one for one in every if not one[0]):
        shape = arrays[layer, name].shape
        alike = [one for one in every if arrays[one[:2]].shape[one[2]] == shape[axis]]
        inputs = [one for one in alike if not one[0]]
        from_the_end = (x for x in inputs if len(arrays[x[:2]].shape) - x[2] == len(shape) - axis)
        in_place = [one for one in inputs if one[2] == axis]
        every_way = (alike, inputs, in_place, list(from_the_end), [(layer, name, axis)])
        for axes in map(frozenset, [in_place] if is_paired else every_way[:ways]):
            if axes not in seen:
                seen.add(axes)
                yield axes


def resized(trial: Trial, axes: Axes, size: int, start: int | None = None) -> Trial | None:
    """With `start`, the values are kept, from that position on."""
    arrays, old = {}, 0
    for key, array in trial.arrays.items():
        if own := [n for n in range(array.values.ndim) if (*key, n) in axes]:
            old = array.shape[own[0]]
            shape = [size if n in own else kept for n, kept in enumerate(array.shape)]
            if old == size or math.prod(shape) > _MOST_ELEMENTS:
                return None
            if not (fitted := _fitted(array, tensors.weight_name(*key), shape, start)):
                return None
            arrays[key] = fitted
    # A reference that has the size written into it holds for that size alone.
    if old > 2 and old in _integers(trial.references) - _integers(trial.code):
        trial = trial.without(*ABOUT_VALUES)
    return _with_inputs(trial, arrays)


def rank(trial: Trial, draw: Random, origin: Origin) -> Trial | None:
    if not trial.inputs:
        return None
    names = list(trial.inputs) if draw.random() < 0.6 else [draw.choice(list(trial.inputs))]
    way = draw.choice(("scalar", "vector", "fewer", "fewer", "more", "more", "more"))
    at_front, added = draw.random() < 0.7, draw.choices((1, 2, 3), k=draw.choice((1, 1, 2, 3)))
    if calls.is_paired(trial):
        shapes = [array.shape for array in trial.inputs.values()]
        at_front &= not _indexed(trial)
        # The labels and the predictions change alike, and at the front the weights do too.
        names = list(trial.inputs)[: None if at_front else 2]
        if way in ("scalar", "vector") or not (at_front or len({*shapes[:2]}) == 1):
            return None
        if not at_front and (way == "fewer" or shapes[0] in shapes[2:]):
            return None
    elif _indexed(trial):
        return None
    arrays = {}
    for name in names:
        array = trial.inputs[name]
        if not array.values.size or (array.mask is not None and way in ("scalar", "vector")):
            return None
        if way == "more":
            fitted = _with_more_axes(array, name, added, at_front)
        else:
            count = {"scalar": len(array.shape), "vector": len(array.shape) - 1, "fewer": 1}[way]
            fitted = with_fewer_axes(array, min(max(count, 0), len(array.shape)), at_front)
        if not fitted or len(fitted.shape) > _MOST_AXES:
            return None
        arrays["", name] = fitted
    if all(array.shape == trial.inputs[name].shape for (_, name), array in arrays.items()):
        return None
    is_scalar = any(trial.inputs[name].shape and not x.shape for (_, name), x in arrays.items())
    return _with_inputs(trial, arrays).noting("scalar" if is_scalar else "rank")


def with_fewer_axes(array: Array, count: int, at_front: bool) -> Array | None:
    left = len(array.shape) - count
    if array.mask is not None and (
        array.mask.ndim <= count if at_front else array.mask.ndim > left
    ):
        return None
    index: Any = (*[0] * count, ...) if at_front else (..., *[0] * count)
    unknown = frozenset(n - count * at_front for n in array.unknown) & set(range(left))
    mask = array.mask[index] if at_front and array.mask is not None else array.mask
    return replace(array.holding(array.values[index]), unknown=unknown, mask=mask)


def _with_more_axes(array: Array, name: str, added: list[int], at_front: bool) -> Array | None:
    index = (*[None] * len(added), ...) if at_front else (..., *[None] * len(added))
    mask = array.mask[index] if at_front and array.mask is not None else array.mask
    unknown = frozenset(n + len(added) * at_front for n in array.unknown)
    wider = replace(array, values=array.values[index], mask=mask, unknown=unknown)
    return _fitted(wider, name, [*added, *array.shape] if at_front else [*array.shape, *added])


def unknown_sizes(trial: Trial, draw: Random, origin: Origin) -> Trial | None:
    if "symbolic" not in trial.modes or not (groups := list(axes_of_one_size(trial))):
        return None
    chosen = draw.sample(groups, draw.choice((1, 1, min(2, len(groups)), len(groups))))
    axes = frozenset().union(*chosen)
    inputs = {
        name: replace(x, unknown=frozenset(axis[2] for axis in axes if axis[:2] == ("", name)))
        for name, x in trial.inputs.items()
    }
    if any(x.unknown and x.values.size > MOST_WRITTEN for x in inputs.values()):
        return None
    return trial.noting("unknown", inputs=inputs)


def _fitted(array: Array, name: str, shape: list[int], start: int | None = None) -> Array | None:
    def repeated(values: np.ndarray) -> np.ndarray:
        for axis, size in enumerate(shape[: values.ndim]):
            if size != values.shape[axis]:
                values = values.take(np.arange(size) + (start or 0), axis, mode="wrap")
        return values

    if not array.values.size and (not array.drawn or array.mask is not None):
        return None
    is_long = math.prod(shape) > MOST_WRITTEN
    mask = None if array.mask is None else repeated(array.mask)
    if array.drawn and start is None:
        fitted = array.redrawn(name, shape, array.dtype, array.drawn)
    elif is_long and start is None:
        return None
    else:
        fitted = array.holding(repeated(array.values))
    return replace(fitted, mask=mask, unknown=frozenset() if is_long else array.unknown)


def _with_inputs(trial: Trial, arrays: dict[tuple[str, str], Array]) -> Trial:
    names = [name for layer, name in arrays if not layer]
    return trial.with_arrays(arrays).after_changing(*names)


def _integers(sources: list[str]) -> set[int]:
    found = (node for source in sources for node in nodes(source))
    return {x.value for x in found if isinstance(x, ast.Constant) and type(x.value) is int}


def _indexed(trial: Trial) -> set[str]:
    """Inputs such as the `x` of `x[t]` or `x[:2]`, whose first axis the call counts on."""
    found = (x for source in trial.code for x in nodes(source) if isinstance(x, ast.Subscript))
    return {x.value.id for x in found if isinstance(x.value, ast.Name)} & trial.inputs.keys()
