"""One adapter per backend. Nothing else in backspec knows one backend from another."""

from __future__ import annotations

import importlib
import importlib.metadata
import os

from backspec.adapter import Adapter

BACKENDS = ("jax", "tensorflow", "torch", "numpy")
PLUGINS = ("mlx", "openvino")  # They run only when they are asked for.
ENTRY_POINTS = "backspec.adapters"


def load(backend: str, device: str, torch_compiler: str) -> Adapter:
    """Imports the backend and Keras, but opens no device: the process has yet to fork."""
    # Frameworks read their settings on import, so an adapter's module needs this before it loads.
    os.environ["BACKSPEC_DEVICE"] = device
    if backend not in BACKENDS:
        os.environ["KERAS_ALLOW_UNOFFICIAL_BACKEND"] = "1"
    kind = _adapter_class(backend)
    keras = importlib.import_module("keras")
    if not keras.__version__.startswith("3.") or keras.backend.backend() != backend:
        raise LookupError(f"expected Keras 3 on {backend}, found Keras {keras.__version__}")
    adapter = kind(backend, device)
    adapter._prepare(torch_compiler)
    return adapter


def _adapter_class(backend: str) -> type[Adapter]:
    if backend not in BACKENDS:
        for entry in importlib.metadata.entry_points(group=ENTRY_POINTS, name=backend):
            kind = entry.load()
            if not (isinstance(kind, type) and issubclass(kind, Adapter)):
                raise TypeError(f"the entry point {entry.value} is no backspec.adapter.Adapter")
            return kind
        if backend not in PLUGINS:
            return Adapter
    own: type[Adapter] = importlib.import_module(f"{__name__}.{backend}").ADAPTER
    return own
