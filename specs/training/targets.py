"""A model whose outputs have no names."""

import keras


class Multiples(keras.Model):
    """Gives a list: its input times each factor."""

    def __init__(self, *factors: float) -> None:
        super().__init__()
        self.factors = factors

    def call(self, x: keras.KerasTensor) -> list[keras.KerasTensor]:
        return [x * factor for factor in self.factors]
