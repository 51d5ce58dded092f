"""Counts how often a function runs, which shows whether the backward pass computes it again."""

import collections
import contextlib
from collections.abc import Callable

import keras
import numpy as np
from keras import ops

Tensor = keras.KerasTensor

_runs: collections.Counter[str] = collections.Counter()


def counted(name: str) -> Callable[[Tensor], Tensor]:
    """A sine that counts its runs under the name."""

    def sine(x: Tensor) -> Tensor:
        if keras.backend.backend() == "jax":
            import jax

            # JAX runs the Python code once, and then repeats what it traced.
            jax.debug.callback(lambda: _runs.update([name]))
        else:
            _runs.update([name])
        return ops.sin(x)

    return sine


def runs(call: Callable[[], object], *names: str) -> Tensor:
    """How often each named function runs in the call, once a first call has built everything."""
    call()
    _runs.clear()
    call()
    return ops.array([_runs[name] for name in names])


def state_after_a_step(layer: keras.Layer, x: np.ndarray) -> np.ndarray:
    """Reads the state inside the call under test, where a failure to read it can be expected."""
    model = keras.Sequential([keras.Input(x.shape[1:]), layer])
    model.compile("sgd", "mse")
    model.train_on_batch(x, x)
    return np.array([weight.numpy() for weight in layer.non_trainable_weights])


def within(scope: contextlib.AbstractContextManager[object], make: Callable[[], object]) -> object:
    with scope:
        return make()
