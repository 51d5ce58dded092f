"""Makes the plan of a law's case: what its `change` does to the origin's inputs and code."""

from __future__ import annotations

import ast
from dataclasses import replace
from typing import Any

import numpy as np

from backspec._records.plan import CasePlan, LayerPlan, Tensor
from backspec._spec import tensors
from backspec._spec.laws import files
from backspec._spec.laws.files import Change, InputChange, Law
from backspec._spec.laws.origins import Origin, Site

Facts = dict[str, Any]


def changed(law: Law, origin: Origin, facts: Facts) -> CasePlan:
    change, plan, site = law.text.change, origin.plan, origin.site()
    assert site
    _change_code(change, site, facts)
    *earlier, call = map(ast.unparse, site.calls)
    thens = {name: tuple(map(ast.unparse, trees)) for name, trees in site.thens.items()}
    layers = [
        replace(one, make=ast.unparse(site.makes[one.name]), then=thens[one.name])
        for one in plan.layers
    ]
    inputs = {
        name: _changed_input(law, name, one, facts | {"it": plan.inputs[name]})
        for name, one in files.named(change.inputs, facts).items()
    }
    backends = law.text.backends or plan.backends
    return CasePlan(
        name=plan.name,
        call=call,
        modes=plan.modes,
        inputs=plan.inputs | inputs,
        params=plan.params,
        layers=_reached(layers, [*earlier, call]),
        config=plan.config | {key: files.filled(x, facts) for key, x in change.config.items()},
        symbols=plan.symbols,
        python="\n".join(filter(None, [plan.python, law.python.source])),
        earlier_calls=tuple(earlier),
        modules=plan.modules,
        backends=tuple(backends),
        needs=plan.needs,
    )


def _changed_input(law: Law, name: str, change: InputChange, facts: Facts) -> Tensor:
    old: Tensor = facts["it"]
    new = {key: files.evaluate(getattr(change, key), facts) for key in change.given()}
    dtype = new.get("dtype", old.dtype)
    values = tensors.rounded(np.asarray(new.get("values", old.values)), dtype, law.place, name)
    shape = new.get("shape", old.shape if values.shape == old.values.shape else values.shape)
    return Tensor(values, dtype, tuple(shape), new.get("mask", old.mask))


def _change_code(change: Change, site: Site, facts: Facts) -> None:
    def around(node: ast.expr, template: str, value: Any = None) -> ast.expr:
        source = files.filled(template, facts | {"it": f"({ast.unparse(node)})", "value": value})
        return ast.parse(source, mode="eval").body

    handed = files.named(change.tensors, facts)
    for node in [one for one in site.handed() if one.id in handed]:
        _put(site, node, around(node, handed[node.id]))
    if change.arguments:
        site.made.write_out()
    for key, template in files.named(change.arguments, facts).items():
        value = site.made.in_effect().get(key)
        site.made.give(key, around(ast.Constant(value), template, value))
    if change.subject:
        _put(site, site.made.node, around(site.made.node, change.subject))
    if change.call:
        site.calls[-1].body = around(site.calls[-1].body, change.call)


def _put(site: Site, old: ast.expr, new: ast.expr) -> None:
    for node in [one for tree in site.trees for one in ast.walk(tree)]:
        for field, value in ast.iter_fields(node):
            if value is old:
                setattr(node, field, new)
            elif isinstance(value, list):
                value[:] = [new if one is old else one for one in value]


def _reached(layers: list[LayerPlan], calls: list[str]) -> tuple[LayerPlan, ...]:
    """A layer that nothing calls is never built, and could not take its weights."""
    names, kept = _names(*calls), []
    for layer in reversed(layers):
        if layer.name in names or any(".compile(" in one for one in layer.then):
            names |= _names(layer.make, *layer.then)
            kept.append(layer)
    return tuple(reversed(kept))


def _names(*sources: str) -> set[str]:
    nodes = (node for source in sources for node in ast.walk(ast.parse(source)))
    return {node.id for node in nodes if isinstance(node, ast.Name)}
