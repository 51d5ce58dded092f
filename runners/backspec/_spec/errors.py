"""How a bad spec is reported."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field

KeyPath = tuple[str | int, ...]
# What people call things, where the nearest spelling would mislead.
_OTHER_NAMES = {
    "gpu": ("cuda", "metal"),
    "mps": ("metal",),
    "nvidia": ("cuda",),
    "tf": ("tensorflow",),
    "pytorch": ("torch",),
    "np": ("numpy",),
}


class SpecError(Exception):
    """Bad input. Each line of the message reads `file:line: cause`."""


class Shortage(SpecError):
    """Compiling ran out of time or memory, which another try or machine might not."""


@dataclass(frozen=True)
class Place:
    """A key or an item in a YAML file. `place / "inputs" / "x"` is a place inside it."""

    file: str
    lines: dict[KeyPath, int] = field(repr=False)
    keys: KeyPath = ()
    # These two are shared by all places of the file.
    blanks: set[KeyPath] = field(default_factory=set, repr=False)  # Keys with nothing after them.
    warnings: dict[str, None] = field(default_factory=dict, repr=False)

    def __truediv__(self, key: str | int) -> Place:
        return Place(self.file, self.lines, (*self.keys, key), self.blanks, self.warnings)

    def warn(self, cause: str) -> None:
        """Of something that is legal, and probably a slip."""
        self.warnings[f"{self}: {cause}"] = None

    @property
    def line(self) -> int:
        keys = self.keys
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return self.lines.get(keys, 1)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    def error(self, cause: str) -> SpecError:
        return SpecError(f"{self}: {cause}")


def unknown(kind: str, name: object, valid: Iterable[str]) -> str:
    """Says that `name` is not valid, and offers the nearest name that is."""
    valid = sorted(valid)
    message = f"unknown {kind} '{name}'"
    by_lower_case = {candidate.lower(): candidate for candidate in valid}
    typed = str(name).lower()
    if meant := [one for one in _OTHER_NAMES.get(typed, ()) if one in valid]:
        return f"{message}; did you mean {' or '.join(map(repr, meant))}?"
    if near := difflib.get_close_matches(typed, by_lower_case, n=8):
        # difflib makes little of two swapped letters, the commonest slip.
        nearest = min(near, key=lambda candidate: sorted(candidate) != sorted(typed))
        return f"{message}; did you mean '{by_lower_case[nearest]}'?"
    if 0 < len(valid) <= 20:
        return f"{message}; expected one of {', '.join(valid)}"
    return message
