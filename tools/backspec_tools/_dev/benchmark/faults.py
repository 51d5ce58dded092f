"""Plants one-line faults in Keras, and counts those that the quick tier sees."""

from __future__ import annotations

import ast
import collections
import random
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from backspec._records.backends import SHIPPED
from backspec_tools._dev.benchmark import editor, edits
from backspec_tools._dev.benchmark.meter import Failed
from backspec_tools._dev.benchmark.timings import SPECS
from backspec_tools._engine.choice import Choice
from backspec_tools._engine.compiling import compile_all
from backspec_tools._engine.request import Request
from backspec_tools._engine.run import Run
from backspec_tools._engine.specs import Spec
from backspec_tools._reach.index import shipped

_MOST_SPECS = 3  # That run a fault's function. More would leave room for few faults.
_OTHER: dict[type, Callable[[], ast.AST]] = {
    **{ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.Div: ast.Mult},
    **{ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt},
    **{ast.And: ast.Or, ast.Or: ast.And},
}


class _Fault(NamedTuple):
    place: str
    runners: set[tuple[int, str]]  # Each spec that runs its function, with the backend.


def seen_by_quick(draw: random.Random, count: int) -> Iterator[str]:
    """No spec runs two of the faults, so all are planted at once. The whole run is of the specs
    that run a fault, as no other can see it."""
    specs = compile_all(SPECS)
    faults, edit = _planted(specs, draw, count)
    with editor.edited(edit) as keras:

        def seen(some: Sequence[_Fault], quick: bool) -> list[_Fault]:
            red = set()
            for backend in SHIPPED:
                own = {n for one in some for n, name in one.runners if name == backend}
                choice = Choice([backend], keras=str(keras.checkout))
                request = Request([specs[n] for n in own], choice, quick=quick, timeout=60)
                if own and (found := Run(request).results()):
                    if reasons := found.reasons_not_run:
                        raise Failed(reasons[0])
                    red |= {row.path for row in found.rows if row.red}
            return [x for x in some if any(specs[n].contract.path in red for n, _ in x.runners)]

        by_quick = seen(faults, quick=True)
        only_whole = seen([one for one in faults if one not in by_quick], quick=False)
    yield from (f"only a whole run sees {one.place}" for one in only_whole)
    by_whole = len(by_quick) + len(only_whole)
    yield f"{len(faults)} faults: a whole run sees {by_whole}, and the quick tier {len(by_quick)}"


def _planted(
    specs: Sequence[Spec], draw: random.Random, count: int
) -> tuple[list[_Fault], editor.Edit]:
    index, runners = shipped(), collections.defaultdict(set)
    for n, spec in enumerate(specs):
        for backend in SHIPPED:
            for reach in filter(None, (index.reach(backend, x) for x in spec.part_digests)):
                for unit in reach.own.difference(*index.startups.values()):
                    runners[unit].add((n, backend))
    faults, taken, modules = list[_Fault](), set[int](), dict[str, ast.Module]()
    files = set(editor.files())
    for unit in draw.sample(sorted(runners), len(runners)):
        own, (file, _, name) = {n for n, _ in runners[unit]}, unit.partition(":")
        if len(faults) < count and file in files and len(own) <= _MOST_SPECS and not own & taken:
            module = modules.get(file) or editor.parse(file)
            found = (function for x, _, function in edits.functions(module) if x == name)
            sites = [x for one in found for part in one.body for x in ast.walk(part) if _fits(x)]
            if sites:
                faults.append(_Fault(f"{file}:{_spoil(draw.choice(sites))}", runners[unit]))
                modules[file], taken = module, taken | own
    texts = {file: ast.unparse(ast.fix_missing_locations(x)) for file, x in modules.items()}
    return faults, dict(texts)


def _fits(node: ast.AST) -> bool:
    match node:
        case ast.If() | ast.IfExp() | ast.Constant(int() | float()) | ast.Call(keywords=[_, *_]):
            return True
        case ast.BinOp(op=op) | ast.BoolOp(op=op) | ast.Compare(ops=[op]):
            return type(op) in _OTHER
    return False


def _spoil(node: ast.AST) -> str:
    """Says where and how."""
    match node:
        case ast.If() | ast.IfExp():
            node.test = ast.UnaryOp(ast.Not(), node.test)
            return f"{node.lineno}, a negated condition"
        case ast.Constant(int() | float() as value):
            node.value = not value if isinstance(value, bool) else value + 1
            return f"{node.lineno}, another constant"
        case ast.Call():
            node.keywords.pop()
            return f"{node.lineno}, a dropped argument"
        case ast.Compare(ops=[op]):
            vars(node)["ops"] = [_OTHER[type(op)]()]
        case _:
            vars(node)["op"] = _OTHER[type(vars(node)["op"])]()
    return f"{vars(node)['lineno']}, another operator"
