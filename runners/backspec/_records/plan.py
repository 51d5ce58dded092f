"""A plan says what to run. It holds no expectation and no line number, so that editing those
leaves its bytes, and the cached observation, as they were."""

from __future__ import annotations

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

    @property
    def keywords(self) -> dict[str, Any]:
        """What tells `convert_to_tensor`, `KerasTensor` and `Input` which kind of tensor it is."""
        return {"dtype": self.dtype}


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
    def masked(self) -> list[str]:
        return [name for name, tensor in self.inputs.items() if tensor.mask is not None]


@dataclass(frozen=True)
class Plan:
    cases: tuple[CasePlan, ...]
