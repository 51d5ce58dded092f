"""Refuses an expectation that no mode would ever check."""

from __future__ import annotations

from collections.abc import Iterable

from backspec._records.contract import CHECKS, seen_in
from backspec._records.modes import MODES
from backspec._spec.cases import Written
from backspec._spec.errors import KeyPath, Place

# `values` and `reference` are not here: they also give a shape, and numeric gradients.
_CHECK_OF_KEY = {
    key: name
    for name, check in CHECKS.items()
    if check.needs and name != "values"
    for key in (name, *check.keys)
}


class Visibility:
    """A default at the top of a spec has to be seen by one of its cases, not by all."""

    def __init__(self) -> None:
        self._written: dict[KeyPath, Place] = {}
        self._seen: set[KeyPath] = set()

    def note(self, keys: dict[str, Written], in_modes: Iterable[str]) -> None:
        visible = seen_in(*in_modes)
        for key, (_, place) in keys.items():
            if key in _CHECK_OF_KEY:
                self._written[place.keys] = place
                if _CHECK_OF_KEY[key] in visible:
                    self._seen.add(place.keys)

    def refuse_unseen(self) -> None:
        for keys, place in self._written.items():
            if keys not in self._seen:
                check = _CHECK_OF_KEY[str(keys[-1])]
                able = ", ".join(mode for mode in MODES if check in seen_in(mode))
                raise place.error(
                    f"`{keys[-1]}` is never checked; it needs one of the modes {able}"
                )
