"""An initializer of a user's own."""

import math

import keras
from keras import ops


class Count(keras.initializers.Initializer):
    """Counts up from `start`."""

    def __init__(self, start: float = 0) -> None:
        self.start = start

    def __call__(self, shape: tuple[int, ...], dtype: str | None = None) -> keras.KerasTensor:
        values = ops.arange(math.prod(shape), dtype=dtype or "float32") + self.start
        return ops.reshape(values, shape)

    def get_config(self) -> dict[str, float]:
        return {"start": self.start}
