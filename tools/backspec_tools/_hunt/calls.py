"""The calls to Keras's public symbols in a trial, and the arguments that they pass."""

from __future__ import annotations

import ast
import contextlib
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from backspec_tools._catalogue.symbols import Symbol, symbol_at
from backspec_tools._hunt.trial import Trial, parsed


@dataclass(frozen=True)
class Call:
    """Its nodes may be changed, and `rewritten` then gives the new trial."""

    trial: Trial
    position: int  # In the trial's code.
    tree: ast.expr
    node: ast.Call
    symbol: Symbol

    def rewritten(self) -> Trial:
        return self.trial.with_code(self.position, ast.unparse(self.tree))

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
        return [name for name in names if isinstance(self.trial.params.get(name), dict)]

    def values(self) -> dict[str, Any]:
        """The arguments that are plain Python values."""
        found = {}
        for key, node in self.passed().items():
            if isinstance(node, ast.Name) and node.id in self.trial.params:
                found[key] = self.trial.params[node.id]
            elif isinstance(node, ast.Name) and node.id in ("nan", "inf"):
                found[key] = getattr(math, node.id)
            else:
                with contextlib.suppress(ValueError, TypeError):
                    found[key] = ast.literal_eval(node)
        return found | {
            k: x for name in self.unpacked() for k, x in self.trial.params[name].items()
        }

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


def in_trial(trial: Trial) -> Iterator[Call]:
    for position, source in enumerate(trial.code):
        if not (tree := parsed(source)):
            continue
        for node in (one for one in ast.walk(tree) if isinstance(one, ast.Call)):
            # Arguments such as a file's path or a cluster's addresses are not a hunt's to vary.
            if (symbol := symbol_at(node.func)) and not symbol.is_about_moving:
                yield Call(trial, position, tree, node, symbol)


def literal(value: Any) -> ast.expr:
    return ast.parse(repr(value), mode="eval").body


def is_paired(trial: Trial) -> bool:
    """Whether it takes labels, predictions and weights, which must fit each other exactly."""
    return any(call.symbol.family in ("losses", "metrics") for call in in_trial(trial))
