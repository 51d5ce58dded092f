"""Compiles an `expect` mapping."""

from __future__ import annotations

import dataclasses

import numpy as np

from backspec._records.contract import Clauses, Expectation, Mask, Raises, Tolerance
from backspec._records.plan import Tensor
from backspec._spec import dtypes, tensors
from backspec._spec.cases import Written, written_keys
from backspec._spec.errors import unknown
from backspec._spec.references import Scope


def compile_expectation(
    keys: dict[str, Written], scope: Scope, inputs: dict[str, Tensor]
) -> Expectation:
    compiled = keys["compiled"].value if "compiled" in keys else None
    if "raises" in keys and (raises := keys["raises"].value):
        for key in sorted(keys.keys() - {"raises", "compiled"}):
            raise keys[key].place.error(f"a call that raises has no `{key}`")
        return Expectation(raises=Raises(raises.type, raises.match), compiled=compiled)

    every = _clauses(keys)
    outputs = None
    if "outputs" in keys and keys["outputs"].value is not None:
        specs, place = keys["outputs"]
        outputs = [_clauses(written_keys(spec, place / n)) for n, spec in enumerate(specs)]
        if every.values is not None:
            raise keys["values"].place.error("with `outputs`, give `values` in each of them")
    if "reference" in keys:
        text, place = keys["reference"]
        values = scope.evaluate(text, place)
        if isinstance(values, list) or outputs is not None:
            several = values if isinstance(values, list) else [values]
            outputs = [Clauses()] * len(several) if outputs is None else outputs
            if len(outputs) != len(several):
                cause = f"the reference gives {len(several)} outputs, but `outputs` lists"
                raise place.error(f"{cause} {len(outputs)}")
            if any(output.values is not None for output in outputs):
                raise place.error("give `reference` or `values`, not both")
            outputs = [_with_values(*pair, keys) for pair in zip(outputs, several, strict=True)]
        else:
            every = _with_values(every, values, keys)
    return Expectation(
        every=every,
        outputs=None if outputs is None else tuple(outputs),
        grad=_gradients(keys["grad"], inputs) if "grad" in keys else {},
        compiled=compiled,
    )


def _clauses(keys: dict[str, Written]) -> Clauses:
    given = {key: item.value for key, item in keys.items() if item.value is not None}
    mask = None
    if "mask" in keys:
        mask = Mask(tensors.booleans(*keys["mask"], "the mask") if "mask" in given else None)
    clauses = Clauses(
        shape=tuple(given["shape"]) if "shape" in given else None,
        dtype=given.get("dtype"),
        mask=mask,
        tolerance=Tolerance(**given["tolerance"].model_dump()) if "tolerance" in given else None,
    )
    if "values" in given:
        return _with_values(
            clauses, tensors.literal(*keys["values"], "`values`", clauses.dtype), keys
        )
    return clauses


def _with_values(clauses: Clauses, values: np.ndarray, keys: dict[str, Written]) -> Clauses:
    if clauses.shape is not None and not tensors.fits(values.shape, clauses.shape):
        cause = f"shape {tensors.show(clauses.shape)} contradicts the expected values"
        place = (keys.get("shape") or keys["outputs"]).place
        raise place.error(f"{cause}, whose shape is {tensors.show(values.shape)}")
    return dataclasses.replace(clauses, values=values)


def _gradients(written: Written, inputs: dict[str, Tensor]) -> dict[str, np.ndarray]:
    gradients = {}
    for name, value in written.value.items():
        place = written.place / name
        if name not in inputs:
            raise place.error(unknown("input", name, inputs))
        if inputs[name].dtype not in dtypes.FLOATS:
            raise place.error(f"{name} is {inputs[name].dtype}; only floats have a gradient")
        gradients[name] = tensors.literal(value, place, f"the gradient of {name}")
        if gradients[name].shape != inputs[name].values.shape:
            shapes = (tensors.show(array.shape) for array in (gradients[name], inputs[name].values))
            raise place.error("the gradient has shape {}, but the input has {}".format(*shapes))
    return gradients
