"""Refuses an expectation that no mode would ever check."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from backspec._records.contract import CHECKS, seen_in
from backspec._records.modes import MODES
from backspec._spec.cases import MergedCase, Written, written_keys
from backspec._spec.errors import KeyPath, Place

_CHECK_OF_KEY = {
    key: name for name, check in CHECKS.items() if check.needs for key in (name, *check.keys)
}


class Visibility:
    """A default at the top of a spec has to be seen by one of its cases, not by all."""

    def __init__(self) -> None:
        # By place and by the word for it there: that place, and the modes that would see it.
        self._written: dict[tuple[KeyPath, str], tuple[Place, list[str]]] = {}
        self._seen: set[tuple[KeyPath, str]] = set()
        self._shape_only: set[tuple[KeyPath, str]] = set()

    def note(self, keys: dict[str, Written], modes: Collection[str]) -> None:
        is_differentiated = any(word == "numeric" for word, _, _ in _asked(keys))
        for word, place, able in _asked(keys):
            self._note(word, place, able, modes)
            if word == "reference" and is_differentiated:
                self._seen.add((place.keys, word))
            elif word == "reference" and "shape" in seen_in(*modes):
                self._shape_only.add((place.keys, word))

    def note_settings(self, case: MergedCase, modes: Collection[str]) -> None:
        for word in case.setting("masking") or ():
            able = _modes_for("values" if word == "consumes" else "mask")
            self._note(f"masking: {word}", case.settings["masking"].place, able, modes)
        for word in case.setting("compare") or ():
            self._note(f"compare: {word}", case.settings["compare"].place, _modes_for(word), modes)

    def _note(self, word: str, place: Place, able: list[str], modes: Collection[str]) -> None:
        self._written[place.keys, word] = place, able
        if set(able) & set(modes):
            self._seen.add((place.keys, word))

    def refuse_unseen(self) -> None:
        for key, (place, able) in self._written.items():
            needs = f"it needs one of the modes {', '.join(able)}"
            if key in self._shape_only - self._seen:
                place.warn(f"only the shape of `reference` is checked; for its values {needs}")
            elif key not in self._seen:
                raise place.error(f"`{key[1]}` is never checked; {needs}")


def _modes_for(check: str) -> list[str]:
    return [mode for mode in MODES if check in seen_in(mode)]


def _asked(keys: dict[str, Written]) -> Iterator[tuple[str, Place, list[str]]]:
    """Each thing that the keys ask for, with the modes that can check it."""
    training = [name for name in _modes_for("state") if not MODES[name].has_outputs]
    for key, (value, place) in keys.items():
        if value is None and key != "mask":
            continue
        if key in _CHECK_OF_KEY or key == "reference":
            yield key, place, _modes_for(_CHECK_OF_KEY.get(key, "values"))
        if key == "outputs":
            for n, output in enumerate(value):
                yield from _asked(written_keys(output, place / n))
        elif key == "grad" and "numeric" in list(value.values()):
            yield "numeric", place, _modes_for("grad")
        elif key == "state":
            for layer, variables in value.items():
                if isinstance(variables, dict) and "numeric" in list(variables.values()):
                    yield "numeric", place / layer, training
