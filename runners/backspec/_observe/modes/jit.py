"""The call under the backend's compiler."""

from __future__ import annotations

from backspec._observe.step import Step
from backspec._observe.tensors import Results


def run_step(step: Step) -> Results:
    carrier = step.carrier(step.adapter._convert(step.call))
    arguments, variables = step.arguments(at_least_one=True), step.program.variables()
    with step.under_test(carrier):
        carried = step.adapter.jit(carrier.run, arguments, variables)
    return carrier.results(carried)
