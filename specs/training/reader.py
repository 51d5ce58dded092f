"""A model that reads its batches in Python, as one does while debugging."""

from collections.abc import Callable

import keras
import numpy as np
from keras import ops

# Empty while nothing is to be read, as when Keras builds the model on tensors that have no values.
_readings: list[list[np.ndarray]] = []


class Reader(keras.Model):
    def __init__(self) -> None:
        super().__init__()
        self.shift = self.add_weight(shape=(), initializer="zeros", name="shift")

    def call(self, x: keras.KerasTensor) -> keras.KerasTensor:
        if _readings:
            _readings[0].append(ops.convert_to_numpy(x))
        return x + self.shift

    def read_by(self, call: Callable[[], object]) -> np.ndarray:
        """The samples that the model reads in the call, once a first call has built everything."""
        call()
        _readings.append([])
        call()
        return np.concatenate(_readings.pop())
