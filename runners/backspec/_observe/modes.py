"""Runs one case in one mode."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator
from typing import Any

import keras
import numpy as np

from backspec._observe import scarcity, wrappers
from backspec._observe.evidence import Evidence
from backspec._observe.program import Program, SetupError, setting_up
from backspec._observe.wrappers import Carrier, Results
from backspec._records import modes
from backspec._records.observation import Outcome
from backspec._records.plan import CasePlan
from backspec.adapter import Adapter

_MAX_MESSAGE = 4_000
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
# Keras hands their results over as NumPy arrays, so the device is read on the way out.
_THROUGH_NUMPY = ("predict", "predict_jit", "predict_batches")
_BOTH_WAYS = {"eager": False, "compiled": True}


def observe(case: CasePlan, mode: str, adapter: Adapter) -> Outcome:
    if mode in modes.COMPILED and adapter.compiler is None:
        return Outcome(case.name, mode, "unsupported", f"{adapter.name} has no {mode} mode")
    evidence = Evidence(case, mode, adapter)
    try:
        try:
            # A symbolic call computes nothing but the first weights of its layers.
            building = adapter._building if mode in modes.SYMBOLIC else contextlib.nullcontext
            with adapter._placing(), building():
                results = getattr(_Modes(case, adapter, evidence), mode)()
                if mode not in modes.SYMBOLIC and mode not in _THROUGH_NUMPY:
                    evidence.note_results([[value for value, _ in results], evidence.gradients])
        except SetupError:
            raise
        except Exception as error:
            if scarcity.shortage(error):
                raise SetupError("the machine ran short") from error
            with setting_up("read the inputs"):
                return evidence.raised(type(error), _message(error))
        with setting_up("read the result"):
            return evidence.returned(results)
    except SetupError as error:
        if lack := scarcity.shortage(error):  # It must neither be cached nor satisfy `raises`.
            return Outcome(case.name, mode, "crash", f"the machine ran short: {lack}")
        return Outcome(case.name, mode, "broken", _message(error))


def _message(error: Exception) -> str:
    return _COLOURS.sub("", str(error)).strip()[:_MAX_MESSAGE]


class _Modes:
    """One method per mode. Each returns the call's results, or lets its exception through."""

    def __init__(self, case: CasePlan, adapter: Adapter, evidence: Evidence) -> None:
        self.case = case
        self.adapter = adapter
        self.evidence = evidence

    def eager(self) -> Results:
        with self._built() as program:
            inputs = program.inputs(self.evidence.lend(program.arguments()))
            return wrappers.results_of(program.call(*inputs))

    def symbolic(self) -> Results:
        program = Program(self.case)
        program.make_layers()
        return wrappers.results_of(program.call(*program.inputs(program.symbolic_arguments())))

    def traced(self) -> Results:
        program = Program(self.case)
        program.make_layers()
        carrier = Carrier(program, self.adapter)
        layer = wrappers.CustomLayer(carrier.run, program.layers)
        with self.adapter._tracing():
            return carrier.results(layer(carrier.arguments(symbolic=True)))

    def jit(self) -> Results:
        with self._built() as program:
            carrier = Carrier(program, self.adapter)
            carrier.call = self.adapter._convert(program.call)
            return self._compile(carrier.run, carrier)

    def predict(self, jit_compile: bool = False) -> Results:
        with self._built() as program:
            carrier, model = self._model(program, optimizer=None, jit_compile=jit_compile)
            arguments = self.evidence.lend(carrier.arguments())
            with self.evidence.proving(carrier, jit_compile):
                self._watch_predictions(model)
                return carrier.results(model.predict_on_batch(arguments))

    def predict_jit(self) -> Results:
        return self.predict(jit_compile=True)

    def predict_batches(self) -> Results:
        """Sends the first sample again as a last batch of one, and reports that copy's result."""
        with self._built() as program:
            carrier, model = self._model(program, optimizer=None, jit_compile="auto")
            with setting_up("make the batches"):
                arrays = [keras.ops.convert_to_numpy(tensor) for tensor in carrier.arguments()]
                size, arrays = len(arrays[0]), [np.concatenate([a, a[:1]]) for a in arrays]
            self._watch_predictions(model)
            with self.adapter._placing(on_device=False):
                carried = model.predict(arrays, batch_size=size, verbose=0)
            with setting_up("take the batches apart"):
                whole = {key: np.concatenate([a[size:], a[1:size]]) for key, a in carried.items()}
                if any(len(array) != size + 1 for array in carried.values()):
                    raise ValueError("the result does not have one row for each sample")
            return carrier.results(whole)

    def functional(self, reload: bool = False) -> Results:
        with self._built() as program:
            model = wrappers.functional_model(program, masks_as_inputs=True)
            if reload:
                model.save("model.keras")
                known = {"AttachMask": wrappers.AttachMask, **program.own_objects}
                with self.adapter._building():
                    model = keras.saving.load_model("model.keras", known, safe_mode=False)
            arguments = self.evidence.lend(program.arguments())
            return wrappers.results_of(model(wrappers.bare(arguments)))

    def reload(self) -> Results:
        return self.functional(reload=True)

    def nested(self, compiled: bool = False) -> Results:
        with self._built() as program:
            model = wrappers.functional_model(program, masks_as_inputs=False)
            carrier = Carrier(program, self.adapter)
            carrier.call = lambda *inputs: model(wrappers.bare(list(inputs)))
            layer = wrappers.CustomLayer(carrier.run, {"model": model})
            layer.build(None)
            if compiled:
                return self._compile(lambda arguments: layer(arguments), carrier)
            return carrier.results(layer(self.evidence.lend(carrier.arguments())))

    def nested_jit(self) -> Results:
        return self.nested(compiled=True)

    def grad(self) -> Results:
        names = list(self.case.inputs)
        positions = [names.index(name) for name in self.case.differentiate]
        for run, compiled in _BOTH_WAYS.items():
            with self._built() as program:
                carrier = Carrier(program, self.adapter, with_masks=False)
                if compiled:
                    carrier.call = self.adapter._convert(program.call)
                arguments = self.evidence.lend(carrier.arguments())
                with self.evidence.proving(carrier, compiled):
                    self.evidence.gradients[run] = self.adapter.gradients(
                        carrier.total, arguments, positions, compiled
                    )
        return []

    def fit(self) -> Results:
        for run, compiled in _BOTH_WAYS.items():
            with self._built(run) as program:
                optimizer = keras.optimizers.SGD(modes.LEARNING_RATE)
                carrier, model = self._model(
                    program, optimizer=optimizer, jit_compile=compiled, auto_scale_loss=False
                )
                arguments = self.evidence.lend(carrier.arguments())
                with self.evidence.proving(carrier, compiled):
                    model.train_on_batch(arguments)
                # TensorFlow's variables become tensors only when they are read.
                self.evidence.note_results(list(map(keras.ops.convert_to_tensor, model.weights)))
        return []

    @contextlib.contextmanager
    def _built(self, run: str = "") -> Iterator[Program]:
        program = Program(self.case)
        with contextlib.ExitStack() as stack:
            with self.adapter._building():
                stack.enter_context(program.built_layers())
            yield program
        self.evidence.note_state(program, run)

    def _model(self, program: Program, **options: Any) -> tuple[Carrier, Any]:
        carrier = Carrier(program, self.adapter, with_masks=False)
        with setting_up("make the model"):
            model = wrappers.CustomModel(carrier.run, program.layers)
            model.build(None)
            model.compile(**options)
            self.adapter._place_steps(model)
        return carrier, model

    def _watch_predictions(self, model: Any) -> None:
        model.make_predict_function()
        predict = model.predict_function

        def watched(*arguments: Any) -> Any:
            with self.adapter._placing():
                results = predict(*arguments)
            # Trainers that keep no state of their own return it beside the outputs.
            self.evidence.note_results(results[0] if isinstance(results, tuple) else results)
            return results

        model.predict_function = watched

    def _compile(self, function: Any, carrier: Carrier) -> Results:
        arguments = self.evidence.lend(carrier.arguments())
        with self.evidence.proving(carrier):
            carried = self.adapter.jit(function, arguments, carrier.program.variables())
        return carrier.results(carried)
