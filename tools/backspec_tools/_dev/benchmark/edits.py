"""Edits to Keras's source, of each kind that a selective run must notice.

Each is meant to do harm, so that a spec which is wrongly spared would have another verdict.
"""

from __future__ import annotations

import ast
import collections
import random
from collections.abc import Collection, Iterator, Sequence
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from backspec._records.reach import MODULE, Reach
from backspec_tools._dev.benchmark import editor
from backspec_tools._dev.benchmark.editor import Edit

HARMLESS = "comments and a docstring"
KINDS = (
    *("a function's body", "a default", "a signature", "a decorator", "a deleted function"),
    *("a class attribute", "a new override", "a module's constant", "an import"),
    *("module-level code", "a new file", "a deleted file", "what runs before the fork", HARMLESS),
)
EXIT = "__import__('os')._exit(86)"
_RAISE = "raise RuntimeError('edited')"
_OVERRIDDEN = {"__call__", "__setattr__", "build", "get_config", "symbolic_call"}
_SIDE_EFFECTS = (
    "from keras.src.backend import config as edited; edited.set_epsilon(0.3)",
    "import numpy as edited; edited.sum = edited.max",
    "from keras.src.layers import Dense as Edited",
)

_Owner = ast.Module | ast.ClassDef


class Redefinition(NamedTuple):
    file: str
    lines: tuple[int, int]  # The first and the last of an assignment.
    text: str

    @classmethod
    def of(cls, file: str, node: ast.Assign) -> Redefinition:
        text = " " * node.col_offset + ast.unparse(node)
        return cls(file, (node.lineno, node.end_lineno or 0), text)


def drawn(reaches: Sequence[Reach], draw: random.Random) -> Iterator[tuple[str, str, Edit]]:
    """Each kind in turn, without end, with the function that it is near. Some spec ran that."""
    while True:
        for kind in KINDS:
            for _ in range(500):
                reach = draw.choice(reaches)
                units = reach.startup if kind == "what runs before the fork" else reach.own
                unit = draw.choice(sorted(one for one in units if MODULE not in one) or [""])
                if ":" in unit and (edit := _near(unit, kind, draw)):
                    yield kind, f"near {unit}", edit
                    break


def _near(unit: str, kind: str, draw: random.Random) -> Edit | None:
    """None if no edit of that kind fits the function."""
    file, _, name = unit.partition(":")
    module = editor.parse(file)
    sites = [x for x in functions(module) if x[0] == name and isinstance(x[1], _Owner)]
    if not sites:
        return None
    _, owner, function = sites[0]
    nodes, defaults = list(ast.walk(function)), function.args.defaults
    names = sorted({x.id for x in nodes if isinstance(x, ast.Name)})
    attributes = (x for x in nodes if isinstance(x, ast.Attribute))
    of_self = sorted({x.attr for x in attributes if getattr(x.value, "id", "") == "self"})
    inherited = sorted(_OVERRIDDEN - {getattr(x, "name", "") for x in owner.body})
    constants = [x for x in module.body if isinstance(x, ast.Assign)]
    match kind:
        case "a function's body" | "what runs before the fork":
            function.body = ast.parse(draw.choice([_RAISE, "return None"])).body
        case "a default" if defaults:
            old = defaults[n := draw.randrange(len(defaults))]
            defaults[n] = ast.Constant(not old.value if isinstance(old, ast.Constant) else 1)
        case "a signature":
            function.args.kwonlyargs.append(ast.arg("edited"))
            function.args.kw_defaults.append(None)
        case "a decorator" if function.decorator_list:
            function.decorator_list.pop()
        case "a decorator":
            function.decorator_list = [ast.Name(draw.choice(["classmethod", "property"]))]
        case "a deleted function":
            owner.body[owner.body.index(function)] = ast.Pass()
        case "a class attribute" if of_self and owner is not module:
            # It shadows what the class's code reads of `self`, or has inherited.
            owner.body += ast.parse(f"{draw.choice(of_self)} = property()").body
        case "a new override" if inherited and getattr(owner, "bases", None):
            # So no function that ran has changed.
            owner.body += ast.parse(f"def {draw.choice(inherited)}(*a, **k): {_RAISE}").body
        case "a module's constant" if constants:
            draw.choice(constants).value = ast.Tuple([], ast.Load())
        case "an import" if names:  # A name that the function uses is something else from then on.
            module.body += ast.parse(f"import math as {draw.choice(names)}").body
        case "module-level code":
            hiding = f"globals()[{getattr(owner, 'name', function.name)!r}] = None"
            module.body += ast.parse(draw.choice((hiding, *_SIDE_EFFECTS))).body
        case "a new file" if not file.endswith("__init__.py"):
            function.body = ast.parse(draw.choice([_RAISE, "return None"])).body
            file = file.removesuffix(".py") + "/__init__.py"  # It comes before the module.
        case "a deleted file":
            folder = PurePosixPath(file).parent
            beside = sorted(x for x in editor.files() if PurePosixPath(x).parent == folder)
            return {draw.choice(beside): None}
        case "comments and a docstring" if ast.get_docstring(function) is not None:
            function.body[0] = ast.Expr(ast.Constant("Edited."))  # Unparsing drops the comments.
        case _:
            return None
    return {file: ast.unparse(ast.fix_missing_locations(module))}


