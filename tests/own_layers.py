"""Layers and models as their authors would write them, some with a flaw. They run in toolchains."""

import keras
from keras import layers, ops


class MeanOfSteps(layers.Layer):
    def __init__(self, **options):
        super().__init__(**options)
        self.masking = layers.Masking(mask_value=-99)
        self.pool = layers.GlobalAveragePooling1D()

    def call(self, x):
        return self.pool(self.masking(x))


class CutAtPosition(layers.Layer):
    def call(self, x, position):
        return x[:, : int(position[0])]


class UnevenBranches(layers.Layer):
    def call(self, x):
        return ops.cond(ops.sum(x * x) > 0, lambda: x[:, :2], lambda: x)


class Tiled(layers.Layer):
    def call(self, x):
        return ops.tile(x, [1, 2, 1, 1])


class OffOnNumpy(layers.Layer):
    def call(self, x):
        return x * (1.001 if keras.backend.backend() == "numpy" else 1.0)


class Noisy(layers.Layer):
    def __init__(self, **options):
        super().__init__(**options)
        self.dropout = layers.Dropout(0.5)

    def call(self, x):
        return self.dropout(x, training=True)


class DrawsItsOwnWeights(layers.Layer):
    def build(self, shape):
        self.kernel = self.add_weight(
            shape=(shape[-1], 3),
            initializer=lambda shape, dtype: keras.random.normal(shape, seed=1),
        )

    def call(self, x):
        return ops.matmul(x, self.kernel)


def flawed_model():
    inner = keras.Sequential(
        [layers.Dense(4), OffOnNumpy(name="odd"), layers.Dense(4)], name="block"
    )
    x = keras.Input((5,))
    return keras.Model(x, layers.Dense(2)(inner(layers.Dense(3)(x))))


def transformer():
    tokens = keras.Input((12,), dtype="int32")
    x = layers.Embedding(50, 16, mask_zero=True)(tokens)
    for _ in range(2):
        attended = layers.MultiHeadAttention(2, 8, dropout=0.1)(x, x, use_causal_mask=True)
        x = layers.LayerNormalization()(layers.Add()([x, attended]))
        fed = layers.Dense(16)(layers.Dense(32, activation="gelu")(x))
        x = layers.LayerNormalization()(layers.Add()([x, layers.Dropout(0.1)(fed)]))
    return keras.Model(
        tokens, layers.Dense(3, activation="softmax")(layers.GlobalAveragePooling1D()(x))
    )


def _off_on_numpy(x):
    return x + (0.01 if keras.backend.backend() == "numpy" else 0.0)


class BesideLargeValues(layers.Layer):
    def call(self, x):
        return ops.concatenate([x * 3e3, x * 2e3, _off_on_numpy(x)], -1)


class AmongMaskedLogits(layers.Layer):
    def call(self, x):
        return ops.where(x > 0.5, _off_on_numpy(x), -1e9)


class AfterAStep(layers.Layer):
    def call(self, x):
        return _off_on_numpy(ops.cast(x[:, :-1] > x[:, 1:], "float32"))


class Cancels(layers.Layer):
    def call(self, x):
        return x * 1e4 - ops.mean(x * 1e4, -1, keepdims=True)


def keyed_model():
    inputs = {"inputs": keras.Input((3,)), "other": keras.Input((3,))}
    return keras.Model(inputs, layers.Subtract()(list(inputs.values())))
