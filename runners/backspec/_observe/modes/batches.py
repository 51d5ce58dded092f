"""The call through `predict`. The first sample is sent again, as a last batch of one, and it is
that copy's result which is reported."""

from __future__ import annotations

import keras
import numpy as np

from backspec._observe.errors import setting_up
from backspec._observe.modes import predict
from backspec._observe.step import Attempt, Step
from backspec._observe.tensors import Results


def prepare(step: Step) -> Attempt:
    carrier, model = predict.compiled_model(step, optimizer=None, jit_compile="auto")
    predictions = predict.keep_predictions(step, model)

    def attempt() -> Results:
        with setting_up("make the batches"):
            arrays = list(map(keras.ops.convert_to_numpy, step.program.arguments(step.variant)))
            size, arrays = len(arrays[0]), [np.concatenate([a, a[:1]]) for a in arrays]
        predictions.clear()
        with step.under_test(), step.adapter._placing(on_device=False):
            carried = model.predict(arrays, batch_size=size, verbose=0)
        step.note_devices(predictions)
        with setting_up("take the batches apart"):
            whole = {key: np.concatenate([a[size:], a[1:size]]) for key, a in carried.items()}
            if any(len(array) != size + 1 for array in carried.values()):
                raise ValueError("the result does not have one row for each sample")
        return carrier.results(whole)

    return attempt
