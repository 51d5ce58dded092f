"""The call as it is, on real or symbolic tensors."""

from __future__ import annotations

from backspec._observe import tensors
from backspec._observe.step import Attempt, Step


def prepare(step: Step) -> Attempt:
    def attempt() -> tensors.Results:
        inputs = step.program.inputs(step.arguments())
        with step.under_test():
            returned = step.call(*inputs)
        return tensors.results_of(returned)

    return attempt
