"""The Python file of every plan that `check` makes. It runs in the backend's environment."""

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
import numpy as np

from backspec._observe import masks, tensors
from backspec._records.observation import LayerFacts, ModelInput

# A tensor cannot leave the loop that these run their parts in.
_LOOPING = (keras.layers.RNN, keras.layers.TimeDistributed)
_taps: list[tuple[str, Any, Any]] = []
_stack: list[Any] = []
_listening = {"depth": 0}


def load(source: dict[str, Any]) -> Any:
    """Makes the layer that a `Source` describes."""
    sys.path += [path for path in source["paths"] if path not in sys.path]
    with contextlib.suppress(ImportError, AttributeError):  # So that each mode has the same names.
        importlib.import_module("keras.src.utils.naming").reset_uids()
    scratch = os.getcwd()
    os.chdir(source["folder"])
    try:
        layer = _make(source)
    finally:
        os.chdir(scratch)
    if not isinstance(layer, keras.Layer):
        raise TypeError(f"expected a Keras layer or model, found a {type(layer).__name__}")
    return layer


def _make(source: dict[str, Any]) -> Any:
    modules = [_imported(name) for name in source["modules"]]
    own = {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if inspect.isclass(value) or inspect.isfunction(value)
    }
    if source["file"]:
        return keras.saving.load_model(source["file"], own, compile=False)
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


def describe(layer: Any) -> LayerFacts:
    parts = list(layer._flatten_layers())
    embeddings = [part for part in parts if isinstance(part, keras.layers.Embedding)]
    positional = [
        parameter.name
        for parameter in inspect.signature(layer.call).parameters.values()
        if parameter.name not in ("mask", "training") and parameter.kind < parameter.KEYWORD_ONLY
    ]
    inputs, structure = [], getattr(layer, "_inputs_struct", None)
    with contextlib.suppress(AttributeError, ValueError):  # Only some models know theirs.
        named = structure if isinstance(structure, dict) else {x.name: x for x in layer.inputs}
        inputs = [ModelInput(name, tuple(x.shape), x.dtype) for name, x in named.items()]
    takes_many = inspect.getfullargspec(type(layer).call).varargs is not None
    return LayerFacts(
        name=type(layer).__name__,
        parameters=tuple(positional),
        takes_one=len(positional) == 1 and not takes_many,
        inputs=tuple(inputs),
        keyed=isinstance(structure, dict),
        parts=len(parts) - 1,
        mask_values=tuple(
            float(x.mask_value) for x in parts if isinstance(x, keras.layers.Masking)
        ),
        masks_zero=any(part.mask_zero for part in embeddings),
        vocabulary=min((int(part.input_dim) for part in embeddings), default=None),
        trainable=tuple(bool(weight.trainable) for weight in layer.weights),
    )


def survey(layer: Any, call: Callable[[], Any]) -> list[Any]:
    """The description, whether the call draws random numbers, and the weights from before it."""
    weights = [tensors.to_numpy(weight.value) for weight in layer.weights]
    before = _seeds(layer)
    call()
    return [describe(layer), _seeds(layer) != before, *weights]


def _seeds(layer: Any) -> list[Any]:
    weights = set(map(id, layer.weights))
    seeds = [one for one in layer.variables if id(one) not in weights and "seed" in one.name]
    with contextlib.suppress(ImportError, AttributeError):
        module = importlib.import_module("keras.src.random.seed_generator")
        seeds.append(module.global_seed_generator().state)
    return [np.asarray(tensors.to_numpy(seed.value)).tolist() for seed in seeds]


def listen(layer: Any) -> Any:
    """Makes every layer report its results to `tapped`."""
    original = getattr(keras.Layer.__call__, "untapped", keras.Layer.__call__)

    def call(self: Any, *arguments: Any, **options: Any) -> Any:
        within = _stack if _stack and _stack[0] is layer else []
        is_heard = bool(within or self is layer) and len(within) < _listening["depth"]
        if not is_heard or any(isinstance(outer, _LOOPING) for outer in within):
            return original(self, *arguments, **options)
        _stack.append(self)
        path = "/".join([outer.name for outer in _stack[1:]])
        name = f"{path} ({type(self).__name__})" if path else ""
        try:
            result = original(self, *arguments, **options)
        except Exception:
            _taps.append((name, None, None))
            raise
        finally:
            _stack.pop()
        for leaf in tensors.flatten(result):
            if tensors.is_tensor(leaf):
                _taps.append((name, leaf, masks.get_mask(leaf)))
        return result

    call.untapped = original  # type: ignore[attr-defined]
    keras.Layer.__call__ = call
    return layer


def tapped(layer: Any, depth: int, call: Callable[[], Any]) -> list[Any]:
    """Three values for each result of each part, in the order that they finish: the part's name,
    the result and its mask. A part that raises has None for a result."""
    if not all([part.built for part in layer._flatten_layers()]):  # noqa: C419  For dynamo.
        with contextlib.suppress(Exception):  # Building may trace the parts on other tensors.
            call()
    _taps.clear()
    _listening["depth"] = depth
    try:  # noqa: SIM105  Dynamo traces this.
        call()
    except Exception:
        pass
    _listening["depth"] = 0
    # A model must return a tensor.
    return [*[item for tap in _taps for item in tap], keras.ops.zeros((1,))]
