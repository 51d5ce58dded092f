"""The runtimes that run an exported file. To an observer each is a backend that has no Keras."""

from __future__ import annotations

import importlib
import importlib.metadata
import sys
from collections.abc import Callable
from typing import Any, cast

from backspec._records import routes
from backspec.adapter import Adapter

# Takes the inputs by name, in the spec's order, and whether the file must know them by those names.
Served = Callable[[dict[str, Any], bool], list[Any]]


class Runtime(Adapter):
    _cases = f"{__name__}.serving"

    def __init__(self, name: str) -> None:
        super().__init__(name, "cpu")
        # TensorFlow's and torch's toolchains have Keras, and a file must run without it.
        cast(Any, sys.modules)["keras"] = None
        module = importlib.import_module(f"{__name__}.{name.removesuffix('-runtime')}")
        self.open: Callable[[str], Served] = module.load
        self.file = next(one.file for one in routes.FORMATS.values() if one.runtime == name)

    def can_fork(self) -> bool:
        return True

    def _versions(self) -> dict[str, str]:
        name = routes.RUNTIMES[self.name].module
        own = getattr(sys.modules[name], "__version__", None)
        return {"runtime": str(own or importlib.metadata.version(name))}
