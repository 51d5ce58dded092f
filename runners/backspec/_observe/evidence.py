"""Gathers, while a mode runs, what its outcome will say."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Any

import keras
import numpy as np

from backspec._observe import tensors
from backspec._observe.program import Program, setting_up
from backspec._observe.wrappers import Carrier, Results
from backspec._records import modes
from backspec._records.observation import Outcome, Output, VariableState
from backspec._records.plan import CasePlan
from backspec.adapter import Adapter

# State is recorded whether or not a contract asks for it, so a large model's is left out.
_MAX_STATE_ELEMENTS = 10_000


class Evidence:
    def __init__(self, case: CasePlan, mode: str, adapter: Adapter) -> None:
        self._case = case
        self._mode = mode
        self._adapter = adapter
        self._given: list[tuple[str, Any, np.ndarray]] = []
        self._state: dict[str, tuple[VariableState, ...]] = {}
        self.gradients: dict[str, list[Any]] = {}
        self.proof: dict[str, Any] = {}
        self._devices: set[str] = set()

    def lend(self, arguments: list[Any]) -> list[Any]:
        """Notes the arguments' values, to see afterwards whether the call changed them."""
        names = list(self._case.inputs)
        names += [name for name, tensor in self._case.inputs.items() if tensor.mask is not None]
        with setting_up("read the inputs"):
            for name, tensor in zip(names, arguments, strict=False):
                self._given.append((name, tensor, tensors.to_numpy(tensor)))
        return arguments

    @contextlib.contextmanager
    def proving(self, carrier: Carrier, compiling: bool = True) -> Iterator[None]:
        """Surrounds a call that is sent to the compiler."""
        if not compiling:
            yield
            return
        with self._adapter._watch_compiler() as watch:
            returned = False
            try:
                yield
                returned = True
            finally:
                compiled, breaks = watch(carrier.inside_compiler, returned)
                self.proof = {
                    "compiler": self._adapter.compiler if compiled else None,
                    "bypassed_compiler": not compiled,
                    "graph_breaks": breaks,
                }

    def note_results(self, results: Any) -> None:
        """Waits for the tensors in `results`, and notes the devices that hold them."""
        for value in tensors.flatten(results):
            value = value.value if isinstance(value, keras.Variable) else value
            if tensors.is_tensor(value) and not isinstance(value, keras.KerasTensor):
                on_host = isinstance(value, np.ndarray | np.generic)
                if not on_host:
                    self._adapter.finish(value)
                device = "cpu" if on_host else self._adapter.device_of(value)
                # Only on the CPU is there nothing to fall back to, and so nothing to prove.
                if device or self._adapter.device != "cpu":
                    self._devices.add(device or "an unknown device")

    def note_state(self, program: Program, run: str) -> None:
        if "state" in modes.VISIBLE[self._mode]:
            self._state[run] = tuple(
                VariableState(name, variable.name, _variable(variable))
                for name in program.layers
                for variable in program.variables_of(name)
            )

    def raised(self, kind: type[Exception], message: str) -> Outcome:
        return Outcome(
            self._case.name,
            self._mode,
            "raised",
            detail=message,
            exception=tuple(base.__name__ for base in kind.__mro__[:-1]),
            changed_inputs=self._changed_inputs(),
            **self.proof,
        )

    def returned(self, results: Results) -> Outcome:
        concrete = self._mode not in modes.SYMBOLIC
        return Outcome(
            self._case.name,
            self._mode,
            "returned",
            outputs=tuple(tensors.describe(value, mask, concrete) for value, mask in results),
            gradients={run: self._by_input(values) for run, values in self.gradients.items()},
            state=self._state,
            changed_inputs=self._changed_inputs(),
            devices=tuple(sorted(self._devices)),
            **self.proof,
        )

    def _changed_inputs(self) -> tuple[str, ...]:
        return tuple(sorted({name for name, now, before in self._given if _changed(now, before)}))

    def _by_input(self, gradients: list[Any]) -> dict[str, Output]:
        described = (tensors.describe(gradient, None, True) for gradient in gradients)
        return dict(zip(self._case.differentiate, described, strict=True))


def _variable(variable: Any) -> Output:
    # One that cannot be read, such as a leaked tracer, matters only to a contract that names it.
    if np.prod(variable.shape) <= _MAX_STATE_ELEMENTS:
        with contextlib.suppress(Exception):
            return tensors.describe(variable.value, None, True)
    return Output(tuple(variable.shape), "a variable that is too large or cannot be read")


def _changed(tensor: Any, before: np.ndarray) -> bool:
    after = tensors.to_numpy(tensor)
    return after.shape != before.shape or after.tobytes() != before.tobytes()
