"""The function, layer and model that carry a call into a mode. None of them casts anything."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import keras

from backspec._observe import tensors
from backspec._observe.program import Program
from backspec._observe.tensors import Results
from backspec.adapter import Adapter


class Carrier:
    """The call as a function from a list of tensors to a dict of tensors, which anything can trace.

    Masks are attached and read inside it. What is not a tensor stays behind, as it was.
    """

    def __init__(
        self, call: Callable[..., Any], program: Program, adapter: Adapter, with_masks: bool
    ) -> None:
        self.call = call
        self.program = program
        self.adapter = adapter
        self.with_masks = with_masks
        self.leaves: list[Any] = []
        self.inside_compiler = False
        self.float_shapes: dict[str, Any] = {}  # Of the outputs that `total` has added up.

    def run(self, arguments: list[Any]) -> dict[str, Any]:
        self.inside_compiler = self.adapter.inside_compiler(arguments[0])
        carried = {}
        leaves = []
        returned = self.call(*self.program.inputs(arguments))
        for n, (leaf, mask) in enumerate(tensors.results_of(returned)):
            if tensors.is_tensor(leaf):
                carried[f"output{n}"] = leaf.value if isinstance(leaf, keras.Variable) else leaf
                leaf = None
            if mask is not None and self.with_masks:
                carried[f"mask{n}"] = mask
            leaves.append(leaf)
        self.leaves = leaves
        return carried

    def total(self, arguments: list[Any]) -> Any:
        return self.add_up(self.run(arguments), arguments)

    def add_up(self, carried: dict[str, Any], arguments: list[Any]) -> Any:
        """Any arguments after the call's own are the cotangents of its float outputs."""
        cotangents = list(arguments[self.program.argument_count :])
        if not cotangents:
            self.float_shapes = {k: x.shape for k, x in tensors.floats_among(carried).items()}
        return tensors.sum_of_floats(carried, cotangents)

    def results(self, carried: dict[str, Any]) -> Results:
        return [
            (carried.get(f"output{n}", leaf), carried.get(f"mask{n}"))
            for n, leaf in enumerate(self.leaves)
        ]


def _wrapper(base: Any) -> Any:
    class Wrapper(base):  # type: ignore[misc]
        def __init__(self, run: Callable[[list[Any]], Any], parts: dict[str, Any]) -> None:
            super().__init__(dtype="float32", autocast=False)
            self.run = run
            # So that Keras finds their variables, and asks whether they support jit.
            self.parts = [part for part in parts.values() if hasattr(part, "variables")]

        def build(self, input_shape: Any) -> None:
            self.built = True

        # Keras hands `training` down only through layers that take it.
        def call(self, arguments: list[Any], training: bool | None = None) -> Any:
            return self.run(arguments)

    return Wrapper


CustomLayer = _wrapper(keras.Layer)


class CustomModel(_wrapper(keras.Model)):  # type: ignore[misc]
    add_up: Callable[[dict[str, Any], list[Any]], Any]  # The carrier's.

    def compute_loss(
        self, x: Any = None, y: Any = None, y_pred: Any = None, *others: Any, **options: Any
    ) -> Any:
        return sum(self.losses, self.add_up(y_pred, x))
