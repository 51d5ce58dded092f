"""Checks the Python expressions of a spec, without running them."""

from __future__ import annotations

import ast
import functools
import re
import symtable
import warnings
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from backspec._records.contract import BUILTINS
from backspec._records.plan import KERAS_MODULES
from backspec._spec.errors import Place, unknown

MAX_CHARACTERS = 5_000
KERAS_NAMES = ("keras", *KERAS_MODULES)
CALL_NAMES = (*KERAS_NAMES, "nan", "inf", *BUILTINS)
READS_A_FILE = "it reads a file, which Bazel cannot watch; write the values in the spec"

# NumPy's and SciPy's ways to read one.
_FILE_READERS = re.compile(
    r"\.(load(txt|_npz)?|genfromtxt|fromfile|fromregex|(open_)?memmap|(npy)?io|datasets)\b"
)
_REFUSED = {
    ast.NamedExpr: "`:=`",
    ast.Await: "`await`",
    ast.Yield: "`yield`",
    ast.YieldFrom: "`yield`",
}


@dataclass(frozen=True)
class Expression:
    source: str  # On one line, in one spelling, so that a change of layout changes no plan.
    names: frozenset[str]  # The free names.
    chains: frozenset[tuple[str, ...]]  # Attribute chains on free names: ("ops", "nn", "relu").


def parse(text: str, place: Place, visible: Collection[str]) -> Expression:
    try:
        expression = _analyse(text)
    except SyntaxError as error:
        hint = "; inside {...}, put it in quotes" if "never closed" in error.msg else ""
        raise place.error(f"not a valid expression: {error.msg}{hint}") from None
    except (RecursionError, MemoryError):
        raise place.error("the expression is nested too deeply") from None
    for name in sorted(expression.names):
        if name not in visible:
            raise place.error(unknown("name", name, visible))
    return expression


def parse_expected(text: str, place: Place, visible: Collection[str]) -> Expression:
    """One that says what is expected, and so runs outside the observer."""
    expression = parse(text, place, visible)
    if _FILE_READERS.search(expression.source):
        place.warn(READS_A_FILE)
    return expression


def file_readers(warnings: Iterable[str]) -> list[str]:
    """Those of a contract's warnings that say it depends on a file which no cache's key has."""
    return [warning for warning in warnings if warning.endswith(READS_A_FILE)]


def parse_with(
    text: str, values: dict[str, Any], place: Place, visible: Collection[str]
) -> Expression:
    """With those names replaced by their values."""
    expression = parse(text, place, [*visible, *values])
    if not expression.names & values.keys():
        return expression

    class Replacer(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> Any:
            name = getattr(node, "id", None) or (node.arg if isinstance(node, ast.arg) else None)
            if name not in values:
                return self.generic_visit(node)
            if not isinstance(getattr(node, "ctx", None), ast.Load):
                raise place.error(f"'{name}' is given by `repeat`, so use another name here")
            return ast.parse(repr(values[name]), mode="eval").body

    return parse(ast.unparse(Replacer().visit(ast.parse(expression.source))), place, visible)


@functools.lru_cache(maxsize=1024)
def _analyse(text: str) -> Expression:
    if len(text) > MAX_CHARACTERS:
        raise SyntaxError(f"it is longer than the limit of {MAX_CHARACTERS:,} characters")
    try:
        with warnings.catch_warnings(action="ignore"):
            # The brackets let an expression run over several lines.
            tree = ast.parse(f"({text}\n)" if "\n" in text else text, mode="eval")
            _check_nodes(tree)
            source = ast.unparse(tree)
            compile(source, "<spec>", "eval")
    except ValueError as error:
        raise SyntaxError(str(error)) from None
    # Inside a lambda, the names of a comprehension are local ones, as they should be.
    names = _free_names(symtable.symtable(f"lambda: ({source})", "<spec>", "eval"))
    chains = {attribute_chain(node) for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    return Expression(source, names, frozenset(c for c in chains if c and c[0] in names))


def _check_nodes(tree: ast.AST) -> None:
    for node in ast.walk(tree):
        if type(node) in _REFUSED:
            raise SyntaxError(f"{_REFUSED[type(node)]} is not allowed")
        for field in ("id", "attr", "arg"):
            if (name := getattr(node, field, None)) and name.startswith("_"):
                raise SyntaxError(f"'{name}': no name may start with an underscore")


def _free_names(table: symtable.SymbolTable) -> frozenset[str]:
    own = frozenset(symbol.get_name() for symbol in table.get_symbols() if symbol.is_global())
    return own.union(*map(_free_names, table.get_children()))


def attribute_chain(node: ast.expr) -> tuple[str, ...]:
    if isinstance(node, ast.Name):
        return (node.id,)
    if isinstance(node, ast.Attribute) and (base := attribute_chain(node.value)):
        return (*base, node.attr)
    return ()
