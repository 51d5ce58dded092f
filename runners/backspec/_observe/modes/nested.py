"""A functional model of the call, inside a custom layer."""

from __future__ import annotations

from backspec._observe.modes import functional, jit
from backspec._observe.step import Attempt, Step
from backspec._observe.tensors import Results
from backspec._observe.wrappers import CustomLayer


def prepare(step: Step) -> Attempt:
    model = functional.wire(step, masks_as_inputs=False)
    carrier = step.carrier(lambda *inputs: model(functional.bare(list(inputs))))
    layer = CustomLayer(carrier.run, {"model": model})
    layer.build(None)

    def attempt() -> Results:
        arguments = step.arguments(at_least_one=True)
        with step.under_test():
            carried = layer(arguments)
        return carrier.results(carried)

    return jit.compiling(step, carrier, lambda given: layer(given)) if step.compiled else attempt
