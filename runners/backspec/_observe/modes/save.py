"""The writer of a case that has no `write`: a functional model of the call, saved or exported."""

from __future__ import annotations

import importlib.util
import json
from pathlib import Path
from typing import Any

import keras

from backspec._observe.errors import setting_up
from backspec._observe.modes import functional
from backspec._observe.process import recorder
from backspec._observe.step import Attempt, Step
from backspec._observe.tensors import Results
from backspec._records import routes
from backspec._records.plan import Export

MODEL = "model.keras"
LAYER_NAMES = "layers.json"  # Keras's name for each of the spec's layers.


def prepare(step: Step) -> Attempt:
    def attempt() -> Results:
        model = _export(step, step.case.export) if step.case.export else _save(step)
        step.note_devices(model.weights)
        step.note_files()
        return []

    return attempt


def lacking(export: Export, backend: str) -> str | None:
    """Says so if this environment cannot export to that format."""
    converters = routes.FORMATS[export.format].converters
    if backend not in converters:
        return f"Keras does not export to {export.format} from {backend}"
    missing = [name for name in converters[backend] if not importlib.util.find_spec(name)]
    return f"this export needs {missing[0]}, which is not installed" if missing else None


def _save(step: Step) -> Any:
    model = functional.wire(step, masks_as_inputs=True)
    with step.under_test(doing="saving the model"):
        model.save(MODEL)
    layers = step.program.layers.items()
    names = {name: layer.name for name, layer in layers if isinstance(layer, keras.Layer)}
    Path(LAYER_NAMES).write_text(json.dumps(names))
    return model


def _export(step: Step, export: Export) -> Any:
    exported, options = routes.FORMATS[export.format], {}
    if "tensorflow" in exported.converters[step.adapter.name]:
        recorder.follow_autograph()
    if export.model:
        model = step.program.layers[export.model]
    else:
        model = functional.wire(step, masks_as_inputs=True, names=step.case.argument_names)
        # Left to itself, Keras takes the first size for unknown, which not every format can hold.
        if all(None not in x.shape for x in model.inputs):
            specs = [keras.InputSpec(x.dtype, x.shape, name=x.name) for x in model.inputs]
            options["input_signature"] = [functional.bare(specs)]
    with setting_up("work out the options of `export`"):
        options |= step.program.evaluate(export.options) if export.options else {}
    arguments = step.arguments()
    with step.under_test():  # Some converters refuse a model that has never run.
        step.call(*arguments) if export.model else model(functional.bare(arguments))
    with step.adapter._building(), step.under_test(doing="exporting the model"):
        model.export(exported.file, format=export.format, verbose=False, **options)
    return model
