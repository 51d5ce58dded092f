"""Each has one fault that only one part of `check` can see. Most are on every backend but jax."""

import keras
import numpy as np
from keras import layers, ops

IS_WRONG = keras.backend.backend() != "jax"


def _compiled(loss="mse", metrics=None, rate=0.01):
    model = keras.Sequential([keras.Input((4,)), layers.Dense(1)])
    model.compile(keras.optimizers.Adam(rate), loss, metrics=metrics)
    return model


def off(y, predicted):
    return ops.mean(ops.square(y - predicted), -1) * (10 if IS_WRONG else 1)


def compiled_with_bad_loss():
    return _compiled(loss=off)


def compiled_with_bad_metric():
    return _compiled(metrics=[off])


def compiled_with_bad_rate():
    return _compiled(rate=1.1e-4 if IS_WRONG else 1e-4)


def compiled_wrong_for_large_targets():
    return _compiled(
        lambda y, predicted: ops.abs(ops.minimum(y, 2 if IS_WRONG else 99) - predicted)
    )


class StateOnly(keras.Layer):
    def build(self, shape):
        self.seen = self.add_weight(shape=(), initializer="zeros", trainable=False, name="seen")

    def call(self, x, training=False):
        if training:
            self.seen.assign_add(ops.sum(x) if IS_WRONG else ops.mean(x))
        return x


class InputGradient(keras.Layer):
    def call(self, x):
        return ops.softmax(x + (ops.stop_gradient(x) if IS_WRONG else x))


class SwapsAxes(keras.Layer):
    def call(self, x):
        return x / x.shape[0 if IS_WRONG else 1]


class CompiledTraining(keras.Layer):
    def call(self, x, training=False):
        return x * (2 if training and "Tracer" in type(x).__name__ else 1)


class LostInTheFile(keras.Layer):
    """Each backend reads its own files rightly."""

    def build(self, shape):
        self.kernel = self.add_weight(shape=(4, 4))

    def call(self, x):
        return ops.matmul(x, self.kernel)

    def save_own_variables(self, store):
        store["0"] = self.kernel.numpy().T if IS_WRONG else self.kernel.numpy()

    def load_own_variables(self, store):
        self.kernel.assign(store["0"][()].T if IS_WRONG else store["0"][()])


def embedding_with_adam(optimizer="adam"):
    ids = keras.Input((9,), dtype="int32")
    model = keras.Model(ids, keras.layers.Dense(2)(keras.layers.Embedding(3, 4)(ids)))
    model.compile(optimizer, "mse")
    return model


class OffByOneWhenTraced(keras.Layer):
    def call(self, x):
        return x * float(np.ones(2)[1 if isinstance(x.shape[0], int) else 2])

    def compute_output_shape(self, shape):
        return shape


class Positions(keras.Layer):
    def build(self, shape):
        self.table = self.add_weight(shape=(16, shape[-1]))

    def call(self, x):
        return x + keras.ops.slice(self.table.value, (0, 0), keras.ops.shape(x)[1:])

    def compute_output_shape(self, shape):
        return shape
