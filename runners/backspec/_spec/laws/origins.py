"""Finds the cases that a law can start from, and the place in each where it calls its subject.

The subject is the symbol that the spec is named after: one of Keras's, or one in the spec's Python.
In a case that trains, it is the model's `compile`.
"""

from __future__ import annotations

import ast
import contextlib
import functools
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from backspec._records.contract import CaseContract, Clauses
from backspec._records.plan import CasePlan
from backspec._spec import expressions
from backspec._spec.arguments import Call
from backspec._spec.cases import MergedCase
from backspec._spec.laws.files import CLASSES, FUNCTIONS, TRAINING
from backspec._spec.plans import Materials
from backspec._spec.symbols import Symbol, by_name, loosely, symbol_at

_FAMILY_OF_A_BASE = {"Layer": "layers", "Model": "layers", "Loss": "losses", "Metric": "metrics"}
_FUNCTIONS = {"f", "fun", "function", "body", "body_fun", "true_fn", "branches", "call_fn"}
_TRAINER = [("model", method) for method in ("fit", "evaluate", "predict")]


@dataclass(frozen=True)
class Site:
    """A case's code as trees, which a law changes in place."""

    makes: dict[str, ast.Expression]  # By layer.
    thens: dict[str, list[ast.Expression]]
    calls: list[ast.Expression]
    made: Call  # The op's call, or the constructor's.
    holder: str  # The layer that the constructor makes, if it has a name.
    uses: list[ast.Call]  # Those that are given the tensors.

    @property
    def trees(self) -> list[ast.Expression]:
        return [*self.makes.values(), *itertools.chain(*self.thens.values()), *self.calls]

    def handed(self) -> Iterator[ast.Name]:
        """The names that its uses are given, alone or in a list."""
        for use in self.uses:
            for node in (*use.args, *(one.value for one in use.keywords)):
                items = node.elts if isinstance(node, ast.List | ast.Tuple) else [node]
                yield from (one for one in items if isinstance(one, ast.Name))


@dataclass(frozen=True)
class Origin:
    """One of a spec's own cases."""

    case: MergedCase
    materials: Materials
    plan: CasePlan
    contract: CaseContract
    subjects: Subjects

    def site(self) -> Site | None:
        """New trees each time. None unless the case names its subject just once."""
        makes = {one.name: ast.parse(one.make, mode="eval") for one in self.plan.layers}
        calls = [ast.parse(call, mode="eval") for call in self.plan.calls]
        thens = {x.name: [ast.parse(one, mode="eval") for one in x.then] for x in self.plan.layers}
        trees = itertools.chain(makes.values(), *thens.values(), calls)
        called = [x for tree in trees for x in ast.walk(tree) if isinstance(x, ast.Call)]
        at = _compile_at if "train" in self.plan.modes else self.subjects.at
        found = [(node, symbol) for node in called if (symbol := at(node.func))]
        if len(found) != 1:
            return None
        ((node, symbol),) = found
        holder = next((name for name, tree in makes.items() if tree.body is node), "")
        names = _TRAINER if symbol.family == TRAINING else [(holder,), (holder, "update_state")]
        uses = [x for x in called if x.func is node or expressions.attribute_chain(x.func) in names]
        made = Call(node, symbol, self.case.params)
        return Site(
            makes, thens, calls, made, holder, [node] if symbol.family in FUNCTIONS else uses
        )

    @functools.cached_property
    def facts(self) -> dict[str, Any]:
        """What a law's expressions see. Empty if no law can start from this case."""
        plan, contract = self.plan, self.contract
        outputs = [one.values for one in self.clauses if one.values is not None]
        has_values = "eager" in plan.modes and len(outputs) == len(self.clauses)
        is_sure = has_values or ("train" in plan.modes and not contract.expect.raises)
        is_unfit = contract.known or plan.writing or plan.data or not is_sure
        is_unfit = is_unfit or any(x.storage for x in plan.inputs.values())
        is_unfit = is_unfit or any(x.storage for x in self.clauses)
        if is_unfit or not (site := self.site()):
            return {}
        made, last = site.made, site.calls[-1].body
        tensors = list(dict.fromkeys(x.id for x in site.handed() if x.id in plan.inputs))
        first = plan.inputs[tensors[0]] if tensors else None
        use = site.uses[-1] if site.uses else ast.Call(last, [], [])
        return {
            "family": made.symbol.family,
            "name": made.symbol.name.rpartition(".")[2],
            "names": made.symbol.names,
            "parameters": made.symbol.parameters,
            "takes_function": not _FUNCTIONS.isdisjoint(made.symbol.parameters),
            "passed": made.values() if made.is_plain else {},
            "arguments": made.in_effect() if made.is_plain else {},
            "inputs": plan.inputs,
            "tensors": tensors,
            "first": first,
            "rank": first.values.ndim if first else 0,
            "masked": plan.masked,
            "outputs": outputs,
            "direct": bool(tensors) and site.uses == [last] and not plan.earlier_calls,
            "layers": [one.name for one in plan.layers],
            "layer": site.holder,
            "weights": next((x.weights for x in plan.layers if x.name == site.holder), ()),
            "constructor": ast.unparse(made.node),
            "code": " ".join(map(ast.unparse, site.trees)),
            "called": ast.unparse(use.func),
            "positional": [ast.unparse(one) for one in use.args],
            "keywords": {one.arg: ast.unparse(one.value) for one in use.keywords},
            "modes": plan.modes,
            "masking": contract.masking,
            "config": plan.config,
            "has_state": bool(contract.expect.state),
        }

    @property
    def clauses(self) -> tuple[Clauses, ...]:
        return self.contract.expect.outputs or (self.contract.expect.every,)

    @functools.cached_property
    def traits(self) -> frozenset[tuple[str, object]]:
        """The arguments that it passes. Each word or switch counts as an argument of its own."""
        site = self.site()
        given: dict[str, Any] = dict.fromkeys(site.made.passed() if site else ())
        given |= self.facts["passed"]
        return frozenset((k, x if isinstance(x, str | bool) else None) for k, x in given.items())

    @property
    def oddities(self) -> int:
        """A law should meet its own bugs, and not those of an edge that the case is about."""
        inputs = self.plan.inputs.values()
        arrays = (*(one.values for one in inputs), *self.facts["outputs"])
        return (
            any(one.dtype not in ("float32", "int32", "bool", "string") for one in inputs)
            + any(one.values.size <= 1 for one in inputs)
            + any(x.dtype.kind == "f" and not np.isfinite(x).all() for x in arrays)
            + sum(map(bool, (self.plan.config, self.plan.backends, self.plan.masked)))
        )


