"""A contract says what should happen. Throughout, None means that the spec leaves it open."""

from __future__ import annotations

import builtins
import functools
import re
from dataclasses import InitVar, dataclass, field
from typing import Any, ClassVar

import numpy as np

from backspec._records.backends import SHIPPED
from backspec._records.modes import MODES
from backspec._records.plan import Plan, Shape
from backspec._records.store import OPTIONAL

BUILTINS = (
    *("int", "float", "bool", "len", "tuple", "list", "range", "min", "max"),
    *("dict", "zip", "sorted", "str", "setattr", "isinstance"),
)
# What every expression about expected values sees.
PLAIN_NAMES: dict[str, Any] = {
    "np": np,
    "nan": np.nan,
    "inf": np.inf,
    **{name: getattr(builtins, name) for name in BUILTINS},
}
RESULT = "result"
_OF_A_LAW = re.compile(r"(.+)@([a-z][a-z0-9_]*)(\[[^@]*\])?", re.DOTALL)


def law_of(case: str) -> str:
    """A law's case is named `ORIGIN@LAW` or `ORIGIN@LAW[VARIANT]`. Empty for any other."""
    return found[2] if (found := _OF_A_LAW.fullmatch(case)) else ""


def origin_of(case: str) -> str:
    return found[1] if (found := _OF_A_LAW.fullmatch(case)) else case


def quick_tier_of(backend: str) -> str:
    """A plugin takes torch's, which is wide and has every mode."""
    return backend if backend in SHIPPED else "torch"


def apart(plan: Plan) -> tuple[Plan, Plan]:
    """A spec's own cases, and those of the laws. They are observed and cached apart, so that an
    edit to a law compiles nothing again."""
    own = tuple(case for case in plan.cases if not law_of(case.name))
    of_laws = tuple(case for case in plan.cases if law_of(case.name))
    return Plan(own) if of_laws else plan, Plan(of_laws)


def parts(plan: Plan) -> list[Plan]:
    """Those of the two that have a case."""
    return [one for one in apart(plan) if one.cases] or [plan]


@dataclass(frozen=True)
class Check:
    """One way in which a case can fail, under the name that `known` entries give it."""

    needs: str | None = None  # What a mode must show for it. None if every mode can make it.
    is_silent: bool = False  # Whether failing it is a wrong answer that a user would not notice.
    keys: tuple[str, ...] = ()  # The keys of `expect` that ask for it, besides its own name.


CHECKS = {
    "shape": Check("layout"),
    "dtype": Check("layout"),
    "values": Check("values", is_silent=True),
    "mask": Check("mask", is_silent=True),
    "storage": Check("layout"),
    "raises": Check(),
    "inputs": Check(is_silent=True),
    "grad": Check("grad", is_silent=True),
    "state": Check("state", is_silent=True),
    "logs": Check("logs", is_silent=True),
    "properties": Check("values", is_silent=True, keys=("range", "mean", "std", "holds")),
    "outputs": Check("layout"),
    "compiled": Check(),
    "device": Check(),
}
# What the diff can compare: of a call's outputs, and of what it leaves behind.
OF_OUTPUTS, BESIDE_OUTPUTS = ("shape", "dtype", "values", "mask"), ("state", "logs")
SILENT_CHECKS = frozenset(name for name, check in CHECKS.items() if check.is_silent)
SEVERITIES = ("serious", "edge", "minor")  # Of a known bug, the worst first.


@functools.cache
def seen_in(*modes: str) -> frozenset[str]:
    """The checks on a call's result that one of these modes can make."""
    shown = {what for mode in modes for what in MODES[mode].shows}
    return frozenset(name for name, check in CHECKS.items() if check.needs in shown)


@dataclass(frozen=True)
class Mask:
    values: np.ndarray | None  # Here None is a statement: the output has no mask.


@dataclass(frozen=True)
class Scale:
    """How large some expected values are, so that the default atol does not swallow them."""

    largest: float
    # How far they move for a relative change of 1 in the inputs. Where that is far more than their
    # size, they are what is left of larger terms, and carry the rounding of those.
    sensitivity: float = 0


@dataclass(frozen=True)
class Tolerance:
    rtol: float | None = None
    atol: Any = None  # A number. In `check`, each position has its own.
    scale: Scale | None = field(default=None, metadata=OPTIONAL)  # The judge adds it.


@dataclass(frozen=True)
class Clauses:
    """What is expected of one output."""

    shape: Shape | None = None
    dtype: str | None = None
    values: np.ndarray | None = None
    mask: Mask | None = None
    tolerance: Tolerance | None = None
    only_unmasked: bool | None = None  # Whether values are open where `mask` hides them.
    scale: Scale | None = field(default=None, metadata=OPTIONAL)  # Of `values`.
    storage: str | None = field(default=None, metadata=OPTIONAL)


