"""Layers that could pass unseen: by a file, a later call, or a trial that falls short."""

import dataclasses
import os

import keras
import numpy as np
from keras import layers, ops

ON_NUMPY = keras.backend.backend() == "numpy"


class Forgets(keras.Layer):
    """Its config holds none of its arguments."""

    def __init__(self, factor=1.0, rate=0.0, penalty=0.0, masks=False, **options):
        super().__init__(**options)
        self.factor, self.penalty, self.masks = factor, penalty, masks
        self.dropout = layers.Dropout(rate)

    def call(self, x, training=False):
        self.add_loss(ops.sum(x * x) * self.penalty)
        return self.dropout(x * self.factor, training=training)

    def compute_mask(self, x, mask=None):
        return ops.any(x > 0, -1) if self.masks else None

    def get_config(self):
        return {"name": self.name}


class Unloadable(keras.Layer):
    def __init__(self, on_jax=True, **options):
        super().__init__(**options)
        self.dense = layers.Dense(2)

    def call(self, x):
        return self.dense(x)

    @classmethod
    def from_config(cls, config):
        if ON_NUMPY or config.get("on_jax", True):
            raise ValueError("it cannot be loaded here")
        return cls(**config)


def unloadable_model(on_jax=True):
    return keras.Sequential([keras.Input((4,)), Unloadable(on_jax=on_jax)])


class Remembers(keras.Layer):
    """What it keeps is wrong on numpy. Only a later call shows that."""

    def __init__(self, in_training=False, trains=False, kind="float32", **options):
        super().__init__(**options)
        self.in_training, self.trains, self.kind = in_training, trains, kind

    def build(self, shape):
        self.seen = self.add_weight((), "zeros", self.kind, trainable=self.trains, name="seen")

    def call(self, x, training=False):
        y = x + ops.cast(self.seen, x.dtype)
        if bool(training) == self.in_training:
            self.seen.assign(ops.cast(5 if ON_NUMPY else 1, self.kind))
        return y


class SavesNoStatistics(keras.Layer):
    def build(self, shape):
        self.mean = self.add_weight((), "zeros", trainable=False)

    def call(self, x):
        return x - self.mean

    def save_own_variables(self, store):
        pass

    def load_own_variables(self, store):
        pass


class CountsInPython(keras.Layer):
    """A compiled function keeps the count that it was traced with."""

    def __init__(self, **options):
        super().__init__(**options)
        self.calls = 0

    def call(self, x):
        self.calls += 1
        return x * self.calls

    def compute_output_shape(self, shape):
        return shape


class Measures(keras.Layer):
    def __init__(self, **options):
        super().__init__(**options)
        self.mean = keras.metrics.Mean()

    def call(self, x):
        self.mean.update_state(x + ON_NUMPY)
        return x


class RaisesInHalf(keras.Layer):
    def call(self, x):
        if ON_NUMPY and self.compute_dtype == "float16":
            raise TypeError("float32 only")
        return x


class DiesInTraining(keras.Layer):
    def call(self, x, training=False):
        return os._exit(9) if training else x


class ShufflesAndCannotTrain(keras.Layer):
    def __init__(self, **options):
        super().__init__(**options)
        self.seeds = keras.random.SeedGenerator(1)

    def call(self, x, training=False):
        if training:
            raise ValueError("for inference only")
        return keras.random.shuffle(x, axis=1, seed=self.seeds)


class DrawsAndIsOffWhenTraced(layers.Dropout):
    def __init__(self, rate=0.2, **options):
        super().__init__(rate, **options)

    def call(self, x, training=False):
        is_off = "Tracer" in type(x).__name__ and not training
        return super().call(x, training=True) + is_off


@dataclasses.dataclass
class Box:
    value: object


class HidesAnOutput(keras.Layer):
    def call(self, x):
        return x, Box(x + ON_NUMPY), x * np.nan


class NamesTheBackend(keras.Layer):
    def call(self, x, training=False):
        return x, np.array([keras.backend.backend() if training else ""])


class AddsAnOutput(keras.Layer):
    def call(self, x):
        return [x * 2] * (1 + ON_NUMPY)


class ChangesItsInput(keras.Layer):
    def call(self, x):
        x += 1  # In place on numpy, and a new tensor on jax.
        return x * 1


held = layers.Dense(2)


def stateful_rnn():
    rnn = layers.LSTM(2, stateful=True, dropout=0.2)
    return keras.Sequential([keras.Input(batch_shape=(2, 3, 4)), rnn])


def with_dropout():
    return keras.Sequential([keras.Input((4,)), layers.Dense(9), layers.Dropout(0.5)])


def model_that_saves_no_statistics():
    return keras.Sequential([keras.Input((4,)), SavesNoStatistics()])


def with_an_idle_bias():
    dense = layers.Dense(2, name="first")
    model = keras.Sequential([keras.Input((4,)), dense, layers.BatchNormalization()])
    model.compile("adam", "mse")
    return model
