"""Shows what a training loop tells its model and its callbacks, and what it prints."""

import contextlib
import io
from collections.abc import Callable

import keras
import numpy as np
from keras import ops


class Flagged(keras.Model):
    """Adds 1 to its input if `training` is True, 2 if it is False, and 3 if it is not given."""

    def __init__(self) -> None:
        super().__init__()
        self.shift = self.add_weight(shape=(), initializer="zeros", name="shift")

    def call(self, x: keras.KerasTensor, training: bool | None = None) -> keras.KerasTensor:
        return x + self.shift + {True: 1, False: 2, None: 3}[training]


class Unbuilt(keras.Model):
    """Halves the sum of its inputs. It has no weights until it is called, and no `training`."""

    def __init__(self) -> None:
        super().__init__()
        self.dense = keras.layers.Dense(1, kernel_initializer=keras.initializers.Constant(0.5))

    def call(self, x: keras.KerasTensor) -> keras.KerasTensor:
        return self.dense(x)


class Batches(keras.callbacks.Callback):
    """Notes each batch's number and loss, and asks to stop after the batch numbered `last`."""

    def __init__(self, last: int | None = None) -> None:
        super().__init__()
        self.last = last
        self.begun: list[int] = []
        self.ended: list[int] = []
        self.losses: list[float] = []

    def on_train_batch_begin(self, batch: int, logs: object = None) -> None:
        self.begun.append(batch)

    on_test_batch_begin = on_predict_batch_begin = on_train_batch_begin

    def on_train_batch_end(self, batch: int, logs: dict[str, float]) -> None:
        self._end(batch, logs, "stop_training")

    def on_test_batch_end(self, batch: int, logs: dict[str, float]) -> None:
        self._end(batch, logs, "stop_evaluating")

    def on_predict_batch_end(self, batch: int, logs: dict[str, float]) -> None:
        self._end(batch, logs, "stop_predicting")

    def _end(self, batch: int, logs: dict[str, float], flag: str) -> None:
        self.ended.append(batch)
        if "loss" in logs:
            self.losses.append(float(logs["loss"]))
        if batch == self.last:
            setattr(self.model, flag, True)


class Biases(keras.callbacks.Callback):
    """Notes the model's last weight after each training step, in a row for each epoch."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[float]] = []

    def on_epoch_begin(self, epoch: int, logs: object = None) -> None:
        self.rows.append([])

    def on_train_batch_end(self, batch: int, logs: object = None) -> None:
        self.rows[-1].append(self.model.get_weights()[-1].item())


def prints(text: str, call: Callable[[], object]) -> keras.KerasTensor:
    """Whether the call writes the text to standard output."""
    with contextlib.redirect_stdout(io.StringIO()) as output:
        call()
    return ops.array(text in output.getvalue())


def is_numpy(value: object) -> keras.KerasTensor:
    return ops.array(isinstance(value, np.ndarray))
