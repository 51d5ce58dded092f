"""Either side of a case that has `write`: its expressions, on NumPy arrays and beside its files."""

from __future__ import annotations

from backspec._observe.modes import train
from backspec._observe.step import Attempt, Step
from backspec._observe.tensors import Results


def prepare(step: Step) -> Attempt:
    is_writer = step.mode.name == "write"
    doing = f"running {step.case.calls[step.program.calls.index(step.call)]}" * is_writer

    def attempt() -> Results:
        arrays = step.arguments()
        with step.under_test(doing), step.adapter._placing(on_device=False):
            returned = step.call(*arrays)
        results = train.results_of(step, None if is_writer else returned, [])
        if is_writer and step.call is step.program.calls[-1]:
            step.note_files()
        return results

    return attempt
