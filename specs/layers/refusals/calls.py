"""The ways in which a layer can meet an input of a given shape."""

from collections.abc import Sequence
from typing import Any

import keras
from keras import layers, ops

Shape = Sequence[int | None]


def blank(kind: str, shape: Shape, dtype: str = "float32") -> Any:
    """A "symbolic" tensor, or a "real" one of ones."""
    if kind == "symbolic":
        return keras.KerasTensor(tuple(shape), dtype)
    return ops.ones(tuple(shape), dtype)


def built(layer: layers.Layer, shape: Shape) -> layers.Layer:
    layer.build(shape)
    return layer


def meet(layer: layers.Layer, shape: Any, how: str) -> None:
    """Hands the layer a shape, or a list of shapes for several inputs, in one way only."""
    if how in ("build", "compute_output_shape"):
        getattr(layer, how)(shape)
    elif isinstance(shape, list):
        layer([blank(how, one) for one in shape])
    else:
        layer(blank(how, shape))


def after(thing: Any, method: str, *args: Any) -> Any:
    getattr(thing, method)(*args)
    return thing


def chain(make: Any, *names: str) -> keras.Model:
    """A functional model that adds its inputs, which have these names and are given as a dict."""
    inputs = {name: keras.Input((2,), name=name) for name in names}
    total = layers.Add(name="total")(list(inputs.values()))
    return make(inputs, layers.Dense(2, name="last")(total))


def rewired(config: dict[str, Any], source: str) -> dict[str, Any]:
    """The config of a `chain`, with its last layer reading the layer named `source`."""
    tensor = config["layers"][-1]["inbound_nodes"][0]["args"][0]
    tensor["config"]["keras_history"] = [source, 0, 0]
    return config


def nameless_function() -> Any:
    return lambda x: x
