"""The call in a custom layer, whose output shapes the backend must infer."""

from __future__ import annotations

from backspec._observe.step import Step
from backspec._observe.tensors import Results
from backspec._observe.wrappers import CustomLayer


def run_step(step: Step) -> Results:
    carrier, arguments = step.carrier(), step.arguments(at_least_one=True)
    layer = CustomLayer(carrier.run, step.program.layers)
    with step.adapter._tracing(), step.under_test():
        carried = layer(arguments)
    return carrier.results(carried)