@dataclass(frozen=True)
class Subjects:
    """Recognises the symbol that a spec is named after."""

    stem: str
    python: str  # The source of the spec's Python.

    def at(self, node: ast.expr) -> Symbol | None:
        symbol = self.own.get(node.id) if isinstance(node, ast.Name) else symbol_at(node)
        if not symbol or symbol.family not in (*FUNCTIONS, *CLASSES):
            return None
        names = [name.rpartition(".")[2] for name in symbol.names]
        # `losses.huber` and `layers.add` are not the classes that their specs are about.
        is_fit = symbol.family in FUNCTIONS or names[0][0].isupper()
        return symbol if is_fit and loosely(self.stem) in map(loosely, names) else None

    @functools.cached_property
    def own(self) -> dict[str, Symbol]:
        """A function counts as an op. A class counts as what it derives from."""
        found = {}
        for node in ast.parse(self.python).body:
            if isinstance(node, ast.FunctionDef):
                found[node.name] = _symbol(node.name, "ops", node.args)
            elif isinstance(node, ast.ClassDef):
                chains = [expressions.attribute_chain(base) for base in node.bases]
                words = (_FAMILY_OF_A_BASE.get(word, word) for chain in chains for word in chain)
                methods = (one for one in node.body if isinstance(one, ast.FunctionDef))
                given = next((one.args for one in methods if one.name == "__init__"), None)
                family = next((word for word in words if word in CLASSES), "")
                found[node.name] = _symbol(node.name, family, given, skipped=1)
        return found


def _compile_at(node: ast.expr) -> Symbol | None:
    is_it = expressions.attribute_chain(node) == ("model", "compile")
    return by_name()["Model.compile"] if is_it else None


def _symbol(name: str, family: str, given: ast.arguments | None, skipped: int = 0) -> Symbol:
    if given is None:
        return Symbol((name,), (), (), family)
    positional = [one.arg for one in (*given.posonlyargs, *given.args)]
    keywords = [one.arg for one in given.kwonlyargs]
    written = dict(zip(positional[::-1], given.defaults[::-1], strict=False))
    written |= {key: x for key, x in zip(keywords, given.kw_defaults, strict=True) if x}
    defaults = {}
    for key, node in written.items():
        with contextlib.suppress(ValueError, TypeError):
            if isinstance(value := ast.literal_eval(node), int | float | str):
                defaults[key] = value
    parameters = (*positional[skipped:], *keywords)
    return Symbol((name,), parameters, tuple(written), family, tuple(defaults.items()))
