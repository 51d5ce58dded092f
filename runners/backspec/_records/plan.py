"""A plan says what to run. It holds no expectation and no line number, so that editing those
leaves its bytes, and the cached observation, as they were."""

from __future__ import annotations

import ast
import functools
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from backspec._records.store import OPTIONAL

KERAS_MODULES = (
    *("ops", "layers", "losses", "metrics", "activations", "initializers", "random"),
    *("optimizers", "callbacks", "regularizers", "constraints"),
)

Shape = tuple[int | None, ...]
WEIGHTED = "random cotangent"  # The variant of `grad` and `fit` that uses one.


def cotangent(output: int, shape: tuple[int, ...]) -> np.ndarray:
    """Weights for the elements of an output. A plain sum has no gradient behind a softmax, and the
    same one for any order of the elements."""
    # RandomState's stream is frozen, so every environment draws the same numbers.
    drawn = np.asarray(np.random.RandomState(output).uniform(-1, 1, shape))
    return np.asarray(drawn + np.copysign(0.5, drawn), np.float32)


@dataclass(frozen=True)
class Tensor:
    values: np.ndarray  # Rounded to `dtype`. Types that NumPy lacks are held as float32.
    dtype: str
    shape: Shape  # What symbolic modes see.
    mask: np.ndarray | None = None
    # `sparse` or `ragged`. `values` are dense all the same, with zeros where it stores nothing.
    storage: str = field(default="", metadata=OPTIONAL)
    lengths: tuple[int, ...] = field(default=(), metadata=OPTIONAL)  # Of a ragged one's rows.

    @property
    def keywords(self) -> dict[str, Any]:
        """What tells `KerasTensor` and `Input` which kind of tensor it is."""
        return {"dtype": self.dtype} | ({self.storage: True} if self.storage else {})

    @property
    def stored(self) -> np.ndarray:
        """Which positions a sparse or a ragged one holds."""
        if self.storage == "sparse":
            return np.asarray(self.values != np.zeros((), self.values.dtype))
        rows = np.arange(self.values.shape[1]) < np.array(self.lengths)[:, None]
        return np.broadcast_to(rows.T, self.values.shape[::-1]).T


@dataclass(frozen=True)
class LayerPlan:
    name: str
    make: str
    weights: tuple[np.ndarray, ...] = ()
    # Expressions that run once it is made: its `build`, and its `compile`.
    then: tuple[str, ...] = field(default=(), metadata=OPTIONAL)


@dataclass(frozen=True)
class Weight:
    layer: str
    position: int  # In the order of `set_weights`.


@dataclass(frozen=True)
class Export:
    model: str = ""  # The layer that is exported, in place of a model of the call.
    options: str = ""  # An expression for more keyword arguments of `export`.
    by_name: bool = False  # Whether the file must know its inputs by the spec's names.
    format: str = ""  # Set for the writer.


@dataclass(frozen=True)
class CasePlan:
    name: str
    call: str
    modes: tuple[str, ...]
    inputs: dict[str, Tensor]
    params: dict[str, str]  # As Python literals, which keep tuples and NaN apart as JSON cannot.
    layers: tuple[LayerPlan, ...]
    config: dict[str, str]
    symbols: tuple[str, ...]  # The Keras names that the expressions use, such as `ops.sort`.
    differentiate: tuple[str, ...] = ()
    python: str = ""  # The source of the Python file beside the spec.
    # In a case with steps, the calls of all but the last, which is `call`.
    earlier_calls: tuple[str, ...] = field(default=(), metadata=OPTIONAL)
    # For `masking: consumes`: more values for the masked inputs, by what fills their gaps.
    fillings: dict[str, dict[str, np.ndarray]] = field(default_factory=dict, metadata=OPTIONAL)
    # The source of each file beside the spec that its Python file imports, by module name.
    modules: dict[str, str] = field(default_factory=dict, metadata=OPTIONAL)
    # Those whose gradients are wanted, besides the inputs in `differentiate`.
    differentiate_weights: dict[str, Weight] = field(default_factory=dict, metadata=OPTIONAL)
    writing: CasePlan | None = field(default=None, metadata=OPTIONAL)  # The case's `write`.
    export: Export | None = field(default=None, metadata=OPTIONAL)
    # For the reader of a moving mode: the bytes of each file that the writer left, by its path.
    files: dict[str, np.ndarray] = field(default_factory=dict, metadata=OPTIONAL)
    backends: tuple[str, ...] = field(default=(), metadata=OPTIONAL)  # Empty if it is for all.
    # The bytes of each file beside the spec that its code names, by its path from there.
    data: dict[str, np.ndarray] = field(default_factory=dict, metadata=OPTIONAL)
    needs: tuple[str, ...] = field(default=(), metadata=OPTIONAL)  # Modules, besides the backend.

    @property
    def sources(self) -> tuple[str, ...]:
        """All the Python that it runs, but for that of its `writing`."""
        made = (source for layer in self.layers for source in (layer.make, *layer.then))
        options = self.export.options if self.export else ""
        own = (self.python, *self.modules.values())
        return (*self.calls, *self.params.values(), *made, options, *own)

    @property
    def strings(self) -> frozenset[str]:
        """The literal ones in `sources`."""
        return frozenset[str]().union(*map(_strings_in, self.sources))

    @property
    def builds_itself(self) -> bool:
        return any(layer.then for layer in self.layers)

    @property
    def gradients(self) -> tuple[str, ...]:
        """Their names, in the order in which the mode `grad` gives them."""
        return (*self.differentiate, *self.differentiate_weights)

    @property
    def calls(self) -> tuple[str, ...]:
        return (*self.earlier_calls, self.call)

    @property
    def arguments(self) -> list[Tensor]:
        """What a mode hands to the call: the inputs, and then the masks of those that have one.
        Attached to a tensor, a mask would not cross into a compiled function or a model."""
        masks = [
            Tensor(tensor.mask, "bool", tensor.shape[: tensor.mask.ndim])
            for tensor in self.inputs.values()
            if tensor.mask is not None
        ]
        return [*self.inputs.values(), *masks]

    @property
    def argument_names(self) -> list[str]:
        return [*self.inputs, *(f"{name}_mask" for name in self.masked)]

    @property
    def masked(self) -> list[str]:
        return [name for name, tensor in self.inputs.items() if tensor.mask is not None]


@dataclass(frozen=True)
class Plan:
    cases: tuple[CasePlan, ...]


@functools.lru_cache(maxsize=1024)
def _strings_in(source: str) -> frozenset[str]:
    try:
        nodes = ast.walk(ast.parse(source))
    except SyntaxError:  # It is written for a newer Python, which running it will report.
        return frozenset()
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    return frozenset(value for value in values if isinstance(value, str))
