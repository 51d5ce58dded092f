"""Something that looks wrong in a trial."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

# What a result is held against. `contract` is the reference, and the checks that are always on.
Oracle = Literal["contract", "backends", "modes"]


@dataclass(frozen=True)
class Suspicion:
    oracle: Oracle
    check: str
    mode: str
    targets: tuple[str, ...]  # The labels of those that do it.
    cause: str
    error: str = ""  # The exception without its numbers, which tells one refusal from another.
    witness: str = ""  # A target that does otherwise, if it takes one to show it.

    @property
    def kind(self) -> tuple[str, ...]:
        return self.oracle, self.check, self.mode, self.error
