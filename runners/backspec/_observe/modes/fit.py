"""One training step on the sum of the call's float outputs."""

from __future__ import annotations

import keras

from backspec._observe.modes import predict
from backspec._observe.step import Attempt, Step
from backspec._observe.tensors import Results
from backspec._records.modes import LEARNING_RATE


def prepare(step: Step) -> Attempt:
    optimizer = keras.optimizers.SGD(LEARNING_RATE)
    _, model = predict.compiled_model(
        step, optimizer=optimizer, jit_compile=step.compiled, auto_scale_loss=False
    )

    def attempt() -> Results:
        arguments = [*step.arguments(at_least_one=True), *step.cotangents()]
        with step.under_test():
            model.train_on_batch(arguments)
        # TensorFlow's variables become tensors only when they are read.
        step.note_devices(list(map(keras.ops.convert_to_tensor, model.weights)))
        return []

    return attempt
