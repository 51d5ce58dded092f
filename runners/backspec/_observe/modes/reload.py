"""A functional model of the call, saved and loaded."""

from __future__ import annotations

from typing import Any

import keras

from backspec._observe.modes import functional
from backspec._observe.step import Attempt, Step


def prepare(step: Step) -> Attempt:
    model = functional.wire(step, masks_as_inputs=True)
    with step.under_test(doing="saving the model"):
        model.save("model.keras")
    return functional.calling(step, loaded(step, "model.keras", safe_mode=False))


def loaded(step: Step, file: str, safe_mode: bool) -> Any:
    known = {"AttachMask": functional.AttachMask, **step.program.own_objects}
    with step.adapter._building(), step.under_test(doing="loading the model"):
        return keras.saving.load_model(file, known, safe_mode=safe_mode)
