"""Varies the arguments of ops, layers, optimizers and the like, in the reference too if it can."""

from __future__ import annotations

import ast
import math
import re
from dataclasses import replace
from random import Random
from typing import Any

from backspec._spec.arguments import literal
from backspec_tools._hunt import calls
from backspec_tools._hunt.calls import Call
from backspec_tools._hunt.origin import Origin
from backspec_tools._hunt.trial import ABOUT_VALUES, Trial, names_in, nodes, parsed

# These make no difference to a result, or make it random, unordered or unrepeatable.
_LEFT_ALONE = re.compile(
    r"name|seed|verbose|sparse|ragged|shuffle|stateful|sorted|is_stable|flash_attention|lora_.*"
    r"|.*_(initializer|regularizer)"
)
# What Keras documents for arguments that many symbols have, where a default does not suggest it.
_BY_NAME: dict[str, list[Any]] = {
    "data_format": ["channels_first", "channels_last"],
    "padding": ["same", "valid"],
    "activation": ["relu", "tanh", "sigmoid"],
    "reduction": ["sum", "mean", "none", "sum_over_batch_size", "mean_with_sample_weight"],
    "fill_mode": ["constant", "nearest", "wrap", "reflect"],
    "interpolation": ["nearest", "bilinear"],
    "dtype": ["float32", "float16", "int32"],
    "strides": [1, 2, 3],
    "output_padding": [0, 1],
    "weight_decay": [0.1, 0.5],
    "clipnorm": [0.01, 0.5, 100.0],
    "clipvalue": [0.01, 0.5, 100.0],
    "global_clipnorm": [0.01, 0.5, 100.0],
    "loss_scale_factor": [0.5, 8.0],
    "ema_overwrite_frequency": [1, 2, 3],
    "gradient_accumulation_steps": [2, 3, 4],
    "ignore_class": [0, 1, -1],
    "class_id": [0, 1],
    "top_k": [1, 2],
}
_AXIS = re.compile(r"axis\d?|axis[abc]|axes|source|destination")
_MAY_BE_NEGATIVE = re.compile(r"k|offset|shift|decimals|.*value.*|start|stop")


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
    old = call.in_effect().get(key)
    new = _other(key, old, trial, draw, origin)
    if repr(new) == repr(old) and key in given:
        return None
    changed = passing(call, key, new).without("dtype")
    # A reference may lack the argument, and then the backends can still be compared.
    if key not in given and draw.random() < 0.2:
        changed = changed.without(*ABOUT_VALUES)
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
    call.give(key, literal(value))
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
        self._function, self._key, self._new = function, key, literal(new)
        self._old = old and ast.dump(old)
        # The same 2 or True in a reference may be there for another reason.
        self._is_telling = isinstance(old, ast.Tuple | ast.List) or (
            isinstance(old, ast.Constant)
            and isinstance(old.value, float | str)
            and old.value not in (0, 0.5, 1, 2)
        )

    def rewrite(self, source: str) -> str:
        tree: Any = parsed(source)
        before, after = ast.unparse(tree), ast.unparse(self.visit(tree))
        return source if after == before else after

    def visit(self, node: Any) -> Any:
        if self._is_telling and ast.dump(node) == self._old:
            return self._new
        node = self.generic_visit(node)
        match node:
            case ast.keyword(self._key, value) if ast.dump(value) == self._old:
                node.value = self._new
            case ast.Call(ast.Attribute(attr=self._function), _, keywords) if not self._old:
                if all(one.arg != self._key for one in keywords):
                    keywords.append(ast.keyword(self._key, self._new))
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


def _other(key: str, old: Any, trial: Trial, draw: Random, origin: Origin) -> Any:
    """Another value: from the spec's cases, by the argument's name, or near the one it has."""
    seen = [*origin.arguments.get(key, ()), *_BY_NAME.get(key, ())]
    if key == "padding" and not isinstance(old, str):
        seen = origin.arguments.get(key, [])
    if _AXIS.fullmatch(key) and draw.random() < 0.85:
        may_be_several = any("keepdims" in x.symbol.parameters for x in calls.in_trial(trial))
        may_be_several |= any(isinstance(one, tuple | list) for one in seen)
        return _axis(old, key == "axis", may_be_several, trial, draw)
    if isinstance(old, bool):
        return not old
    if seen and (isinstance(old, str | dict | None) or draw.random() < 0.3):
        old = draw.choice(seen)
        if draw.random() < 0.7:
            return old
    return _near(old, bool(_MAY_BE_NEGATIVE.fullmatch(key)), trial, draw)


def _axis(old: Any, may_be_none: bool, may_be_several: bool, trial: Trial, draw: Random) -> Any:
    rank = max((len(array.shape) for array in trial.inputs.values()), default=0) or 1
    is_several = isinstance(old, tuple | list)
    count = len(old) if is_several and draw.random() < 0.6 else draw.randint(1, rank)
    axes = [n - rank * (draw.random() < 0.4) for n in draw.sample(range(rank), min(count, rank))]
    if is_several and draw.random() < 0.8:
        return type(old)(axes)
    if may_be_several and draw.random() < 0.3:
        return tuple(axes)
    if may_be_none and draw.random() < 0.1:
        return None
    return axes[0] if axes else 0


def _near(old: Any, may_be_negative: bool, trial: Trial, draw: Random) -> Any:
    new: float
    if isinstance(old, bool):
        return not old
    if isinstance(old, int):
        sizes = [size + more for x in trial.inputs.values() for size in x.shape for more in (0, 1)]
        new = draw.choice([old + 1, old + 2, old - 1, 2 * old, 1, 2, 3, draw.choice([1, *sizes])])
        new = max(new, 1) if old > 0 and draw.random() < 0.7 else new
        is_negated = (may_be_negative or old < 0) and draw.random() < 0.4
        return -new if is_negated else max(new, min(old, 0))
    if isinstance(old, float) and math.isfinite(old):
        new = draw.choice(
            [0.0, 0.0, 0.0, 1.0, 0.5, 0.1, 0.25, 0.9, old * 10, old / 10, old * 2, old + 1]
        )
        # What lies between 0 and 1 is mostly a share, and invalid outside.
        new = min(new, 1.0) if 0 <= old < 1 and draw.random() < 0.8 else new
        new = -new if (may_be_negative or old < 0) and draw.random() < 0.4 else new
        return float(f"{new:.3g}")
    if isinstance(old, tuple | list) and old:
        items, n = list(old), draw.randrange(len(old))
        items[n] = _near(items[n], may_be_negative, trial, draw)
        ways = [items, items, items, old[::-1], [old[n]] * len(old)]
        changed = draw.choice(ways)
        # Such as boundaries, or the ends of a range.
        is_rising = all(isinstance(x, float) for x in old) and list(old) == sorted(set(old))
        return type(old)(sorted(changed) if is_rising else changed)
    return old
