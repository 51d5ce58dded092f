"""A constraint of a user's own."""

import keras
from keras import ops


class AtMost(keras.constraints.Constraint):
    def __init__(self, limit: float = 1) -> None:
        self.limit = limit

    def __call__(self, w: keras.KerasTensor) -> keras.KerasTensor:
        return ops.minimum(w, self.limit)

    def get_config(self) -> dict[str, float]:
        return {"limit": self.limit}
