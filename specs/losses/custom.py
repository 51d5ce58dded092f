"""A loss written the way Keras's documentation asks."""

import keras


class Cubic(keras.losses.Loss):
    def call(self, y_true, y_pred):
        return keras.ops.mean(keras.ops.abs(y_pred - y_true) ** 3, axis=-1)
