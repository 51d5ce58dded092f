"""Finds a backend's functions in its source, without importing it."""

from __future__ import annotations

import ast
import functools
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from backspec._records import backends
from backspec_tools._engine.targets import Target

_PROBE = """
import importlib.util, sys
found = importlib.util.find_spec(sys.argv[1])
print("\\n" + [*(found.submodule_search_locations or []), found.origin][0])
"""
# These have functions with the names of other ops, such as `shuffle` or `extract_patches`.
_APART = ("random", "image")


@dataclass(frozen=True)
class Function:
    name: str
    file: str = ""  # From its package's name on, as in a traceback. Empty if it is not known.


@dataclass(frozen=True)
class Sources:
    backend: str
    root: Path | None  # The folder that holds the package, if it is at hand.

    @classmethod
    def of(cls, target: Target) -> Sources:
        record = backends.named(target.backend)
        if target.keras and not record.is_plugin:
            return cls(target.backend, target.keras.checkout)
        module = record.module if record.is_plugin else "keras"
        command = [target.interpreter(), "-I", "-c", _PROBE, module]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        found = None if done.returncode else Path(done.stdout.splitlines()[-1]).parent
        return cls(target.backend, found)

    @functools.cached_property
    def package(self) -> str:
        record = backends.named(self.backend)
        return record.module if record.is_plugin else f"keras/src/backend/{record.name}"

    def owns(self, file: str) -> bool:
        return file.startswith((f"{self.package}/", f"{self.package}.py"))

    def file_of(self, module: str) -> str:
        """Empty unless the module is the backend's. Keras copies the top one into its own."""
        path = module.replace(".", "/")
        if module in ("keras.src.backend", "keras.backend"):
            is_plugin = backends.named(self.backend).is_plugin
            return f"{self.package}{'/src' * is_plugin}/__init__.py"
        is_package = self.root and (self.root / path).is_dir()
        file = f"{path}/__init__.py" if is_package else f"{path}.py"
        return file if self.owns(file) else ""

    def behind(self, names: Sequence[str]) -> Function | None:
        """The function that serves a public symbol with those names, such as `ops.nn.relu`."""
        places = [name.split(".")[-2:] for name in names if "." in name]
        for is_exact in (True, False):
            for module, name in places:
                for file in (x for x, defined in self._definitions.items() if name in defined):
                    stem = PurePosixPath(file).stem
                    if stem == module or not (is_exact or {stem, module} & set(_APART)):
                        return Function(self._forwarded(file, name), file)
        return None

    def line(self, function: Function) -> int | None:
        """As the source is now. A reused observation's lines may have moved."""
        node = self._definitions.get(function.file, {}).get(function.name)
        return node.lineno if node else None

    def shown(self, file: str) -> str:
        """In the author's own tree, it is a path that an editor can open."""
        if not (file and self.root) or "site-packages" in self.root.parts:
            return file
        path = self.root / file
        return str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else file

    def _forwarded(self, file: str, name: str) -> str:
        """`def abs(x): return absolute(x)` cannot be at fault."""
        defined = self._definitions[file]
        match defined[name].body:
            case [ast.Return(ast.Call(ast.Name(other), given, []))] if other in defined:
                own = [one.arg for one in defined[name].args.args]
                return other if list(map(ast.unparse, given)) == own else name
        return name

    @functools.cached_property
    def _definitions(self) -> dict[str, dict[str, ast.FunctionDef]]:
        """By file, and then by qualified name."""
        if not self.root:
            return {}
        files = sorted((self.root / self.package).rglob("*.py"))
        own = (file for file in files if not file.stem.endswith("_test"))
        return {file.relative_to(self.root).as_posix(): _defined(file) for file in own}


def _defined(file: Path) -> dict[str, ast.FunctionDef]:
    try:
        body = ast.parse(file.read_bytes()).body
    except (OSError, SyntaxError, ValueError):  # It may be written for a newer Python.
        return {}
    scopes = [("", body), *((f"{x.name}.", x.body) for x in body if isinstance(x, ast.ClassDef))]
    return {
        prefix + node.name: node
        for prefix, nodes in scopes
        for node in nodes
        if isinstance(node, ast.FunctionDef)
    }
