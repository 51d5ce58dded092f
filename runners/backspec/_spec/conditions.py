"""Settles which cases an `except` or `known` entry is about."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from backspec._records.contract import Condition, KnownBug
from backspec._spec import model
from backspec._spec.cases import MergedCase, Written
from backspec._spec.errors import KeyPath, Place, unknown


def condition(when: model.When) -> Condition:
    lists = (when.backend, when.device, when.mode)
    backends, devices, modes = (tuple(names) if names else None for names in lists)
    return Condition(backends, devices, modes, when.keras)


def known_bug(entry: model.Known, place: Place) -> KnownBug:
    return KnownBug(
        when=condition(entry.when),
        fails=tuple(entry.fails),
        because=entry.because,
        source=str(place),
        match=entry.match,
        rule=entry.rule,
        step=entry.step or "",
        is_unstable=entry.unstable,
        issues=tuple(entry.issue or ()),
        cause=entry.cause or "",
        severity=entry.severity or "",
        owner=entry.owner or "",
    )


class Matcher:
    """Matches entries to the cases of one spec, and remembers enough to refuse a dead entry."""

    def __init__(self) -> None:
        self._entries: dict[KeyPath, Written] = {}
        self._offered: dict[KeyPath, list[dict[str, Any]]] = {}
        self._matched: set[KeyPath] = set()

    def select(
        self, entries: list[Written], case: MergedCase, modes: Sequence[str]
    ) -> list[Written]:
        selected = []
        for entry in entries:
            when, key = entry.value.when, entry.place.keys
            self._entries[key] = entry
            self._offered.setdefault(key, []).append(case.point)
            in_matrix = all(
                axis in case.point and _holds(wanted, case.point[axis])
                for axis, wanted in when.model_extra.items()
            )
            has_step = entry.value.step in (None, *(step.step for step in case.steps))
            has_mode = when.mode is None or set(when.mode) & set(modes)
            backends = case.setting("backends")
            has_backend = not (when.backend and backends) or set(when.backend) & set(backends)
            if in_matrix and has_step and has_mode and has_backend:
                self._matched.add(key)
                selected.append(entry)
        return selected

    def refuse_unmatched(self) -> None:
        for key, (entry, place) in self._entries.items():
            axes = {axis for point in self._offered[key] for axis in point}
            for axis in entry.when.model_extra:
                if axis not in axes:
                    cause = unknown("key", axis, [*model.When.model_fields, *axes])
                    raise (place / "when" / axis).error(cause)
            for axis, wanted in entry.when.model_extra.items():
                values = [point[axis] for point in self._offered[key] if axis in point]
                is_one = not isinstance(wanted, list) or any(_holds([wanted], x) for x in values)
                for option in [] if is_one else wanted:
                    if not any(_holds([option], value) for value in values) and not entry.rule:
                        (place / "when" / axis).warn(f"no case has {axis}={option}")
            if key not in self._matched:
                hint = "its step, modes" if entry.step else "its modes"
                hint += ", backends" * bool(entry.when.backend)
                raise place.error(f"this entry matches no case: check {hint} and matrix values")


def _holds(wanted: Any, value: Any) -> bool:
    options = [wanted, *wanted] if isinstance(wanted, list) else [wanted]
    # In Python 1 equals True and NaN equals nothing. In a matrix, neither holds.
    return any(
        str(option) == str(value)
        or (option == value and isinstance(option, bool) == isinstance(value, bool))
        for option in options
    )
