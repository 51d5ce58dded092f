"""For the tests of releases and of known bugs."""

import keras


class Changes(keras.Layer):
    def __init__(self, only_in_training=False, **options):
        super().__init__(**options)
        self.only_in_training = only_in_training

    def call(self, x, training=False):
        is_changed = keras.__version__ == "3.16.0" and (training or not self.only_in_training)
        return x * (2 if is_changed else 1)


def model(only_in_training=False):
    layers = keras.layers
    odd = Changes(only_in_training)
    return keras.Sequential([keras.Input((4,)), layers.Dense(3), odd, layers.Dropout(0.5)])


def sound():
    return keras.Sequential([keras.Input((4,)), keras.layers.Dense(3), keras.layers.Dropout(0.5)])
