"""How a command ends. It says what it did, and only this module makes an exit status of that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

GREEN, RED, BAD_INPUT, UNAVAILABLE = 0, 1, 2, 3


@dataclass(frozen=True, kw_only=True)
class Ending:
    done: int  # How many things it checked, compared or wrote. With none, it is never green.
    if_none: str = "nothing was checked"
    red: bool = False
    gaps: Sequence[str] = ()  # Why some of what was asked for could not be done.
    bad_input: bool = False

    @property
    def reasons(self) -> list[str]:
        """Why it is incomplete, if it is."""
        is_empty = not (self.done or self.red or self.bad_input)
        return list(self.gaps) or [self.if_none] * is_empty

    @property
    def status(self) -> int:
        if self.bad_input:
            return BAD_INPUT
        return UNAVAILABLE if self.reasons else RED if self.red else GREEN
