"""One call in one mode: what the mode's runner is given, and what it learns on the way."""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Callable, Iterator
from typing import Any

import keras
import numpy as np

from backspec._observe import case_files, messages, tensors, tracebacks, trial_sum
from backspec._observe.errors import Raised, setting_up, under_test
from backspec._observe.program import Program
from backspec._observe.tensors import Results
from backspec._observe.trainers import Trainers
from backspec._observe.wrappers import Carrier
from backspec._records.modes import Mode
from backspec._records.observation import UNREAD, LayerFacts, Outcome, Output, VariableState
from backspec._records.plan import WEIGHTED, cotangent
from backspec.adapter import _Proof

# State is recorded whether or not a contract asks for it, so a large variable is left out,
# except where training it is the point.
_MAX_STATE_ELEMENTS = 10_000

Attempt = Callable[[], Results]  # Makes the call once, on `Step.arguments`.


class Step:
    """For one run of the mode. Its call is attempted once for each variant."""

    def __init__(
        self,
        program: Program,
        position: int,
        mode: Mode,
        run: str,
        shapes: dict[str, Any],
        trainers: Trainers | None = None,
    ) -> None:
        """`shapes` are those of the call's float outputs, once some run has found them out."""
        self.program, self.case, self.adapter = program, program.case, program.adapter
        self.call, self.mode, self.compiled = program.calls[position], mode, mode.runs[run]
        self.trainers = trainers  # In a training mode.
        self._run, self._shapes = run, shapes
        self._carrier: Carrier | None = None
        self.proof: dict[str, Any] = {}
        self.begin("")

    def begin(self, variant: str) -> None:
        self.variant = variant
        self._watched: list[tuple[str, Any, np.ndarray]] = []
        self._state: dict[str, tuple[VariableState, ...]] = {}
        self._gradients: dict[str, dict[str, Output]] = {}
        self._devices: set[str] = set()
        self._has_arrays = False
        self._files: dict[str, np.ndarray] = {}
        self.logs: dict[str, Output] = {}

    def arguments(self, at_least_one: bool = False) -> list[Any]:
        """Fresh ones, whose values are noted, to see afterwards whether the call changed them.
        A layer needs at least one, and dynamo skips code that has no tensor."""
        if self.mode.symbolic:
            spare = [keras.KerasTensor((1,), "float32")] * at_least_one
            return self.program.symbolic_arguments() or spare
        program = self.program
        arguments = program.arrays() if self.mode.takes_arrays else program.arguments(self.variant)
        with setting_up("read the inputs"):
            names = [*self.case.inputs, *self.case.masked]
            self._watched += zip(names, arguments, map(tensors.to_numpy, arguments), strict=True)
        return [keras.ops.zeros((1,), "float32")] if at_least_one and not arguments else arguments

    def cotangents(self) -> list[Any]:
        """Ones give the plain sum, from the same compiled code that the random ones then use."""
        drawn = (cotangent(int(key.removeprefix("output")), x) for key, x in self._shapes.items())
        is_random = self.variant == WEIGHTED
        return [keras.ops.convert_to_tensor(x if is_random else np.ones_like(x)) for x in drawn]

    def further_variants(self) -> list[str]:
        """Once the call has returned."""
        if self.mode.has_outputs:
            is_last = self.call is self.program.calls[-1]
            return list(self.case.fillings) if is_last and not self.mode.symbolic else []
        assert self._carrier
        shapes = {key: tuple(shape) for key, shape in self._carrier.float_shapes.items()}
        if not self._shapes and all(None not in shape for shape in shapes.values()):
            self._shapes |= shapes
        return [WEIGHTED] if self._shapes else []

    def carrier(self, call: Callable[..., Any] | None = None) -> Carrier:
        """In a compiled run, it is also what proves that the call was compiled."""
        with_masks = "mask" in self.mode.shows
        self._carrier = Carrier(call or self.call, self.program, self.adapter, with_masks)
        return self._carrier

    @contextlib.contextmanager
    def under_test(self, doing: str = "") -> Iterator[None]:
        """Surrounds the call, and nothing else."""
        with under_test(doing), self.adapter._placing():
            yield
            trial_sum.wait_for_kernels(self.adapter)

    @contextlib.contextmanager
    def watching_compiler(self) -> Iterator[None]:
        if not (self._carrier and self.compiled):
            yield
            return
        with self.adapter._watch_compiler() as watch:
            error = None
            try:
                yield
            except Raised as raised:
                error = raised.error
                raise
            finally:
                self.note_proof(watch(self._carrier.inside_compiler, error))

    def note_proof(self, found: _Proof) -> None:
        self.proof = {
            "compiler": self.adapter.compiler if found.compiled else None,
            "bypassed_compiler": not found.compiled,
            "graph_breaks": found.graph_breaks,
            "escaped_compiler": found.escaped,
        }

    def note_devices(self, results: Any) -> None:
        """Waits for the tensors in `results`, and notes the devices that hold them."""
        for value in tensors.flatten(results):
            value = value.value if isinstance(value, keras.Variable) else value
            if tensors.is_tensor(value) and not isinstance(value, keras.KerasTensor):
                on_host = isinstance(value, np.ndarray | np.generic)
                if on_host and not keras.ops.is_tensor(value):
                    self._has_arrays |= value.dtype.kind not in "OSU"  # No GPU holds text.
                    continue
                device = "cpu" if on_host else self.adapter.device_of(value)
                if not on_host:
                    with under_test():  # A lazy backend runs the call only now.
                        self.adapter.finish(value)
                # Only on the CPU is there nothing to fall back to, and so nothing to prove.
                if device or self.adapter.device != "cpu":
                    self._devices.add(device or "an unknown device")

    def note_gradients(self, gradients: list[Any]) -> None:
        self.note_devices(gradients)
        described = (tensors.describe(gradient, None, True) for gradient in gradients)
        self._gradients[self._run] = dict(zip(self.case.gradients, described, strict=True))

    def note_files(self) -> None:
        with setting_up("carry the files"):
            self._files = case_files.packed()

    def note_state(self) -> None:
        if "state" in self.mode.shows:
            is_whole = self.mode.trains or not self.mode.has_outputs
            self._state[self._run] = tuple(
                VariableState(name, variable.name, _variable(variable, is_whole))
                for name in self.program.layers
                for variable in self.program.variables_of(name)
            )

    def raised(self, raised: Raised, reads_inputs: bool = True) -> Outcome:
        if not reads_inputs:
            self._watched.clear()
        origin = tracebacks.origin(raised.error)
        return self._outcome(
            "raised",
            detail=messages.message(raised.error),
            exception=messages.classes(raised.error),
            raised_while=raised.doing,
            origin=dataclasses.replace(origin, expression=raised.expression),
        )

    def returned(self, results: Results) -> Outcome:
        concrete = not self.mode.symbolic
        with setting_up("read the result"):
            outputs = tuple(tensors.describe(value, mask, concrete) for value, mask in results)
        return self._outcome(
            "returned",
            outputs=outputs,
            gradients=self._gradients,
            state=self._state,
            logs=self.logs,
            files=self._files,
            devices=tuple(sorted(self._devices)),
            arrays="some" if self._has_arrays else "none",
            layer=next((value for value, _ in results if isinstance(value, LayerFacts)), None),
        )

    def _outcome(self, ending: Any, **facts: Any) -> Outcome:
        with setting_up("read the inputs"):
            changes = {
                name: tuple(tensors.describe(one, None, True) for one in (before, now))
                for name, now, before in self._watched
                if _changed(now, before)
            }
        facts |= {"changed_inputs": tuple(sorted(changes)), "input_changes": changes}
        facts |= {"run": self._run, "variant": self.variant}
        return Outcome(self.case.name, self.mode.name, ending, **facts)


def _variable(variable: Any, at_any_size: bool) -> Output:
    # One that cannot be read, such as a leaked tracer, matters only to a contract that names it.
    if at_any_size or np.prod(variable.shape) <= _MAX_STATE_ELEMENTS:
        with contextlib.suppress(Exception):
            return tensors.describe(variable.value, None, True)
    return Output(tuple(variable.shape), UNREAD)


def _changed(tensor: Any, before: np.ndarray) -> bool:
    after = tensors.to_numpy(tensor)
    return after.shape != before.shape or after.tobytes() != before.tobytes()