@dataclass(frozen=True)
class Derivative:
    """More about an expected gradient, or about a weight that `fit` moves by its gradient."""

    dtype: str | None = None  # Of the input, which sets the tolerance.
    scale: Scale | None = None
    weighted: np.ndarray | None = None  # What the random cotangent gives, if it is `numeric`.


@dataclass(frozen=True)
class Variable:
    """What one variable holds after the call. Without a position, `name` is Keras's name for it."""

    layer: str
    name: str
    position: int | None
    values: np.ndarray
    scale: Scale | None = field(default=None, metadata=OPTIONAL)
    trained: Derivative | None = field(default=None, metadata=OPTIONAL)  # If it is `numeric`.


@dataclass(frozen=True)
class Logged:
    """One entry of the logs."""

    values: np.ndarray | None  # Here None is a statement: there is no such entry.
    scale: Scale | None = None


@dataclass(frozen=True)
class Changed:
    """One input after the call."""

    values: np.ndarray | None = None
    scale: Scale | None = None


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
    derivatives: dict[str, Derivative] = field(
        default_factory=dict, metadata=OPTIONAL
    )  # As `grad`.
    logs: dict[str, Logged] = field(default_factory=dict, metadata=OPTIONAL)
    unsupported: bool | None = field(default=None, metadata=OPTIONAL)  # As `raises` shows.
    # The inputs that the call changes by design, each with what it then holds.
    inputs: dict[str, Changed] = field(default_factory=dict, metadata=OPTIONAL)
    or_raises: Raises | None = field(default=None, metadata=OPTIONAL)  # In place of the result.

    def stated(self) -> set[str]:
        """The checks that this expectation speaks of. Values imply a shape."""
        checks = {key for key, value in vars(self).items() if value not in (None, {})}
        for clauses in (self.every, *(self.outputs or ())):
            checks |= {key for key, value in vars(clauses).items() if value is not None}
        if "values" in checks:
            checks.add("shape")
        return (checks & CHECKS.keys()) - {"device"}  # That key asks for nothing: it allows.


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
class Baseline:
    """Stands for what one release of Keras does on a backend and device."""

    PREFIX: ClassVar[str] = "the baseline "

    release: str
    backend: str
    device: str  # Such as `cpu@0.11.2`, if the release's baseline has another framework's version.
    modes: tuple[str, ...] = ()  # Those of the spec in which it has observed it.
    # A GPU's results depend on its model and on the framework's version, so these say which it saw.
    gpu: str = field(default="", metadata=OPTIONAL)
    framework: str = field(default="", metadata=OPTIONAL)
    # Cases of the spec, each with one of those modes.
    unobserved: tuple[tuple[str, ...], ...] = field(default=(), metadata=OPTIONAL)

    @property
    def name(self) -> str:
        return f"{self.release}/{self.backend}-{self.device}"

    @property
    def source(self) -> str:
        return self.PREFIX + self.name

    @property
    def numbers(self) -> tuple[int, ...]:
        return release_numbers(self.release)


def release_numbers(version: str) -> tuple[int, ...]:
    """A nightly counts as the release that it leads to."""
    return tuple(int(number) for number in re.findall(r"\d{1,9}", version)[:3])


def file_of(source: str) -> str:
    """Of an entry or a pin. A file's pins are about its own entries."""
    return source.rpartition(":")[0] or source


@dataclass(frozen=True)
class KnownBug:
    when: Condition
    fails: tuple[str, ...]
    because: str
    source: str  # file:line, or a baseline's
    match: str | None = None
    issues: tuple[str, ...] = ()
    rule: str | None = None
    replaces: bool = False  # Whether, where it holds, those of earlier files do not.
    step: str = field(default="", metadata=OPTIONAL)  # The one that fails, if the entry says.
    is_unstable: bool = field(default=False, metadata=OPTIONAL)  # Its wrong values vary.
    cause: str = field(default="", metadata=OPTIONAL)  # The name that its twins share.
    severity: str = field(default="", metadata=OPTIONAL)  # One of SEVERITIES.
    owner: str = field(default="", metadata=OPTIONAL)  # The project whose code must change.
    is_shared: bool = field(default=False, metadata=OPTIONAL)  # All of Keras's backends have it.
    is_optional: bool = field(default=False, metadata=OPTIONAL)  # From a borrowed baseline.
    is_listed: InitVar[bool] = False  # A stored contract may have this key, which is dropped.

    @property
    def is_in_baseline(self) -> bool:
        return self.source.startswith(Baseline.PREFIX)


