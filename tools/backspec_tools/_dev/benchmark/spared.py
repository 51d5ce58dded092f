"""Makes, all at once, every edit that reuse says cannot reach some specs, and runs those specs.

Reuse gives the earlier verdicts for each such edit, so one run tries hundreds or thousands.
"""

from __future__ import annotations

import ast
import collections
import dataclasses
import random
from collections.abc import Iterator, Sequence
from typing import Any

from backspec._judge.verdicts import judge
from backspec._records.backends import SHIPPED
from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec_tools._dev.benchmark import editor
from backspec_tools._dev.benchmark.editor import Edit
from backspec_tools._dev.benchmark.meter import Failed
from backspec_tools._engine.affected import affected
from backspec_tools._engine.scheduler import Observed, Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._reach import callers, comparer, trees
from backspec_tools._reach.changes import Changes
from backspec_tools._reach.index import Index

_EXIT = "__import__('os')._exit(86)"
_TABLES = (ast.Dict, ast.List, ast.Set, ast.Tuple)


def of_functions(specs: Sequence[Spec], backends: Sequence[str] = SHIPPED) -> Iterator[str]:
    """Each function that the index calls unreached exits the process."""
    index = Index()
    reaches = [index.reach(backend, spec.digest) for spec in specs for backend in backends]
    if not specs or None in reaches:
        raise Failed("the index lacks these specs; run tools/generate --reach")
    reached = frozenset().union(*map(index.startup, SHIPPED), *(x.own for x in reaches if x))
    exits = [edit for unit, edit in _exits() if unit not in reached]
    with editor.edited(exits) as keras, Scheduler(caching="off", keep_observers=True) as scheduler:
        targets = [Target(backend, "cpu", keras=keras) for backend in backends]
        if reasons := affected(specs, targets, comparer.pinned(), scheduler):
            raise Failed(f"reuse would not spare them, as {min(reasons.values())}")
        verdicts = [
            verdict
            for one in scheduler.observe_all([spec.plan for spec in specs], targets)
            for verdict in judge(specs[one.index].contract, one.observation)
            if verdict.is_checked or verdict.red
        ]
    training, moving = (
        sum(x.mode.trains for x in verdicts),
        sum(bool(x.mode.move) for x in verdicts),
    )
    yield (
        f"{len(exits)} functions exit; {len(specs)} specs on {', '.join(backends)}: "
        f"{len(verdicts)} verdicts, {training} in training and {moving} in moving modes"
    )
    if red := [f"{x.contract.name} {x.target} {x.mode.name}: {x.note}" for x in verdicts if x.red]:
        raise Failed("\n".join(["these were spared wrongly:", *red]))


def of_definitions(
    specs: Sequence[Spec], backend: str, draw: random.Random, count: int, files: str = ""
) -> Iterator[str]:
    """Random edits to class attributes and module-level tables, in the paths that start so."""
    every = [edit for edit in _definitions(draw) if edit.file.startswith(files)]
    edits, pinned = draw.sample(every, min(count, len(every))), Target(backend, "cpu")
    scheduler = _Noting()
    with scheduler:
        halves = [scheduler.halves(spec.plan, pinned) for spec in specs]
    spared: list[list[Edit]] = [[] for _ in specs]
    for edit in edits:
        changes = Changes(trees.of(comparer.pinned()), _tree_with(edit))
        for own, its in zip(spared, halves, strict=True):
            own += [edit] * all(_is_spared(changes, *half) for half in its)
    fit = set(_importable([x for x in edits if any(x in own for own in spared)], pinned))
    spared, missed = [[edit for edit in own if edit in fit] for own in spared], []
    for spec, own in zip(specs, spared, strict=True):
        with editor.edited(own) as keras:
            target = dataclasses.replace(pinned, keras=keras)
            reused, anew = (_verdicts(spec, target, reuse) for reuse in (True, False))
        missed += [spec.contract.name] * (reused != anew)
    pairs = len(edits) * len(specs)
    yield (
        f"{len(edits)} of {len(every)} edits and {len(specs)} specs on {backend}: "
        f"{sum(map(len, spared))} of {pairs} pairs spared, {len(missed)} specs wrongly"
    )
    if missed:
        raise Failed(f"these were spared wrongly: {', '.join(missed)}")


