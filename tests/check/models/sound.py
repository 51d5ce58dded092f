"""For `backspec check`. Stock layers only, so none may give a finding."""

import keras
from keras import layers, ops


def cnn():
    i = keras.Input((8, 8, 3))
    x = layers.Conv2D(4, 3, padding="same")(i)
    x = layers.BatchNormalization()(x)
    x = layers.ReLU()(x)
    x = layers.MaxPooling2D()(x)
    x = layers.Dropout(0.3)(x)
    x = layers.Flatten()(x)
    m = keras.Model(i, layers.Dense(3, activation="softmax")(x))
    m.compile(keras.optimizers.Adam(1e-3), "sparse_categorical_crossentropy", metrics=["accuracy"])
    return m


def transformer():
    ids = keras.Input((None,), dtype="int32", name="token_ids")
    pm = keras.Input((None,), dtype="bool", name="padding_mask")
    x = layers.Embedding(50, 8)(ids)
    a = layers.MultiHeadAttention(2, 4, dropout=0.1)(x, x, attention_mask=ops.expand_dims(pm, 1))
    x = layers.LayerNormalization()(x + a)
    x = layers.LayerNormalization()(x + layers.Dense(8)(layers.Dense(16, activation="gelu")(x)))
    return keras.Model(
        {"token_ids": ids, "padding_mask": pm},
        {"sequence_output": x, "pooled_output": layers.Dense(8, activation="tanh")(x[:, 0])},
    )


def rnn():
    return keras.Sequential(
        [
            keras.Input((None,), dtype="int32"),
            layers.Embedding(30, 4, mask_zero=True),
            layers.Bidirectional(layers.LSTM(3)),
            layers.Dropout(0.2),
            layers.Dense(1, activation="sigmoid"),
        ]
    )


def _mlp():
    return keras.Sequential(
        [keras.Input((8,)), layers.Dense(8, activation="relu"), layers.Dense(3)]
    )


def int8():
    m = _mlp()
    m.quantize("int8")
    return m


def lora():
    m = _mlp()
    m.layers[0].enable_lora(2)
    return m


def mixed_block():
    keras.config.set_dtype_policy("mixed_bfloat16")
    i = keras.Input((6, 16))
    x = layers.LayerNormalization()(i + layers.MultiHeadAttention(2, 8)(i, i))
    return keras.Model(i, layers.Dense(16)(layers.Dense(32, activation="gelu")(x)))
