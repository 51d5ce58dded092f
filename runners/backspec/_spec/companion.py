"""Reads the Python file beside a spec, without running it."""

from __future__ import annotations

import ast
import tokenize
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from backspec._spec.errors import Place, SpecError, unknown


@dataclass(frozen=True)
class Companion:
    source: str = ""
    names: tuple[str, ...] = ()  # Its public functions and classes.
    modules: dict[str, str] = field(default_factory=dict)  # What it imports from beside itself.


def read(name: str | None, spec: Path, place: Place) -> Companion:
    if name is None:
        return Companion()
    if not spec.with_name(name).is_file():
        raise place.error(unknown("file", name, (file.name for file in spec.parent.glob("*.py"))))
    source, tree = _parse(spec.with_name(name), place)
    modules, waiting = {}, [tree]
    while waiting:
        for module in imported(waiting.pop()):
            if module not in modules and (file := spec.with_name(f"{module}.py")).is_file():
                modules[module], inner = _parse(file, place)
                waiting.append(inner)
    defined = (node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef))
    return Companion(source, tuple(name for name in defined if not name.startswith("_")), modules)


def _parse(path: Path, place: Place) -> tuple[str, ast.Module]:
    try:
        with tokenize.open(path) as file:
            source = file.read()
        return source, ast.parse(source)
    except SyntaxError as error:
        shown_as = Path(place.file).with_name(path.name)
        raise SpecError(f"{shown_as}:{error.lineno or 1}: {error.msg}") from None
    except (OSError, ValueError, RecursionError) as error:
        raise place.error(f"cannot read {path.name}: {error}") from None


def imported(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
