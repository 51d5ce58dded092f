"""Fits a spec's own code into the script's one namespace."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterable
from dataclasses import replace

from backspec._records.plan import KERAS_MODULES, CasePlan, LayerPlan, Weight

# What the script itself binds at its top level, or looks up there.
_TAKEN = {
    *dir(builtins),
    *KERAS_MODULES,
    *("os", "sys", "re", "contextlib", "tempfile"),
    *("np", "nan", "inf", "keras", "jax", "tf", "torch", "mx"),
    *("call", "got", "masks", "found", "plain", "before", "caught", "sample", "margin", "holds"),
    *("Wrapper", "AttachMask", "wrapper", "model", "inner", "sources", "batches", "folder"),
    *("pure", "held", "state", "variable", "value", "total", "gradients", "differentiate"),
    *("on_gpu", "on_host", "error", "compiled", "compiler", "graphs"),
    *("flatten", "add_up", "dtype_of", "get_mask", "set_mask", "rehearse", "rehearsing", "given"),
    *("to_sparse", "to_ragged", "to_dense", "storage_of", "csr_matrix", "BCOO"),
}
# A training script wraps the call in nothing, and so binds other names.
_ONLY_IN_TRAINING = {"Trainer", "returned", "logs", "models", "part"}
_TAKEN_IN_TRAINING = _TAKEN - {"model", "batches"} | _ONLY_IN_TRAINING


class Names:
    """Renames what the spec has named, where the script or the Python file uses that name."""

    def __init__(self, case: CasePlan, trains: bool) -> None:
        taken = _TAKEN_IN_TRAINING if trains else _TAKEN
        own = [*case.inputs, *case.params, *(layer.name for layer in case.layers)]
        sources = [*case.calls, *(x for layer in case.layers for x in (layer.make, *layer.then))]
        sources += [case.export.options] if case.export else []
        used = {name for source in sources for name in names_in(ast.parse(source))}
        self._companion = _needed(ast.parse(case.python), used - set(own))
        defined = {name for node in self._companion for name in _defines(node)}
        imported = {name for node in self._companion for name in _imports(node)}
        self._seen = {*taken, *own, *used, *defined, *imported}
        self._in_file = {name: self.fresh(name) for name in sorted(defined & taken)}
        clashing = [name for name in own if name in taken | defined | imported]
        self._in_spec = self._in_file | {name: self.fresh(name) for name in clashing}
        self.public = [self(name) for name in sorted(defined - set(own)) if name[0] != "_"]

    def __call__(self, name: str) -> str:
        return self._in_spec.get(name, name)

    def original(self, name: str) -> str:
        return next((old for old, new in self._in_spec.items() if new == name), name)

    def fresh(self, name: str) -> str:
        while name in self._seen:
            name += "_"
        self._seen.add(name)
        return name

    def rewritten(self, case: CasePlan) -> CasePlan:
        def expression(source: str) -> str:
            return ast.unparse(_Renamer(self._in_spec).visit(ast.parse(source)))

        def layer(old: LayerPlan) -> LayerPlan:
            make, *then = map(expression, (old.make, *old.then))
            return replace(old, name=self(old.name), make=make, then=tuple(then))

        if export := case.export:
            export = replace(export, model=self(export.model), options=expression(export.options))
        parts = (ast.unparse(_Renamer(self._in_file).visit(node)) for node in self._companion)
        return replace(
            case,
            call=expression(case.call),
            earlier_calls=tuple(map(expression, case.earlier_calls)),
            inputs={self(name): tensor for name, tensor in case.inputs.items()},
            params={self(name): value for name, value in case.params.items()},
            layers=tuple(map(layer, case.layers)),
            differentiate=tuple(map(self, case.differentiate)),
            differentiate_weights={
                name: Weight(self(one.layer), one.position)
                for name, one in case.differentiate_weights.items()
            },
            python="\n".join(parts),
            export=export,
        )


class _Renamer(ast.NodeTransformer):
    def __init__(self, renamed: dict[str, str]) -> None:
        self._renamed = renamed

    def visit_Name(self, node: ast.Name) -> ast.AST:
        node.id = self._renamed.get(node.id, node.id)
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self._rename_if_outermost(node)
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self._rename_if_outermost(node)
        node.decorator_list = list(map(self.visit, node.decorator_list))
        node.body = list(map(self._inside(node.args).visit, node.body))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        node.body = self._inside(node.args).visit(node.body)
        return node

    def _rename_if_outermost(self, node: ast.FunctionDef | ast.ClassDef) -> None:
        if node.col_offset == 0:
            node.name = self._renamed.get(node.name, node.name)

    def _inside(self, arguments: ast.arguments) -> _Renamer:
        """Parameters keep their names, as a caller may pass them by keyword."""
        self.generic_visit(arguments)  # Their defaults belong to the scope outside.
        own = {node.arg for node in ast.iter_child_nodes(arguments) if isinstance(node, ast.arg)}
        return _Renamer({old: new for old, new in self._renamed.items() if old not in own})


def _needed(module: ast.Module, wanted: set[str]) -> list[ast.stmt]:
    """The statements that the wanted names need, and those that are there for their effect."""
    body = module.body[1:] if ast.get_docstring(module) is not None else module.body
    body = [node for node in body if getattr(node, "module", None) != "__future__"]
    for node in (inner for outer in body for inner in ast.walk(outer)):
        if isinstance(node, ast.arg):  # They would need the import that has just been dropped.
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    kept: list[ast.stmt] = []
    while added := [node for node in body if node not in kept and _serves(node, wanted)]:
        kept += added
        wanted = wanted.union(*map(names_in, added))
    return [node for node in body if node in kept]


def _serves(node: ast.stmt, wanted: set[str]) -> bool:
    bound = {*_defines(node), *_imports(node)}
    return not bound or "*" in bound or bool(bound & wanted)


def _defines(node: ast.stmt) -> Iterable[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    targets = node.targets if isinstance(node, ast.Assign) else []
    return [target.id for target in targets if isinstance(target, ast.Name)]


def _imports(node: ast.stmt) -> Iterable[str]:
    aliases = node.names if isinstance(node, ast.Import | ast.ImportFrom) else []
    return [(alias.asname or alias.name).partition(".")[0] for alias in aliases]


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
