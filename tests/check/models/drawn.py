"""Small models drawn at random from stock layers. None may give a finding."""

import random

import keras
from keras import layers

ACTIVATIONS = ("relu", "tanh", "gelu", "sigmoid", "elu", "silu", "leaky_relu", "softplus", None)
HEADS = (
    (3, "softmax", "sparse_categorical_crossentropy", "accuracy"),
    (4, "softmax", "categorical_crossentropy", "categorical_accuracy"),
    (1, "sigmoid", "binary_crossentropy", "accuracy"),
    (2, None, "mse", "mae"),
    (1, None, "huber", "mse"),
)


def model(seed):
    draw = random.Random(seed)
    x = start = draw.choice([table, image, tokens, series])(draw)
    if start.dtype == "int32":
        x = layers.Embedding(20, 4, mask_zero=draw.random() < 0.5)(x)
    for _ in range(draw.randint(2, 4)):
        x = draw.choice(BY_RANK[x.ndim] + OF_ANY_RANK)(draw, x)
    if x.ndim > 2:
        pooling = f"Global{draw.choice(['Average', 'Max'])}Pooling{x.ndim - 2}D"
        x = getattr(layers, pooling)()(x)
    units, activation, loss, metric = draw.choice(HEADS)
    made = keras.Model(start, layers.Dense(units, activation)(x))
    if draw.random() < 0.5:
        optimizer = draw.choice(["sgd", "adam", "adamw", "rmsprop", "adagrad"])
        made.compile(optimizer, loss, metrics=[metric])
    return made


def table(draw):
    return keras.Input((draw.randint(2, 9),))


def image(draw):
    return keras.Input((draw.randint(6, 9), draw.randint(6, 9), draw.randint(1, 3)))


def tokens(draw):
    return keras.Input((None,), dtype="int32")


def series(draw):
    return keras.Input((draw.choice([None, 5]), draw.randint(2, 4)))


def dense(draw, x):
    penalty = draw.choice([None, "l1", "l2"])
    return layers.Dense(draw.randint(2, 6), draw.choice(ACTIVATIONS), kernel_regularizer=penalty)(x)


def residual(draw, x):
    return layers.Add()([x, layers.Dense(x.shape[-1], draw.choice(ACTIVATIONS))(x)])


def normalization(draw, x):
    name = draw.choice(["Batch", "Layer", "RMS", "Unit"])
    return getattr(layers, f"{name}Normalization")()(x)


def noise(draw, x):
    return draw.choice([layers.Dropout, layers.GaussianNoise, layers.GaussianDropout])(0.2)(x)


def convolution(draw, x):
    name = draw.choice(["Conv{}D", "SeparableConv{}D", "Conv{}DTranspose"]).format(x.ndim - 2)
    options = {"padding": "same", "activation": draw.choice(ACTIVATIONS)}
    return getattr(layers, name)(draw.randint(2, 4), draw.choice([1, 3]), **options)(x)


def pooling(draw, x):
    kind = draw.choice([layers.MaxPooling2D, layers.AveragePooling2D])
    return kind(2)(x) if min(x.shape[1:3]) > 1 else x


def attention(draw, x):
    return layers.MultiHeadAttention(2, 3, dropout=draw.choice([0, 0.1]))(x, x)


def recurrent(draw, x):
    kind = draw.choice([layers.SimpleRNN, layers.GRU, layers.LSTM])
    return kind(3, return_sequences=draw.random() < 0.5)(x)


OF_ANY_RANK = [dense, dense, residual, normalization, normalization, noise]
BY_RANK = {2: [], 3: [convolution, attention, recurrent], 4: [convolution, convolution, pooling]}
