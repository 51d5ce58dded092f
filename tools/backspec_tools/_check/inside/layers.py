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
    layer._was_checked = True
    return layer


def _own_objects(source: dict[str, Any]) -> dict[str, Any]:
    return {
        name: value
        for module in map(_imported, source["modules"])
        for name, value in vars(module).items()
        if inspect.isclass(value) or inspect.isfunction(value)
    }


def _make(source: dict[str, Any], compiled: bool) -> Any:
    own = _own_objects(source)
    if source["file"]:
        return keras.saving.load_model(source["file"], own, compile=compiled, safe_mode=True)
    if source["config"]:
        # The config comes from the caller's own live object.
        return keras.saving.deserialize_keras_object(
            json.loads(source["config"]), own, safe_mode=False
        )
    module, path = _imported(source["modules"][0]), source["name"].split(".")
    found = functools.reduce(getattr, path, module)
    if hasattr(found, "_was_checked"):  # It has an earlier run's state and dtype policy.
        del sys.modules[module.__name__]
        found = functools.reduce(getattr, path, _imported(source["modules"][0]))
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


def build(layer: Any, call: Callable[..., Any], inputs: list[Any]) -> None:
    """By a call that changes no state."""
    if all(part.built for part in layer._flatten_layers()):
        return
    try:
        with keras.StatelessScope():
            call(*inputs)
    except ValueError:  # A stateful RNN cannot make its state in that scope.
        call(*_symbolic(inputs))


def _symbolic(inputs: list[Any]) -> list[Any]:
    return [
        keras.Input(batch_shape=x.shape, dtype=keras.backend.standardize_dtype(x.dtype))
        for x in inputs
    ]


def mix_precision(layer: Any, source: dict[str, Any]) -> None:
    """A config holds each part's policy, so the global one has had no effect on it."""
    for part in layer._flatten_layers() if source["file"] or source["config"] else ():
        if part.dtype_policy.name == "float32":
            part.dtype_policy = "mixed_float16"


def write(
    layer: Any, source: dict[str, Any], file: str, call: Callable[..., Any], inputs: list[Any]
) -> None:
    """Raises unless this backend can read the file again."""
    if file.endswith(".weights.h5"):
        keras.saving.save_weights(layer, file)
    elif isinstance(layer, keras.Model):
        layer.save(file)
    else:  # People save a layer as part of a model, and loading that builds it by a call.
        starts = _symbolic(inputs)
        outputs = [y for y in keras.tree.flatten(call(*starts)) if y is not None]
        keras.Model(starts, outputs).save(file)
    read(layer, source, file)


def read(layer: Any, source: dict[str, Any], file: str) -> Any:
    if file.endswith(".weights.h5"):
        keras.saving.load_weights(layer, file)
        return layer
    own = _own_objects(source) | {type(x).__name__: type(x) for x in layer._flatten_layers()}
    # A model that the user's own code makes may hold a lambda. One from a file stays in safe mode.
    model = keras.saving.load_model(file, own, compile=False, safe_mode=bool(source["file"]))
    return model if isinstance(layer, keras.Model) else model.get_layer(layer.name)
