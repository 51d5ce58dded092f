"""Lists every edit that could be made, and shuffles them by seed."""

from __future__ import annotations

import ast
import collections
import functools
import itertools
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from backspec_tools._dev.faults.source import inert, operators
from backspec_tools._dev.faults.source.files import File, files
from backspec_tools._dev.faults.source.operators import Edit

ONE_TRAINER = "one backend's trainer"


@dataclass(frozen=True)
class Fault:
    file: File
    owner: str  # The class, if the function is a method.
    function: ast.FunctionDef  # The outermost one around the edit.
    edit: Edit

    @property
    def family(self) -> str:
        return ONE_TRAINER if self.file.is_one_trainer else ", ".join(self.file.folders)

    @property
    def first_line(self) -> int:
        return _first_line(self.function)

    @property
    def lines(self) -> range:
        about = self.edit.about
        assert isinstance(about, ast.expr | ast.stmt | ast.arg)
        return range(about.lineno, (about.end_lineno or about.lineno) + 1)

    @property
    def marks(self) -> frozenset[str]:
        """The edit changes nothing in a run for which `inside.record` notes none of these."""
        if self.edit.argument:
            return frozenset([f"{self.file.path}:{self.first_line}({self.edit.argument})"])
        return frozenset(f"{self.file.path}:{line}" for line in self.lines)

    def edited(self) -> str:
        """The whole file. The function still starts on the same line."""
        lines, old = self.file.text.encode().splitlines(keepends=True), self.edit.old
        if self.edit.argument:
            lines.insert(_first_line(old) - 1, f"{' ' * old.col_offset}{self.edit.new}\n".encode())
        else:
            assert old.end_lineno
            before = lines[old.lineno - 1][: old.col_offset]
            after = lines[old.end_lineno - 1][old.end_col_offset :]
            lines[old.lineno - 1 : old.end_lineno] = [before + self.edit.new.encode() + after]
        return b"".join(lines).decode()

    def __str__(self) -> str:
        name = f"{self.owner}.{self.function.name}".lstrip(".")
        return f"{self.file.path}:{self.lines[0]} {name}: {self.edit.kind}: {self.edit.said}"


@functools.cache
def every_fault() -> tuple[Fault, ...]:
    return tuple(fault for file in files() for fault in faults_in(file))


def shuffled(seed: int) -> Iterator[Fault]:
    """The families take turns, and within each the kinds do, until each runs out."""
    pools: dict[str, dict[str, list[Fault]]] = collections.defaultdict(
        lambda: {kind: [] for kind in operators.KINDS}
    )
    for fault in every_fault():
        pools[fault.family][fault.edit.kind].append(fault)
    generator = random.Random(seed)

    def mixed(kinds: dict[str, list[Fault]]) -> Iterator[Fault]:
        order = generator.sample(list(kinds.values()), len(kinds))
        return _in_turn([generator.sample(pool, len(pool)) for pool in order])

    return _in_turn([mixed(kinds) for kinds in pools.values()])


def faults_in(file: File) -> Iterator[Fault]:
    rules = inert.Filter(file.path)
    classes = (node for node in file.tree.body if isinstance(node, ast.ClassDef))
    blocks = {"": file.tree.body} | {
        x.name: x.body for x in classes if not rules.skips_definition(x)
    }
    for owner, block in {} if rules.skips_file() else blocks.items():
        functions = [node for node in block if isinstance(node, ast.FunctionDef)]
        for function in itertools.filterfalse(rules.skips_definition, functions):
            yield from (Fault(file, owner, function, x) for x in _edits(function, functions, rules))


def _edits(
    function: ast.FunctionDef, siblings: list[ast.FunctionDef], rules: inert.Filter
) -> Iterator[Edit]:
    read, unread = rules.names_read(function), rules.unread(function, siblings)
    edits = [edit for edit in operators.of_parameters(function) if edit.argument in read]
    edits += [x for node in rules.nodes(function.body) for x in operators.of_node(node, function)]
    guards = _guards(function)
    for edit in edits:
        # A refusal that is turned around refuses every good call, which any spec would see.
        is_blatant = edit.kind == "flip_comparison" and edit.about in guards
        if not (is_blatant or edit.about in unread or rules.skips_edit(edit)):
            yield edit


def _guards(function: ast.FunctionDef) -> set[ast.AST]:
    branches = (node for node in ast.walk(function) if isinstance(node, ast.If))
    refusals = (branch for branch in branches if isinstance(branch.body[-1], ast.Raise))
    return {node for refusal in refusals for node in ast.walk(refusal.test)}


def _first_line(node: ast.expr | ast.stmt) -> int:
    """Python counts a function's lines from its first decorator."""
    return min(one.lineno for one in (node, *getattr(node, "decorator_list", ())))


def _in_turn(groups: Iterable[Iterable[Fault]]) -> Iterator[Fault]:
    return filter(None, itertools.chain.from_iterable(itertools.zip_longest(*groups)))
