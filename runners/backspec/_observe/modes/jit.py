"""The call under the backend's compiler."""

from __future__ import annotations

from backspec._observe.step import Attempt, Step
from backspec._observe.tensors import Results
from backspec._observe.wrappers import Carrier
from backspec.adapter import Function


def prepare(step: Step) -> Attempt:
    carrier = step.carrier(step.adapter._convert(step.call))
    return compiling(step, carrier, carrier.run)


def compiling(step: Step, carrier: Carrier, function: Function) -> Attempt:
    def attempt() -> Results:
        arguments, variables = step.arguments(at_least_one=True), step.program.variables()
        with step.under_test():
            carried = step.adapter.jit(function, arguments, variables)
        return carrier.results(carried)

    return attempt
