"""Gives every backend the same random draws."""

import inspect
from typing import Any

import keras

_PRIME = 32749  # The product of two numbers below it fits in int32.


def fix_draws() -> None:
    """From here on a draw depends on its shape alone, and is made of ops that any backend can
    compile. Other kinds of draw, such as a shuffle, stay random, and `draws` notices them."""
    backend = inspect.getmodule(keras.random.dropout).backend  # type: ignore[union-attr]
    for draw in (_dropout, _uniform, _normal, _truncated_normal, _randint):
        setattr(backend.random, draw.__name__[1:], draw)


def _unit(shape: Any) -> Any:
    """Spread evenly between 0 and 1. Integers make it the same to the bit everywhere."""
    ops = keras.ops
    sizes = list(shape) if isinstance(shape, (list, tuple)) else ops.unstack(shape)
    count = 1
    for size in sizes:
        count = count * size
    n = (ops.arange(count, dtype="int32") + 1009) % _PRIME
    mixed = (n * n % _PRIME * n + 7919) % _PRIME * 20011 % _PRIME
    return ops.reshape((ops.cast(mixed, "float32") + 0.5) / _PRIME, sizes)


def _cast(values: Any, dtype: Any) -> Any:
    return keras.ops.cast(values, dtype or keras.config.floatx())


def _dropout(inputs: Any, rate: Any, noise_shape: Any = None, seed: Any = None) -> Any:
    shape = list(keras.ops.shape(inputs))
    for n, size in enumerate(noise_shape or ()):
        shape[n - len(noise_shape)] = shape[n - len(noise_shape)] if size is None else size
    is_kept = _unit(shape[-len(noise_shape) :] if noise_shape else shape) >= rate
    return keras.ops.where(is_kept, inputs / (1 - rate or 1), keras.ops.zeros_like(inputs))


def _uniform(
    shape: Any, minval: Any = 0, maxval: Any = 1, dtype: Any = None, seed: Any = None
) -> Any:
    low, high = _cast(minval, "float32"), _cast(maxval, "float32")
    return _cast(low + (high - low) * _unit(shape), dtype)


def _normal(shape: Any, mean: Any = 0, stddev: Any = 1, dtype: Any = None, seed: Any = None) -> Any:
    """It has that mean and deviation, and is flat, so that no backend's `erfinv` comes into it."""
    spread = (_unit(shape) - 0.5) * 12**0.5
    return _cast(_cast(mean, "float32") + _cast(stddev, "float32") * spread, dtype)


def _truncated_normal(*arguments: Any, **options: Any) -> Any:
    return _normal(*arguments, **options)


def _randint(shape: Any, minval: Any, maxval: Any, dtype: Any = "int32", seed: Any = None) -> Any:
    return keras.ops.cast(keras.ops.floor(_uniform(shape, minval, maxval, "float32")), dtype)
