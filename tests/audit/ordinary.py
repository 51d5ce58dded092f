"""Twenty small programs in the manner of Keras's examples, written without regard to triggers."""

import sys

import keras
import numpy as np
from keras import layers, ops

rng = np.random.default_rng(0)
TABLE, IMAGES = rng.random((16, 6), "float32"), rng.random((16, 12, 10, 3), "float32")
SERIES, WORDS = rng.random((16, 7, 3), "float32"), rng.integers(1, 30, (16, 9))
CLASSES, AMOUNTS = rng.integers(0, 4, 16), rng.random((16, 1), "float32")
YES, ONE_HOT = (AMOUNTS > 0.5).astype("float32"), np.eye(4, dtype="float32")[CLASSES]
SPARSE = "sparse_categorical_crossentropy"
PROGRAMS = []


def program(function):
    PROGRAMS.append(function)


def train(model, x, y, loss, optimizer="adam", metrics=None, **options):
    model = keras.Sequential([keras.Input(x.shape[1:]), *model]) if type(model) is list else model
    model.compile(optimizer, loss, metrics=metrics)
    model.fit(x, y, batch_size=8, verbose=0, **options)
    return model


@program
def regression():
    scale = layers.Normalization()
    scale.adapt(TABLE)
    model = train([scale, layers.Dense(8, "relu"), layers.Dense(1)], TABLE, AMOUNTS, "mse")
    model.predict(TABLE, verbose=0)


@program
def binary_classifier():
    stack = [layers.Dense(8, "relu"), layers.Dropout(0.3), layers.Dense(1, "sigmoid")]
    metrics = ["accuracy", keras.metrics.AUC(), keras.metrics.Precision(), keras.metrics.Recall()]
    train(stack, TABLE, YES, "binary_crossentropy", metrics=metrics, class_weight={0: 1, 1: 3})


@program
def convnet():
    stack = [layers.Rescaling(1 / 255), layers.Conv2D(4, 3, activation="relu"), layers.MaxPool2D()]
    stack += [layers.Flatten(), layers.Dense(4, "softmax")]
    train(stack, IMAGES, ONE_HOT, "categorical_crossentropy", "rmsprop", ["accuracy"])


@program
def residual_block():
    x = keras.Input((12, 10, 3))
    y = layers.BatchNormalization()(layers.SeparableConv2D(3, 3, padding="same")(x))
    y = layers.GlobalAveragePooling2D()(layers.ReLU()(layers.Add()([x, y])))
    loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    optimizer = keras.optimizers.SGD(0.1, momentum=0.9, nesterov=True)
    train(keras.Model(x, layers.Dense(4)(y)), IMAGES, CLASSES, loss, optimizer, ["accuracy"])


@program
def augmentation():
    stack = [layers.RandomFlip("horizontal"), layers.RandomRotation(0.1), layers.RandomZoom(0.1)]
    stack += [layers.Resizing(8, 8), layers.Flatten(), layers.Dense(4, "softmax")]
    train(stack, IMAGES, CLASSES, SPARSE)


@program
def segmentation():
    x = keras.Input((12, 10, 3))
    low = layers.Conv2D(4, 3, 2, "same")(x)
    both = layers.Concatenate()([layers.Conv2DTranspose(4, 3, 2, "same")(low), x])
    model = keras.Model(x, layers.Conv2D(3, 1)(both))
    loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    train(model, IMAGES, IMAGES.argmax(-1), loss, metrics=["accuracy"])


@program
def autoencoder():
    stack = [layers.GaussianNoise(0.1), layers.Conv2D(2, 3, padding="same"), layers.AvgPool2D(2)]
    stack += [layers.UpSampling2D(), layers.Conv2D(3, 3, padding="same", activation="sigmoid")]
    train(stack, IMAGES, IMAGES, "binary_crossentropy")


@program
def sentiment():
    stack = [layers.Embedding(30, 4), layers.Bidirectional(layers.LSTM(3)), layers.Dense(1)]
    train(stack, WORDS, YES, keras.losses.BinaryCrossentropy(from_logits=True), "sgd")


@program
def padded_text():
    padded = keras.utils.pad_sequences([row[: 3 + n % 5] for n, row in enumerate(WORDS)])
    stack = [layers.Embedding(30, 4, mask_zero=True), layers.GlobalAveragePooling1D()]
    train([*stack, layers.Dense(4, "softmax")], padded, CLASSES, SPARSE, "sgd", ["accuracy"])


@program
def forecast():
    stack = [layers.GRU(4, return_sequences=True), layers.GRU(4), layers.Dense(1)]
    train(stack, SERIES, AMOUNTS, "huber", keras.optimizers.Adam(clipnorm=1.0), ["mae"])


@program
def causal_convolution():
    stack = [layers.Conv1D(4, 2, padding="causal", dilation_rate=2), layers.SpatialDropout1D(0.1)]
    metrics = [keras.metrics.RootMeanSquaredError()]
    train(
        [*stack, layers.GlobalMaxPool1D(), layers.Dense(1)], SERIES, AMOUNTS, "mae", "adam", metrics
    )


