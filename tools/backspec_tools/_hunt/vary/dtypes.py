"""Varies the dtypes of the inputs, and the dtype policy."""

from __future__ import annotations

import ast
from random import Random

import numpy as np

from backspec_tools._hunt import calls
from backspec_tools._hunt.origin import Origin
from backspec_tools._hunt.trial import Array, Trial, names_in, nodes
from backspec_tools._hunt.vary.contents import MOST_WRITTEN, short

_FLOATS = ("float16", "float16", "bfloat16", "bfloat16", "float64", "float32")
_INTEGERS = ("int8", "uint8", "int16", "int32", "int32", "int64")
# Sums and squares of these no longer fit the dtype.
_NEAR_THE_END = {"int8": 120, "uint8": 250, "int16": 30_000, "int32": 10**9, "float16": 500}
_BOOLEANS = ("bool", "bool")


def dtypes(trial: Trial, draw: Random, origin: Origin) -> Trial | None:
    able = [name for name, x in trial.inputs.items() if x.values.dtype.kind in "fiu"]
    if not able:
        return None
    chosen = draw.choice(able)
    alike = [name for name in able if trial.inputs[name].dtype == trial.inputs[chosen].dtype]
    is_held = any(name in names_in(x.make) for x in trial.layers.values() for name in alike)
    names = alike if is_held or draw.random() < 0.65 else [chosen]
    allowed = [_allowed(trial, name, origin) for name in names]
    options = [dtype for dtype in allowed[0] if all(dtype in own for own in allowed)]
    if not options or (dtype := draw.choice(options)) == trial.inputs[chosen].dtype:
        return None
    inputs = {name: _cast(trial.inputs[name], name, dtype) for name in names}
    if dtype in _NEAR_THE_END and draw.random() < 0.35:
        drawn = {name: x for name, x in inputs.items() if x.drawn and trial.inputs[name].is_float}
        inputs |= {name: _stretched(x, name) for name, x in drawn.items()}
    label = f"dtype:{kind_of(dtype)}" if names == alike else f"dtype:{kind_of(dtype)} mixed"
    return trial.after_changing(*names).without("dtype").noting(label, inputs=trial.inputs | inputs)


def _allowed(trial: Trial, name: str, origin: Origin) -> tuple[str, ...]:
    """Those of the kinds that the input has in some case, and of others where that is usual."""
    array, symbols = trial.inputs[name], [call.symbol for call in calls.in_trial(trial)]
    kinds = {x.trial.inputs.get(name, array).values.dtype.kind for x in origin.starts}
    families = {symbol.family for symbol in symbols}
    if families & {"losses", "metrics"}:
        if name != [*trial.inputs, "", ""][1]:  # Labels and weights may be whole numbers.
            kinds |= {"f", "i", *"b" * bool(np.isin(array.values, (0, 1)).all())}
    elif families <= {"ops", "activations", "layers"} and trial.has_reference and array.is_float:
        # NumPy's functions take integers, and layers take images of bytes.
        is_plain = not any("seed" in symbol.parameters for symbol in symbols)
        kinds |= {"i", *"b" * (families == {"ops"})} if is_plain else set()
    if families <= {"ops", "activations"} and array.is_float and _passes_fractions(trial):
        kinds &= {"f"}
    is_integer = bool(kinds & {"i", "u"})
    return (*_FLOATS * ("f" in kinds), *_INTEGERS * is_integer, *_BOOLEANS * ("b" in kinds))


def _passes_fractions(trial: Trial) -> bool:
    """Such as a padding value of 1.5, which an integer result cannot hold."""
    given = (repr(value) for name, value in trial.params.items() if name in trial.names_in_code)
    found = (node for source in (*trial.code, *given) for node in nodes(source))
    numbers = (node.value for node in found if isinstance(node, ast.Constant))
    return any(isinstance(one, float) and not one.is_integer() for one in numbers)


def kind_of(dtype: str) -> str:
    if dtype in ("float16", "bfloat16"):
        return "half"
    return "wide" if dtype in ("float64", "int64") else "integer" if "int" in dtype else dtype


def _cast(array: Array, name: str, dtype: str) -> Array:
    old = array.values
    if dtype == "bool":
        return array.redrawn(name, old.shape, dtype, (0, 1))
    if array.drawn and "float" in dtype:
        return array.redrawn(name, old.shape, dtype, array.drawn)
    if "float" in dtype:
        return array.holding(short(old) if old.size <= MOST_WRITTEN else old, dtype)
    is_unsigned = dtype.startswith("u")
    if array.drawn and array.is_float:
        low, high = (5 * end if max(map(abs, array.drawn)) <= 1 else end for end in array.drawn)
        return array.redrawn(name, old.shape, dtype, (max(low, 0) if is_unsigned else low, high))
    limits = np.iinfo(dtype.replace("64", "32"))
    whole = np.round(np.nan_to_num(old.astype(float), posinf=7, neginf=-7))
    return array.holding((abs(whole) if is_unsigned else whole).clip(limits.min, limits.max), dtype)


def _stretched(array: Array, name: str) -> Array:
    assert array.drawn
    factor = _NEAR_THE_END[array.dtype] / (max(map(abs, array.drawn)) or 1)
    low, high = (round(end * factor) for end in array.drawn)
    return array.redrawn(name, array.shape, array.dtype, (low, high))


def policy(trial: Trial, draw: Random, origin: Origin) -> Trial | None:
    if not any(layer.make.startswith("layers.") for layer in trial.layers.values()):
        return None
    name = draw.choice(("mixed_float16", "mixed_bfloat16", "float16", "bfloat16"))
    config = trial.settings.get("config", {}) | {"dtype_policy": name}
    settings = trial.settings | {"config": config}
    return trial.without("dtype").noting("dtype:half", settings=settings)
