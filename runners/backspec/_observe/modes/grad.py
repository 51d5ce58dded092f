"""The gradients of the sum of the call's float outputs."""

from __future__ import annotations

from backspec._observe.step import Step
from backspec._observe.tensors import Results


def run_step(step: Step) -> Results:
    positions = [list(step.case.inputs).index(name) for name in step.case.differentiate]
    carrier = step.carrier(step.adapter._convert(step.call) if step.compiled else None)
    arguments = step.arguments(at_least_one=True)
    with step.under_test(carrier):
        gradients = step.adapter.gradients(carrier.total, arguments, positions, step.compiled)
    step.note_gradients(gradients)
    return []
