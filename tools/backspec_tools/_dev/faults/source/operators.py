"""The ways to edit one function. They know nothing of any spec, or of any one function."""

from __future__ import annotations

import ast
import copy
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

_OPPOSITE_OPERATORS: dict[type[ast.AST], type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
}
_OPPOSITE_COMPARISONS: dict[type[ast.AST], type[ast.cmpop]] = {
    ast.Lt: ast.GtE,
    ast.GtE: ast.Lt,
    ast.Gt: ast.LtE,
    ast.LtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
}
_ARITHMETIC = (
    *(("add", "subtract"), ("multiply", "divide"), ("maximum", "minimum"), ("max", "min")),
    *(("sum", "mean"), ("assign_add", "assign_sub"), ("_foreach_add", "_foreach_sub")),
    *(("_foreach_add_", "_foreach_sub_"), ("_foreach_mul", "_foreach_div")),
    ("_foreach_mul_", "_foreach_div_"),
)
_COMPARING = (("less", "greater_equal"), ("greater", "less_equal"), ("equal", "not_equal"))
_COUNTER = re.compile(r"_?(epoch|step|begin_step|end_step|iterations)")
_UPDATE = re.compile(
    r"(\w*_)?(assign|update|reset|apply|finalize|set|swap|save|load|increment|overwrite)(_\w+)?"
    r"|_?on_\w+|_foreach_\w+_|append|extend|zero_grad|state_sync"
)


@dataclass(frozen=True)
class Edit:
    """`new` takes the place of `old`."""

    kind: str
    old: ast.expr | ast.stmt
    new: str
    about: ast.AST  # What it changes, which may be less than it rewrites.
    said: str
    argument: str = ""  # The parameter that the function ignores, if that is the edit.


def of_parameters(function: ast.FunctionDef) -> Iterator[Edit]:
    """A public function acts as if an optional argument had not been given."""
    if function.name.startswith("_") and not function.name.endswith("__"):
        return
    given = function.args
    defaults = zip(reversed(given.args), reversed(given.defaults), strict=False)
    first = function.body[bool(ast.get_docstring(function) and function.body[1:])]
    for parameter, default in (*defaults, *zip(given.kwonlyargs, given.kw_defaults, strict=True)):
        if default is not None:
            new = f"{parameter.arg} = {ast.unparse(default)}"
            said = f"starts with `{new}`"
            yield Edit("ignore_argument", first, new, parameter, said, parameter.arg)


def of_node(node: ast.AST, function: ast.FunctionDef) -> Iterator[Edit]:
    """The edits to one node within `function`, and not to its children."""
    if isinstance(node, ast.Dict) and function.name == "get_config":
        yield from _without_each_key(node)
    if isinstance(node, ast.stmt) and _is_update(node, function):
        yield _replacing("drop_update", node, ast.Pass())
    for kind, operator in _OPERATORS.items():
        yield from (_replacing(kind, old, new) for old, new in operator(node))


def last_name(node: ast.AST) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


_Changes = Iterator[tuple[ast.expr | ast.stmt, ast.expr | ast.stmt]]


def _off_by_one(node: ast.AST) -> _Changes:
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub(), ast.Constant(1)):
            yield node, left
        case ast.AugAssign(target, ast.Add() | ast.Sub() as operator, ast.Constant(1)):
            yield node, ast.AugAssign(target, operator, ast.Constant(2))
        case ast.Call(ast.Attribute(_, "assign_add") as method, [ast.Constant(1)]):
            yield node, ast.Call(method, [ast.Constant(2)], [])
        case ast.Call(ast.Name("range") as function, [stop]):
            yield node, ast.Call(function, [ast.Constant(1), stop], [])
        case ast.Call(ast.Name("range") as function, [start, *rest]):
            yield node, ast.Call(function, [_plus_one(start), *rest], [])
        case ast.Call(_, arguments):
            yield from ((x, _plus_one(x)) for x in arguments if _COUNTER.fullmatch(last_name(x)))
        # `<=` for `<` would often change nothing, as where two branches agree at their boundary.
        case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()] as order, [right]):
            yield node, ast.Compare(left, order, [_plus_one(right)])


