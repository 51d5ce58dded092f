"""Layers whose variables meet a function with a custom gradient."""

from typing import Any

import keras
from keras import ops


def _upstream(args: tuple[Any, ...], upstream: Any) -> Any:
    # torch passes the inputs and then `upstream` by name. The others pass `upstream` alone.
    return args[0] if upstream is None else upstream


def round_with_slope_three(x: Any) -> Any:
    def grad(*args: Any, upstream: Any = None) -> Any:
        return 3 * _upstream(args, upstream)

    return ops.round(x), grad


class Scale(keras.Layer):
    """Multiplies by `read(factor)`."""

    def __init__(self, read: Any, **options: Any) -> None:
        super().__init__(**options)
        self.read = read
        self.factor = self.add_weight(shape=(3,), initializer="ones", name="factor")

    def call(self, x: Any) -> Any:
        return x * self.read(self.factor)


class Reversal(keras.Layer):
    """The identity, with a gradient of minus a variable that the function does not take."""

    def __init__(self) -> None:
        super().__init__()
        self.strength = self.add_weight((3,), "ones", trainable=False, name="strength")

    def call(self, x: Any) -> Any:
        @ops.custom_gradient
        def reverse(x: Any) -> Any:
            strength = self.strength * 1

            def grad(*args: Any, upstream: Any = None) -> Any:
                return -strength * _upstream(args, upstream)

            return x * 1, grad

        return reverse(x)
