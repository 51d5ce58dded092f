"""What an expression of a saved run may use: pure functions of arrays, and nothing else.

A function or a class can be called, and never kept. So every value is a number, a text, a dtype, an
array or a collection of those, and the names below are all that can run. Add none that takes a
file or a function, or that shows raw memory. `tools/fuzz judge` looks for such a one.
"""

from __future__ import annotations

import ast
import warnings
from collections.abc import Collection

from backspec._spec.expressions import MAX_CHARACTERS, attribute_chain

_NUMPY = """
    abs absolute add all allclose amax amin angle any append arange arccos arccosh arcsin arcsinh
    arctan arctan2 arctanh argmax argmin argsort array array_equal asarray average bincount
    broadcast_to ceil clip concatenate conj corrcoef cos cosh count_nonzero cov cumprod cumsum diag
    diagonal diff divide dot einsum equal exp expand_dims expm1 eye flatnonzero flip floor full
    full_like histogram hstack hypot imag isclose isfinite isin isinf isnan log log10 log1p log2
    logical_and logical_not logical_or logical_xor matmul max maximum mean median min minimum mod
    moveaxis multiply nan_to_num nanmax nanmean nanmin nansum ndim nonzero ones ones_like outer
    percentile poly power prod ptp quantile ravel real repeat reshape rint roll round shape sign
    signbit sin sinh size sort sqrt square squeeze stack std subtract sum swapaxes take
    take_along_axis tan tanh tile trace transpose tril triu trunc unique var vstack where zeros
    zeros_like linalg.det linalg.eigvals linalg.eigvalsh linalg.inv linalg.matrix_rank linalg.norm
    linalg.svdvals
"""
_METHODS = """
    all any argmax argmin argsort astype clip conj cumprod cumsum diagonal dot flatten item max mean
    min nonzero prod ravel repeat reshape round squeeze std sum swapaxes tolist trace transpose var
"""
_DTYPES = """
    bool int float np.bool np.int8 np.int16 np.int32 np.int64 np.uint8 np.uint16 np.uint32 np.uint64
    np.float16 np.float32 np.float64 np.complex64 np.complex128
"""
_KEYWORDS = """
    atol axes axis axis1 axis2 bins ddof decimals dtype equal_nan initial k keepdims minlength n
    offset ord return_counts rowvar rtol weights
"""

CONSTANTS = {"nan", "inf", "np.nan", "np.inf", "np.pi", "np.e", "np.newaxis"}
DTYPES = set(_DTYPES.split())
FUNCTIONS = {
    *("len", "list", "max", "min", "range", "sorted", "tuple", "zip"),
    *DTYPES,
    *(f"np.{name}" for name in _NUMPY.split()),
}
METHODS = set(_METHODS.split())
ATTRIBUTES = {"T", "mT", "dtype", "imag", "ndim", "real", "shape", "size"}
KEYWORDS = set(_KEYWORDS.split())
# What is allowed if its parts are.
_SYNTAX = (
    *(ast.Constant, ast.List, ast.Tuple, ast.Set, ast.Dict, ast.Starred, ast.Subscript, ast.Slice),
    *(ast.UnaryOp, ast.BinOp, ast.BoolOp, ast.Compare, ast.IfExp),
    *(ast.unaryop, ast.operator, ast.boolop, ast.cmpop, ast.Load),
)


class _Unlisted(Exception):
    """Holds the node."""


def unlisted(source: str, names: Collection[str] = ()) -> str | None:
    """The first part of an expression that is not allowed. `names` are those of its data."""
    try:
        if len(source) > MAX_CHARACTERS:
            return f"more than {MAX_CHARACTERS:,} characters"
        with warnings.catch_warnings(action="ignore"):
            _check(ast.parse(source, mode="eval").body, {*names})
    except _Unlisted as found:
        return f"`{ast.get_source_segment(source, found.args[0])}`"
    except (SyntaxError, TypeError, ValueError, RecursionError, MemoryError):
        return "what is no expression"
    return None


def _check(node: ast.AST, names: set[str]) -> None:
    match node:
        case ast.Name() | ast.Attribute() if _global(node, names) in CONSTANTS:
            pass
        case ast.Name(name) if name in names and not name.startswith("_"):
            pass
        case ast.Attribute(value, name) if name in ATTRIBUTES:
            _check(value, names)
        case ast.Call(function, arguments, keywords):
            _check_callee(function, names)
            typed = [one.value for one in keywords if one.arg == "dtype"]
            typed += arguments if getattr(function, "attr", "") == "astype" else []
            for argument in (*arguments, *(one.value for one in keywords)):
                if argument not in typed or _global(argument, names) not in DTYPES:
                    _check(argument, names)
            for keyword in (one for one in keywords if one.arg not in KEYWORDS):
                raise _Unlisted(keyword)
        case ast.ListComp(element, loops) | ast.GeneratorExp(element, loops):
            for loop in loops:
                _check(loop.iter, names)
                names = names | _bound(loop.target)
                for condition in loop.ifs:
                    _check(condition, names)
            _check(element, names)
        case _ if isinstance(node, _SYNTAX):
            for part in ast.iter_child_nodes(node):
                _check(part, names)
        case _:
            raise _Unlisted(node)


def _check_callee(node: ast.expr, names: set[str]) -> None:
    name = _global(node, names)
    if not name and isinstance(node, ast.Attribute) and node.attr in METHODS:
        _check(node.value, names)
    elif name not in FUNCTIONS:
        raise _Unlisted(node)


def _global(node: ast.expr, names: set[str]) -> str:
    """Such as `np.linalg.norm`. Empty if it starts at data, which may be called `np` too."""
    chain = attribute_chain(node)
    return ".".join(chain) if chain and chain[0] not in names else ""


def _bound(target: ast.expr) -> set[str]:
    match target:
        case ast.Name(name) if not name.startswith("_"):
            return {name}
        case ast.Tuple(parts):
            return set().union(*map(_bound, parts))
    raise _Unlisted(target)
