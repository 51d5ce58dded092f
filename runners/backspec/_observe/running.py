"""Runs one case in one mode."""

from __future__ import annotations

import contextlib
import dataclasses
import importlib.util
from collections.abc import Generator
from typing import Any

from backspec._observe import case_files, tensors, tracebacks, trainers, trial_sum
from backspec._observe.errors import Raised, SetupError, setting_up
from backspec._observe.messages import message
from backspec._observe.modes import save
from backspec._observe.process import resources
from backspec._observe.program import Program
from backspec._observe.step import Attempt, Step
from backspec._records.modes import HALVES, MODES, Mode
from backspec._records.observation import Outcome
from backspec._records.plan import CasePlan
from backspec.adapter import Adapter

_MODES = {name: mode for name, mode in (MODES | HALVES).items() if not mode.move}
_RUNNERS = {
    mode.name: importlib.import_module(f"{__package__}.modes.{mode.runner}").prepare
    for mode in _MODES.values()
}


class _DeviceLost(BaseException):  # So that it does not count as a failure to set up.
    """A call's kernel failed, and nothing more can run in this process."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


def observe(case: CasePlan, mode: str, adapter: Adapter) -> Outcome:
    if lack := _lacking(case, _MODES[mode], adapter):
        return Outcome(case.name, mode, "unsupported", lack)
    outcomes: list[Outcome] = []
    tracebacks.start_case()
    try:
        steps = contextlib.closing(_run_steps(case, _MODES[mode], adapter))
        with setting_up("set the case up"), adapter._placing(), steps as running:
            for outcome in running:
                if outcome.ending == "unsupported":  # The steps before it still count.
                    return dataclasses.replace(outcome, steps=tuple(outcomes))
                outcomes.append(outcome)
    except _DeviceLost as lost:
        outcomes += _cut_short(lost.outcome, len(case.calls) - len(outcomes) - 1)
    except SetupError as error:
        if lack := resources.shortage(error):  # It must neither be cached nor satisfy `raises`.
            return Outcome(case.name, mode, "crash", f"the machine ran short: {lack}")
        origin = tracebacks.origin(error)
        outcomes.append(Outcome(case.name, mode, "broken", message(error), origin=origin))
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


# CPython keeps its frames in blocks of 16 KB, and maps or unmaps one whenever the stack crosses a
# block's end. Tracers recurse deeply, and do so all the time. A frame of 1 MB gets a block of 2 MB,
# whose other half then holds all the frames above it.
observe.__code__ = observe.__code__.replace(co_stacksize=1 << 17)


def _cut_short(outcome: Outcome, later_steps: int) -> list[Outcome]:
    """What could not run must not pass, even where the exception is the one that is expected."""
    unrun = Outcome(outcome.case, outcome.mode, "broken", "a failed kernel made the GPU unusable")
    others = [dataclasses.replace(unrun, run=run) for run in _MODES[outcome.mode].runs]
    rest = tuple(other for other in others if other.run != outcome.run)
    return [dataclasses.replace(outcome, others=rest), *[unrun] * bool(later_steps)]


def _lacking(case: CasePlan, mode: Mode, adapter: Adapter) -> str | None:
    if case.backends and adapter.name not in case.backends:
        return f"it is only for {', '.join(case.backends)}"
    if not _runs(mode, adapter):
        return f"{adapter.name} has no {mode.name} mode"
    for module in case.needs:
        if not importlib.util.find_spec(module):
            return f"it needs {module}, which is not installed"
    for tensor in case.inputs.values():
        is_scipy = mode.takes_arrays and tensor.storage == "sparse"
        if tensor.storage and not is_scipy and not adapter._can_store(tensor.storage):
            return f"{adapter.name} has no {tensor.storage} tensors"
    if adapter._declares("SUPPORTS_COMPLEX_DTYPES") is False and _is_complex(case):
        return f"{adapter.name} has no complex tensors"
    return save.lacking(case.export, adapter.name) if case.export and mode.name == "save" else None


def _is_complex(case: CasePlan) -> bool:
    dtypes = (*(x.dtype for x in case.inputs.values()), *case.strings)
    return "ops.view_as_complex" in case.symbols or bool({"complex64", "complex128"} & {*dtypes})


def _runs(mode: Mode, adapter: Adapter) -> list[str]:
    """Those of the mode that this backend can make."""
    if mode.runner == "grad" and not adapter._has_gradients():
        return []
    if mode.runner == "fit" and adapter._declares("SUPPORTS_GRADIENT") is False:
        return []
    return [run for run, compiled in mode.runs.items() if adapter.compiler or not compiled]


def _surroundings(
    mode: Mode, adapter: Adapter
) -> contextlib.AbstractContextManager[trainers.Trainers | None]:
    if mode.name in HALVES:
        trainers.restart_names()
        return contextlib.nullcontext()
    return trainers.watching(adapter, mode) if mode.trains else contextlib.nullcontext()


def _run_steps(case: CasePlan, mode: Mode, adapter: Adapter) -> Generator[Outcome]:
    """An outcome for each step. A mode that makes two runs has only one step."""
    by_run: list[Outcome] = []
    shapes: dict[str, Any] = {}
    for run in _runs(mode, adapter):
        program = Program(case, adapter)
        # In a folder of its own, no run can pass on a file that an earlier one wrote.
        with case_files.unpacked(case.data | case.files), _surroundings(mode, adapter) as held:
            try:
                with adapter._building():
                    if mode.symbolic:
                        program.make_layers()
                    elif mode.name != "load":  # Its layers come from the file.
                        program.build_layers(mode.takes_arrays)
            except Raised as raised:  # By a constructor, which counts as part of the first step.
                yield _raised(Step(program, 0, mode, run, shapes), raised)
                return
            with program.building_late(mode.takes_arrays):
                for position in range(len(case.calls)):
                    outcome = _run_step(Step(program, position, mode, run, shapes, held))
                    if run:
                        by_run.append(outcome)
                    else:
                        yield outcome
    if by_run:
        yield _joined(by_run)


def _run_step(step: Step) -> Outcome:
    # A symbolic call computes nothing but the first weights of its layers.
    building = step.adapter._building() if step.mode.symbolic else contextlib.nullcontext()
    may_repeat = step.case.fillings or not step.mode.has_outputs
    start = _values_of_variables(step.program) if may_repeat else []
    others = []
    try:
        with building:
            attempt = _RUNNERS[step.mode.name](step)
            with step.watching_compiler():
                outcome = _attempt(step, attempt)
                for variant in step.further_variants():
                    for variable, values in start:
                        variable.assign(values)
                    step.begin(variant)
                    try:
                        others.append(_attempt(step, attempt))
                    except Raised as raised:
                        others.append(_raised(step, raised))
    except Raised as raised:
        outcome = _raised(step, raised)
    return dataclasses.replace(outcome, others=tuple(others), **step.proof)


def _attempt(step: Step, attempt: Attempt) -> Outcome:
    results, program = attempt(), step.program
    if program.unbuilt_because and program.variables():
        program.require_built()
    if not step.mode.symbolic and not step.mode.returns_arrays:
        step.note_devices([value for value, _ in results])
    step.note_state()
    return step.returned(results)


def _values_of_variables(program: Program) -> list[tuple[Any, Any]]:
    return [(variable, tensors.to_numpy(variable.value)) for variable in program.variables()]


def _raised(step: Step, raised: Raised) -> Outcome:
    if resources.shortage(raised.error):
        raise SetupError("the machine ran short") from raised.error
    if trial_sum.trouble(step.adapter):
        raise _DeviceLost(
            dataclasses.replace(step.raised(raised, reads_inputs=False), **step.proof)
        )
    trains = step.mode.takes_arrays or step.mode.runner == "fit"
    if trains and (lack := trainers.lacking(step.adapter, raised.error)):
        return Outcome(step.case.name, step.mode.name, "unsupported", lack)
    return step.raised(raised)


def _joined(runs: list[Outcome]) -> Outcome:
    """One outcome for the eager and the compiled run. If one raised, it stands for both."""
    variants = [other for run in runs for other in run.others]
    runs = [dataclasses.replace(run, others=()) for run in runs]
    for run in runs:
        if run.ending == "raised":
            rest = [other for other in runs if other is not run]
            return dataclasses.replace(run, others=(*rest, *variants))
    if len(runs) == 1:  # There is no compiler.
        return dataclasses.replace(runs[0], others=tuple(variants))
    eager, compiled = runs
    return dataclasses.replace(
        compiled,
        run="",
        gradients=eager.gradients | compiled.gradients,
        state=eager.state | compiled.state,
        devices=tuple(sorted({*eager.devices, *compiled.devices})),
        arrays="some" if eager.arrays == "some" else compiled.arrays,
        changed_inputs=tuple(sorted({*eager.changed_inputs, *compiled.changed_inputs})),
        input_changes=eager.input_changes | compiled.input_changes,
        others=tuple(variants),
    )
