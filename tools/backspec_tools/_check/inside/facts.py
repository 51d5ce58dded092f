"""Finds out what `check` must know of a layer."""

import contextlib
import importlib
import inspect
from collections.abc import Callable
from typing import Any

import keras
import numpy as np

from backspec._observe import tensors
from backspec._records.observation import LayerFacts, ModelInput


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


def vocabularies(layer: Any) -> list[int]:
    """For each of a model's inputs, that of the smallest Embedding in what reads it, or else 0."""
    found = []
    with contextlib.suppress(AttributeError, ValueError):
        structure = getattr(layer, "_inputs_struct", None)
        for x in structure.values() if isinstance(structure, dict) else layer.inputs:
            readers = [node.operation for node in x._keras_history.operation._outbound_nodes]
            sizes = [
                getattr(part, "vocabulary_size", None) or getattr(part, "input_dim", None)
                for reader in readers
                if isinstance(reader, keras.Layer)
                for part in reader._flatten_layers()
                if "Embedding" in type(part).__name__
            ]
            found.append(min((size for size in sizes if isinstance(size, int)), default=0))
    return found


def survey(layer: Any, call: Callable[[], Any]) -> list[Any]:
    """The description and some more facts, and then the weights from before the call."""
    weights = [tensors.to_numpy(weight.value) for weight in layer.weights]
    is_random = draws(layer, call)
    paths = np.array([weight.path for weight in layer.weights], str)
    dtypes = np.array([part.compute_dtype or "float32" for part in layer._flatten_layers()])
    is_compiled = getattr(layer, "optimizer", None) is not None
    rnns = [part for part in layer._flatten_layers() if isinstance(part, keras.layers.RNN)]
    is_stateful = any(rnn.stateful for rnn in rnns)
    return [describe(layer), is_random, is_compiled, paths, dtypes, is_stateful, *weights]


def draws(layer: Any, call: Callable[[], Any]) -> bool:
    """Whether the call moves a seed on."""
    before = _seeds(layer)
    call()
    return _seeds(layer) != before


def behaviour(layer: Any, call: Callable[[], Any]) -> list[bool]:
    """Whether the call draws, whether it changes a weight, and whether the next one differs."""

    def weights() -> list[bytes]:
        return [tensors.to_numpy(weight.value).tobytes() for weight in layer.weights]

    def outputs() -> list[bytes]:
        found = filter(tensors.is_tensor, tensors.flatten(call()))
        return [tensors.to_numpy(one).tobytes() for one in found]

    seeds, before, first = _seeds(layer), weights(), outputs()
    return [_seeds(layer) != seeds, weights() != before, outputs() != first]


def _seeds(layer: Any) -> list[Any]:
    weights = set(map(id, layer.weights))
    seeds = [one for one in layer.variables if id(one) not in weights and "seed" in one.name]
    with contextlib.suppress(ImportError, AttributeError):
        module = importlib.import_module("keras.src.random.seed_generator")
        seeds.append(module.global_seed_generator().state)
    return [np.asarray(tensors.to_numpy(seed.value)).tolist() for seed in seeds]
