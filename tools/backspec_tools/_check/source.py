"""Says where a user's layer comes from, so that another interpreter can make it."""

from __future__ import annotations

import ast
import dataclasses
import importlib.machinery
import json
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from backspec_tools._check import copies
from backspec_tools._engine.errors import UsageError

_FORMS = "MODULE:NAME, MODULE:NAME(ARGUMENTS), FILE.py:NAME or FILE.keras"


class BadSubject(UsageError):
    """The layer or its inputs cannot be made."""


@dataclasses.dataclass(frozen=True)
class Source:
    modules: tuple[str, ...]  # Names, or the paths of files.
    paths: tuple[str, ...]  # They go last on the backend's own path.
    folder: str = dataclasses.field(default_factory=os.getcwd)
    name: str = ""  # In the first module.
    arguments: str = "((), {})"
    file: str = ""
    config: str = ""


def from_text(text: str, imports: Sequence[str], scratch: Path) -> Source:
    found = re.fullmatch(r"(.+?):([\w.]+)(\(.*\))?", text, re.DOTALL)
    if text.endswith(".keras"):
        if not os.path.isfile(text):
            raise BadSubject(f"{text}: no such file")
        return dataclasses.replace(_importing(imports, scratch), file=os.path.abspath(text))
    if not found:
        raise BadSubject(f"'{text}' is none of {_FORMS}")
    source = _importing([found[1], *imports], scratch)
    return dataclasses.replace(source, name=found[2], arguments=_arguments(found[3] or "()"))


def from_object(subject: Any, scratch: Path) -> tuple[Source, list[np.ndarray] | None]:
    """For a class, a function or a live layer. Also gives the weights of a layer that is built."""
    if isinstance(subject, type) or not hasattr(subject, "get_weights"):
        return dataclasses.replace(
            _importing([_home(subject)], scratch), name=subject.__qualname__
        ), None
    kinds = [type(part) for part in subject._flatten_layers()]
    homes = dict.fromkeys(_home(kind) for kind in kinds if kind.__module__.split(".")[0] != "keras")
    try:
        config = json.dumps(sys.modules["keras"].saving.serialize_keras_object(subject))
    except (NotImplementedError, TypeError, ValueError) as error:
        raise BadSubject(
            f"pass a function that makes this layer, as its config cannot be saved: {error}"
        ) from None
    if lost := copies.what_is_lost(subject, config):
        raise BadSubject(
            f"pass a function that makes this layer, as in a copy from its config {lost}"
        )
    source = dataclasses.replace(_importing(list(homes), scratch), config=config)
    return source, subject.get_weights() or None


def _home(made: Any) -> str:
    if "<" in getattr(made, "__qualname__", "<") or made.__module__ == "__main__":
        raise BadSubject(f"{made!r} must be defined at the top of a module that can be imported")
    file = getattr(sys.modules.get(made.__module__), "__file__", None)
    # pytest may import a test under a name that no path leads to.
    return str(file if file and not _root_of(made.__module__, _search_path()) else made.__module__)


def _importing(names: Sequence[str], scratch: Path) -> Source:
    modules, paths = [], _search_path()
    # Another interpreter's libraries would clash with the backend's own, so none is handed over.
    own = [path for path in paths if not _is_library(path)]
    links = {}
    for name in names:
        if name.endswith(".py"):
            if not os.path.isfile(name):
                raise BadSubject(f"{name}: no such file")
            own.insert(0, os.path.dirname(os.path.abspath(name)))
            name = os.path.abspath(name)
        elif not re.fullmatch(r"\w+(\.\w+)*", name):
            raise BadSubject(f"'{name}' is not the name of a module")
        elif (root := _root_of(name, paths)) and str(root.parent) not in own:
            links[root.name] = root
        modules.append(name)
    for name in links.keys() - {"keras"}:
        (scratch / name).symlink_to(links[name])
    return Source(tuple(modules), tuple(dict.fromkeys([*own, str(scratch)])))


def _search_path() -> list[str]:
    named = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    return [os.path.abspath(path) for path in (".", *named, *sys.path)]


def _is_library(path: str) -> bool:
    return any(
        Path(path).is_relative_to(Path(prefix, "lib")) for prefix in (sys.prefix, sys.base_prefix)
    ) or Path(path).name in ("site-packages", "dist-packages")


def _root_of(module: str, paths: list[str]) -> Path | None:
    """The top package or file that holds a module."""
    found = importlib.machinery.PathFinder.find_spec(module.partition(".")[0], paths)
    if found is None:
        return None
    return Path(next(iter(found.submodule_search_locations or ()), found.origin or ""))


def _arguments(text: str) -> str:
    try:
        call = ast.parse(f"make{text}", mode="eval").body
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
            raise ValueError
        if not all(keyword.arg for keyword in call.keywords):
            raise ValueError
        names: list[ast.expr | None] = [ast.Constant(keyword.arg) for keyword in call.keywords]
        named = ast.Dict(names, [keyword.value for keyword in call.keywords])
        both = ast.Tuple([ast.Tuple(call.args), named])
        ast.literal_eval(both)
        return ast.unparse(both)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        raise BadSubject(
            f"the arguments {text} must be plain values; else name a function that makes it"
        ) from None
