"""What makes an input valid, such as being symmetric or sorted. No spec says it, so it is read
from the cases: what is true of an input in all of them is kept true."""

from __future__ import annotations

import collections
from collections.abc import Callable, Sequence

import numpy as np

from backspec_tools._hunt.trial import Array, Trial


def _is_square(x: np.ndarray) -> bool:
    return x.ndim > 1 and x.shape[-1] == x.shape[-2]


def _symmetric(x: np.ndarray) -> np.ndarray:
    return np.triu(x) + np.swapaxes(np.triu(x, 1), -1, -2) if _is_square(x) else x


def _normalised(x: np.ndarray) -> np.ndarray:
    return abs(x) / abs(x).sum(-1, keepdims=True) if x.ndim and x.dtype.kind == "f" else x


# Each makes any values fit, and leaves those alone that do.
_REPAIRS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "whole": np.round,
    "binary": lambda x: np.clip(np.round(x), 0, 1),
    "symmetric": _symmetric,
    "upper": lambda x: np.triu(x) if _is_square(x) else x,
    "lower": lambda x: np.tril(x) if _is_square(x) else x,
    "sorted": lambda x: np.sort(x) if x.ndim else x,
    "normalised": _normalised,
}
# People write [1, 2, 3] for any numbers, so these count only where another input is not like that.
_OFTEN_BY_CHANCE = frozenset({"whole", "sorted"})


def shared(trials: Sequence[Trial]) -> dict[str, frozenset[str]]:
    by_name: dict[str, list[frozenset[str]]] = collections.defaultdict(list)
    for name, array in (item for trial in trials for item in trial.inputs.items()):
        if array.values.dtype.kind in "fiu" and array.values.size > 1:
            by_name[name] += [_of(array.values)] if np.isfinite(array.values).all() else []
    found = {name: frozenset.intersection(*own) for name, own in by_name.items() if own}
    by_chance = _OFTEN_BY_CHANCE.intersection(*found.values())
    return {name: own - by_chance for name, own in found.items()}


def _of(values: np.ndarray) -> frozenset[str]:
    values = values.astype(float)
    with np.errstate(all="ignore"):
        found = {name for name, fit in _REPAIRS.items() if np.allclose(fit(values), values)}
    return frozenset(found - (set() if _is_square(values) else {"symmetric", "upper", "lower"}))


def kept(new: Trial, old: Trial, structures: dict[str, frozenset[str]]) -> dict[str, Array]:
    """The new trial's inputs. Those that have changed are repaired, if they need it."""
    return {
        name: x if x is old.inputs[name] else _repaired(x, structures.get(name, frozenset()))
        for name, x in new.inputs.items()
    }


def _repaired(array: Array, structure: frozenset[str]) -> Array:
    values = array.values
    if values.dtype.kind not in "fiub" or not values.size:
        return array
    values = values.astype(np.int8) if values.dtype == bool else values
    with np.errstate(all="ignore"):
        for name in (name for name in _REPAIRS if name in structure):
            values = _REPAIRS[name](values)
    return array if np.array_equal(values, array.values, True) else array.holding(values)
