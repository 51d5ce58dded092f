"""Writes a trial as the text of a spec."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from backspec._spec.tensors import UNKNOWN_SIZE
from backspec_tools._hunt.trial import Array, Layer, Step, Trial, expressions_in

_WORD = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_ON_A_LINE = re.compile(r"[A-Za-z_](?!.*(: | #))[ -~]*[!-9;-~]")
_NOT_TEXT = ("null", "none", "true", "false", "nan", "inf", "yes", "no", "on", "off")


def spec_text(trial: Trial, title: str = "A trial", python: str = "", notes: str = "") -> str:
    """`python` is the name of the file that holds the trial's Python."""
    expected = (x for step in trial.steps for x in expressions_in(step.expect))
    used = trial.names_in_code | trial.names_behind(*expected)
    inputs = {k: _tensor(x) for k, x in trial.inputs.items() if {k, f"{k}_mask"} & used}
    document = {
        "title": title,
        "since": trial.since,
        "python": python if used & set(trial.python.names) else None,
        "inputs": inputs,
        "params": _Flow({name: value for name, value in trial.params.items() if name in used}),
        "layers": {name: _layer(layer) for name, layer in trial.layers.items()},
        "define": {name: source for name, source in trial.define.items() if name in used},
        **_calls(trial.steps),
        **{k: _Flow(x) if isinstance(x, dict) else x for k, x in trial.settings.items()},
        "modes": list(trial.modes),
        "compare": list(trial.compare),
    }
    comments = [f"# {line}".rstrip() for line in notes.splitlines()]
    return "\n".join([*comments, *_block({k: x for k, x in document.items() if x}), ""])


class _Flow(dict[Any, Any]):
    """A mapping that goes on one line."""


class _Written(str):
    """It is YAML already."""


def _calls(steps: tuple[Step, ...]) -> dict[str, Any]:
    def written(step: Step) -> dict[str, Any]:
        expect = _Flow(step.expect)
        keys = {"call": step.call, "repeat": _Flow(step.repeat)}
        keys |= {"reference": expect.pop("reference", None), "expect": expect}
        return {key: value for key, value in keys.items() if value}

    return {"steps": {x.name: written(x) for x in steps}} if steps[0].name else written(steps[0])


def _layer(layer: Layer) -> Any:
    weights: Any = {key: _tensor(x, key.isdecimal()) for key, x in layer.weights.items()}
    weights = list(weights.values()) if all(key.isdecimal() for key in weights) else weights
    keys = {"make": layer.make, "build": layer.build, "weights": weights}
    return {k: x for k, x in keys.items() if x} if layer.build or weights else layer.make


def _tensor(array: Array, needs_dtype: bool = False) -> Any:
    shape = [None if n in array.unknown else size for n, size in enumerate(array.shape)]
    keys = _Flow()
    if not array.values.size:  # No nested list has such a shape.
        pairs = zip(shape, array.shape, strict=True)
        keys["shape"] = [seen if size == UNKNOWN_SIZE else size for seen, size in pairs]
    elif array.drawn and all(array.shape[n] == UNKNOWN_SIZE for n in array.unknown):
        keys |= {"shape": shape, "range": list(array.drawn)}
    else:
        keys |= {"values": _numbers(array.values)} | ({"shape": shape} if array.unknown else {})
    if array.dtype != "float32" or needs_dtype:
        keys["dtype"] = array.dtype
    if array.mask is not None and array.mask.size:
        keys["mask"] = array.mask.tolist()
    return keys["values"] if list(keys) == ["values"] else keys


def _numbers(values: np.ndarray) -> Any:
    if values.dtype.kind != "f":
        return values.tolist()
    if values.ndim:
        return [_numbers(row) for row in values]
    shortest = str(values)  # It reads back as the same number in the array's own precision.
    return _Written(shortest if shortest == "-0.0" else shortest.removesuffix(".0"))


def _block(mapping: dict[str, Any]) -> Iterator[str]:
    for key, value in mapping.items():
        if isinstance(value, dict) and not isinstance(value, _Flow):
            yield f"{flow(key)}:"
            yield from (f"  {line}" for line in _block(value))
        elif type(value) is str and _ON_A_LINE.fullmatch(value) and not _WORD.fullmatch(value):
            yield f"{flow(key)}: {value}"
        else:
            yield f"{flow(key)}: {flow(value)}"


def flow(value: Any) -> str:
    """A Python value, as a spec spells it between brackets."""
    if isinstance(value, _Written):
        return value
    if isinstance(value, str):
        is_plain = _WORD.fullmatch(value) and value.lower() not in _NOT_TEXT
        return str(value) if is_plain else json.dumps(value)
    if isinstance(value, dict):
        return f"{{{', '.join(f'{flow(key)}: {flow(item)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(flow, value))}]"
    if isinstance(value, complex):
        return f"{value.real}{value.imag:+}j"
    return json.dumps(value) if value is None or isinstance(value, bool) else repr(value)
