"""A contract says what should happen. Throughout, None means that the spec leaves it open."""

from __future__ import annotations

import builtins
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from backspec._records.plan import Shape

BUILTINS = ("int", "float", "bool", "len", "tuple", "list", "range", "min", "max")
# What every expression about expected values sees.
PLAIN_NAMES: dict[str, Any] = {
    "np": np,
    "nan": np.nan,
    "inf": np.inf,
    **{name: getattr(builtins, name) for name in BUILTINS},
}
RESULT = "result"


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
    only_unmasked: bool | None = None  # Whether values are open where `mask` hides them.


@dataclass(frozen=True)
class Variable:
    """What one variable holds after the call. Without a position, `name` is Keras's name for it."""

    layer: str
    name: str
    position: int | None
    values: np.ndarray


@dataclass(frozen=True)
class Properties:
    range: np.ndarray | None = None
    mean: np.ndarray | None = None
    std: np.ndarray | None = None
    holds: tuple[str, ...] = ()
    arrays: dict[str, np.ndarray] = field(default_factory=dict)  # What `holds` names.
    params: dict[str, str] = field(default_factory=dict)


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
    state: dict[str, Variable] = field(default_factory=dict)
    properties: Properties | None = None
    compiled: bool | None = None
    device: str | None = None  # Where results may be, besides the device under test.

    def stated(self) -> set[str]:
        """The checks that this expectation speaks of. Values imply a shape."""
        keys = ("outputs", "raises", "properties", "compiled")
        checks = {key for key in keys if getattr(self, key) is not None}
        checks |= {key for key in ("grad", "state") if getattr(self, key)}
        for clauses in (self.every, *(self.outputs or ())):
            checks |= {key for key, value in vars(clauses).items() if value is not None}
        if "values" in checks:
            checks.add("shape")
        return checks - {"tolerance", "only_unmasked"}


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
    rule: str | None = None
    replaces: bool = False  # Whether, where it holds, the entries before it do not.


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
    masking: tuple[str, ...] = ()


@dataclass(frozen=True)
class Contract:
    name: str
    path: str
    title: str
    cases: tuple[CaseContract, ...]
    since: str | None = None
    issues: tuple[str, ...] = ()
