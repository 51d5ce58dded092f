"""Layers that are quantized, given a low-rank update or adapted after they are made."""

from collections.abc import Iterator
from typing import Any

import keras
import numpy as np
from keras import layers, ops


def quantized(
    layer: layers.Layer, x: Any, weights: list[Any], mode: str, lora: bool = False
) -> Any:
    layer.build(tuple(x.shape))
    layer.set_weights([ops.convert_to_numpy(one) for one in weights])
    layer.quantize(mode)
    if lora:
        # One of its two factors starts at zero, so the update does not change the result.
        layer.enable_lora(2)
    return layer


def reloaded(layer: layers.Layer, x: Any) -> keras.Model:
    """A model of the layer, saved to a file in the current folder and loaded again."""
    start = keras.Input(x.shape[1:], dtype=keras.backend.standardize_dtype(x.dtype))
    keras.Model(start, layer(start)).save("model.keras")
    return keras.saving.load_model("model.keras")


def trainable_dtypes(layer: layers.Layer, shape: tuple[int, ...]) -> str:
    layer.build(shape)
    layer.enable_lora(2)
    return " ".join(one.dtype for one in layer.trainable_weights if "lora" in one.name)


def compute_dtypes(layer: layers.Layer, *shapes: tuple[int, ...]) -> str:
    """The distinct dtypes in which the layer and all the layers inside it compute."""
    layer.build(*shapes)
    return " ".join(sorted({one.compute_dtype for one in layer._flatten_layers()}))


class Batches(keras.utils.PyDataset):
    def __init__(self, batches: list[Any]) -> None:
        super().__init__()
        self.batches = batches

    def __len__(self) -> int:
        return len(self.batches)

    def __getitem__(self, index: int) -> Any:
        return self.batches[index]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.batches)


def adapted(layer: layers.Layer, x: Any, source: str, labelled: bool = False) -> layers.Layer:
    """The layer once it has seen the rows of `x`, in two batches of unequal size."""
    array = ops.convert_to_numpy(x)
    parts = [array[:-1], array[-1:]]
    batches = [(part, np.zeros(len(part))) for part in parts] if labelled else parts
    if source == "tf.data":
        import tensorflow as tf

        rows = (array, np.zeros(len(array))) if labelled else array
        layer.adapt(tf.data.Dataset.from_tensor_slices(rows).batch(len(array) - 1))
    elif source == "PyDataset":
        layer.adapt(Batches(batches))
    else:
        layer.adapt(
            {"array": array, "tensor": x, "list": batches, "iterator": iter(batches)}[source]
        )
    return layer


def unchanged(layer: layers.Layer, x: Any) -> layers.Layer:
    """Stands in for `reloaded` where a case does not save."""
    return layer
