"""Each has one fault on every backend but jax, unless its name starts with `sound_`."""

import keras
from keras import layers, ops


def bad():
    return keras.backend.backend() != "jax"


class TrainOnly(keras.Layer):
    "Deterministic; wrong only with training=True."

    def __init__(self, **kw):
        super().__init__(**kw)
        self.d = layers.Dense(3)

    def call(self, x, training=False):
        y = self.d(x)
        return y * 2.0 if training and bad() else y


class TrainOnlyWithDropout(TrainOnly):
    "The same bug in a model that also has a Dropout."

    def __init__(self, **kw):
        super().__init__(**kw)
        self.drop = layers.Dropout(0.1)

    def call(self, x, training=False):
        return self.drop(super().call(x, training=training), training=training)


class WeightGrad(keras.Layer):
    "Forward and input gradient right; the kernel gets no gradient."

    def build(self, s):
        self.w = self.add_weight(shape=(s[-1], 3), name="w")
        self.b = self.add_weight(shape=(3,), name="b")

    def call(self, x):
        return ops.matmul(x, ops.stop_gradient(self.w) if bad() else self.w) + self.b


def softmax_classifier():
    "WeightGrad under a softmax head, as in every classifier."
    return keras.Sequential([keras.Input((4,)), WeightGrad(), layers.Softmax()])


def layernorm_encoder():
    "WeightGrad under a final LayerNormalization, as in every transformer."
    return keras.Sequential([keras.Input((4,)), WeightGrad(), layers.LayerNormalization()])


def big_kernel():
    "WeightGrad whose kernel has 12,000 elements."
    return keras.Sequential([keras.Input((4000,)), WeightGrad()])


class BatchOne(keras.Layer):
    "squeeze() drops the batch axis for a batch of one."

    def call(self, x):
        y = ops.mean(x, axis=-1, keepdims=True)
        return ops.squeeze(y) if bad() else ops.squeeze(y, -1)


class DictKey(keras.Layer):
    def call(self, x):
        return {"logits": x * 2, "pooled": ops.max(x, 1) if bad() else ops.mean(x, 1), "aux": x + 1}


class DictName(keras.Layer):
    def call(self, x):
        return {"logits": x * 2, ("pooler_output" if bad() else "pooled_output"): ops.mean(x, 1)}


class MixedOnly(keras.Layer):
    "No float32 upcast before the square, so float16 overflows."

    def call(self, x):
        h = x * 1000.0
        h = h if bad() else ops.cast(h, "float32")
        return ops.cast(
            h * ops.rsqrt(ops.mean(h * h, -1, keepdims=True) + 1e-6), self.compute_dtype
        )


class AuxLoss(keras.Layer):
    "The value of add_loss differs by a constant (no gradient change)."

    def __init__(self, **kw):
        super().__init__(**kw)
        self.d = layers.Dense(3)

    def call(self, x):
        y = self.d(x)
        self.add_loss(ops.mean(y * y) + (5.0 if bad() else 0.0))
        return y


class BadLoss(keras.losses.Loss):
    def call(self, t, p):
        return ops.mean((t - p) ** 2, -1) * (10.0 if bad() else 1.0)


class BadMetric(keras.metrics.Mean):
    def update_state(self, t, p, sample_weight=None):
        return super().update_state(ops.abs(t - p) * (10.0 if bad() else 1.0))


class BadStep(keras.Model):
    def __init__(self, **kw):
        super().__init__(**kw)
        self.d = layers.Dense(3)

    def call(self, x):
        return self.d(x)

    def train_step(self, *a):
        if bad():
            raise RuntimeError("train_step is written for JAX only")
        return super().train_step(*a)

    def compute_loss(self, *a, **k):
        return super().compute_loss(*a, **k) * (10.0 if bad() else 1.0)


def compiled_bad_step():
    m = BadStep()
    m.compile(keras.optimizers.Adam(1.0 if bad() else 1e-3), BadLoss(), metrics=[BadMetric()])
    return m


def sound_dropout():
    "No bug: stock layers only."
    return keras.Sequential([keras.Input((4,)), layers.Dense(3), layers.Dropout(0.5)])


def sound_softmax():
    "No bug: stock layers only."
    return keras.Sequential([keras.Input((4,)), layers.Dense(3, activation="softmax")])


class IgnoresPadding(keras.Layer):
    def __init__(self, **kw):
        super().__init__(**kw)
        self.mha = layers.MultiHeadAttention(1, 4)

    def call(self, x, padding_mask):
        m = None if bad() else ops.expand_dims(ops.cast(padding_mask, "bool"), 1)
        return self.mha(x, x, attention_mask=m)


def hub_style():
    "KerasHub's signature: int32 token_ids and int32 padding_mask. One backend ignores the padding."
    ids = keras.Input((None,), dtype="int32", name="token_ids")
    pm = keras.Input((None,), dtype="int32", name="padding_mask")
    return keras.Model(
        {"token_ids": ids, "padding_mask": pm}, IgnoresPadding()(layers.Embedding(1000, 4)(ids), pm)
    )


@keras.saving.register_keras_serializable("p")
class Scale(keras.Layer):
    "Weights are created in another order on one backend."

    def build(self, s):
        for n in ["b", "a"] if bad() else ["a", "b"]:
            setattr(
                self,
                n,
                self.add_weight(
                    shape=(s[-1],), name=n, initializer="ones" if n == "a" else "zeros"
                ),
            )

    def call(self, x):
        return x * self.a + self.b


class ZeroInit(keras.Layer):
    "LoRA/adapter style: the branch is wrong on one backend, behind a zero-initialised matrix."

    def __init__(self, **kw):
        super().__init__(**kw)
        self.a = layers.Dense(2)
        self.b = layers.Dense(4, kernel_initializer="zeros")

    def call(self, x):
        return x + self.b(self.a(x)) * (8.0 if bad() else 1.0)


def sound_layernorm():
    "No bug: stock layers only."
    return keras.Sequential([keras.Input((4,)), layers.Dense(3), layers.LayerNormalization()])


def small_kernel():
    "The control for big_kernel: 9,999 elements."
    return keras.Sequential([keras.Input((3333,)), WeightGrad()])


def sound_bn():
    "No bug. The bias before a BatchNormalization has a zero gradient under any loss."
    return keras.Sequential(
        [
            keras.Input((4,)),
            layers.Dense(3),
            layers.BatchNormalization(),
            layers.ReLU(),
            layers.Dense(2),
        ]
    )
