"""A functional model of the call, inside a custom layer."""

from __future__ import annotations

from backspec._observe.modes import functional
from backspec._observe.step import Step
from backspec._observe.tensors import Results
from backspec._observe.wrappers import CustomLayer


def run_step(step: Step) -> Results:
    model = functional.wire(step, masks_as_inputs=False)
    carrier = step.carrier(lambda *inputs: model(functional.bare(list(inputs))))
    layer = CustomLayer(carrier.run, {"model": model})
    layer.build(None)
    arguments, variables = step.arguments(at_least_one=True), step.program.variables()
    with step.under_test(carrier):
        if step.compiled:
            carried = step.adapter.jit(lambda arguments: layer(arguments), arguments, variables)
        else:
            carried = layer(arguments)
    return carrier.results(carried)
