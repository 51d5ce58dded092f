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

    def is_like(self, other: Suspicion) -> bool:
        """Between two backends alone, either may count as the odd one."""
        sides = (*self.targets, self.witness) if self.oracle == "backends" else self.targets
        return self.kind == other.kind and other.targets[0] in sides
