"""Keras's numpy backend."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np

from backspec._observe.process import compiled_code
from backspec.adapter import Adapter

os.environ["PJRT_NPROC"] = "1"  # For the ops that it borrows from JAX.


class NumpyAdapter(Adapter):
    def _prepare(self) -> None:
        if "jax" in sys.modules:
            compiled_code.use()

    def can_fork(self) -> bool:
        return True

    def device_of(self, value: Any) -> str | None:
        return "cpu" if isinstance(value, np.ndarray | np.generic) else None

    def finish(self, value: Any) -> None:
        pass

    @contextlib.contextmanager
    def _tracing(self) -> Iterator[None]:
        # It infers shapes by running on np.empty, so an op that takes indices would fail at random.
        module: Any = np
        empty, module.empty = np.empty, np.zeros
        try:
            yield
        finally:
            module.empty = empty


ADAPTER = NumpyAdapter