def _swap_operator(node: ast.AST) -> _Changes:
    if isinstance(node, ast.BinOp | ast.AugAssign) and type(node.op) in _OPPOSITE_OPERATORS:
        sides = [node.left, node.right] if isinstance(node, ast.BinOp) else [node.value]
        is_unit = isinstance(node.op, ast.Mult | ast.Div) and _is_unit(sides[-1])
        # With a list or a string, the other operator would only raise.
        if not is_unit and not any(map(_is_sequence, sides)):
            new = copy.copy(node)
            new.op = _OPPOSITE_OPERATORS[type(node.op)]()
            yield node, new
    yield from _other_function(node, _ARITHMETIC)


def _flip_comparison(node: ast.AST) -> _Changes:
    match node:
        case ast.Compare(left, [operator], right) if type(operator) in _OPPOSITE_COMPARISONS:
            yield node, ast.Compare(left, [_OPPOSITE_COMPARISONS[type(operator)]()], right)
    yield from _other_function(node, _COMPARING)


_OPERATORS: dict[str, Callable[[ast.AST], _Changes]] = {
    "off_by_one": _off_by_one,
    "swap_operator": _swap_operator,
    "flip_comparison": _flip_comparison,
}
KINDS = ("ignore_argument", *_OPERATORS, "drop_update")


def _other_function(node: ast.AST, pairs: tuple[tuple[str, str], ...]) -> _Changes:
    others = {**dict(pairs), **{second: first for first, second in pairs}}
    if isinstance(node, ast.Call) and (other := others.get(last_name(node.func))):
        new = copy.copy(node)
        if isinstance(node.func, ast.Attribute):
            new.func = ast.Attribute(node.func.value, other)
            yield node, new
        elif other in ("max", "min"):
            new.func = ast.Name(other)
            yield node, new


def _without_each_key(config: ast.Dict) -> Iterator[Edit]:
    for key, value in zip(config.keys, config.values, strict=True):
        if key is not None:
            kept = [n for n, other in enumerate(config.values) if other is not value]
            new = ast.Dict([config.keys[n] for n in kept], [config.values[n] for n in kept])
            said = f"the config loses {ast.unparse(key)}"
            yield Edit("ignore_argument", config, ast.unparse(new), value, said)


def _is_update(statement: ast.stmt, function: ast.FunctionDef) -> bool:
    """Making an object's first state is no update. Without it, the next read would only raise."""
    match statement:
        case ast.Expr(ast.Call(callee)):
            # A function that lost its only `super()` would need another closure.
            is_super = ast.unparse(callee).startswith("super(")
            return bool(_UPDATE.fullmatch(last_name(callee))) and not is_super
        case ast.AugAssign():
            return True
        case ast.Assign([ast.Attribute(_, name)], ast.Constant(None)) if name.startswith("_"):
            return False  # It lets go of something private, which mostly just frees memory.
        case ast.Assign([ast.Attribute() | ast.Subscript()]):
            functions = (x for x in ast.walk(function) if isinstance(x, ast.FunctionDef))
            makers = (x for x in functions if re.fullmatch(r"__init__|build|make_\w+", x.name))
            return not any(statement in ast.walk(maker) for maker in makers)
    return False


def _replacing(kind: str, old: ast.expr | ast.stmt, new: ast.expr | ast.stmt) -> Edit:
    text = ast.unparse(new)
    said = f"`{ast.unparse(old)}` becomes `{text}`"
    if isinstance(old, ast.Call) and isinstance(new, ast.Call) and old.func is not new.func:
        said = f"`{ast.unparse(old)}` calls `{last_name(new.func)}` instead"
    return Edit(kind, old, f"({text})" if isinstance(new, ast.expr) else text, old, said)


def _plus_one(node: ast.expr) -> ast.expr:
    return ast.BinOp(node, ast.Add(), ast.Constant(1))


def _is_unit(node: ast.expr) -> bool:
    """To multiply by it is to divide by it."""
    if isinstance(node, ast.Call):
        return last_name(node.func) in ("ones", "sign")
    return ast.unparse(node).lstrip("-") in ("1", "1.0")


def _is_sequence(node: ast.expr) -> bool:
    if isinstance(node, ast.Call):
        return last_name(node.func) in ("list", "tuple")
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return is_text or isinstance(node, ast.List | ast.Tuple | ast.ListComp | ast.JoinedStr)
