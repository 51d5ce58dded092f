"""Makes a suspicious trial as small as it can, while it shows the same."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from backspec._spec.errors import SpecError
from backspec_tools._hunt import calls, structure
from backspec_tools._hunt.examiner import Examiner
from backspec_tools._hunt.oracles import Suspicion
from backspec_tools._hunt.trial import Array, Trial
from backspec_tools._hunt.variation import Variation
from backspec_tools._hunt.vary import contents, shapes

# A new process costs more than a dozen trials, so it tries many things in a few rounds.
_ROUNDS, _AT_ONCE = 3, 16
_MOST_WRITTEN = 24  # Of a larger random tensor, the shape and range are shorter than the values.
_MOST_KEPT = 200  # Of a larger one, a smaller tensor is drawn anew.


def fewest_edits(examiner: Examiner, variation: Variation, found: Suspicion) -> Trial:
    """Its labels then say what it takes to show the suspicion. One edit at least stays."""
    edits = variation.edits
    parts = (one for n in range(1, len(edits)) for one in itertools.combinations(edits, n))
    trials = [trial for part in parts if (trial := replace(variation, edits=part).trial())]
    showing = itertools.compress(trials, examiner.showing(found, trials))
    trial = next(showing, None) or variation.trial()
    assert trial
    return trial


def smallest(examiner: Examiner, trial: Trial, found: Suspicion) -> tuple[Trial, Suspicion]:
    """Each round tries single steps, and then as many together of those that worked as it can."""
    failed = set[object]()

    def steps_from(one: Trial) -> dict[object, Trial]:
        structures = examiner.origin.structures
        fresh = (step for step in _simpler(one) if step[0] not in failed)
        return dict(step for step in fresh if _is_as_valid(step[1], one, structures))

    for _ in range(_ROUNDS):
        steps = dict(itertools.islice(steps_from(trial).items(), _AT_ONCE))
        shown = dict(zip(steps, examiner.showing(found, list(steps.values())), strict=True))
        failed |= {key for key in steps if not shown[key]}
        if not (worked := [key for key in steps if shown[key]]):
            continue
        chain = [steps[worked[0]]]
        for key in worked[1:]:
            chain += filter(None, [steps_from(chain[-1]).get(key)])
        longer = chain[:0:-1]
        tried = zip(longer, examiner.showing(found, longer), strict=True)
        trial, now = next((one for one in tried if one[1]), (chain[0], shown[worked[0]]))
        found = replace(found, cause=now.cause) if now else found
    return trial, found


def _is_as_valid(new: Trial, old: Trial, structures: dict[str, frozenset[str]]) -> bool:
    is_intact = all(x is new.inputs[k] for k, x in structure.kept(new, old, structures).items())
    return is_intact and new.has_reference == old.has_reference


def _simpler(trial: Trial) -> Iterator[tuple[object, Trial]]:
    """The greatest gains first. Each has a key, by which the same step is found again."""
    for n in range(len(trial.steps) - 1):
        yield ("steps", n), replace(trial, steps=trial.steps[: n + 1])
    *earlier, last = trial.steps
    for count in range(1, min(len(next(iter(last.repeat.values()), [])), 4)):
        fewer = replace(last, repeat={key: own[:count] for key, own in last.repeat.items()})
        yield ("repeat", count), replace(trial, steps=(*earlier, fewer))
    yield from _fewer_arguments(trial)
    for goal in (1, 2, "half"):
        for axes in shapes.axes_of_one_size(trial):
            arrays = [trial.arrays[layer, name] for layer, name, _ in axes]
            layer, name, axis = min(axes)
            size = trial.arrays[layer, name].shape[axis]
            if 0 < (new := goal if isinstance(goal, int) else (size + 1) // 2 * (size > 4)) < size:
                is_drawn = any(one.drawn and one.values.size > _MOST_KEPT for one in arrays)
                for end, start in enumerate([None] if is_drawn else (0, size - new)):
                    if smaller := shapes.resized(trial, axes, new, start):
                        yield (axes, size, goal, end), smaller
        for key, array in trial.arrays.items() if goal == 1 else ():
            with contextlib.suppress(SpecError):
                for way, plainer in _plainer(array):
                    yield (key, way), trial.with_arrays({key: plainer})


def _fewer_arguments(trial: Trial) -> Iterator[tuple[object, Trial]]:
    for name in dict.fromkeys(name for call in calls.in_trial(trial) for name in call.unpacked()):
        for key in (key for key in trial.params[name] if f"argument:{key}" not in trial.labels):
            fewer = {other: x for other, x in trial.params[name].items() if other != key}
            # Else the reference may still be about the argument that has gone.
            if not trial.has_reference or trial.after_changing(name).has_reference:
                yield (name, key), replace(trial, params=trial.params | {name: fewer})


def _plainer(array: Array) -> Iterator[tuple[str, Array]]:
    if array.unknown:
        yield "known", replace(array, unknown=frozenset())
    if array.is_float and 0 < array.values.size <= _MOST_WRITTEN:
        rounded = array.holding(contents.short(array.values, 2))
        if not np.array_equal(rounded.values, array.values, equal_nan=True):
            yield "rounded", rounded
