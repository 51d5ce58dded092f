"""Reads and changes the arguments of one call in a case's code. Laws and hunts both do that."""

from __future__ import annotations

import ast
import contextlib
import math
from dataclasses import dataclass
from typing import Any

from backspec._spec.symbols import Symbol


@dataclass(frozen=True)
class Call:
    node: ast.Call  # It is changed in place.
    symbol: Symbol
    params: dict[str, Any]  # The case's.

    @property
    def is_plain(self) -> bool:
        """Whether each positional argument can be given its parameter's name."""
        has_star = any(isinstance(one, ast.Starred) for one in self.node.args)
        return not has_star and len(self.node.args) <= len(self.symbol.parameters)

    def passed(self) -> dict[str, ast.expr]:
        positional = zip(self.symbol.parameters, self.node.args, strict=False)
        named = {one.arg: one.value for one in self.node.keywords if one.arg}
        return (dict(positional) if self.is_plain else {}) | named

    def unpacked(self) -> list[str]:
        """The params that it passes with `**`."""
        given = (one.value for one in self.node.keywords if not one.arg)
        names = (one.id for one in given if isinstance(one, ast.Name))
        return [name for name in names if isinstance(self.params.get(name), dict)]

    def values(self) -> dict[str, Any]:
        """The arguments that are plain Python values."""
        found = {}
        for key, node in self.passed().items():
            if isinstance(node, ast.Name) and node.id in self.params:
                found[key] = self.params[node.id]
            elif isinstance(node, ast.Name) and node.id in ("nan", "inf"):
                found[key] = getattr(math, node.id)
            else:
                with contextlib.suppress(ValueError, TypeError):
                    found[key] = ast.literal_eval(node)
        return found | {k: x for name in self.unpacked() for k, x in self.params[name].items()}

    def in_effect(self) -> dict[str, Any]:
        """With the defaults of the others."""
        return dict(self.symbol.defaults) | self.values()

    def give(self, key: str, value: ast.expr) -> None:
        """In place of what it passes for that parameter, if anything."""
        old = self.passed().get(key)
        self.node.args = [value if one is old else one for one in self.node.args]
        for keyword in (one for one in self.node.keywords if one.value is old):
            keyword.value = value
        self.node.keywords += [] if old else [ast.keyword(key, value)]

    def write_out(self) -> None:
        """Replaces `**options` and params by what they hold. A reference keeps the params."""
        given, unpacked = self.values(), self.unpacked()
        self.node.keywords = [
            x for x in self.node.keywords if x.arg or getattr(x.value, "id", "") not in unpacked
        ]
        for key, value in given.items():
            self.give(key, literal(value))


def literal(value: Any) -> ast.expr:
    return ast.parse(repr(value), mode="eval").body


def axes_in(axis: Any) -> list[int]:
    """Empty unless it is one whole number, or a sequence of them."""
    axes = list(axis) if isinstance(axis, tuple | list) else [axis]
    return axes if all(type(one) is int for one in axes) else []


def from_other_end(axis: Any, rank: int) -> Any:
    """The same axis or axes, with the other sign."""
    other = [n + rank * (1 if n < 0 else -1) for n in axes_in(axis)]
    return other[0] if type(axis) is int else type(axis)(other)
