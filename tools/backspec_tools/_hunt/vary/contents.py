"""Varies the values and masks of the inputs."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from backspec._judge import tolerances
from backspec_tools._hunt import calls
from backspec_tools._hunt.origin import Origin
from backspec_tools._hunt.trial import Array, Trial

MOST_WRITTEN = 2_500
_FOR_FLOATS = ("nan", "nan", "inf", "inf", "huge", "huge", "tiny", "whole", "scaled", "scaled")
_FOR_ANY = ("ties", "ties", "zero", "zero", "negative", "values", "equal", "boundary")


def values(trial: Trial, draw: Random, origin: Origin) -> Trial | None:
    able = [name for name, x in trial.inputs.items() if 0 < x.values.size <= MOST_WRITTEN]
    able = [name for name in able if trial.inputs[name].values.dtype.kind != "c"]
    if not able:
        return None
    name = draw.choice(able)
    array, numbers = trial.inputs[name], np.random.default_rng(draw.getrandbits(32))
    made: np.ndarray | None
    if array.values.dtype.kind not in "fiu":
        label, made = "ties", np.full_like(array.values, array.values.flat[0])
        made = np.where(_positions(array.shape, draw, numbers), made, array.values)
    else:
        # An integer beside floats is mostly an index, which has to stay in its range.
        is_index = not array.is_float and any(x.is_float for x in trial.arrays.values())
        kinds = _FOR_FLOATS * array.is_float + _FOR_ANY + ("huge",) * array.is_integer * 2
        label = draw.choice(("ties", "values", "zero", "negative") if is_index else kinds)
        is_positive = origin.ends.get(name, (0, 0))[0] >= 0
        if label == "negative" and is_positive and (is_index or calls.is_paired(trial)):
            return None
        made = _made(label, array, trial, draw, numbers)
    if made is None or (made.dtype.kind != "U" and np.array_equal(made, array.values, True)):
        return None
    inputs = trial.inputs | {name: array.holding(made)}
    return trial.after_changing(name).noting(
        "ties" if label in ("equal", "boundary") else label, inputs=inputs
    )


def _made(
    label: str, array: Array, trial: Trial, draw: Random, numbers: np.random.Generator
) -> np.ndarray | None:
    old = short(array.values) if array.is_float else array.values.astype(np.int64)
    finite = old[np.isfinite(old)] if np.isfinite(old).any() else np.ones(1)
    sign = draw.choice((1, -1)) if array.dtype[0] != "u" else 1
    new: np.ndarray | float
    match label:
        case "equal":
            others = [x for x in trial.inputs.values() if x is not array and x.shape == old.shape]
            others = [x for x in others if x.dtype == array.dtype]
            return draw.choice(others).values if others else None
        case "boundary":  # Right on a threshold, or on whatever else the call is given.
            if not (given := list(_numbers_given(trial))) or not array.is_float:
                return None
            new = draw.choice(given) * (sign if draw.random() < 0.3 else 1)
        case "ties":
            pool = [finite.max(), finite.min(), *numbers.choice(finite, 2)]
            return numbers.choice(draw.sample(pool, draw.choice((1, 2, 3))), old.shape)
        case "values":
            new = numbers.uniform(finite.min(), finite.max(), old.shape)
            new = short(np.asarray(new)) if array.is_float else np.round(new)
            rising, falling = np.sort(new, None), -np.sort(-new, None)
            return draw.choice((new, rising, falling)).reshape(old.shape)
        case "scaled":
            factor = draw.choice((1e-4, 1e-2, 10, 10, 100, 1000))
            return short(old * factor) if draw.random() < 0.8 else old + max(factor, 10)
        case "whole":
            new = numbers.choice(
                [-3, -2.5, -2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2, 2.5, 3, 6], old.shape
            )
            new = abs(new) if finite.min() >= 0 else new
        case "negative":
            new = -abs(old) - (old == 0)
        case "zero":
            new = draw.choice((0.0, 0.0, -0.0))
        case "nan":
            new = np.nan
        case "inf":
            new = np.inf * (sign if draw.random() < 0.7 else numbers.choice([1, -1], old.shape))
        case "tiny":  # Not subnormal, as backends may flush those to zero.
            new = sign * (1e-4 if array.dtype == "float16" else draw.choice((1e-7, 1e-12, 1e-25)))
        case _:
            new = _huge(array, sign, draw)
    # An input such as `x[t]` holds one value for each step, so a whole step is the unit.
    is_stacked = any(step.repeat for step in trial.steps) and draw.random() < 0.5
    return np.where(_positions(old.shape, draw, numbers, "slab" * is_stacked), new, old)


def _numbers_given(trial: Trial) -> Iterator[float]:
    for call in calls.in_trial(trial):
        for value in call.in_effect().values():
            items = value if isinstance(value, list | tuple) else [value]
            yield from (one for one in items if isinstance(one, float))


def swap(trial: Trial, draw: Random, origin: Origin) -> Trial | None:
    """Two inputs change places, so that the other one broadcasts."""
    plain = [name for name, x in trial.inputs.items() if x.is_float and x.mask is None]
    if len(plain) < 2 or trial.layers:
        return None
    a, b = draw.sample(plain, 2)
    x, y = (trial.inputs[name].holding(trial.inputs[name].values) for name in (a, b))
    if len({origin.ends.get(name, (0, 0))[0] < 0 for name in (a, b)}) > 1:
        return None  # One of them may have to be positive.
    return trial.after_changing(a, b).noting("order", inputs=trial.inputs | {a: y, b: x})


def _huge(array: Array, sign: int, draw: Random) -> float:
    """Within 32 bits, to which most backends narrow what is wider."""
    dtype = array.dtype.replace("64", "32")
    if array.is_integer:
        limits = np.iinfo(dtype)
        middle = [x for x in (100, 200, 40_000, 2**24 + 1) if x < limits.max] or [limits.max]
        return draw.choice((limits.max if sign > 0 else limits.min, sign * draw.choice(middle)))
    largest = tolerances.OVERFLOW.get(dtype, 400)  # The 8-bit floats end soon after that.
    return sign * draw.choice([x for x in (20, 100, 300, 6e4, 1e10, 1e25, 3e38) if x < largest])


def _positions(
    shape: tuple[int, ...], draw: Random, numbers: np.random.Generator, way: str = ""
) -> np.ndarray:
    chosen = np.zeros(shape, bool)
    way = way or draw.choice(("one", "one", "some", "row", "slab", "end", "all"))
    if way == "all" or not shape:
        return ~chosen
    index: Any = tuple(draw.randrange(size) for size in shape)
    chosen[index if way != "end" else (..., draw.choice((0, -1)))] = True
    if way == "slab":  # One sample, or one step's gradient.
        chosen[index[0]] = True
    if way == "row":
        axis = draw.choice((-1, draw.randrange(len(shape)))) % len(shape)
        chosen[(*index[:axis], slice(None), *index[axis + 1 :])] = True
    return chosen | (numbers.random(shape) < 0.4) if way == "some" else chosen


def short(values: np.ndarray, digits: int = 3) -> np.ndarray:
    """With few digits, so that a spec that holds them is easy to read."""
    return np.array([float(f"{x:.{digits}g}") for x in values.ravel()]).reshape(values.shape)


def masks(trial: Trial, draw: Random, origin: Origin) -> Trial | None:
    masked = [name for name, x in trial.inputs.items() if x.mask is not None and x.mask.size]
    able = masked or [name for name, x in trial.inputs.items() if len(x.shape) > 1 and trial.layers]
    if not able or trial.modes[0] != "eager":
        return None
    name = draw.choice(able)
    array, numbers = trial.inputs[name], np.random.default_rng(draw.getrandbits(32))
    shape = array.shape[:-1] if array.mask is None else array.mask.shape
    if not 0 < np.prod(shape) <= MOST_WRITTEN:
        return None
    hidden = _positions(shape, draw, numbers)
    mask = hidden if draw.random() < 0.25 else ~hidden
    words = trial.settings.get("masking", ())
    if array.mask is None:  # The spec's other cases say what the call does with one.
        own = (x.trial for x in origin.starts if x.trial.inputs.get(name, array).mask is not None)
        alike = (x for x in own if x.code[-1] == trial.code[-1] and "masking" in x.settings)
        words = next((x.settings["masking"] for x in alike), ())
        trial = replace(trial, settings=trial.settings | {"masking": words})
    if "consumes" in words or not words:
        trial = trial.after_changing(f"{name}_mask")
    if mask.all() or not trial.has_reference:
        settings = {key: value for key, value in trial.settings.items() if key != "masking"}
        trial = replace(trial, settings=settings)
    return trial.noting("mask", inputs=trial.inputs | {name: replace(array, mask=mask)})
