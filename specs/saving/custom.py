"""A user's own layers, models and functions, some of them registered."""

from pathlib import Path

import keras
from keras import layers, ops

_register = keras.saving.register_keras_serializable("specs")


class Unregistered(layers.Layer):
    """Computes `x * weight + offset`."""

    def __init__(self, offset=0.0, **options):
        super().__init__(**options)
        self.offset = offset

    def build(self, shape):
        self.weight = self.add_weight(shape=shape[-1:], initializer="ones")

    def call(self, x):
        return x * self.weight + self.offset

    def get_config(self):
        return {**super().get_config(), "offset": self.offset}


@_register
class Registered(Unregistered):
    pass


@_register
def cube(x):
    return x * x * x


@_register
def quartic_error(y_true, y_pred):
    return ops.mean(ops.square(ops.square(y_true - y_pred)), axis=-1)


@_register
class Subclassed(keras.Model):
    """It has a weight of its own, beside those of its layer."""

    def __init__(self, units, **options):
        super().__init__(**options)
        self.gain = self.add_weight(shape=(), initializer="ones", name="gain")
        self.dense = layers.Dense(units)

    def build(self, shape):
        self.dense.build(shape)

    def call(self, x):
        return self.gain * self.dense(x)

    def get_config(self):
        return {**super().get_config(), "units": self.dense.units}


@_register
class LayerWithNoConfig(layers.Layer):
    """Leaves it to Keras to remember the arguments."""

    def __init__(self, factor=1.0, **options):
        super().__init__(**options)
        self.factor = factor

    def call(self, x):
        return self.factor * x


@_register
class ModelWithNoConfig(keras.Model):
    """The same, as a model."""

    def __init__(self, factor=1.0, **options):
        super().__init__(**options)
        self.factor = factor

    def call(self, x):
        return self.factor * x


@_register
class Containers(layers.Layer):
    """Chains five layers of one shape, so that any two of them could be confused."""

    def __init__(self, **options):
        super().__init__(**options)
        a, b, c, d, e = (layers.Dense(2, use_bias=False) for _ in range(5))
        self.grid = [[a], [b, (c,)]]
        self.named = {"z": d, "a": [e]}  # Not in the order of the alphabet.

    def _parts(self):
        (a,), (b, (c,)) = self.grid
        return a, b, c, self.named["z"], self.named["a"][0]

    def build(self, shape):
        for part in self._parts():
            part.build(shape)

    def call(self, x):
        for part in self._parts():
            x = part(x)
        return x


@_register
class WithAsset(layers.Layer):
    """Adds a number that is kept in a text file, and is neither a weight nor in the config."""

    def __init__(self, **options):
        super().__init__(**options)
        self.number = 0.0

    def call(self, x):
        return x + self.number

    def save_assets(self, folder):
        Path(folder, "number.txt").write_text(str(self.number))

    def load_assets(self, folder):
        self.number = float(Path(folder, "number.txt").read_text())
