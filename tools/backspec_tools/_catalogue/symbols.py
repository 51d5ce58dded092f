"""Keras's public symbols, and the calls that specs make to them."""

from __future__ import annotations

import ast
import contextlib
import functools
import json
import math
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from backspec._records.plan import CasePlan
from backspec._spec import expressions, keras_api


@dataclass(frozen=True)
class Symbol:
    names: tuple[str, ...]  # Below `keras`. The first is the usual one.
    parameters: tuple[str, ...]
    optional: tuple[str, ...]
    mask_aware: bool

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def family(self) -> str:
        return self.name.partition(".")[0]

    @property
    def is_layer(self) -> bool:
        name = self.name.partition(".")[2]
        return self.family == "layers" and name[0].isupper() and not name.startswith("Input")

    def is_subject_of(self, path: str) -> bool:
        """Whether a spec is named after it. `losses/LogCosh.yaml` serves `losses.log_cosh` too."""
        file = _loosely(PurePath(os.path.abspath(path)).with_suffix("").as_posix())
        return any(
            file.endswith(_loosely(f"/{n.replace('.', '/')}")) for n in self.names if "." in n
        )


@functools.cache
def public_symbols() -> tuple[Symbol, ...]:
    return tuple(
        Symbol(
            tuple(row["names"]), tuple(row["parameters"]), tuple(row["optional"]), row["mask_aware"]
        )
        for row in json.loads(keras_api.LISTING.read_text())["symbols"]
    )


def calls(case: CasePlan) -> Iterator[tuple[Symbol, set[str]]]:
    """Each public symbol that a case calls or subclasses, with the parameters that it passes."""
    params = {k: eval(text, {"nan": math.nan, "inf": math.inf}) for k, text in case.params.items()}
    for source in (*case.calls, case.python, *(layer.make for layer in case.layers)):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Call) and (symbol := _symbol(node.func)):
                yield symbol, set(symbol.parameters) & _passed(node, symbol, params)
            elif isinstance(node, ast.ClassDef):
                yield from ((base, set()) for base in map(_symbol, node.bases) if base)


def _loosely(name: str) -> str:
    return name.replace("_", "").lower()


@functools.cache
def _by_name() -> dict[str, Symbol]:
    return {name: symbol for symbol in public_symbols() for name in symbol.names}


def _symbol(node: ast.expr) -> Symbol | None:
    return _by_name().get(".".join(expressions.attribute_chain(node)).removeprefix("keras."))


def _passed(call: ast.Call, symbol: Symbol, params: dict[str, Any]) -> set[str]:
    def unpacked(node: ast.expr) -> list[Any]:
        # What depends on more than the params is not counted.
        with contextlib.suppress(Exception):
            return list(eval(ast.unparse(node), dict(params)))
        return []

    count = sum(len(unpacked(a.value)) if isinstance(a, ast.Starred) else 1 for a in call.args)
    names = set(symbol.parameters[:count])
    for keyword in call.keywords:
        names.update([keyword.arg] if keyword.arg else unpacked(keyword.value))
    return names
