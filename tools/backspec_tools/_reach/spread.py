"""Follows a changed name through the statements that run when Keras is imported."""

from __future__ import annotations

import collections
import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from backspec._records.backends import SHIPPED
from backspec._records.reach import MODULE
from backspec_tools._reach import mentions, trees
from backspec_tools._reach.outline import HOOK, Statement
from backspec_tools._reach.trees import Tree

# Their `__init_subclass__` touches only the new class.
_HARMLESS_HOOKS = ("ElementwiseUnaryOperation", "ElementwiseBinaryOperation")
# Keras copies a plugin's names into this module, and hands them on from no other.
_BACKEND, _BACKEND_FILE = "keras.src.backend", "src/backend/__init__.py"


class Name(NamedTuple):
    file: str
    name: str
    # Other files may come by it in ways that we cannot follow, so any attribute of that name
    # counts. This is false of what a plain module has merely imported for its own use.
    is_shared: bool

    @classmethod
    def bound_by(cls, file: str, statement: Statement) -> list[Name]:
        is_shared = not statement.imports or file.endswith("__init__.py")
        # Keras finds a plugin's modules by strings, and then asks them for any name.
        is_shared = is_shared or (file.startswith(trees.PLUGIN) and bool(statement.imports[1]))
        return [cls(file, name, is_shared) for name in statement.binds]


@dataclass
class Spread:
    names: set[Name] = field(default_factory=set)  # Each may stand for something else now.
    # Files with a statement that uses one of them, and may do anything.
    impure: dict[str, int] = field(default_factory=dict)
    files: set[str] = field(default_factory=set)  # Those with any statement that uses one.


class Statements:
    """Those of two states of the source together, by what they mention."""

    def __init__(self, *states: Tree) -> None:
        self._by_mention: dict[str, list[tuple[str, Statement]]] = collections.defaultdict(list)
        self._aliases: dict[str, set[str]] = collections.defaultdict(set)
        self._hooks: dict[str, Name] = {}
        self.importers: dict[str, set[str]] = collections.defaultdict(set)
        for file, digest in {one for tree in states for one in tree.items()}:
            if not file.endswith(".py"):
                continue
            outline = trees.outline_of(digest)
            for name, function in outline.functions.items():
                owner = name.partition(".")[0]
                if name.endswith(HOOK) and owner not in _HARMLESS_HOOKS:
                    # A metaclass has no body here, and counts wherever its file is imported.
                    self._hooks[f"{file}:{name if function.digest else MODULE}"] = Name(
                        file, owner, True
                    )
            for statement in outline.statements:
                if statement.foreign_import and not statement.mentions:  # So under no condition.
                    self.importers[statement.foreign_import].add(file)
                for mention in _mentions(file, statement):
                    self._by_mention[mention].append((file, statement))
                if statement.imports:
                    original = statement.imports[1] or statement.imports[0].rpartition(".")[2]
                    self._aliases[original].update(statement.binds)

    def spread(self, seeds: Iterable[Name]) -> Spread:
        found, waiting = Spread(), list(seeds)
        while waiting:
            if (name := waiting.pop()) in found.names:
                continue
            found.names.add(name)
            for mention in (f"{name.file}:{name.name}", *self.ways_to(name)):
                for file, statement in self._users(name, mention):
                    found.files.add(file)
                    waiting += Name.bound_by(file, statement)
                    if not statement.is_pure:
                        found.impure[file] = statement.line
            for file, _ in self._users(name, f"{stem(name.file)}.*"):
                is_open = file.endswith("__init__.py") or file.startswith(trees.PLUGIN)
                waiting.append(Name(file, name.name, name.is_shared or is_open))
        return found

    def _users(self, name: Name, mention: str) -> list[tuple[str, Statement]]:
        found = self._by_mention.get(mention, [])
        if name.file.startswith(trees.PLUGIN):  # The `sum` that `keras.ops` imports is not its.
            return [(x, y) for x, y in found if not _takes_from_keras(x, y, mention)]
        return found

    @functools.cached_property
    def seen_by_hooks(self) -> dict[str, set[Name]]:
        """For each `__init_subclass__` or metaclass, at least the classes that it may register."""
        return {unit: self.spread([owner]).names for unit, owner in self._hooks.items()}

    def ways_to(self, name: Name) -> list[str]:
        """The mentions by which code in another file can mean it."""
        if name.is_shared:
            copied = [f"{_BACKEND_FILE}:{name.name}"] * name.file.startswith(trees.PLUGIN)
            return [f".{name.name}", mentions.word(name.name), mentions.ANY_ATTRIBUTE, *copied]
        module = stem(name.file)
        return [f"{owner}.{name.name}" for owner in (module, *self._aliases[module])]


def stem(file: str) -> str:
    """The last part of its module's name."""
    return f"keras/{file}".removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]


def _takes_from_keras(file: str, statement: Statement, mention: str) -> bool:
    """If that module had the name from a plugin, the spread comes by way of that module."""
    module = statement.imports[0] if statement.imports else ""
    is_own = module.startswith("keras.") and not module.startswith(_BACKEND)
    is_own |= module.startswith(tuple(f"{_BACKEND}.{name}" for name in SHIPPED))
    conditions = (mentions.seen_from(file, one) for one in statement.mentions)
    return is_own and not file.startswith(trees.PLUGIN) and mention not in conditions


def _mentions(file: str, statement: Statement) -> Iterator[str]:
    yield from (mentions.seen_from(file, one) for one in statement.mentions)
    if not statement.is_pure and not statement.imports:
        # A decorator that registers a class may read any of it.
        yield from (f"{file}:{name}" for name in statement.binds)
    if statement.imports and (
        file.startswith(trees.PLUGIN) or statement.imports[0].partition(".")[0] in ("keras", "")
    ):
        module, taken = statement.imports
        parts = module.split(".")
        owner = parts[-1] or stem(file.rpartition("/")[0] + "/__init__.py")
        yield from [f"{owner}.{taken}", f".{taken}"] if taken else []
