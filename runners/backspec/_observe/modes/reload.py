"""A functional model of the call, saved and loaded."""

from __future__ import annotations

import keras

from backspec._observe.modes import functional
from backspec._observe.step import Attempt, Step


def prepare(step: Step) -> Attempt:
    model = functional.wire(step, masks_as_inputs=True)
    known = {"AttachMask": functional.AttachMask, **step.program.own_objects}
    with step.under_test(doing="saving the model"):
        model.save("model.keras")
    with step.adapter._building(), step.under_test(doing="loading the model"):
        model = keras.saving.load_model("model.keras", known, safe_mode=False)
    return functional.calling(step, model)
