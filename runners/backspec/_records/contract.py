"""A contract says what should happen. Throughout, None means that the spec leaves it open."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from backspec._records.plan import Shape


@dataclass(frozen=True)
class Mask:
    values: np.ndarray | None  # Here None is a statement: the output has no mask.


@dataclass(frozen=True)
class Tolerance:
    rtol: float | None = None
    atol: float | None = None


@dataclass(frozen=True)
class Clauses:
    """What is expected of one output."""

    shape: Shape | None = None
    dtype: str | None = None
    values: np.ndarray | None = None
    mask: Mask | None = None
    tolerance: Tolerance | None = None


@dataclass(frozen=True)
class Raises:
    type: str
    match: str | None = None


@dataclass(frozen=True)
class Expectation:
    every: Clauses = Clauses()  # Holds for each output, unless `outputs` says otherwise.
    outputs: tuple[Clauses, ...] | None = None
    raises: Raises | None = None
    grad: dict[str, np.ndarray] = field(default_factory=dict)
    compiled: bool | None = None

    def stated(self) -> set[str]:
        """The checks that this expectation speaks of. Values imply a shape."""
        checks = {
            key for key in ("outputs", "raises", "compiled") if getattr(self, key) is not None
        }
        for clauses in (self.every, *(self.outputs or ())):
            checks |= {key for key, value in vars(clauses).items() if value is not None}
        if "values" in checks:
            checks.add("shape")
        if self.grad:
            checks.add("grad")
        return checks - {"tolerance"}


@dataclass(frozen=True)
class Condition:
    """A `when`, less the matrix names, which are settled when the spec is compiled."""

    backends: tuple[str, ...] | None = None
    devices: tuple[str, ...] | None = None
    modes: tuple[str, ...] | None = None
    keras: str | None = None


@dataclass(frozen=True)
class ByDesign:
    """An `except` entry."""

    when: Condition
    expect: Expectation
    because: str


@dataclass(frozen=True)
class KnownBug:
    when: Condition
    fails: tuple[str, ...]
    because: str
    source: str  # file:line
    match: str | None = None
    issues: tuple[str, ...] = ()


@dataclass(frozen=True)
class CaseContract:
    name: str
    call: str
    line: int
    modes: tuple[str, ...]
    expect: Expectation
    compare: tuple[str, ...]
    unknown_sizes: bool = False  # Whether some input has a size that symbolic modes do not know.
    by_design: tuple[ByDesign, ...] = ()
    known: tuple[KnownBug, ...] = ()


@dataclass(frozen=True)
class Contract:
    name: str
    path: str
    title: str
    cases: tuple[CaseContract, ...]
    since: str | None = None
    issues: tuple[str, ...] = ()
