"""What a case's expressions say about it that matters on a GPU."""

from __future__ import annotations

import ast
import re

from backspec._records.plan import CasePlan

_MODULES = "ops|activations|random|layers|losses|metrics|initializers|regularizers|constraints"
_COMPUTES = re.compile(rf"(keras\.)?(({_MODULES})(?!\.convert_to_numpy)(\.\w+)+|Sequential|Model)")
# Erring towards too many only relaxes the pins that one device borrows from another.
_DRAWS = re.compile(r"(?i)rand|seed|dropout|noise|augmix|cutmix|mixup|solarization")


def gives_tensors(call: str, plan: CasePlan) -> bool:
    """Whether the result comes straight from Keras's ops or layers, and not from the spec's own
    Python or from a method such as `predict`."""
    of_keras: set[str] = set()

    def is_from_keras(node: ast.expr) -> bool:
        match node:
            case ast.Tuple(elts=items) | ast.List(elts=items):
                return all(map(is_from_keras, items))
            case ast.Subscript(value=inner) | ast.ListComp(elt=inner):
                return is_from_keras(inner)
            case ast.Call(func=ast.Name(id=name)):
                return name in of_keras
            case ast.Call(func=ast.Call() as constructor):
                return is_from_keras(constructor)
            case ast.Call(func=function):
                return bool(_COMPUTES.fullmatch(ast.unparse(function)))
        return False

    for layer in plan.layers:
        if is_from_keras(ast.parse(layer.make, mode="eval").body):
            of_keras.add(layer.name)
    return is_from_keras(ast.parse(call, mode="eval").body)


def draws(plan: CasePlan) -> bool:
    """Whether it may draw random numbers, which differ from one device to another."""
    made = (layer.make for layer in plan.layers)
    return any(map(_DRAWS.search, (*plan.calls, *made, *plan.params.values())))
