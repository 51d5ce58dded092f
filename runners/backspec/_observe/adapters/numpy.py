"""Keras's numpy backend."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator
from typing import Any

import numpy as np

from backspec._observe.adapters.base import Adapter

# It borrows some ops from JAX.
os.environ["JAX_PLATFORMS"] = "cpu"


class NumpyAdapter(Adapter):
    name = "numpy"

    def device_of(self, value: Any) -> str | None:
        return "cpu" if isinstance(value, np.ndarray | np.generic) else None

    @contextlib.contextmanager
    def tracing(self) -> Iterator[None]:
        # It infers shapes by running on np.empty, so an op that takes indices would fail at random.
        module: Any = np
        empty, module.empty = np.empty, np.zeros
        try:
            yield
        finally:
            module.empty = empty


ADAPTER = NumpyAdapter
