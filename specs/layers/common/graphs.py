"""Small models whose results are easy to work out: `times(3)` multiplies by 3."""

from collections.abc import Callable
from typing import Any

import keras
from keras import layers


def times(factor: float, **options: Any) -> layers.Layer:
    start = keras.initializers.Constant(factor)
    return layers.Dense(1, use_bias=False, kernel_initializer=start, **options)


def wired(make: Callable[..., keras.Model], names: Any, body: Callable[[Any], Any]) -> keras.Model:
    """A functional model with an input for each name in a structure. A `?` makes one optional."""
    inputs = keras.tree.map_structure(
        lambda name: keras.Input((1,), name=name.rstrip("?"), optional=name.endswith("?")), names
    )
    return make(inputs, body(inputs))


class AddIfGiven(layers.Layer):
    def call(self, x: Any, extra: Any = None) -> Any:
        return x if extra is None else x + extra


class MoreInTraining(layers.Layer):
    def call(self, x: Any, training: bool = False) -> Any:
        return x * (10 if training else 1)


class TrainsByDefault(layers.Layer):
    def call(self, x: Any, training: bool = True) -> Any:
        return x * (3 if training else 1)


class InOrder(layers.Layer):
    def __init__(self, *parts: layers.Layer) -> None:
        super().__init__()
        self.parts = list(parts)

    def call(self, x: Any) -> Any:
        for part in self.parts:
            x = part(x)
        return x


class AddsItsMask(layers.Layer):
    """Its second tensor has a name that ends in `_mask`, and `build` asks for its shape."""

    def build(self, x_shape: Any, padding_mask_shape: Any) -> None:
        self.width = padding_mask_shape[-1]

    def call(self, x: Any, padding_mask: Any) -> Any:
        return x + self.width * padding_mask


class Forwarding(keras.Model):
    """A functional subclass that hands all its arguments on."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)


def copied(model: keras.Model, how: str) -> keras.Model:
    with keras.saving.custom_object_scope({"AddIfGiven": AddIfGiven, "Forwarding": Forwarding}):
        if how == "from_config":
            return type(model).from_config(model.get_config())
        if how == "json":
            return keras.models.model_from_json(model.to_json())
        return keras.models.clone_model(model) if how == "clone" else model


def doubled(layer: layers.Layer) -> layers.Layer:
    """For `clone_function`: replaces each Dense by one that multiplies by 2."""
    return times(2) if isinstance(layer, layers.Dense) else layer


def after(model: Any, method: str, *args: Any, **kwargs: Any) -> Any:
    getattr(model, method)(*args, **kwargs)
    return model


def with_twice_the_weights(model: keras.Model) -> keras.Model:
    model.compile()
    state = model.get_state_tree(value_format="numpy_array")["trainable_variables"]
    model.set_state_tree({"trainable_variables": keras.tree.map_structure(lambda v: 2 * v, state)})
    return model
