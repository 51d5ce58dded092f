"""One adapter per backend. Nothing else in backspec knows one backend from another."""

from __future__ import annotations

import importlib
import typing

from backspec._observe.adapters.base import Adapter

BACKENDS = ("jax", "tensorflow", "torch", "numpy")


def load(backend: str, device: str, torch_compiler: str) -> Adapter:
    """Imports the backend and Keras, but starts no thread: the process has yet to fork."""
    if device != "cpu":
        raise LookupError("backspec runs on the CPU only")
    if backend not in BACKENDS:
        raise LookupError("backspec has no adapter for it")
    module = importlib.import_module(f"{__name__}.{backend}")
    adapter = typing.cast(Adapter, module.ADAPTER())
    keras = importlib.import_module("keras")
    if not keras.__version__.startswith("3.") or keras.backend.backend() != backend:
        raise LookupError(f"expected Keras 3 on {backend}, found Keras {keras.__version__}")
    adapter.prepare(torch_compiler)
    return adapter
