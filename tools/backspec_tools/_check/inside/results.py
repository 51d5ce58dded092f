"""Calls a layer, and gives a name and a value in turn for each thing that is compared."""

import inspect
from collections.abc import Callable
from typing import Any

import keras
import numpy as np

_BACKEND: Any = inspect.getmodule(keras.StatelessScope)


class NotApplicable(Exception):
    """Its message says why a trial has nothing to compare."""


def require_half(layer: Any) -> None:
    if all(part.compute_dtype != "float16" for part in layer._flatten_layers()):
        raise NotApplicable("it sets its own dtypes")


def named(result: Any, path: str = "output") -> list[Any]:
    if isinstance(result, dict):
        parts = [(f"{path}[{key!r}]", result[key]) for key in sorted(result)]
    elif isinstance(result, (list, tuple)):
        parts = [(f"{path}[{n}]", part) for n, part in enumerate(result)]
    else:
        return [path, result]
    return [item for inner, part in parts for item in named(part, inner)]


def with_losses(layer: Any, call: Callable[[], Any]) -> list[Any]:
    scope = _BACKEND.get_stateless_scope()
    if scope is not None:  # As in JAX's trainer. Otherwise `add_loss` would do nothing there.
        scope.collect_losses = True
    found = named(call())
    total = keras.ops.zeros((), "float32")
    for loss in layer.losses:
        total = total + keras.ops.sum(keras.ops.cast(loss, "float32"))
    return [*found, "losses", total]


def with_state(layer: Any, call: Callable[[], Any]) -> list[Any]:
    found = [*with_losses(layer, call), *_weights(layer, trainable_too=False)]
    for n, variable in enumerate(layer.metrics_variables):
        found += [f"metric variable {n}", _copy(variable)]
    return found


def twice(layer: Any, call: Callable[[], Any]) -> list[Any]:
    """A call may assign to a trainable weight too."""
    call()
    return [*named(call()), *_weights(layer, trainable_too=True)]


def _weights(layer: Any, trainable_too: bool) -> list[Any]:
    found = []
    for n, weight in enumerate(layer.weights):
        if (trainable_too or not weight.trainable) and weight.dtype != "string":
            found += [f"weight {n}", _copy(weight)]
    return found


def _copy(variable: Any) -> Any:
    """Backends give whole numbers different widths."""
    value = keras.ops.convert_to_tensor(variable.value)
    return value * 1 if "float" in variable.dtype else keras.ops.cast(value, "float32")


def weight_names(layer: Any) -> list[Any]:
    names = (f"{weight.path} {tuple(weight.shape)}" for weight in layer.weights)
    return [item for n, name in enumerate(names) for item in (f"name of weight {n}", name)]


def trained(model: Any, x: Any, y: Any, steps: int) -> list[Any]:
    """The logs of each step, and then how far each weight has moved."""
    if getattr(model, "optimizer", None) is None:
        raise NotApplicable("it is not compiled")
    if y is None and model.loss is not None:
        y = _targets(model, model(x))
    start = [np.array(keras.ops.convert_to_numpy(weight)) for weight in model.weights]
    found: list[Any] = []
    for step in range(1, steps + 1):
        logs = model.train_on_batch(x, y, return_dict=True)
        for key in sorted(logs):
            found += [f"{key} in step {step}", np.asarray(logs[key], "float32")]
    for n, (weight, before) in enumerate(zip(model.weights, start, strict=False)):
        if weight.dtype != "string":
            after = keras.ops.convert_to_numpy(_copy(weight))
            found += [f"weight {n}", np.asarray(after - before.astype(after.dtype))]
    return found


def _targets(model: Any, outputs: Any) -> Any:
    """In the structure of the outputs. A dict of losses may leave some outputs out."""
    loss = model.loss
    if isinstance(outputs, dict):
        own = loss if isinstance(loss, dict) else {}
        if isinstance(loss, (list, tuple)):
            own = dict(zip(sorted(outputs), loss, strict=False))
        return {key: _target(own.get(key, loss), y.shape) for key, y in outputs.items()}
    flat = keras.tree.flatten(outputs)
    if isinstance(loss, dict):
        loss = [loss.get(name) for name in model.output_names]
    each = loss if isinstance(loss, (list, tuple)) else [loss] * len(flat)
    targets = [_target(one, y.shape) for one, y in zip(each, flat, strict=True)]
    return keras.tree.pack_sequence_as(outputs, targets)


def _target(loss: Any, shape: Any) -> Any:
    """What suits a loss goes by its name, or by the names of its classes."""
    kinds = [kind.__name__ for kind in type(loss).__mro__]
    name = " ".join(
        [loss if isinstance(loss, str) else getattr(loss, "__name__", ""), *kinds]
    ).lower()
    shape, generator = tuple(shape), np.random.RandomState(0)
    if "ctc" in name:
        return generator.randint(1, shape[-1], (shape[0], max(shape[1] // 2, 1))).astype("int32")
    if "sparse" in name or "circle" in name:
        return generator.randint(0, shape[-1], shape[:-1]).astype("int32")
    if "categorical" in name or "kl" in name:
        return np.eye(shape[-1], dtype="float32")[generator.randint(0, shape[-1], shape[:-1])]
    is_binary = any(word in name for word in ("binary", "bce", "hinge", "dice", "tversky"))
    return np.asarray(
        generator.randint(0, 2, shape) if is_binary else generator.uniform(0.1, 1, shape), "float32"
    )
