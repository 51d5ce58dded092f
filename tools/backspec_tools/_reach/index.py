"""The reaches of many plans on one Keras. A fresh clone starts from those on the pinned one."""

from __future__ import annotations

import ast
import functools
import json
import lzma
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from backspec._records import routes
from backspec._records.backends import BACKENDS, SHIPPED
from backspec._records.modes import MODES
from backspec._records.observation import Observation
from backspec._records.reach import Reach
from backspec_tools._provision import environments, keras_source, sources
from backspec_tools._provision.layout import DATA
from backspec_tools._reach import comparer

FILE = DATA / "specs" / "reach.json.xz"
VOID = (
    f"specs/{FILE.name} is void: it is unreadable, or the observer's code or a toolchain has "
    "changed since it was written. Any edit to Keras now affects every spec that has not run "
    "here. `tools/generate --reach` writes it again"
)
_DIGITS = 16  # Of a plan's digest.


class Index:
    def __init__(self, document: dict[str, Any], recorded_on: str) -> None:
        """`recorded_on` is the name of a KerasSource."""
        self.recorded_on = recorded_on
        units = self._units = document.get("units", [])
        self._backends: dict[str, dict[str, list[int]]] = document.get("backends", {})
        # What the import of Keras runs, by backend.
        self.startups = {x: frozenset(units[n] for n in y[""]) for x, y in self._backends.items()}

    def reach(self, backend: str, plan: str) -> Reach | None:
        if (own := self._backends.get(backend, {}).get(plan[:_DIGITS])) is None:
            return None
        return Reach(self.startups[backend], frozenset(self._units[n] for n in own))


def shipped(even_if_stale: bool = False) -> Index:
    """A stale index proves nothing, and is still a good guess at what a plan runs."""
    is_usable = even_if_stale or not is_void()
    if not is_usable:
        _say_it_is_void()
    return Index(_stored() if is_usable else {}, comparer.pinned().name)


def dumps(observations: Iterable[Observation]) -> bytes:
    """Of those that today's observer made on one Keras. A plan's moving modes come after
    its others, and add what both of their sides ran."""
    found: dict[str, dict[str, frozenset[str]]] = {}
    for one in observations:
        if reach := comparer.reach_of(one):
            own = found.setdefault(one.backend, {"": reach.startup})
            earlier = own.get(one.plan[:_DIGITS], frozenset())
            own[one.plan[:_DIGITS]] = earlier | reach.own | (reach.startup - own[""])
    units = sorted({unit for own in found.values() for some in own.values() for unit in some})
    numbers = {unit: n for n, unit in enumerate(units)}
    backends = {
        backend: {plan: sorted(numbers[unit] for unit in some) for plan, some in own.items()}
        for backend, own in found.items()
    }
    document = {"recorded with": recorder(), "units": units, "backends": backends}
    return lzma.compress(json.dumps(document, sort_keys=True, separators=(",", ":")).encode())


def is_void() -> bool:
    """Another observer may call other functions than the one that recorded it."""
    return _stored().get("recorded with") != recorder()


def _stored() -> dict[str, Any]:
    try:
        return dict(json.loads(lzma.decompress(FILE.read_bytes())))
    except (OSError, lzma.LZMAError):
        return {}


@functools.cache
def _say_it_is_void() -> None:
    print(f"backspec: {VOID}", file=sys.stderr, flush=True)


@functools.cache
def recorder() -> str:
    """A digest of all but the plan that decides what runs in the pinned Keras."""
    code = [
        (file.relative_to(sources.PACKAGE).as_posix(), meaning(file.read_bytes()))
        for file in _observer_files()
    ]
    toolchains = [environments.environment_digest(x, "linux-64") for x in keras_toolchains()]
    return sources.digest([], code, toolchains)


def _observer_files() -> list[Path]:
    """Without those that no observer of a shipped backend imports."""
    observe = sources.PACKAGE / "_observe"
    plugins = {observe / f"adapters/{name}.py" for name in BACKENDS if name not in SHIPPED}
    runtimes = set(observe.glob("runtimes/*.py")) - {observe / "runtimes/__init__.py"}
    return [file for file in sources.of("observe") if file not in plugins | runtimes]


def keras_toolchains() -> list[str]:
    """Those of a whole run that have a Keras. An older one writes files for the pinned one."""
    moving = [mode.name for mode in MODES.values() if mode.move]
    found = [routes.of(mode, backend, "cpu") for mode in moving for backend in SHIPPED]
    locks = {environments.MIXED}
    for place in {side for route in found for side in (route.writer, route.reader)}:
        if place.name not in routes.RUNTIMES:
            era = keras_source.choose(place.release).era if place.release else ""
            locks.add(place.lock or keras_source.toolchain(place.name, "cpu", era))
    return sorted(locks)


def meaning(source: bytes) -> object:
    """Code without its comments, docstrings and layout. Unlike `ast.dump`, it is the same on every
    Python, for later ones add fields that are empty in older code."""
    return _plain(ast.parse(source))


def _plain(node: object) -> object:
    match node:
        case ast.Expr(ast.Constant(str())):
            return None
        case ast.Constant(value):
            return ascii(value)
        case ast.JoinedStr(parts):  # Some releases of Python 3.12 put empty strings among them.
            return ["f", *(one for one in map(_plain, parts) if one != "''")]
        case ast.AST():
            fields = {name: _plain(value) for name, value in sorted(ast.iter_fields(node))}
            return type(node).__name__, {k: v for k, v in fields.items() if v not in (None, [])}
        case list():  # A None of its own has a meaning, as among a function's defaults.
            return [plain for one in node if (plain := _plain(one)) is not None or one is None]
    return node
