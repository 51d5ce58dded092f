"""A layer that adds a loss of its own."""

import keras
from keras import ops


class Penalty(keras.Layer):
    """Passes its input on, and adds each element's square times `rate` to the loss."""

    def __init__(self, rate: float) -> None:
        super().__init__()
        self.rate = rate

    def call(self, x: keras.KerasTensor) -> keras.KerasTensor:
        self.add_loss(self.rate * ops.square(x))
        return x
