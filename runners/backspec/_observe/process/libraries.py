"""Makes a borrowed machine's libraries look like a toolchain's, and notices one that it lacks."""

from __future__ import annotations

import importlib.util
import json
import re
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

from backspec._records import backends

_SEARCH_PATH = "search-path.json"
# Every toolchain has these, and Keras imports them only for the calls that need them.
_IMPORTED_LATE = ("h5py", "optree", "scipy")
_COMPLAINT = re.compile(r"(?:No module named '|requires the |could not import )(\w+)")


def record(search_path: Sequence[str], home: Path) -> None:
    """In a file, so that the observer's spare processes find it too."""
    (home / _SEARCH_PATH).write_text(json.dumps(search_path))


def use(home: Path, backend: str) -> None:
    """Takes the recorded search path, if there is one, and hides the other backends' frameworks.

    A toolchain holds one framework, and the specs count on that. Keras would also import
    TensorFlow wherever it finds it, and that would take the GPU's memory.
    """
    if not (home / _SEARCH_PATH).exists():
        return
    sys.path[:] = json.loads((home / _SEARCH_PATH).read_text())
    hidden = {backends.named(name).module for name in backends.SHIPPED}
    hidden.discard(backends.named(backend).module)

    class Finder(PathFinder):
        @classmethod
        def find_spec(cls, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
            return None if name in hidden else super().find_spec(name, path, target)

    if backend in backends.SHIPPED:  # A plugin may be built on any of them.
        sys.meta_path[sys.meta_path.index(PathFinder)] = Finder


def missing(message: str) -> str | None:
    """The library whose absence caused an error. Keras and the compilers wrap an ImportError in
    errors of their own, so it is known by its words."""
    named = (name for name in _COMPLAINT.findall(message) if name in _IMPORTED_LATE)
    return next((name for name in named if importlib.util.find_spec(name) is None), None)
