"""The gradients of the sum of the call's float outputs."""

from __future__ import annotations

from typing import Any

from backspec._observe import tensors
from backspec._observe.errors import SetupError
from backspec._observe.step import Attempt, Step
from backspec._observe.tensors import Results
from backspec._records.plan import Weight


def prepare(step: Step) -> Attempt:
    positions = [list(step.case.inputs).index(name) for name in step.case.differentiate]
    call = step.adapter._convert(step.call) if step.compiled else step.call
    is_dense = not any(tensor.storage for tensor in step.case.inputs.values())

    def through_dense(*inputs: Any) -> list[Any]:
        """Each backend has its own kind of gradient for a sparse tensor, or none."""
        return list(map(tensors.dense, tensors.flatten(call(*step.program.stored(inputs)))))

    carrier = step.carrier(call if is_dense else through_dense)
    weights = [_trainable(step, *named) for named in step.case.differentiate_weights.items()]

    def attempt() -> Results:
        arguments = [*map(tensors.dense, step.arguments(at_least_one=True)), *step.cotangents()]
        with step.under_test():
            gradients = step.adapter._gradients_with_weights(
                carrier.total, arguments, positions, weights, step.compiled
            )
        step.note_gradients(gradients)
        return []

    return attempt


def _trainable(step: Step, name: str, weight: Weight) -> Any:
    step.program.require_built()
    variable = step.program.variables_of(weight.layer)[weight.position]
    if not variable.trainable:
        raise SetupError(f"a gradient is expected for {name}, which is not trainable")
    return variable
