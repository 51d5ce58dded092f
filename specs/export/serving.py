"""Models and options for the exports."""

import keras


def any_batch_size():
    """`dynamic_shapes` for torch's format, whose sizes are otherwise fixed."""
    import torch

    return {0: torch.export.Dim("batch")}


def difference(first, second):
    """A model whose inputs have one shape, so that only their names tell them apart."""
    inputs = {name: keras.Input((3,), name=name) for name in (first, second)}
    return keras.Model(inputs, keras.layers.Dense(2)(inputs[first] - 2 * inputs[second]))


def sum_and_largest():
    """A model whose outputs are named, and not in the order of their names."""
    x = keras.Input((3,), name="u")
    return keras.Model(x, {"sum": keras.ops.sum(x, axis=1), "largest": keras.ops.max(x, axis=1)})


class Residual(keras.Model):
    def __init__(self):
        super().__init__()
        self.dense = keras.layers.Dense(3)

    def call(self, x):
        return x + self.dense(x)


class TwoArguments(keras.Model):
    def call(self, u, a):
        return u - 2 * a


def listed():
    """A model whose inputs are a list, and not in the order of their names."""
    u, a = (keras.Input((3,), name=name) for name in "ua")
    return keras.Model([u, a], u - 2 * a)
