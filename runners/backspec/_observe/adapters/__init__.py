"""One adapter per backend. No other code knows one backend from another."""

from __future__ import annotations

import contextlib
import importlib
import importlib.metadata
import os

from backspec._observe.adapters import private_names
from backspec._observe.runtimes import Runtime
from backspec._records import backends, routes
from backspec.adapter import Adapter

ENTRY_POINTS = "backspec.adapters"
DEFAULT_COMPILER = "default"


def load(name: str, device: str, compiler: str = DEFAULT_COMPILER) -> Adapter:
    """Imports the backend and Keras, but opens no device: the process has yet to fork."""
    if name in routes.RUNTIMES:
        runtime = Runtime(name)
        private_names.check(name)
        return runtime
    backend = backends.named(name)
    # Frameworks read their settings on import, so these come before an adapter's module loads.
    os.environ.update(backend.settings(device), BACKSPEC_DEVICE=device)
    kind = _outside_adapter(name) if backend.is_plugin else None
    is_ours = kind is None and name in backends.BACKENDS
    if is_ours:
        kind = importlib.import_module(f"{__name__}.{name}").ADAPTER
    keras = importlib.import_module("keras")
    if not keras.__version__.startswith("3.") or keras.backend.backend() != name:
        raise LookupError(f"expected Keras 3 on {name}, found Keras {keras.__version__}")
    private_names.check(name)
    # Keras imports it to seed it, which each spec's process would otherwise pay for.
    if device == "cpu" and not backend.is_plugin:
        with contextlib.suppress(ImportError):
            importlib.import_module("tensorflow")
    adapter = (kind or Adapter)(name, device)
    if is_ours:
        chosen = None if compiler == DEFAULT_COMPILER else compiler
        adapter.compiler = backend.compiler_on(device, chosen)
    adapter._prepare()
    return adapter


def _outside_adapter(name: str) -> type[Adapter] | None:
    for entry in importlib.metadata.entry_points(group=ENTRY_POINTS, name=name):
        kind = entry.load()
        if not (isinstance(kind, type) and issubclass(kind, Adapter)):
            raise TypeError(f"the entry point {entry.value} is no backspec.adapter.Adapter")
        return kind
    return None
