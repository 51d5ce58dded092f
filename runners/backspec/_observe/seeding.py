"""Makes random initializers draw the same weights on every backend."""

from __future__ import annotations

import contextlib
import itertools
import sys
from collections.abc import Iterator
from typing import Any

import keras
import numpy as np


class _NumpyRandom:
    """Stands in for the `random` module that Keras's initializers draw from."""

    def __init__(self, real: Any, first_seed: int) -> None:
        self._real = real
        self._seeds = itertools.count(first_seed)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def make_default_seed(self) -> int:
        return next(self._seeds)

    def normal(
        self, shape: Any, mean: float = 0, stddev: float = 1, dtype: Any = None, seed: Any = None
    ) -> Any:
        return _tensor(self._generator(seed).normal(mean, stddev, tuple(shape)), dtype)

    def truncated_normal(
        self, shape: Any, mean: float = 0, stddev: float = 1, dtype: Any = None, seed: Any = None
    ) -> Any:
        generator = self._generator(seed)
        values = generator.standard_normal(tuple(shape))
        while (outside := np.abs(values) > 2).any():
            values = np.where(outside, generator.standard_normal(tuple(shape)), values)
        return _tensor(mean + stddev * values, dtype)

    def uniform(
        self, shape: Any, minval: float = 0, maxval: float = 1, dtype: Any = None, seed: Any = None
    ) -> Any:
        return _tensor(self._generator(seed).uniform(minval, maxval, tuple(shape)), dtype)

    def _generator(self, seed: Any) -> np.random.RandomState:
        # RandomState's stream is frozen, so old environments draw the same numbers too.
        return np.random.RandomState(seed % 2**32 if isinstance(seed, int) else next(self._seeds))


def _tensor(values: Any, dtype: Any) -> Any:
    tensor = keras.ops.convert_to_tensor(np.asarray(values, np.float32))
    return keras.ops.cast(tensor, dtype or keras.config.floatx())


@contextlib.contextmanager
def portable_initializers(first_seed: int, keeps_seeds: bool = False) -> Iterator[None]:
    """With `keeps_seeds`, Keras still chooses the seeds, so that `set_random_seed` works."""
    module: Any = sys.modules[keras.initializers.RandomNormal.__module__]
    real = module.random
    module.random = _NumpyRandom(real, first_seed)
    if keeps_seeds:
        module.random.make_default_seed = real.make_default_seed
    try:
        yield
    finally:
        module.random = real
