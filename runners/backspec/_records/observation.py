"""An observation says what one backend did with a plan."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from backspec._records.plan import Shape
from backspec._records.store import OPTIONAL

# `broken`: the case could not be set up or read back, so nothing is known about the call.
Ending = Literal["returned", "raised", "broken", "unsupported", "crash", "timeout", "not-run"]
UNREAD = "a variable that is too large or cannot be read"  # In place of its dtype.
# How a frame names the spec's own files, as a plan knows no path: its expressions, what starts
# the name of any Python file of its author's, and the one that its key `python` names.
CALL, BESIDE = "<call>", "<spec>/"
PYTHON = f"{BESIDE}<python>"


@dataclass(frozen=True)
class Output:
    shape: Shape
    dtype: str
    values: np.ndarray | None = None
    mask: Output | None = None
    # A Python value or a variable, which a compiled function cannot hand back as it is.
    is_plain: bool = field(default=False, metadata=OPTIONAL)
    storage: str = field(default="", metadata=OPTIONAL)  # `sparse` or `ragged`, unless it is dense.


@dataclass(frozen=True)
class VariableState:
    layer: str
    name: str
    value: Output


@dataclass(frozen=True)
class ModelInput:
    name: str
    shape: Shape
    dtype: str


@dataclass(frozen=True)
class LayerFacts:
    """What `check` must know of a layer to call it."""

    name: str
    parameters: tuple[str, ...]  # The positional ones of its `call`.
    takes_one: bool  # Whether several inputs go into one list or dict.
    inputs: tuple[ModelInput, ...]  # Only some models know theirs.
    keyed: bool  # Whether those come in a dict.
    parts: int  # Its inner layers.
    mask_values: tuple[float, ...]  # Of its Masking layers.
    masks_zero: bool
    vocabulary: int | None  # Of its smallest Embedding.
    trainable: tuple[bool, ...]  # For each weight.


@dataclass(frozen=True)
class Journey:
    """The two sides of a moving mode."""

    writer: str
    reader: str
    writer_version: str
    reader_version: str
    writer_failed: bool = False  # Then the outcome is the writer's, and nothing was read.
    writer_step: int = field(default=0, metadata=OPTIONAL)  # The one of `write` that it stopped at.


@dataclass(frozen=True)
class Frame:
    file: str  # From its package's name on, such as `keras/src/ops/numpy.py`.
    line: int  # A reused observation is older than the last edit, which may have moved it.
    function: str
    code: str

    @property
    def is_in_spec(self) -> bool:
        return self.file.startswith(BESIDE)


@dataclass(frozen=True)
class Origin:
    """Where an exception came from. It explains a failure, and no comparison may depend on it."""

    frame: Frame | None  # The innermost one of Keras, the plugin or the spec's Python.
    traceback: str  # With the causes, and without the last line, which is the outcome's message.
    missing_package: str = field(default="", metadata=OPTIONAL)  # If the spec's Python imports one.
    expression: str = field(default="", metadata=OPTIONAL)  # If one that makes a layer raised.


@dataclass(frozen=True)
class Outcome:
    """One case in one mode, or one step of it."""

    case: str
    mode: str
    ending: Ending
    detail: str = ""  # The exception's message, or why there is no result.
    exception: tuple[str, ...] = ()  # The class's name, then those of its bases.
    outputs: tuple[Output, ...] = ()
    gradients: dict[str, dict[str, Output]] = field(default_factory=dict)  # By run, then by input.
    state: dict[str, tuple[VariableState, ...]] = field(default_factory=dict)  # By run.
    changed_inputs: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()  # Read from the backend's tensors among the results.
    compiler: str | None = None  # Set only on proof that the call went through it.
    bypassed_compiler: bool = False  # The call was sent to the compiler, but ran outside it.
    graph_breaks: int = 0
    # Set if it was not the call that raised, but what the mode does with it, such as saving.
    raised_while: str = field(default="", metadata=OPTIONAL)
    # In a case of several steps, one for each that was reached. The case itself has `returned`.
    steps: tuple[Outcome, ...] = field(default=(), metadata=OPTIONAL)
    # Why the compiler is no proof, although it was entered.
    escaped_compiler: str = field(default="", metadata=OPTIONAL)
    # Each of `changed_inputs`, before and after.
    input_changes: dict[str, tuple[Output, ...]] = field(default_factory=dict, metadata=OPTIONAL)
    # The call again: in another variant, or in the mode's other run if one of the two raised.
    others: tuple[Outcome, ...] = field(default=(), metadata=OPTIONAL)
    run: str = field(default="", metadata=OPTIONAL)  # Set if it is about one run alone.
    variant: str = field(default="", metadata=OPTIONAL)  # WEIGHTED, or one of the plan's fillings.
    # The fingerprint of each file that the spec read from outside its plan and its environment.
    outside_files: dict[str, str] = field(default_factory=dict, metadata=OPTIONAL)
    layer: LayerFacts | None = field(default=None, metadata=OPTIONAL)  # If the call returned one.
    # The entries of a History or a dict that the call returned, in a training mode.
    logs: dict[str, Output] = field(default_factory=dict, metadata=OPTIONAL)
    # What the writer of a moving mode left, until it has been read.
    files: dict[str, np.ndarray] = field(default_factory=dict, metadata=OPTIONAL)
    journey: Journey | None = field(default=None, metadata=OPTIONAL)
    # Whether any results are NumPy arrays and not the backend's tensors. Where an observation does
    # not say, such a result has put `cpu` in `devices`.
    arrays: Literal["", "none", "some"] = field(default="", metadata=OPTIONAL)
    origin: Origin | None = field(default=None, metadata=OPTIONAL, compare=False)

    @property
    def parts(self) -> tuple[Outcome, ...]:
        return self.steps or (self,)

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
    reach: str = field(default="", metadata=OPTIONAL)  # A packed Reach, if one was recorded.