def exits(reached: Collection[str]) -> Edit:
    """Every other function ends the process."""
    edit: Edit = {}
    for file in editor.files():
        module = editor.parse(file)
        for name, _, function in functions(module):
            if f"{file}:{name}" not in reached:
                start = ast.get_docstring(function) is not None
                function.body[start:start] = ast.parse(EXIT).body
        edit[file] = ast.unparse(module)
    return edit


def redefinitions(file: str, draw: random.Random) -> Iterator[Redefinition]:
    """An attribute takes the value that an earlier class of the file gives it, or else is negated.
    A table loses an entry."""
    module = editor.parse(file)
    classes = (node for node in module.body if isinstance(node, ast.ClassDef))
    earlier: dict[str, set[str]] = collections.defaultdict(set)
    for one in (x for own in classes for x in own.body if isinstance(x, ast.Assign)):
        values, value = earlier[ast.unparse(one.targets[0])], ast.unparse(one.value)
        other = draw.choice(sorted(values - {value}) or [f"not ({value})"])
        one.value = ast.parse(other, mode="eval").body
        yield Redefinition.of(file, one)
        values.add(value)
    for node in (x for x in module.body if isinstance(x, ast.Assign)):
        if isinstance(table := node.value, ast.Dict | ast.List | ast.Set | ast.Tuple):
            parts: list[list[Any]] = (
                [table.keys, table.values] if isinstance(table, ast.Dict) else [table.elts]
            )
            if size := len(parts[0]):
                gone = draw.randrange(size)
                for part in parts:
                    del part[gone]
                yield Redefinition.of(file, node)


def together(some: Sequence[Redefinition]) -> Edit:
    lines = {one.file: editor.source(one.file).split("\n") for one in some}
    # The last comes first, so that the lines of the others still hold.
    for file, (first, last), text in sorted(some, reverse=True):
        lines[file][first - 1 : last] = [text]
    return {file: "\n".join(own) for file, own in lines.items()}


def functions(node: Any, prefix: str = "") -> Iterator[tuple[str, Any, ast.FunctionDef]]:
    """Each one's qualified name, the statement or module that holds it, and itself."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            yield prefix + child.name, node, child
        elif isinstance(child, ast.ClassDef):
            yield from functions(child, f"{prefix}{child.name}.")
        # Reuse spares no edit inside a `try`, as its lines decide which branch an import takes.
        elif isinstance(child, ast.stmt) and not isinstance(child, ast.Try):
            yield from functions(child, prefix)
