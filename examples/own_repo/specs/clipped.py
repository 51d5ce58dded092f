"""The repository's own layer."""

import keras


class Clipped(keras.Layer):
    def __init__(self, limit: float, **options: object) -> None:
        super().__init__(**options)
        self.limit = limit
        self.supports_masking = True

    def call(self, x: keras.KerasTensor) -> keras.KerasTensor:
        return keras.ops.clip(x, -self.limit, self.limit)
