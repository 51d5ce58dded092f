"""Makes a suspicious trial as small as it can, while it shows the same."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from backspec._spec.errors import SpecError
from backspec_tools._hunt import calls, structure
from backspec_tools._hunt.examining import Examiner
from backspec_tools._hunt.suspicion import Suspicion
from backspec_tools._hunt.trial import Array, Trial
from backspec_tools._hunt.variation import Variation
from backspec_tools._hunt.vary import contents, shapes

_ROUNDS, _AT_ONCE = 12, 4
_MOST_WRITTEN = 24  # Of a larger random tensor, the shape and range are shorter than the values.


def fewest_edits(examiner: Examiner, variation: Variation, found: Suspicion) -> Trial:
    """Its labels then say what it takes to show the suspicion."""
    edits = variation.edits
    parts = (one for n in range(len(edits)) for one in itertools.combinations(edits, n))
    trials = [trial for part in parts if (trial := replace(variation, edits=part).trial())]
    first = examiner.first_to_show(found, trials)
    trial = variation.trial() if first is None else trials[first[0]]
    assert trial
    return trial


def smallest(examiner: Examiner, trial: Trial, found: Suspicion) -> Trial:
    structures, failed = examiner.origin.structures, set[object]()
    for _ in range(_ROUNDS):
        options = ((key, one) for key, one in _simpler(trial) if key not in failed)
        valid = (x for x in options if _is_as_valid(x[1], trial, structures))
        if not (tried := list(itertools.islice(valid, _AT_ONCE))):
            break
        first = examiner.first_to_show(found, [one for _, one in tried])
        failed |= {key for key, _ in tried[: first and first[0]]}
        trial = tried[first[0]][1] if first else trial
    return trial


def _is_as_valid(new: Trial, old: Trial, structures: dict[str, frozenset[str]]) -> bool:
    return new.has_reference == old.has_reference and all(
        x is old.inputs[name] or structure.repaired(x, structures.get(name, frozenset())) is x
        for name, x in new.inputs.items()
    )


def _simpler(trial: Trial) -> Iterator[tuple[object, Trial]]:
    """The greatest gains first. Each has a key, so that what has failed is not tried again."""
    for n in range(len(trial.steps) - 1):
        yield ("steps", n), replace(trial, steps=trial.steps[: n + 1])
    for n, step in enumerate(trial.steps):
        if len(values := next(iter(step.repeat.values()), [])) > 1 and n + 1 == len(trial.steps):
            for count in (1, len(values) // 2):
                fewer = replace(step, repeat=dict.fromkeys(step.repeat, values[:count]))
                yield ("repeat", count), replace(trial, steps=(*trial.steps[:n], fewer))
    at_once = trial
    for axes in shapes.axes_of_one_size(trial):
        if all(at_once.arrays[layer, name].shape[axis] > 2 for layer, name, axis in axes):
            at_once = shapes.resized(at_once, axes, 2, 0) or at_once
    if at_once is not trial:
        yield "every axis", at_once
    for axes in shapes.axes_of_one_size(trial):
        layer, name, axis = min(axes)
        size = trial.arrays[layer, name].shape[axis]
        is_drawn = any(
            trial.arrays[x[:2]].drawn and trial.arrays[x[:2]].values.size > 200 for x in axes
        )
        # Not to 1 from the start: an axis of 1 broadcasts, which may hide the bug or add another.
        for new in dict.fromkeys(
            x for x in (2, (size + 1) // 2, 1) if 0 < x < size and (x > 1 or size == 2)
        ):
            for start in [None] if is_drawn else (0, size - new):
                if smaller := shapes.resized(trial, axes, new, start):
                    yield (axes, size, new, start), smaller
    yield from _fewer_arguments(trial)
    for key, array in trial.arrays.items():
        with contextlib.suppress(SpecError):
            for way, plainer in _plainer(array):
                yield (key, way), trial.with_arrays({key: plainer})


def _fewer_arguments(trial: Trial) -> Iterator[tuple[object, Trial]]:
    for name in dict.fromkeys(name for call in calls.in_trial(trial) for name in call.unpacked()):
        for key in trial.params[name]:
            fewer = {other: x for other, x in trial.params[name].items() if other != key}
            # Else the reference may still be about the argument that has gone.
            if not trial.has_reference or trial.after_changing(name).has_reference:
                yield (name, key), replace(trial, params=trial.params | {name: fewer})


def _plainer(array: Array) -> Iterator[tuple[str, Array]]:
    if array.unknown:
        yield "known", replace(array, unknown=frozenset())
    if array.is_float and 0 < array.values.size <= _MOST_WRITTEN:
        for digits in (1, 2):
            rounded = array.holding(contents.short(array.values, digits))
            if not np.array_equal(rounded.values, array.values, equal_nan=True):
                yield f"{digits} digits", rounded
