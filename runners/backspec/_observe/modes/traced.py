"""The call in a custom layer, whose output shapes the backend must infer."""

from __future__ import annotations

from backspec._observe.step import Attempt, Step
from backspec._observe.tensors import Results
from backspec._observe.wrappers import CustomLayer


def prepare(step: Step) -> Attempt:
    carrier = step.carrier()
    layer = CustomLayer(carrier.run, step.program.layers)

    def attempt() -> Results:
        arguments = step.arguments(at_least_one=True)
        with step.adapter._tracing(), step.under_test():
            carried = layer(arguments)
        return carrier.results(carried)

    return attempt
