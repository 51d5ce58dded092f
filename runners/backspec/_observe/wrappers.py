"""The function, layer and model that carry a call into a mode. None of them casts anything."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import keras

from backspec._observe import masks, tensors
from backspec._observe.program import Program, setting_up
from backspec.adapter import Adapter

Results = list[tuple[Any, Any]]  # Each output with its mask.


def results_of(returned: Any) -> Results:
    leaves = tensors.flatten(returned)
    return [(leaf, masks.get_mask(leaf) if tensors.is_tensor(leaf) else None) for leaf in leaves]


class Carrier:
    """The call as a function from a list of tensors to a dict of tensors, which anything can trace.

    Masks are attached and read inside it. What is not a tensor stays behind, as it was.
    """

    def __init__(self, program: Program, adapter: Adapter, with_masks: bool = True) -> None:
        self.program = program
        self.adapter = adapter
        self.with_masks = with_masks
        self.call = program.call
        self.leaves: list[Any] = []
        self.inside_compiler = False

    def arguments(self, symbolic: bool = False) -> list[Any]:
        """With one to spare where there are no inputs: a layer needs one, and dynamo skips code
        that has no tensor."""
        if symbolic:
            return self.program.symbolic_arguments() or [keras.KerasTensor((1,), "float32")]
        return self.program.arguments() or [keras.ops.zeros((1,), "float32")]

    def run(self, arguments: list[Any]) -> dict[str, Any]:
        self.inside_compiler = self.adapter.inside_compiler(arguments[0])
        carried = {}
        leaves = []
        for n, (leaf, mask) in enumerate(results_of(self.call(*self.program.inputs(arguments)))):
            if tensors.is_tensor(leaf):
                carried[f"output{n}"] = leaf.value if isinstance(leaf, keras.Variable) else leaf
                leaf = None
            if mask is not None and self.with_masks:
                carried[f"mask{n}"] = mask
            leaves.append(leaf)
        self.leaves = leaves
        return carried

    def total(self, arguments: list[Any]) -> Any:
        return _sum_of_floats(self.run(arguments))

    def results(self, carried: dict[str, Any]) -> Results:
        return [
            (carried.get(f"output{n}", leaf), carried.get(f"mask{n}"))
            for n, leaf in enumerate(self.leaves)
        ]


def _sum_of_floats(carried: dict[str, Any]) -> Any:
    total = keras.ops.zeros((), "float32")
    for output in carried.values():
        if "float" in str(output.dtype):
            total = total + keras.ops.sum(keras.ops.cast(output, "float32"))
    return total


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
    def compute_loss(
        self, x: Any = None, y: Any = None, y_pred: Any = None, *others: Any, **options: Any
    ) -> Any:
        return sum(self.losses, _sum_of_floats(y_pred))


class AttachMask(keras.Layer):  # type: ignore[misc]
    """Gives a functional model's input its mask, which arrives as a second input."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{**options, "autocast": False})
        self.supports_masking = True

    def call(self, pair: list[Any]) -> Any:
        return keras.ops.copy(pair[0])

    def compute_mask(self, pair: list[Any], previous_mask: Any = None) -> Any:
        return pair[1]

    def compute_output_spec(self, pair: list[Any]) -> Any:
        return keras.KerasTensor(pair[0].shape, pair[0].dtype)


def functional_model(program: Program, masks_as_inputs: bool) -> Any:
    """Takes the program's arguments, or else its inputs with their masks attached."""
    sources = program.symbolic_arguments(lambda shape, t: keras.Input(batch_shape=shape, dtype=t))
    inputs = sources[: len(program.case.inputs)]
    if masks_as_inputs:
        for position, mask in zip(program.masked, sources[len(inputs) :], strict=True):
            inputs[position] = AttachMask()([inputs[position], mask])
    outputs = tensors.flatten(program.call(*inputs))
    with setting_up("wire the call into a functional model"):
        return keras.Model(bare(sources if masks_as_inputs else inputs), bare(outputs))


def bare(items: list[Any]) -> Any:
    """One tensor goes without its list, as people write it."""
    return items[0] if len(items) == 1 else items
