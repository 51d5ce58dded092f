"""A regularizer of a user's own."""

import keras
from keras import ops


class Cubes(keras.regularizers.Regularizer):
    def __init__(self, factor: float = 1) -> None:
        self.factor = factor

    def __call__(self, x: keras.KerasTensor) -> keras.KerasTensor:
        return self.factor * ops.sum(x * x * x)

    def get_config(self) -> dict[str, float]:
        return {"factor": self.factor}
