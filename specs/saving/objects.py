"""Objects for the registry. Keras keeps it for a whole process, so each case starts by `forget`."""

import keras


class Doubler(keras.layers.Layer):
    def call(self, x):
        return 2 * x


class NoConfig:
    pass


def triple(x):
    return 3 * x


def forget():
    keras.saving.get_custom_objects().clear()


def within(scope, function):
    with scope:
        return function()


def after_an_error_in(scope, function):
    try:
        with scope:
            raise KeyError
    except KeyError:
        return function()