@dataclass(frozen=True)
class Symptom:
    """One thing that a bug does."""

    of: str  # The check, and what it is about.
    says: str = ""  # Such as the wrong dtype, or the exception.
    at: np.ndarray | None = None  # The positions of wrong values, counted through the whole array.
    gives: np.ndarray | None = None  # The values there.
    # For a failure to load, the first line of its message. A stored pin may hold that.
    headline: str = field(default="", metadata=OPTIONAL)


@dataclass(frozen=True)
class Pin:
    """A symptom that a case's known bugs have on some backends, in some modes."""

    targets: tuple[str, ...]  # Each is a backend, or a backend and a device such as `jax/cuda`.
    modes: tuple[str, ...]
    symptom: Symptom
    source: str  # file:line, or a baseline's
    is_listed: InitVar[bool] = False  # A stored contract may have this key, which is dropped.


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
    known: tuple[KnownBug, ...] = ()  # The spec's, then the baselines', then an expectation file's.
    masking: tuple[str, ...] = ()
    # Each has its own call, line, expectation and `except` entries. The case's are the last one's.
    steps: tuple[CaseContract, ...] = field(default=(), metadata=OPTIONAL)
    step: str = field(default="", metadata=OPTIONAL)  # Its name, if this is one of those.
    has_masked_integers: bool = field(default=False, metadata=OPTIONAL)
    pins: tuple[Pin, ...] = field(default=(), metadata=OPTIONAL)
    # `backends` or `modes`, where a run too must find the aspects in `compare` equal.
    across: str = field(default="", metadata=OPTIONAL)
    is_read: bool = field(default=False, metadata=OPTIONAL)  # Its call reads what `write` left.
    write: tuple[str, ...] = field(default=(), metadata=OPTIONAL)  # As the plan has them.
    # The line of each expression that makes a layer, and of each in `write`.
    lines: dict[str, int] = field(default_factory=dict, metadata=OPTIONAL)
    # Whether its results pass through the spec's own Python, or a method such as `predict`.
    may_give_arrays: bool = field(default=False, metadata=OPTIONAL)
    draws: bool = field(default=False, metadata=OPTIONAL)  # Random numbers.
    law: str = field(default="", metadata=OPTIONAL)  # The title of the one that made this case.

    @property
    def parts(self) -> tuple[CaseContract, ...]:
        return self.steps or (self,)

    @property
    def has_result(self) -> bool:
        """A step that expects nothing of its outputs may return anything."""
        return bool(set(self.compare) & set(OF_OUTPUTS))


@dataclass(frozen=True)
class Contract:
    name: str
    path: str
    title: str
    cases: tuple[CaseContract, ...]
    since: str | None = None
    issues: tuple[str, ...] = ()
    # What is legal and probably a slip. Each reads `file:line: cause`.
    warnings: tuple[str, ...] = field(default=(), metadata=OPTIONAL)
    # The file that `python` names, and then those beside it that it imports.
    python_files: tuple[str, ...] = field(default=(), metadata=OPTIONAL)
    baselines: tuple[Baseline, ...] = field(default=(), metadata=OPTIONAL)
    # Whether a fix, or a failure that has moved on, is listed and not red.
    regressions_only: bool = field(default=False, metadata=OPTIONAL)
    # Only under `--config=quick`: the cases and modes that it leaves out, by backend.
    not_quick: dict[str, tuple[tuple[str, ...], ...]] = field(
        default_factory=dict, metadata=OPTIONAL
    )

    def left_out_for(self, backend: str, device: str = "cpu") -> dict[tuple[str, str], str]:
        """The cases and modes that Bazel does not observe, each with the reason."""
        runs = self.not_quick.get(quick_tier_of(backend), ())
        found = {(run[0], run[1]): "it is not in the quick tier" for run in runs}
        is_on_a_plugin = backend not in SHIPPED and device == "cpu"
        return found | self._left_out_for_plugin(backend) if is_on_a_plugin else found

    def _left_out_for_plugin(self, plugin: str) -> dict[tuple[str, str], str]:
        """Bazel never keeps a crash or a timeout, so the test could not be green with one."""
        own = (x for x in self.baselines if (x.backend, x.device) == (plugin, "cpu"))
        if not (baseline := max(own, key=lambda one: one.numbers, default=None)):
            return {}
        found = {}
        for case in self.cases:
            for mode in (name for name in case.modes if not MODES[name].move):
                if mode not in baseline.modes or (case.name, mode) in baseline.unobserved:
                    found[case.name, mode] = f"{baseline.source} does not cover it"
            for bug in (one for one in case.known if one.source == baseline.source):
                for mode in (bug.when.modes or ()) if {"crash", "timeout"} & {*bug.fails} else ():
                    found[case.name, mode] = f"it would end in a {bug.fails[0]} ({bug.cause})"
        return found
