"""Varies the arguments of ops, layers, optimizers and the like, in the reference too if it can."""

from __future__ import annotations

import ast
import re
from dataclasses import replace
from random import Random
from typing import Any

from backspec_tools._hunt import calls
from backspec_tools._hunt.calls import Call
from backspec_tools._hunt.origin import Origin
from backspec_tools._hunt.trial import ABOUT_VALUES, Trial, names_in, nodes, parsed
from backspec_tools._hunt.vary import options

# These make no difference to a result, or make it random, unordered or unrepeatable.
_LEFT_ALONE = re.compile(
    r"name|seed|verbose|sparse|ragged|shuffle|stateful|sorted|is_stable|flash_attention|lora_.*"
    r"|.*_(initializer|regularizer)"
)


def arguments(trial: Trial, draw: Random, origin: Origin) -> Trial | None:
    found = list(calls.in_trial(trial))
    own = [call for call in found if call.symbol.is_subject_of(str(origin.path))] or found
    if not own or draw.random() < 0.2:
        return _param(trial, draw, origin)
    call = draw.choice(own)
    given = call.values()
    keys = [key for key in call.symbol.optional if key not in call.passed() and call.is_plain]
    keys += [key for key in origin.arguments if key in keys] + [*given] * 2
    keys = [key for key in keys if not _LEFT_ALONE.fullmatch(key)]
    keys = [key for key in keys if key != "dtype" or call.symbol.family == "ops"]
    if not keys:
        return None
    key = draw.choice(keys)
    old = given.get(key, dict(call.symbol.defaults).get(key))
    new = options.other(key, old, trial, draw, origin)
    if repr(new) == repr(old) and key in given:
        return None
    changed = passing(call, key, new).without("dtype")
    # A reference may lack the argument, and then the backends can still be compared.
    changed = (
        changed.without(*ABOUT_VALUES) if key not in given and draw.random() < 0.2 else changed
    )
    return changed.noting(f"argument:{key}")


def passing(call: Call, key: str, value: Any) -> Trial:
    trial, node = call.trial, call.passed().get(key)
    slices = (x for one in trial.references for x in nodes(one) if isinstance(x, ast.Slice))
    if _has_twin(call, key) or (key == "axis" and any(slices)):  # Those fix an axis.
        trial = trial.without(*ABOUT_VALUES)
        call = replace(call, trial=trial)
    if isinstance(node, ast.Name) and node.id in trial.params:
        return replace(trial, params=trial.params | {node.id: value}).after_changing(node.id)
    if not node and (names := call.unpacked()):
        in_reference = set().union(*map(names_in, trial.references))
        name = max(names, key=lambda one: (key in trial.params[one], one in in_reference))
        trial = replace(trial, params=trial.params | {name: trial.params[name] | {key: value}})
        return trial.keeping(lambda source: _reads(source, name, key))
    call.give(key, calls.literal(value))
    before = set(trial.references)
    follower = _Follower(call.symbol.name.rpartition(".")[2], key, node, value)
    return call.rewritten().with_references(follower.rewrite).keeping(lambda x: x not in before)


def _has_twin(call: Call, key: str) -> bool:
    """Whether another call takes that argument from elsewhere, and so would not follow the edit."""

    def source(one: Call) -> object:
        node = one.passed().get(key)
        return node.id if isinstance(node, ast.Name) else not node and tuple(one.unpacked())

    alike = [one for one in calls.in_trial(call.trial) if key in one.symbol.parameters]
    return len(alike) > 1 and not all(source(one) and source(one) == source(call) for one in alike)


def _reads(source: str, name: str, key: str) -> bool:
    """Whether it passes the mapping on with `**`, or looks that key up."""
    for node in nodes(source) if name in names_in(source) else ():
        match node:
            case ast.keyword(None, ast.Name(found)) if found == name:
                return True
            case ast.Constant(found) if found == key:
                return True
    return False


class _Follower(ast.NodeTransformer):
    """Gives a reference the new argument, where it is clear which of its parts that is."""

    def __init__(self, function: str, key: str, old: ast.expr | None, new: Any) -> None:
        self._function, self._key, self._new = function, key, calls.literal(new)
        self._old = old and ast.dump(old)
        # The same 2 or True in a reference may be there for another reason.
        self._is_telling = isinstance(old, ast.Tuple | ast.List) or (
            isinstance(old, ast.Constant)
            and isinstance(old.value, float | str)
            and old.value not in (0, 0.5, 1, 2)
        )
        self._has_changed = False

    def rewrite(self, source: str) -> str:
        self._has_changed = False
        tree = self.visit(parsed(source))
        return ast.unparse(tree) if self._has_changed else source

    def visit(self, node: Any) -> Any:
        if self._is_telling and ast.dump(node) == self._old:
            self._has_changed = True
            return self._new
        node = self.generic_visit(node)
        match node:
            case ast.keyword(self._key, value) if ast.dump(value) == self._old:
                node.value, self._has_changed = self._new, True
            case ast.Call(ast.Attribute(attr=self._function), _, keywords) if not self._old:
                if all(one.arg != self._key for one in keywords):
                    keywords.append(ast.keyword(self._key, self._new))
                    self._has_changed = True
        return node


def _param(trial: Trial, draw: Random, origin: Origin) -> Trial | None:
    """For the spec's own functions and layers, and to add all the options of another case."""
    if not (names := sorted(trial.params.keys() & trial.names_in_code - {"dtype"})):
        return None
    name = draw.choice(names)
    old = trial.params[name]
    own = [x for x in calls.in_trial(trial) if x.symbol.is_subject_of(str(origin.path))]
    if len({name in names_in(ast.unparse(call.node)) for call in own}) > 1:
        return None  # One call would follow the edit, and another would not.
    new = draw.choice(origin.arguments[name])  # What else the spec's own code takes is unknown.
    new = old | new if isinstance(old, dict) and isinstance(new, dict) else new
    if repr(new) == repr(old):
        return None
    trial = replace(trial, params=trial.params | {name: new}).without("dtype")
    if not isinstance(old, dict) or not isinstance(new, dict):
        return trial.after_changing(name).noting(f"argument:{name}")
    for key in (key for key in old | new if repr(old.get(key)) != repr(new.get(key))):
        trial = trial.keeping(lambda x, key=key: _reads(x, name, key)).noting(f"argument:{key}")  # type: ignore[misc]
    return trial
