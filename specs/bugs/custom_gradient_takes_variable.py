"""A layer that hands its own weight to a function with a custom gradient."""

import keras
from keras import ops


@ops.custom_gradient
def _scale(x, factor):
    def grad(*args, upstream=None):
        if upstream is None:
            (upstream,) = args
        # Twice the true gradient, so that a step shows which of the two was used.
        return 2 * upstream * factor, 2 * ops.sum(upstream * x, axis=0)

    return x * factor, grad


class Scale(keras.layers.Layer):
    def build(self, input_shape):
        self.factor = self.add_weight(shape=input_shape[-1:], initializer="ones", name="factor")

    def call(self, x):
        return _scale(x, self.factor)
