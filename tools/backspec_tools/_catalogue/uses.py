"""The calls that specs make to Keras's public symbols."""

from __future__ import annotations

import ast
import contextlib
import functools
import math
from collections.abc import Iterator
from typing import Any

from backspec._records.modes import MODES
from backspec._records.plan import CasePlan
from backspec._spec.symbols import Symbol, by_name, loosely, public_symbols, symbol_at


def calls(case: CasePlan) -> Iterator[tuple[Symbol, set[str]]]:
    """Each public symbol that a case calls, subclasses or overrides, and the parameters passed."""
    if case.writing:
        yield from calls(case.writing)
    params = {k: eval(text, {"nan": math.nan, "inf": math.inf}) for k, text in case.params.items()}
    making = (one for layer in case.layers for one in (layer.make, *layer.then))
    for source in (*case.calls, case.python, *making):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Call) and (symbol := _called(node.func)):
                yield symbol, set(symbol.parameters) & _passed(node, symbol, params)
            elif isinstance(node, ast.Call) and _kind_of_batches(node, params) == "PyDataset":
                symbol = by_name()["utils.PyDataset"]
                options = ast.Call(node.func, [], node.keywords)
                yield symbol, set(symbol.parameters) & _passed(options, symbol, params)
            elif isinstance(node, ast.ClassDef):
                yield from ((base, set()) for base in map(symbol_at, node.bases) if base)
                for method in node.body if node.bases else []:
                    if isinstance(method, ast.FunctionDef) and (symbol := _method(method.name)):
                        yield symbol, set()


def exports(case: CasePlan) -> Iterator[tuple[Symbol, set[str]]]:
    """The call of `Model.export` that an export mode makes for the case."""
    if any(MODES[mode].exports for mode in case.modes):
        symbol, passed = by_name()["Model.export"], {"filepath", "format", "verbose"}
        if case.export and case.export.options:
            options = ast.parse(case.export.options, mode="eval").body
            passed |= _passed(options, symbol, {}) if isinstance(options, ast.Call) else set()
        yield symbol, set(symbol.parameters) & passed


def used_by(case: CasePlan) -> set[Symbol]:
    """Those that it calls or names."""
    named = (by_name()[name] for name in case.symbols if name in by_name())
    return {*named, *(symbol for symbol, _ in (*calls(case), *exports(case)))}


def subjects_of(spec: str) -> list[Symbol]:
    """Those that a spec of the catalogue, such as `ops/sort`, is named after."""
    return [symbol for symbol, places in _places().items() if loosely(spec) in places]


@functools.cache
def _places() -> dict[Symbol, set[str]]:
    return {symbol: set(map(loosely, symbol.places)) for symbol in public_symbols()}


def _method(name: str) -> Symbol | None:
    return by_name().get(f"Model.{name}")


def _called(node: ast.expr) -> Symbol | None:
    """A method goes by its name alone, as only running the case would tell whose it is."""
    return symbol_at(node) or (_method(node.attr) if isinstance(node, ast.Attribute) else None)


def _kind_of_batches(call: ast.Call, params: dict[str, Any]) -> Any:
    match call:
        case ast.Call(ast.Name("batches"), [ast.Constant(kind), *_]):
            return kind
        case ast.Call(ast.Name("batches"), [ast.Name(name), *_]):
            return params.get(name)
    return None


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
