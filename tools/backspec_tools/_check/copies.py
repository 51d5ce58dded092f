"""A live layer reaches the backends as its config. That must not make another layer of it."""

from __future__ import annotations

import inspect
import json
import sys
from typing import Any

import numpy as np

# Keras sets these, and they change no result.
_IGNORED = ("name", "output_names", "built", "train_function", "test_function", "predict_function")


def what_is_lost(layer: Any, config: str) -> str | None:
    """Judged by attributes, as a call would build the caller's layer or change its state."""
    homes = [sys.modules[type(part).__module__] for part in layer._flatten_layers()]
    own = {
        name: value
        for home in homes
        if home.__name__.partition(".")[0] != "keras"
        for name, value in vars(home).items()
        if inspect.isclass(value) or inspect.isfunction(value)
    }
    saving = sys.modules["keras"].saving
    try:
        copy = saving.deserialize_keras_object(json.loads(config), own, safe_mode=False)
        return _difference(layer, copy)
    except Exception as error:  # It is the user's code that runs here.
        return f"there is a {type(error).__name__}: {error}"


def _difference(live: Any, copy: Any) -> str | None:
    if live.built and not copy.built and (shapes := live.get_build_config()):
        copy.build_from_config(shapes)
    ours, theirs = _settings(live), _settings(copy)
    for name, value in ours.items():
        if theirs.get(name, value) != value:
            return f"`{name}` of {live.name} is {theirs[name]}, and not {value}"
    parts = [x._flatten_layers(include_self=False, recursive=False) for x in (live, copy)]
    if len(parts[0]) != len(parts[1]):
        return f"{live.name} has {len(parts[1])} inner layers, and not {len(parts[0])}"
    return next(filter(None, map(_difference, *parts)), None)


def _settings(layer: Any) -> dict[str, str]:
    found = {name: value for name, value in vars(layer).items() if name[0] != "_"}
    found |= {"class": type(layer), "trainable": layer.trainable, "dtype": layer.dtype_policy.name}
    found = {name: _text(value) for name, value in found.items() if name not in _IGNORED}
    return {name: text for name, text in found.items() if text is not None}


def _text(value: Any) -> str | None:
    """None for what has no plain value, such as an inner layer or a weight."""
    if isinstance(value, np.ndarray | np.generic):
        return repr(value.tolist())
    if isinstance(value, dict):
        return _text([item for pair in value.items() for item in pair])
    if isinstance(value, list | tuple):
        items = list(map(_text, value))
        return None if None in items else f"[{', '.join(map(str, items))}]"
    if inspect.isfunction(value) or inspect.isclass(value):
        return value.__name__
    return repr(value) if value is None or isinstance(value, int | float | str) else None
