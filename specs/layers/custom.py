"""Layers as a user would write them, for the specs of Keras's base classes."""

import keras
from keras import layers, ops


class Scale(layers.Layer):
    """Multiplies by a weight, and by 10 more in training. It keeps a mask only on request."""

    def __init__(self, keep_mask: bool = False, **options: object) -> None:
        super().__init__(**options)
        self.keep_mask = self.supports_masking = keep_mask

    def build(self, shape: tuple[int, ...]) -> None:
        self.factor = self.add_weight(shape=shape[-1:], initializer="ones", name="factor")

    def call(self, x: keras.KerasTensor, training: bool = False) -> keras.KerasTensor:
        return x * self.factor * (10 if training else 1)

    def get_config(self) -> dict[str, object]:
        return {**super().get_config(), "keep_mask": self.keep_mask}


class Negated(layers.Wrapper):
    def call(self, x: keras.KerasTensor) -> keras.KerasTensor:
        return ops.negative(self.layer(x))


def checked(spec: layers.InputSpec) -> layers.Layer:
    layer = layers.Identity()
    layer.input_spec = spec
    return layer


def torch_linear(inputs: int, outputs: int) -> object:
    import torch

    return torch.nn.Linear(inputs, outputs)


def jax_scale(params: list[keras.KerasTensor], inputs: keras.KerasTensor) -> keras.KerasTensor:
    return inputs * params[0]
