"""Reads the pins of a spec or of an expectation file, and finds the entries that have none."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from packaging.specifiers import SpecifierSet

from backspec._records import backends
from backspec._records.contract import CaseContract, KnownBug, Pin, Symptom, file_of
from backspec._records.modes import MODES
from backspec._spec import keras_api, model, tensors
from backspec._spec.errors import Place


def pin(written: model.PinSpec, place: Place) -> Pin:
    read = symptom(written.of, written.says, written.at, written.gives, place)
    return Pin(tuple(written.targets), tuple(written.modes), read, str(place))


def symptom(
    of: str, says: str | None, at: str | None, gives: list[Any] | None, place: Place
) -> Symptom:
    positions = values = None
    if at:
        ends = [[int(n) for n in part.split("-")] for part in at.split()]
        if sum(abs(one[-1] - one[0]) + 1 for one in ends) > tensors.MAX_ELEMENTS:
            raise (place / "at").error(f"more than the limit of {tensors.MAX_ELEMENTS:,} positions")
        positions = np.concatenate([np.arange(one[0], one[-1] + 1) for one in ends])
    if gives is not None:
        is_text = any(isinstance(value, str) for value in gives)
        values = tensors.literal(gives, place / "gives", "gives", "string" if is_text else None)
    return Symptom(of, says or "", positions, values)


def unpinned(case: CaseContract) -> Iterator[KnownBug]:
    """The entries that hold for the pinned Keras on a CPU where no pin does."""
    for bug in case.known:
        when = bug.when
        is_current = not when.keras or keras_api.pinned_release() in SpecifierSet(when.keras)
        if bug.is_in_baseline or not is_current or "cpu" not in (when.devices or ["cpu"]):
            continue
        named = when.backends or backends.SHIPPED
        runs = [
            (name, mode)
            for name in named
            for mode in set(case.modes) & set(when.modes or case.modes)
            if name in backends.SHIPPED
            and (backends.named(name).compiler or not MODES[mode].compiled)
            # numpy does not train, and whether it can run the case shows only when it does.
            and (backends.named(name).compiler or not MODES[mode].trains or when.backends)
        ]
        pins = [pin for pin in case.pins if file_of(pin.source) == file_of(bug.source)]
        if not all(
            any({name, f"{name}/cpu"} & set(x.targets) and mode in x.modes for x in pins)
            for name, mode in runs
        ):
            yield bug
