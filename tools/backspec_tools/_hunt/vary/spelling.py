"""Writes the same call in another way. The result must not change."""

from __future__ import annotations

import ast
import re
from dataclasses import replace
from random import Random

from backspec._spec.arguments import axes_in, from_other_end, literal
from backspec_tools._hunt import calls
from backspec_tools._hunt.calls import Call
from backspec_tools._hunt.origin import Origin
from backspec_tools._hunt.trial import Trial, substituted

_PER_AXIS = ("kernel_size", "pool_size", "strides", "dilation_rate")


def spelling(trial: Trial, draw: Random, origin: Origin) -> Trial | None:
    if not (found := [call for call in calls.in_trial(trial) if call.is_plain]):
        return None
    call = draw.choice([x for x in found if x.symbol.is_subject_of(str(origin.path))] or found)
    call.write_out()
    ways = _by_name, _by_position, *[_other_sequence] * 2, _whole_number, _for_each_axis, _other_end
    label = draw.choice(ways)(call, draw)
    return call.rewritten().noting(f"spelling:{label}") if label else None


def _by_name(call: Call, draw: Random) -> str:
    if not call.node.args and len(call.node.keywords) < 2:
        return ""
    first = draw.randint(0, max(len(call.node.args) - 1, 0))
    names = call.symbol.parameters[first:]
    call.node.keywords += map(ast.keyword, names, call.node.args[first:])
    call.node.args = call.node.args[:first]
    draw.shuffle(call.node.keywords)
    return "keywords"


def _by_position(call: Call, draw: Random) -> str:
    named, defaults = call.passed(), dict(call.symbol.defaults)
    before = len(call.node.args)
    for key in call.symbol.parameters[before:]:
        if not any(one.arg in call.symbol.parameters for one in call.node.keywords):
            break
        if key not in named and key not in defaults:
            break
        call.node.args.append(named.get(key) or literal(defaults[key]))
        call.node.keywords = [one for one in call.node.keywords if one.arg != key]
    return "positions" if len(call.node.args) > before else ""


def _other_sequence(call: Call, draw: Random) -> str:
    able = {k: x for k, x in call.passed().items() if isinstance(x, ast.Tuple | ast.List)}
    if not able:
        return ""
    key, node = draw.choice(list(able.items()))
    is_tuple = isinstance(node, ast.Tuple)
    call.give(key, (ast.List if is_tuple else ast.Tuple)(node.elts, ast.Load()))
    return "list" if is_tuple else "tuple"


def _for_each_axis(call: Call, draw: Random) -> str:
    """One number, or that number for each axis."""
    rank = re.search(r"([123])D", call.symbol.name)
    counts = dict.fromkeys(_PER_AXIS, int(rank[1])) if rank else {}
    counts |= {"axis": 1} if "keepdims" in call.symbol.parameters else {}
    given = call.in_effect()
    if not (able := [key for key in counts if type(given.get(key)) is int]):
        return ""
    key = draw.choice(able)
    call.give(key, literal(draw.choice((tuple, list))([given[key]] * counts[key])))
    return "sequence"


def _other_end(call: Call, draw: Random) -> str:
    """A layer's axes, counted from the other end and in another order."""
    ranks = {len(array.shape) for array in call.trial.inputs.values()}
    axis = call.in_effect().get("axis")
    if not call.symbol.is_layer or len(ranks) > 1 or not axes_in(axis):
        return ""
    other = from_other_end(axis, max(ranks, default=0))
    call.give("axis", literal(other if type(other) is int else other[::-1]))
    return "axis"


def _whole_number(call: Call, draw: Random) -> str:
    able = [(k, x) for k, x in call.values().items() if isinstance(x, float) and x.is_integer()]
    if not able:
        return ""
    key, value = draw.choice(able)
    call.give(key, literal(int(value)))
    return "integer"


def kind_of_tensor(trial: Trial, draw: Random, origin: Origin) -> Trial | None:
    """Ops take a variable, a NumPy array or Python's numbers wherever they take a tensor."""
    able = [name for name, x in trial.inputs.items() if x.mask is None and x.dtype != "string"]
    passed = (node for call in calls.in_trial(trial) for node in call.passed().values())
    direct = {node.id for node in passed if isinstance(node, ast.Name)}
    able = [name for name in able if name in direct]
    if not able or trial.layers or len(trial.steps) > 1 or any("given:" in x for x in trial.labels):
        return None
    name = draw.choice(able)
    array, step = trial.inputs[name], trial.steps[0]
    ways = {
        "array": f"ops.convert_to_numpy({name})",
        "variable": f"keras.Variable({name}, dtype={array.dtype!r}, trainable=False)",
    }
    if array.dtype in ("float32", "int32") and array.values.size:
        ways["numbers"] = f"{ways['array']}.tolist()" if array.shape else str(array.values)
    way = draw.choice([*ways, *["numbers"] * 2 * (not array.shape and "numbers" in ways)])
    step = replace(step, call=substituted(step.call, name, ways[way]))
    # Only a tensor can be symbolic or traced.
    has_tensor = way == "numbers" and not array.shape and len(trial.inputs) > 1
    trial = replace(trial, steps=(step,), modes=trial.modes if has_tensor else trial.modes[:1])
    return trial.without("dtype").noting(f"given:{way}")
