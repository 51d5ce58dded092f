"""The gradients of the sum of the call's float outputs."""

from __future__ import annotations

from backspec._observe.step import Attempt, Step
from backspec._observe.tensors import Results


def prepare(step: Step) -> Attempt:
    positions = [list(step.case.inputs).index(name) for name in step.case.differentiate]
    carrier = step.carrier(step.adapter._convert(step.call) if step.compiled else None)

    def attempt() -> Results:
        arguments = [*step.arguments(at_least_one=True), *step.cotangents()]
        with step.under_test():
            gradients = step.adapter.gradients(carrier.total, arguments, positions, step.compiled)
        step.note_gradients(gradients)
        return []

    return attempt
