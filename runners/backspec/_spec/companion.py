"""Reads the Python file beside a spec, without running it."""

from __future__ import annotations

import ast
import tokenize
from dataclasses import dataclass
from pathlib import Path

from backspec._spec.errors import Place, SpecError, unknown


@dataclass(frozen=True)
class Companion:
    source: str = ""
    names: tuple[str, ...] = ()  # Its public functions and classes.


def read(name: str | None, spec: Path, place: Place) -> Companion:
    if name is None:
        return Companion()
    path, shown_as = spec.with_name(name), Path(place.file).with_name(name)
    if not path.is_file():
        raise place.error(unknown("file", name, (file.name for file in spec.parent.glob("*.py"))))
    try:
        with tokenize.open(path) as file:
            source = file.read()
        tree = ast.parse(source)
    except SyntaxError as error:
        raise SpecError(f"{shown_as}:{error.lineno or 1}: {error.msg}") from None
    except (OSError, ValueError, RecursionError) as error:
        raise place.error(f"cannot read {name}: {error}") from None
    defined = (node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef))
    return Companion(source, tuple(name for name in defined if not name.startswith("_")))