@program
def transformer():
    x = keras.Input((7, 3))
    y = layers.MultiHeadAttention(2, 4, dropout=0.1)(x, x, use_causal_mask=True)
    y = layers.LayerNormalization(epsilon=1e-6)(x + y)
    y = layers.Dense(4, "softmax")(layers.Dense(8, "gelu")(y)[:, -1])
    rate = keras.optimizers.schedules.CosineDecay(1e-3, 100)
    train(keras.Model(x, y), SERIES, CLASSES, SPARSE, keras.optimizers.AdamW(rate, 0.01))


@program
def two_heads():
    x = keras.Input((6,))
    heads = {
        "amount": layers.Dense(1, name="amount"),
        "kind": layers.Dense(4, "softmax", name="kind"),
    }
    model = keras.Model(x, {name: head(x) for name, head in heads.items()})
    model.compile("adam", {"amount": "mse", "kind": SPARSE}, {"amount": 0.5, "kind": 2.0})
    model.fit(TABLE, {"amount": AMOUNTS, "kind": CLASSES}, verbose=0)


@program
def callbacks_and_reloading():
    watchers = [
        keras.callbacks.EarlyStopping(patience=1, restore_best_weights=True),
        keras.callbacks.ReduceLROnPlateau(patience=1),
        keras.callbacks.ModelCheckpoint("best.keras", save_best_only=True),
        keras.callbacks.CSVLogger("log.csv"),
    ]
    options = {"epochs": 3, "validation_split": 0.25, "callbacks": watchers}
    train([layers.Dense(1, kernel_regularizer="l2")], TABLE, AMOUNTS, "mse", **options)
    keras.saving.load_model("best.keras").evaluate(TABLE, AMOUNTS, verbose=0)


@program
def fine_tuning():
    base = keras.Sequential([keras.Input((6,)), layers.Dense(4), layers.BatchNormalization()])
    base.trainable = False
    model = train([base, layers.Dense(4, "softmax")], TABLE, CLASSES, SPARSE)
    model.save_weights("head.weights.h5")
    base.trainable = True
    model.load_weights("head.weights.h5")
    train(model, TABLE, CLASSES, SPARSE, keras.optimizers.Adam(1e-5))


@program
def variational_layer():
    class Sampling(layers.Layer):
        def __init__(self):
            super().__init__()
            self.seeds = keras.random.SeedGenerator(1)

        def call(self, both):
            mean, spread = ops.split(both, 2, axis=-1)
            self.add_loss(ops.mean(ops.square(mean) + ops.exp(spread) - spread))
            return mean + ops.exp(spread / 2) * keras.random.normal(
                ops.shape(mean), seed=self.seeds
            )

    train([layers.Dense(4), Sampling(), layers.Dense(6)], TABLE, TABLE, "mse")


@program
def subclass_with_its_own_loss():
    class Net(keras.Model):
        def __init__(self):
            super().__init__()
            self.hidden, self.last = layers.Dense(8, "swish"), layers.Dense(1)

        def call(self, x):
            return self.last(self.hidden(x))

    def pinball(y, guess):
        return ops.mean(ops.maximum(0.9 * (y - guess), -0.1 * (y - guess)), axis=-1)

    train(Net(), TABLE, AMOUNTS, pinball, sample_weight=AMOUNTS[:, 0])


@program
def recommender():
    user, item = keras.Input((), dtype="int32"), keras.Input((), dtype="int32")
    score = layers.Dot(1, normalize=True)([layers.Embedding(30, 4)(x) for x in (user, item)])
    train(keras.Model([user, item], score), [WORDS[:, 0], WORDS[:, 1]], AMOUNTS, "mse", "sgd")


@program
def mixed_precision():
    keras.mixed_precision.set_global_policy("mixed_float16")
    stack = [layers.Dense(8, "relu"), layers.Dense(4), layers.Softmax(dtype="float32")]
    train(stack, TABLE, ONE_HOT, keras.losses.CategoricalCrossentropy(label_smoothing=0.1))
    keras.mixed_precision.set_global_policy("float32")


@program
def own_dataset():
    class Batches(keras.utils.PyDataset):
        def __len__(self):
            return 2

        def __getitem__(self, n):
            return TABLE[8 * n : 8 * n + 8], CLASSES[8 * n : 8 * n + 8]

    model = keras.Sequential([keras.Input((6,)), layers.Dense(4, "softmax")])
    model.compile("nadam", SPARSE, metrics=[keras.metrics.SparseTopKCategoricalAccuracy(2)])
    model.fit(Batches(), epochs=2, verbose=0)
    ops.top_k(model(TABLE), 2), ops.argmax(model(TABLE), -1)


for one in PROGRAMS:
    if one.__name__ in (sys.argv[1:] or [one.__name__]):
        one()
