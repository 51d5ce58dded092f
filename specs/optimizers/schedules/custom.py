"""A schedule of a user's own."""

import keras
from keras import ops


class Harmonic(keras.optimizers.schedules.LearningRateSchedule):
    def __init__(self, first: float = 1) -> None:
        self.first = first

    def __call__(self, step: keras.KerasTensor) -> keras.KerasTensor:
        return self.first / (ops.cast(step, "float32") + 1)

    def get_config(self) -> dict[str, float]:
        return {"first": self.first}
