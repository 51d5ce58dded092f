"""Makes the user's layer."""

import ast
import contextlib
import functools
import importlib
import importlib.util
import inspect
import json
import os
import sys
from collections.abc import Callable
from typing import Any

import keras


def load(source: dict[str, Any], compiled: bool = False) -> Any:
    """Makes the layer that a `Source` describes."""
    sys.path += [path for path in source["paths"] if path not in sys.path]
    with contextlib.suppress(ImportError, AttributeError):  # So that each mode has the same names.
        importlib.import_module("keras.src.utils.naming").reset_uids()
    scratch = os.getcwd()
    os.chdir(source["folder"])
    try:
        layer = _make(source, compiled)
    finally:
        os.chdir(scratch)
    if not isinstance(layer, keras.Layer):
        raise TypeError(f"expected a Keras layer or model, found a {type(layer).__name__}")
    return layer


def _make(source: dict[str, Any], compiled: bool) -> Any:
    modules = [_imported(name) for name in source["modules"]]
    own = {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if inspect.isclass(value) or inspect.isfunction(value)
    }
    if source["file"]:
        return keras.saving.load_model(source["file"], own, compile=compiled)
    if source["config"]:
        # The config comes from the caller's own live object.
        return keras.saving.deserialize_keras_object(
            json.loads(source["config"]), own, safe_mode=False
        )
    found = functools.reduce(getattr, source["name"].split("."), modules[0])
    if isinstance(found, keras.Layer) or not callable(found):
        return found
    positional, named = ast.literal_eval(source["arguments"])
    return found(*positional, **named)


def _imported(name: str) -> Any:
    if not name.endswith(".py"):
        return importlib.import_module(name)
    stem = os.path.basename(name).removesuffix(".py")
    found = importlib.util.find_spec(stem) if stem.isidentifier() else None
    if found and found.origin == name:
        return importlib.import_module(stem)
    # Its name is no module's, or is taken, as `test` and `code` are.
    own = f"checked_{stem}".replace(".", "_")
    if own not in sys.modules:
        spec = importlib.util.spec_from_file_location(own, name)
        assert spec
        assert spec.loader
        sys.modules[own] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[own])
    return sys.modules[own]


def build(layer: Any, call: Callable[[], Any]) -> None:
    """By a call that changes no state."""
    if not all(part.built for part in layer._flatten_layers()):
        with keras.StatelessScope():
            call()


def mix_precision(layer: Any, source: dict[str, Any]) -> None:
    """A config holds each part's policy, so the global one has had no effect on it."""
    for part in layer._flatten_layers() if source["file"] or source["config"] else ():
        if part.dtype_policy.name == "float32":
            part.dtype_policy = "mixed_float16"


def write(layer: Any, stem: str) -> str:
    """As a `.keras` file if this backend can load that again, and otherwise only the weights."""
    if isinstance(layer, keras.Model):
        with contextlib.suppress(Exception):
            layer.save(f"{stem}.keras")
            read(layer, f"{stem}.keras")
            return f"{stem}.keras"
    keras.saving.save_weights(layer, f"{stem}.weights.h5")
    return f"{stem}.weights.h5"


def read(layer: Any, file: str) -> Any:
    if file.endswith(".weights.h5"):
        keras.saving.load_weights(layer, file)
        return layer
    own = {type(part).__name__: type(part) for part in layer._flatten_layers()}
    # `write` has just made the file, from the user's own model.
    return keras.saving.load_model(file, own, compile=False, safe_mode=False)
