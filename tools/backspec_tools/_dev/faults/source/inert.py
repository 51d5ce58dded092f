"""Tells which code cannot change a result on one CPU. It reads only Keras's source."""

from __future__ import annotations

import ast
import functools
import re
from collections.abc import Iterator, Sequence
from typing import Any

from backspec_tools._dev.faults.source import files
from backspec_tools._dev.faults.source.operators import Edit, last_name
from backspec_tools._dev.faults.source.rules import MESSAGES, RULES


class Filter:
    """The rules, as they hold in one file."""

    def __init__(self, path: str) -> None:
        rules = [rule for rule in RULES if re.search(rule.within, path)]
        self._path = path
        self._names = [re.compile(rule.names) for rule in rules]
        self._switches = [*self._names, *(re.compile(rule.switches) for rule in rules)]

    def skips_file(self) -> bool:
        return self._is_inert(self._path.rpartition("/")[2])

    def skips_definition(self, node: ast.FunctionDef | ast.ClassDef) -> bool:
        is_internal = node.name.startswith("_") or "data_adapters" in self._path
        is_unused = is_internal and not node.name.endswith("__") and node.name not in _used_names()
        return is_unused or self._is_inert(node.name)

    def skips_edit(self, edit: Edit) -> bool:
        names = _names(edit.about)
        # A dtype policy's name is all that defines it.
        is_label = edit.kind == "ignore_argument" and names - {"self"} == {"name"}
        is_label &= not self._path.startswith("dtype_policies")
        # An adapter counts epochs to seed its shuffle. Any count will do, as long as it moves.
        is_seed = "data_adapters" in self._path and "_epoch" in names and edit.kind != "drop_update"
        return is_label or is_seed or any(map(self._is_inert, names))

    def names_read(self, function: ast.FunctionDef) -> set[str]:
        """The variables that can matter. To append to a list is not to read it."""
        nodes = list(self.nodes(function.body))
        filled = {x.value for x in nodes if isinstance(x, ast.Attribute) and x.attr == "append"}
        names = (x for x in nodes if isinstance(x, ast.Name) and x not in filled)
        return {name.id for name in names if isinstance(name.ctx, ast.Load)}

    def unread(self, function: ast.FunctionDef, methods: list[ast.FunctionDef]) -> set[ast.AST]:
        """What only feeds a list or a private method's parameter that nothing reads."""
        read, found = self.names_read(function), set[ast.AST]()
        private = {method.name: method for method in methods if method.name.startswith("_")}
        new_lists = set()
        for node in ast.walk(function):
            match node:
                case ast.Assign([ast.Name(name)], ast.List()):
                    new_lists.add(name)
                case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append"))):
                    found |= {node} if name in new_lists - read else set()
                case ast.Call(ast.Attribute(ast.Name("self"), name), given) if name in private:
                    pairs = zip(private[name].args.args[1:], given, strict=False)
                    used = self.names_read(private[name])
                    found |= {value for parameter, value in pairs if parameter.arg not in used}
        return found

    def nodes(self, block: Sequence[ast.AST]) -> Iterator[ast.AST]:
        """Every node in the block that can matter."""
        for node in block:
            if isinstance(node, ast.If | ast.IfExp):
                holds = self._holds(node.test)
                body, orelse = _as_list(node.body), _as_list(node.orelse)
                if not all(map(self._only_tells, [*body, *orelse])):
                    yield from self._of_condition(node.test)
                yield from self.nodes(body if holds is not False else [])
                yield from self.nodes(orelse if holds is not True else [])
                if holds and isinstance(body[-1], ast.Return):
                    return
            elif not self._skips(node):
                yield node
                for _, value in ast.iter_fields(node):
                    yield from self.nodes([x for x in _as_list(value) if isinstance(x, ast.AST)])

    def _skips(self, node: ast.AST) -> bool:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            return self._is_inert(node.name)
        if isinstance(node, ast.Call):
            return self._is_inert(last_name(node.func))
        if isinstance(node, ast.keyword):
            return self._is_inert(node.arg or "")
        return isinstance(node, ast.Raise | ast.JoinedStr) or self._only_tells(node)

    def _only_tells(self, node: ast.AST) -> bool:
        match node:
            case ast.Expr(ast.Call(callee)):
                return bool(re.search(MESSAGES, last_name(callee)))
            case ast.Assign([ast.Name(name)]) | ast.AugAssign(ast.Name(name)):
                return self._is_inert(name)
            case ast.If(_, body, orelse):
                return all(map(self._only_tells, [*body, *orelse]))
        return False

    def _of_condition(self, test: ast.expr) -> Iterator[ast.AST]:
        return self.nodes([test] if self._holds(test) is None else [])

    def _holds(self, test: ast.expr) -> bool | None:
        """What a condition gives with every switch off, or None if that does not settle it."""
        match test:
            case ast.UnaryOp(ast.Not(), inner) | ast.Compare(inner, [ast.Is()], _):
                return None if (holds := self._holds(inner)) is None else not holds
            case ast.BoolOp(operator, values):
                decisive, found = isinstance(operator, ast.Or), set(map(self._holds, values))
                return decisive if decisive in found else None if None in found else not decisive
            case ast.Call(ast.Name("isinstance"), [_, ast.Tuple(classes)]):
                return self._holds(ast.BoolOp(ast.Or(), classes))
        names = _names(test)
        return False if any(x.search(name) for x in self._switches for name in names) else None

    def _is_inert(self, name: str) -> bool:
        return any(pattern.search(name) for pattern in self._names)


def _names(node: ast.AST) -> set[str]:
    if isinstance(node, ast.arg):
        return {node.arg}
    return {last_name(one) for one in ast.walk(node)} - {""}


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


@functools.cache
def _used_names() -> frozenset[str]:
    """Each name that Keras has outside definitions and docstrings."""
    texts = (path.read_text("utf-8") for path in files.root().rglob("*.py"))
    code = "\n".join(re.sub(r'(?s)""".*?"""', "", text) for text in texts)
    return frozenset(re.findall(r"\b(?<!def )(?<!class )\w+", code))
