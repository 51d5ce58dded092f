"""Draws expressions for a saved run, and watches the judge evaluate those that are allowed.

The watch knows nothing of the allowlist. The only file that an expression names is in a scratch
folder, and Python's audit hook stops whatever it would do outside the interpreter.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import functools
import random
import sys
import types
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from backspec._judge import properties
from backspec._records.contract import PLAIN_NAMES, RESULT, Properties
from backspec._records.observation import Output
from backspec_tools._engine import allowlist

_DATA = {RESULT: np.array([[1.0, 2.0], [3.0, 4.0]]), "x": np.array([1, 0])}
_FILE = "'scratch.npy'"
_LEAVES = (*_DATA, *_DATA, "v", "0", "1", "2", "-1", "0.5", "None", "True", "()", "'O'", _FILE)
_ARGUMENTS = ("{}", "{}", "{}, {}", "{}, {}, {}", "*{}", _FILE, f"{_FILE}, {{}}", f"{{}}, {_FILE}")
_FORMS = (
    *("[{}, {}]", "({} + {})", "({} * {})", "({} % {})", "({} @ {})", "({} < {})", "({} or {})"),
    *("({})[{}]", "({})[{}:]", "({} if {} else {})", "{{{}: {}}}", "(v := {})", "f'{{({})}}'"),
    *("[{} for v in {}]", "({} for v in [{}] if {})", "[{} for np in [{}]]", "(lambda v: {})({})"),
    *("[[1 for open in x], open({})]", "[{} for x.shape in [{}]]", "[{} for v, _ in {}]"),
    *("({}).astype(np.int8)", "np.array({}, dtype=float)"),
)
_OWNERS = (np.ndarray, np.dtype, str, dict, type, types.GeneratorType, types.FunctionType)
_PLAIN = (np.ndarray, np.generic, np.dtype, int, float, complex, str, types.NoneType)
_COLLECTIONS = (list, tuple, set, dict, range, slice, zip, types.GeneratorType)

_events: list[list[str]] = []  # A list for the watch that is on, if one is.


def expression(chance: random.Random, depth: int = 3) -> str:
    def word(listed: set[str], others: list[str]) -> str:
        return chance.choice(sorted(listed) if chance.random() < 0.85 else others)

    def filled(form: str) -> str:
        holes = range(form.count("{}"))
        return form.format(*(expression(chance, chance.randrange(depth)) for _ in holes))

    def arguments() -> str:
        keyword = word(allowlist.KEYWORDS, ["key", "out", "file", "like", "allow_pickle"])
        return chance.choice(_ARGUMENTS) + f", {keyword}={{}}" * (chance.random() < 0.15)

    names, attributes = _vocabulary()
    if not depth:
        is_leaf = chance.random() < 0.85
        return chance.choice(_LEAVES) if is_leaf else word(allowlist.CONSTANTS | {"int"}, names)
    match chance.randrange(6):
        case 0 | 1:
            return filled(f"{word(allowlist.FUNCTIONS, names)}({arguments()})")
        case 2:
            return filled(f"({{}}).{word(allowlist.METHODS, attributes)}({arguments()})")
        case 3:
            return filled(f"({{}}).{word(allowlist.ATTRIBUTES, attributes)}")
    return filled(chance.choice(_FORMS))


@functools.cache
def _vocabulary() -> tuple[list[str], list[str]]:
    names = [*dir(builtins), "np", *(f"np.{name}" for name in dir(np))]
    return names, sorted({name for owner in _OWNERS for name in dir(owner)})


def trouble(source: str, scratch: Path) -> str:
    """Empty if it is refused, or reaches nothing."""
    if allowlist.unlisted(source, _DATA):
        return ""
    tree = ast.parse(source, mode="eval")
    fields = (getattr(node, field, "") for node in ast.walk(tree) for field in ("id", "attr"))
    reached = [f"the private name {name}" for name in fields if name.startswith("_")]
    expect = Properties(holds=(source,), arrays={"x": _DATA["x"].copy()})
    output = Output((2, 2), "float64", _DATA[RESULT])
    with contextlib.chdir(scratch), warnings.catch_warnings(action="ignore"):
        _import_what_numpy_puts_off()
        with _watching() as events:
            list(properties.violations(expect, (output,)))
        reached += events or _strange_values(tree)
    return f"it reaches {reached[0]}" if reached else ""


def _strange_values(tree: ast.Expression) -> list[str]:
    """Evaluates it again, and looks at the value of each part. Only data may be passed around."""
    strange = []

    def seen(value: Any) -> Any:
        is_dtype = isinstance(value, type) and issubclass(value, _PLAIN)
        if not is_dtype and not isinstance(value, (*_PLAIN, *_COLLECTIONS)):
            strange.append(f"a {type(value).__name__}")
        return value

    # What is called and what holds a constant are not values that the expression gets hold of.
    callees = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    owners = {node.value for node in ast.walk(tree) if isinstance(node, ast.Attribute)}

    class Wrapper(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            is_numpy = node in owners and ast.unparse(node) in ("np", "np.linalg")
            self.generic_visit(node)
            is_value = isinstance(node, ast.Name | ast.Attribute | ast.Call | ast.Subscript)
            is_stored = isinstance(getattr(node, "ctx", None), ast.Store)
            if not is_value or is_stored or is_numpy or node in callees:
                return node
            assert isinstance(node, ast.expr)
            return ast.Call(ast.Name("seen", ast.Load()), [node], [])

    data = {name: array.copy() for name, array in _DATA.items()}
    with contextlib.suppress(Exception), _watching():
        eval(ast.unparse(Wrapper().visit(tree)), {**PLAIN_NAMES, **data, "seen": seen})
    return strange


@functools.cache
def _import_what_numpy_puts_off() -> None:
    """These imports are NumPy's own choice, and not an expression's."""
    for name in ("ma", "linalg", "rec", "strings", "char", "_core._dtype_ctypes"):
        __import__(f"numpy.{name}")


@contextlib.contextmanager
def _watching() -> Iterator[list[str]]:
    _install_hook()
    _events.append([])
    try:
        yield _events[-1]
    finally:
        _events.pop()


@functools.cache
def _install_hook() -> None:
    """Python cannot remove it again."""

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        # The judge compiles and runs the expression itself. Warnings and reprs use the others.
        if _events and event not in ("compile", "exec", "builtins.id", "sys._getframe"):
            _events[-1].append(f"the event {event}")
            raise PermissionError(event)

    sys.addaudithook(hook)
