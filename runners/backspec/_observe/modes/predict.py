"""The call in a model, through `predict_on_batch`."""

from __future__ import annotations

import functools
from typing import Any

from backspec._observe.errors import setting_up
from backspec._observe.step import Attempt, Step
from backspec._observe.tensors import Results
from backspec._observe.wrappers import Carrier, CustomModel


def prepare(step: Step) -> Attempt:
    carrier, model = compiled_model(step, optimizer=None, jit_compile=step.compiled)
    # Not yet: torch picks its compiler as it makes the function, and that must be watched.
    kept = functools.cache(lambda: keep_predictions(step, model))

    def attempt() -> Results:
        arguments, predictions = step.arguments(at_least_one=True), kept()
        predictions.clear()
        with step.under_test():
            carried = model.predict_on_batch(arguments)
        step.note_devices(predictions)
        return carrier.results(carried)

    return attempt


def compiled_model(step: Step, **options: Any) -> tuple[Carrier, Any]:
    carrier = step.carrier()
    with setting_up("make the model"):
        model = CustomModel(carrier.run, step.program.layers)
        model.add_up = carrier.add_up
        model.build(None)
        model.compile(**options)
        step.adapter._place_steps(model)
    return carrier, model


def keep_predictions(step: Step, model: Any) -> list[Any]:
    """A list that will hold the model's results as tensors, before Keras makes arrays of them."""
    model.make_predict_function()
    predict, kept = model.predict_function, []

    def keeping(*arguments: Any) -> Any:
        with step.adapter._placing():
            results = predict(*arguments)
        # Trainers that keep no state of their own return it beside the outputs.
        kept.append(results[0] if isinstance(results, tuple) else results)
        return results

    model.predict_function = keeping
    return kept
