"""What is left of a layer's arguments once its config has been stored and read again."""

import json
from collections.abc import Callable
from typing import Any

import numpy as np
from keras import layers


def stored(layer: layers.Layer) -> dict[str, Any]:
    """The layer as a file holds it, without the numbers that identify Python objects."""
    text = json.dumps(layers.serialize(layer))
    result: dict[str, Any] = json.loads(text, object_hook=_without_identity)
    return result


def _without_identity(entries: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if key != "shared_object_id"}


def kept(make: Callable[..., layers.Layer], base: dict[str, Any], change: dict[str, Any]) -> str:
    """Says "kept" if each changed argument alters the config, and the config survives a round trip.

    Comparing two configs makes no assumption about the key or the form that an argument is given.
    """
    arguments = {"name": "layer", **base, **change}
    config = stored(make(**arguments))
    for name in change:
        others = {key: value for key, value in change.items() if key != name}
        if stored(make(**{"name": "layer", **base, **others})) == config:
            return f"the config lacks {name}"
    again = stored(layers.deserialize(json.loads(json.dumps(config))))
    return _difference(config["config"], again["config"]) or "kept"


def _difference(one: dict[str, Any], other: dict[str, Any]) -> str:
    keys = sorted(key for key in one | other if one.get(key) != other.get(key))
    return f"different {', '.join(keys)}" if keys else ""


def as_numpy(value: Any) -> Any:
    """The value with NumPy's integers in place of Python's, as arithmetic on shapes gives them."""
    if isinstance(value, tuple):
        return tuple(as_numpy(one) for one in value)
    return np.int64(value) if type(value) is int else value


def same_with_numpy(make: Callable[..., layers.Layer], sizes: dict[str, Any], **rest: Any) -> str:
    """Says "kept" if NumPy's integers make the same layer as Python's."""
    plain = make(name="layer", **sizes, **rest)
    other = make(name="layer", **{key: as_numpy(value) for key, value in sizes.items()}, **rest)
    return _difference(stored(plain)["config"], stored(other)["config"]) or "kept"


def config_is_left_alone(layer: layers.Layer) -> str:
    """Says "kept" if `from_config` does not change the dict that it is given."""
    config = layer.get_config()
    before = dict(config)
    type(layer).from_config(config)
    return _difference(before, config) or "kept"
