"""A model whose second input may be left out."""

import keras


class AddIfGiven(keras.Layer):
    def build(self, first_shape: tuple[int | None, ...]) -> None:
        self.shift = self.add_weight(shape=(), initializer="zeros", name="shift")

    def call(self, first: keras.KerasTensor, second: keras.KerasTensor | None) -> keras.KerasTensor:
        return first + self.shift + (0 if second is None else second)


def with_an_optional_input() -> keras.Model:
    """Until it is trained, it gives the sum of the inputs that it gets."""
    first = keras.Input((2,), name="first")
    second = keras.Input((2,), name="second", optional=True)
    return keras.Model({"first": first, "second": second}, AddIfGiven()(first, second))
