"""Runs one case in one mode."""

from __future__ import annotations

import contextlib
import importlib
from collections.abc import Iterator

from backspec._observe.errors import Raised, SetupError, setting_up
from backspec._observe.process import resources
from backspec._observe.program import Program
from backspec._observe.step import Step, message
from backspec._observe.tensors import Results
from backspec._records.modes import MODES, Mode
from backspec._records.observation import Outcome
from backspec._records.plan import CasePlan
from backspec.adapter import Adapter

_RUNNERS = {
    mode.name: importlib.import_module(f"{__package__}.modes.{mode.runner}").run_step
    for mode in MODES.values()
}


def observe(case: CasePlan, mode: str, adapter: Adapter) -> Outcome:
    if MODES[mode].compiled and adapter.compiler is None:
        return Outcome(case.name, mode, "unsupported", f"{adapter.name} has no {mode} mode")
    outcomes: list[Outcome] = []
    try:
        with setting_up("set the case up"), adapter._placing():
            for outcome in _run_steps(case, MODES[mode], adapter):
                outcomes.append(outcome)
    except SetupError as error:
        if lack := resources.shortage(error):  # It must neither be cached nor satisfy `raises`.
            return Outcome(case.name, mode, "crash", f"the machine ran short: {lack}")
        outcomes.append(Outcome(case.name, mode, "broken", message(error)))
    if len(outcomes) == 1:
        return outcomes[0]
    return Outcome(
        case.name,
        mode,
        "returned",
        devices=tuple(sorted({device for one in outcomes for device in one.devices})),
        compiler=next((one.compiler for one in outcomes if one.compiler), None),
        graph_breaks=sum(one.graph_breaks for one in outcomes),
        steps=tuple(outcomes),
    )


def _run_steps(case: CasePlan, mode: Mode, adapter: Adapter) -> Iterator[Outcome]:
    """An outcome for each step. A mode that makes two runs has one step, and ends if it raises."""
    steps = [Step(case, mode, adapter) for _ in case.calls]
    for run in mode.runs:
        program = Program(case, adapter)
        try:
            with adapter._building():
                (program.make_layers if mode.symbolic else program.build_layers)()
        except Raised as raised:  # By a constructor, which counts as part of the first step.
            yield _raised(steps[0], raised)
            return
        for position, step in enumerate(steps):
            step.begin(run, program, position)
            try:
                results = _run_step(step)
            except Raised as raised:
                yield _raised(step, raised)
                if len(mode.runs) > 1:
                    return
            else:
                if run == list(mode.runs)[-1]:
                    yield step.returned(results)


def _run_step(step: Step) -> Results:
    mode, program = step.mode, step.program
    # A symbolic call computes nothing but the first weights of its layers.
    with step.adapter._building() if mode.symbolic else contextlib.nullcontext():
        results: Results = _RUNNERS[mode.name](step)
    if program.unbuilt_because and program.variables():
        raise SetupError(f"cannot build the layers ahead of the call: {program.unbuilt_because}")
    if not mode.symbolic and not mode.returns_arrays:
        step.note_devices([value for value, _ in results])
    step.note_state()
    return results


def _raised(step: Step, raised: Raised) -> Outcome:
    if resources.shortage(raised.error):
        raise SetupError("the machine ran short") from raised.error
    return step.raised(raised)
