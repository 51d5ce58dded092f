"""The call wired into a functional model."""

from __future__ import annotations

from typing import Any

import keras

from backspec._observe import tensors
from backspec._observe.errors import setting_up
from backspec._observe.step import Attempt, Step


def prepare(step: Step) -> Attempt:
    return calling(step, wire(step, masks_as_inputs=True))


def calling(step: Step, model: Any) -> Attempt:
    def attempt() -> tensors.Results:
        arguments = bare(step.arguments())
        with step.under_test():
            returned = model(arguments)
        return tensors.results_of(returned)

    return attempt


def wire(step: Step, masks_as_inputs: bool, names: list[str] | None = None) -> Any:
    """A model that takes the case's arguments, or else its inputs with their masks attached."""
    sources = [
        keras.Input(batch_shape=x.shape, name=names[n] if names else None, **x.keywords)
        for n, x in enumerate(step.case.arguments)
    ]
    inputs = sources[: len(step.case.inputs)]
    if masks_as_inputs:
        for position, mask in zip(step.program.masked, sources[len(inputs) :], strict=True):
            inputs[position] = AttachMask()([inputs[position], mask])
    with step.under_test():
        returned = step.call(*inputs)
    with setting_up("wire the call into a functional model"):
        outputs = bare(tensors.flatten(returned))
        return keras.Model(bare(sources if masks_as_inputs else inputs), outputs)


def bare(items: list[Any]) -> Any:
    """One tensor goes without its list, as people write it."""
    return items[0] if len(items) == 1 else items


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
