"""Sources of random numbers, and a layer that owns a seed."""

import random
from typing import Any

import keras
import numpy as np


def _from_the_framework() -> Any:
    """jax has no global generator, and the numpy backend's framework is NumPy."""
    if keras.backend.backend() == "tensorflow":
        import tensorflow as tf

        return tf.random.uniform((6,))
    if keras.backend.backend() == "torch":
        import torch

        return torch.rand(6)
    return np.random.uniform(size=6).astype("float32")


_SOURCES = {
    "python": lambda: np.array([random.random() for _ in range(6)]),
    "numpy": lambda: np.random.uniform(size=6),
    "framework": _from_the_framework,
    "unseeded_draw": lambda: keras.random.uniform((6,)),
    "seed_generator": lambda: keras.random.uniform((6,), seed=keras.random.SeedGenerator()),
    "initializer": lambda: keras.initializers.RandomUniform()((6,)),
    "layer": lambda: keras.layers.GaussianNoise(1)(keras.ops.zeros((6,)), training=True),
}


def draw(source: str) -> Any:
    return keras.ops.cast(_SOURCES[source](), "float32")


class Noise(keras.Layer):
    """Draws once in each training call."""

    def __init__(self, generator: Any) -> None:
        super().__init__()
        self.generator = generator

    def call(self, x: Any, training: bool = False) -> Any:
        return x + keras.random.uniform((), seed=self.generator) if training else x


def state_of(generator: Any) -> Any:
    """In one dtype, as each backend has its own for seeds."""
    return keras.ops.cast(generator.state, "int32") * 1
