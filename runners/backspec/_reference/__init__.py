"""Plain NumPy definitions that are too long for an expression. Specs see this package as `ref`.

Each is written from the mathematics or the documentation, never from a backend's code or output.
Specs name the public functions, so their signatures are as fixed as the spec format.
"""

from __future__ import annotations

import importlib
import pkgutil
from types import ModuleType


def __dir__() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__)]


def __getattr__(name: str) -> ModuleType:
    if name not in __dir__():
        raise AttributeError(name)
    return importlib.import_module(f"{__name__}.{name}")
