"""Runs one case in one mode."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator
from typing import Any

import keras
import numpy as np

from backspec._observe import tensors, wrappers
from backspec._observe.adapters.base import Adapter
from backspec._observe.program import Program, SetupError, setting_up
from backspec._observe.wrappers import Carrier, Results
from backspec._records import modes
from backspec._records.observation import Outcome, Output
from backspec._records.plan import CasePlan

_MAX_MESSAGE = 4_000
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")


def observe(case: CasePlan, mode: str, adapter: Adapter) -> Outcome:
    if mode in modes.COMPILED and adapter.compiler is None:
        return Outcome(case.name, mode, "unsupported", f"{adapter.name} has no {mode} mode")
    run = _Run(case, adapter)
    try:
        try:
            results = getattr(run, mode)()
        except SetupError:
            raise
        except Exception as error:
            classes = tuple(kind.__name__ for kind in type(error).__mro__[:-1])
            return Outcome(case.name, mode, "raised", _message(error), classes, **run.proof)
        with setting_up("read the result"):
            return run.outcome(mode, results)
    except SetupError as error:
        return Outcome(case.name, mode, "broken", _message(error))


def _message(error: Exception) -> str:
    return _COLOURS.sub("", str(error)).strip()[:_MAX_MESSAGE]


class _Run:
    """One method per mode. Each returns the call's results, or lets its exception through."""

    def __init__(self, case: CasePlan, adapter: Adapter) -> None:
        self.case = case
        self.adapter = adapter
        self.proof: dict[str, Any] = {}
        self.given: list[tuple[str, Any, np.ndarray]] = []
        self.gradients: dict[str, list[Any]] = {}

    def eager(self) -> Results:
        with self._built() as program:
            return wrappers.results_of(
                program.call(*program.inputs(self._lend(program.arguments())))
            )

    def symbolic(self) -> Results:
        program = Program(self.case)
        program.make_layers()
        return wrappers.results_of(program.call(*program.inputs(program.symbolic_arguments())))

    def traced(self) -> Results:
        program = Program(self.case)
        program.make_layers()
        carrier = Carrier(program, self.adapter)
        layer = wrappers.CustomLayer(carrier.run, program.layers)
        with self.adapter.tracing():
            return carrier.results(layer(carrier.arguments(symbolic=True)))

    def jit(self) -> Results:
        with self._built() as program:
            carrier = Carrier(program, self.adapter)
            carrier.call = self.adapter.convert(program.call)
            arguments = self._lend(carrier.arguments())
            with self._proving(carrier):
                return carrier.results(
                    self.adapter.jit(carrier.run, arguments, program.variables())
                )

    def predict(self, jit_compile: bool = False) -> Results:
        with self._built() as program:
            carrier = Carrier(program, self.adapter, with_masks=False)
            with setting_up("make the model"):
                model = wrappers.CustomModel(carrier.run, program.layers)
                model.build(None)
                model.compile(optimizer=None, jit_compile=jit_compile)
            arguments = self._lend(carrier.arguments())
            with self._proving(carrier) if jit_compile else contextlib.nullcontext():
                return carrier.results(model.predict_on_batch(arguments))

    def predict_jit(self) -> Results:
        return self.predict(jit_compile=True)

    def functional(self, reload: bool = False) -> Results:
        with self._built() as program:
            sources = program.symbolic_arguments(
                lambda shape, dtype: keras.Input(batch_shape=shape, dtype=dtype)
            )
            inputs = sources[: len(self.case.inputs)]
            for position, mask in zip(program.masked, sources[len(inputs) :], strict=True):
                inputs[position] = wrappers.AttachMask()([inputs[position], mask])
            outputs = tensors.flatten(program.call(*inputs))
            with setting_up("wire the call into a functional model"):
                model = keras.Model(_bare(sources), _bare(outputs))
            if reload:
                model.save("model.keras")
                model = keras.saving.load_model(
                    "model.keras", {"AttachMask": wrappers.AttachMask}, safe_mode=False
                )
            return wrappers.results_of(model(_bare(self._lend(program.arguments()))))

    def reload(self) -> Results:
        return self.functional(reload=True)

    def grad(self) -> Results:
        names = list(self.case.inputs)
        positions = [names.index(name) for name in self.case.differentiate]
        for compiled in (False, True):
            with self._built() as program:
                carrier = Carrier(program, self.adapter, with_masks=False)
                if compiled:
                    carrier.call = self.adapter.convert(program.call)
                arguments = self._lend(carrier.arguments())
                with self._proving(carrier) if compiled else contextlib.nullcontext():
                    self.gradients["compiled" if compiled else "eager"] = self.adapter.gradients(
                        carrier.total, arguments, positions, compiled
                    )
        return []

    def outcome(self, mode: str, results: Results) -> Outcome:
        concrete = mode not in modes.SYMBOLIC
        held = [value for value, _ in results] + tensors.flatten(self.gradients) if concrete else []
        return Outcome(
            self.case.name,
            mode,
            "returned",
            outputs=tuple(tensors.describe(value, mask, concrete) for value, mask in results),
            gradients={run: self._by_input(values) for run, values in self.gradients.items()},
            changed_inputs=tuple(sorted({name for name, *pair in self.given if _changed(*pair)})),
            devices=tuple(sorted({d for value in held if (d := self.adapter.device_of(value))})),
            **self.proof,
        )

    def _by_input(self, gradients: list[Any]) -> dict[str, Output]:
        described = (tensors.describe(gradient, None, True) for gradient in gradients)
        return dict(zip(self.case.differentiate, described, strict=True))

    @contextlib.contextmanager
    def _built(self) -> Iterator[Program]:
        program = Program(self.case)
        with program.built_layers():
            yield program

    def _lend(self, arguments: list[Any]) -> list[Any]:
        """Notes the arguments' values, to see afterwards whether the call changed them."""
        names = list(self.case.inputs)
        names += [name for name, tensor in self.case.inputs.items() if tensor.mask is not None]
        with setting_up("read the inputs"):
            for name, tensor in zip(names, arguments, strict=False):
                self.given.append((name, tensor, tensors.to_numpy(tensor)))
        return arguments

    @contextlib.contextmanager
    def _proving(self, carrier: Carrier) -> Iterator[None]:
        with self.adapter.watch_compiler() as watch:
            returned = False
            try:
                yield
                returned = True
            finally:
                compiled, breaks = watch(carrier.inside_compiler, returned)
                compiler = self.adapter.compiler if compiled else None
                self.proof = {
                    "compiler": compiler,
                    "bypassed_compiler": not compiled,
                    "graph_breaks": breaks,
                }


def _bare(items: list[Any]) -> Any:
    return items[0] if len(items) == 1 else items


def _changed(tensor: Any, before: np.ndarray) -> bool:
    after = tensors.to_numpy(tensor)
    return after.shape != before.shape or after.tobytes() != before.tobytes()
