"""The ways of asking a layer for the shape of its output."""

from functools import partial
from typing import Any

import keras
import numpy as np
from keras import layers, ops


def _each(function: Any, shapes: Any) -> Any:
    """A list holds the shapes of several inputs, and a tuple is one shape."""
    return [function(one) for one in shapes] if isinstance(shapes, list) else function(shapes)


def _sizes(shapes: Any) -> list[int]:
    """The sizes of all outputs in one row, with -1 for an unknown one."""
    if len(shapes) and isinstance(shapes[0], list | tuple):
        return [size for one in shapes for size in _sizes(one)]
    return [-1 if size is None else size for size in shapes]


def output_shape(layer: layers.Layer, shapes: Any, how: str) -> np.ndarray:
    # Shapes need no weights, and JAX would compile an initializer for each new one.
    with keras.StatelessScope(initialize_variables=False):
        return np.array(_sizes(_ask(layer, shapes, how)), "int32")


def _ask(layer: layers.Layer, shapes: Any, how: str) -> Any:
    if how == "unbuilt":
        answer = layer.compute_output_shape(shapes)
    elif how == "lists":
        # A saved model holds its shapes as lists.
        layer.build(_each(list, shapes))
        answer = layer.compute_output_shape(_each(list, shapes))
    else:
        # Integers also serve the layers that take indices.
        tensor = keras.KerasTensor if how == "symbolic" else partial(ops.ones, dtype="int32")
        answer = [tuple(one.shape) for one in keras.tree.flatten(layer(_each(tensor, shapes)))]
    return answer
