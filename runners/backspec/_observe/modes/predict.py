"""The call in a model, through `predict_on_batch`."""

from __future__ import annotations

from typing import Any

from backspec._observe.errors import setting_up
from backspec._observe.step import Step
from backspec._observe.tensors import Results
from backspec._observe.wrappers import Carrier, CustomModel


def run_step(step: Step) -> Results:
    carrier, model = compiled_model(step, optimizer=None, jit_compile=step.compiled)
    arguments = step.arguments(at_least_one=True)
    with step.watching_compiler(carrier):  # torch picks its compiler as it makes the function.
        predictions = keep_predictions(step, model)
        with step.under_test():
            carried = model.predict_on_batch(arguments)
    step.note_devices(predictions)
    return carrier.results(carried)


def compiled_model(step: Step, **options: Any) -> tuple[Carrier, Any]:
    carrier = step.carrier()
    with setting_up("make the model"):
        model = CustomModel(carrier.run, step.program.layers)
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
