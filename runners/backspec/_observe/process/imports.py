"""Notices the modules that a spec imports from outside its environment. No cache's key has them."""

from __future__ import annotations

import contextlib
import hashlib
import os
import sys
import tempfile
from pathlib import Path


class Imports:
    def __init__(self) -> None:
        self._seen = set(sys.modules)
        package = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
        folders = [*sys.path, package, os.getcwd(), tempfile.gettempdir()]
        self._inside = tuple(os.path.join(os.path.abspath(one), "") for one in folders if one)

    def new_outside(self) -> dict[str, str]:
        """The hash of each file, of those that were imported since the last call."""
        found = {}
        for name in sys.modules.keys() - self._seen:
            self._seen.add(name)
            with contextlib.suppress(AttributeError, KeyError, OSError, TypeError):
                file = os.path.abspath(vars(sys.modules[name])["__file__"])
                if not file.startswith(self._inside):
                    found[file] = fingerprint(file)
        return found


def fingerprint(file: str) -> str:
    return hashlib.sha256(Path(file).read_bytes()).hexdigest()
