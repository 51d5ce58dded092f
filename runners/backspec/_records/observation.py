"""An observation says what one backend did with a plan."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from backspec._records.plan import Shape

# `broken`: the case could not be set up or read back, so nothing is known about the call.
Ending = Literal["returned", "raised", "broken", "unsupported", "crash", "timeout", "not-run"]


@dataclass(frozen=True)
class Output:
    shape: Shape
    dtype: str
    values: np.ndarray | None = None
    mask: Output | None = None


@dataclass(frozen=True)
class VariableState:
    layer: str
    name: str
    value: Output


@dataclass(frozen=True)
class Outcome:
    """One case in one mode."""

    case: str
    mode: str
    ending: Ending
    detail: str = ""  # The exception's message, or why there is no result.
    exception: tuple[str, ...] = ()  # The class's name, then those of its bases.
    outputs: tuple[Output, ...] = ()
    gradients: dict[str, dict[str, Output]] = field(default_factory=dict)  # By run, then by input.
    state: dict[str, tuple[VariableState, ...]] = field(default_factory=dict)  # By run.
    changed_inputs: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()  # Read from the results.
    compiler: str | None = None  # Set only on proof that the call went through it.
    bypassed_compiler: bool = False  # The call was sent to the compiler, but ran outside it.
    graph_breaks: int = 0

    @property
    def transient(self) -> bool:
        """Whether another try might end otherwise. Such an outcome is never cached."""
        return self.ending in ("crash", "timeout", "not-run")


@dataclass(frozen=True)
class Observation:
    backend: str
    device: str
    versions: dict[str, str]
    outcomes: tuple[Outcome, ...]
    plan: str = ""  # The digest of the plan.