def _importable(edits: list[Edit], pinned: Target) -> list[Edit]:
    """Without those that break the import, which reuse finds by trying it and so never spares."""
    with editor.edited(edits) as keras, Scheduler() as scheduler:
        if scheduler.import_keras(dataclasses.replace(pinned, keras=keras)).versions:
            return edits
    halves = edits[: len(edits) // 2], edits[len(edits) // 2 :]
    return [edit for half in halves for edit in _importable(half, pinned)] if edits[1:] else []


class _Noting(Scheduler):
    """Tells which plans ran on the Keras under test, as a move is reused half by half."""

    def halves(self, plan: Plan, target: Target) -> list[tuple[Plan, Observation]]:
        self._halves: list[tuple[Plan, Observation]] = []
        self.observe(plan, target)
        return self._halves

    def _obtain_half(
        self, index: int, plan: Plan, target: Target, is_partner: bool = False
    ) -> Observed:
        found = super()._obtain_half(index, plan, target, is_partner)
        if target.records_reach and not target.keras:
            self._halves.append((plan, found.observation))
        return found


def _is_spared(changes: Changes, plan: Plan, observation: Observation) -> bool:
    reach = comparer.reach_of(observation)
    return reach is not None and not changes.why(reach, callers.of(plan), lambda: reach.startup)


def _verdicts(spec: Spec, target: Target, reuse: bool) -> list[object]:
    with Scheduler(caching="on" if reuse else "off") as scheduler:
        (found,) = scheduler.observe_all([spec.plan], [target])
    if reuse and not found.is_reused:  # The run would then be held against itself.
        raise Failed(f"{spec.contract.name} is spared by each edit, and not by all together")
    return [(one.status, one.failed) for one in judge(spec.contract, found.observation)]


def _exits() -> Iterator[tuple[str, Edit]]:
    for file in editor.files():
        for name, function in _functions(editor.parse(file), ""):
            first = function.body[0]
            # A decorator's line comes before its function's.
            line = min(x.lineno for x in (first, *getattr(first, "decorator_list", ())))
            after = "; " if line == function.lineno else "\n" + " " * first.col_offset
            if ast.get_docstring(function) is not None:
                yield f"{file}:{name}", Edit(file, "; " + _EXIT, (_end(first), _end(first)))
            else:
                place = line, first.col_offset
                yield f"{file}:{name}", Edit(file, _EXIT + after, (place, place))


def _functions(node: ast.AST, prefix: str) -> Iterator[tuple[str, ast.FunctionDef]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            yield prefix + child.name, child
        elif isinstance(child, ast.ClassDef):
            yield from _functions(child, f"{prefix}{child.name}.")
        # Reuse spares no edit inside a `try`, as its lines decide which branch an import takes.
        elif isinstance(child, ast.stmt) and not isinstance(child, ast.Try):
            yield from _functions(child, prefix)


def _definitions(draw: random.Random) -> Iterator[Edit]:
    """An attribute takes the value that an earlier class of its file gives it, or else is negated.
    A table loses an entry."""
    for file in editor.files():
        module = editor.parse(file)
        classes = (node for node in module.body if isinstance(node, ast.ClassDef))
        earlier: dict[str, set[str]] = collections.defaultdict(set)
        for one in (x for own in classes for x in own.body if isinstance(x, ast.Assign)):
            values, value = earlier[ast.unparse(one.targets[0])], ast.unparse(one.value)
            other = draw.choice(sorted(values - {value}) or [f"not ({value})"])
            yield _replacing(file, one.value, other)
            values.add(value)
        for node in module.body:
            table = node.value if isinstance(node, ast.Assign) else None
            if isinstance(table, _TABLES):
                parts: list[list[Any]] = (
                    [table.keys, table.values] if isinstance(table, ast.Dict) else [table.elts]
                )
                if size := len(parts[0]):
                    gone = draw.randrange(size)
                    for part in parts:
                        del part[gone]
                    yield _replacing(file, table, ast.unparse(table))


def _replacing(file: str, node: ast.expr, text: str) -> Edit:
    return Edit(file, text, ((node.lineno, node.col_offset), _end(node)))


def _end(node: ast.expr | ast.stmt) -> editor.Position:
    return node.end_lineno or 0, node.end_col_offset or 0


def _tree_with(edit: Edit) -> trees.Tree:
    content = editor.source(edit.file, [edit]) or b""
    return trees.of(comparer.pinned()) | {edit.file: trees.add(content)}
