"""Two kinds of subclassed model that multiply by a factor, and leave their config to Keras."""

from typing import Any

import keras


class Called(keras.Model):
    def __init__(self, factor: float = 1.0, **options: Any) -> None:
        super().__init__(**options)
        self.factor = factor

    def call(self, x: Any) -> Any:
        return self.factor * x


class Wired(keras.Model):
    def __init__(self, factor: float = 1.0, **options: Any) -> None:
        x = keras.Input((2,))
        super().__init__(x, factor * x, **options)
