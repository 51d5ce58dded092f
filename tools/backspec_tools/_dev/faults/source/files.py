"""The files of Keras that get edited, and the backends that each one serves."""

from __future__ import annotations

import ast
import functools
from dataclasses import dataclass
from pathlib import Path

from backspec_tools._provision import environments

BACKENDS = ("numpy", "torch", "jax", "tensorflow")  # The cheapest first.
# Below `keras/src`. The key names the folders of specs. Three small families share one entry.
_FAMILIES = {
    ("optimizers",): ("optimizers/**/*.py", "backend/*/optimizer.py", "backend/*/optimizers/*.py"),
    ("training",): ("trainers/**/*.py", "backend/*/trainer.py"),
    ("callbacks",): ("callbacks/*.py",),
    ("initializers", "regularizers", "constraints"): (
        "initializers/*.py",
        "regularizers/*.py",
        "constraints/*.py",
    ),
    ("variables",): (
        "backend/common/variables.py",
        "backend/common/stateless_scope.py",
        "backend/common/symbolic_scope.py",
        "dtype_policies/*.py",
    ),
}


@dataclass(frozen=True)
class File:
    path: str  # Below `keras/src`.
    folders: tuple[str, ...]  # Of its family's specs.

    @property
    def backends(self) -> tuple[str, ...]:
        own = (name for name in BACKENDS if self.path.startswith(f"backend/{name}/"))
        return tuple(own) or BACKENDS

    @property
    def is_one_trainer(self) -> bool:
        return self.folders == ("training",) and len(self.backends) == 1

    @functools.cached_property
    def text(self) -> str:
        return (root() / self.path).read_text("utf-8")

    @functools.cached_property
    def tree(self) -> ast.Module:
        return ast.parse(self.text)


@functools.cache
def root() -> Path:
    """Every toolchain has the same release of Keras."""
    return next(environments.python_environment("numpy-cpu").glob("lib/*/site-packages/keras/src"))


@functools.cache
def files() -> tuple[File, ...]:
    return tuple(
        File(path.relative_to(root()).as_posix(), folders)
        for folders, patterns in _FAMILIES.items()
        for pattern in patterns
        for path in sorted(root().glob(pattern))
    )
