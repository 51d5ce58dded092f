"""Compiles an `expect` mapping."""

from __future__ import annotations

import dataclasses
from typing import Any

import numpy as np

from backspec._records import contract, modes
from backspec._records.contract import (
    Changed,
    Clauses,
    Derivative,
    Expectation,
    Logged,
    Mask,
    Raises,
    Scale,
    Tolerance,
    Variable,
)
from backspec._spec import dtypes, expressions, tensors
from backspec._spec.cases import MergedCase, Written, refuse_blank, written_keys
from backspec._spec.errors import Place, unknown
from backspec._spec.plans import Materials

_Keys = dict[str, Written]
_NUMERIC, _CHANGED = "numeric", "changed"
_ROUNDING_OF_DIFFERENCES = 1e-8
# Every other field of an expectation takes the value of its key as it is written.
_COMPILED_KEYS = {"raises", "or_raises", "outputs", "grad", "state", "logs", "inputs"}
_PLAIN_KEYS = vars(Expectation()).keys() - _COMPILED_KEYS


def _raises(written: Written) -> Raises:
    raises, place = written
    if raises.type in ("Exception", "BaseException") and not raises.match:
        place.warn("any exception meets this, a typo's too; give a type or `match`")
    return Raises(raises.type, raises.match)


class ExpectationCompiler:
    """For one case: its own `expect`, and those of its `except` entries."""

    def __init__(self, case: MergedCase, materials: Materials) -> None:
        self._case = case
        self._materials = materials
        self._scope = materials.scope(case)

    def compile(self, keys: _Keys) -> Expectation:
        given = {key: item for key, item in keys.items() if item.value is not None}
        plain = {key: item.value for key, item in given.items() if key in _PLAIN_KEYS}
        if "unsupported" in given and not ("raises" in given and given["raises"].value.match):
            raise given["unsupported"].place.error("`unsupported` needs `raises` with a `match`")
        if "inputs" in given:
            plain["inputs"] = self._inputs(*given["inputs"])
        if "raises" in given:
            for key in sorted(keys.keys() - {"raises", "compiled", "unsupported", "inputs"}):
                raise keys[key].place.error(f"a call that raises has no `{key}`")
            return Expectation(raises=_raises(given["raises"]), **plain)
        if "or_raises" in given:
            plain["or_raises"] = _raises(given["or_raises"])
        every, outputs = self._outputs(keys, given)
        grad, derivatives = self._gradients(*given["grad"]) if "grad" in given else ({}, {})
        return Expectation(
            every=every,
            outputs=None if outputs is None else tuple(outputs),
            grad=grad,
            derivatives=derivatives,
            state=self._state(*given["state"]) if "state" in given else {},
            logs=self._logs(*given["logs"]) if "logs" in given else {},
            properties=self._properties(given),
            **plain,
        )

    def _outputs(self, keys: _Keys, given: _Keys) -> tuple[Clauses, list[Clauses] | None]:
        every, outputs = self._clauses(keys), None
        if "outputs" in given:
            specs, place = given["outputs"]
            outputs = [self._clauses(written_keys(spec, place / n)) for n, spec in enumerate(specs)]
            if every.values is not None:
                raise keys["values"].place.error("with `outputs`, give `values` in each of them")
        if "reference" not in given:
            return every, outputs
        text, place = given["reference"]
        values = self._scope.evaluate(text, place)
        if not isinstance(values, list) and outputs is None:
            return self._with_values(every, values, keys), None
        several = values if isinstance(values, list) else [values]
        outputs = [Clauses()] * len(several) if outputs is None else outputs
        if len(outputs) != len(several):
            cause = f"the reference gives {len(several)} outputs, but `outputs` lists"
            raise place.error(f"{cause} {len(outputs)}")
        if any(output.values is not None for output in outputs):
            raise place.error("give `reference` or `values`, not both")
        return every, [self._with_values(one, several[n], keys, n) for n, one in enumerate(outputs)]

    def _clauses(self, keys: _Keys) -> Clauses:
        given = {key: item.value for key, item in keys.items() if item.value is not None}
        mask = Mask(None) if "mask" in keys else None
        if "mask" in given:
            written = self._scope.tensor(*keys["mask"], "the mask")
            mask = Mask(tensors.booleans(written, keys["mask"].place, "the mask"))
        tolerance = given.get("tolerance")
        clauses = Clauses(
            shape=tuple(given["shape"]) if "shape" in given else None,
            dtype=self._scope.dtype(*keys["dtype"]) if "dtype" in given else None,
            mask=mask,
            storage=given.get("storage"),
            tolerance=tolerance and Tolerance(**tolerance.model_dump()),
        )
        if "values" not in given:
            return clauses
        values = self._scope.tensor(*keys["values"], "`values`", clauses.dtype)
        return self._with_values(clauses, values, keys)

    def _with_values(
        self, clauses: Clauses, values: np.ndarray, keys: _Keys, n: int = 0
    ) -> Clauses:
        if clauses.shape is not None and not tensors.fits(values.shape, clauses.shape):
            cause = f"shape {tensors.show(clauses.shape)} contradicts the expected values"
            place = (keys.get("shape") or keys["outputs"]).place
            raise place.error(f"{cause}, whose shape is {tensors.show(values.shape)}")
        source = None if values.dtype.kind == "U" else keys.get("reference") or keys["values"]
        scale = self._scope.scale(values, source, n)
        atol = clauses.tolerance and clauses.tolerance.atol
        if atol and scale.sensitivity * 1e-5 < scale.largest < atol:
            keys["tolerance"].place.warn("this atol is larger than every expected value")
        return dataclasses.replace(clauses, values=values, scale=scale)

    def _gradients(
        self, written: dict[str, Any], where: Place
    ) -> tuple[dict[str, np.ndarray], dict[str, Derivative]]:
        inputs, gradients, derivatives = self._materials.differentiable, {}, {}
        for name, value in written.items():
            place = where / name
            if name not in inputs:
                raise place.error(
                    unknown(
                        "input"
                        if len(inputs) == len(self._materials.inputs)
                        else "input or weight",
                        name,
                        inputs,
                    )
                )
            if inputs[name].dtype not in dtypes.FLOATS:
                raise place.error(f"{name} is {inputs[name].dtype}; only floats have a gradient")
            if value == _NUMERIC:
                gradients[name], weighted = self._derivative(name, place)
                if inputs[name].storage:  # What is not stored has no gradient.
                    gradients[name] = np.where(inputs[name].stored, gradients[name], 0)
                    weighted = (
                        None if weighted is None else np.where(inputs[name].stored, weighted, 0)
                    )
                # Central differences leave some rounding where the gradient is zero.
                largest = max(
                    abs(x).max(initial=0) for x in (gradients[name], weighted) if x is not None
                )
                scale = Scale(float(largest) if largest > _ROUNDING_OF_DIFFERENCES else 0)
            else:
                gradients[name] = self._scope.tensor(value, place, f"the gradient of {name}")
                weighted, scale = None, self._scope.scale(gradients[name], Written(value, place))
            derivatives[name] = Derivative(inputs[name].dtype, scale, weighted)
            shapes = gradients[name].shape, inputs[name].values.shape
            if shapes[0] != shapes[1]:
                cause = "the gradient has shape {}, but the input has {}"
                raise place.error(cause.format(*map(tensors.show, shapes)))
        return gradients, derivatives

    def _state(self, written: dict[str, Any], where: Place) -> dict[str, Variable]:
        state = {}
        for layer, variables in written.items():
            if layer not in self._case.layers:
                raise (where / layer).error(unknown("layer", layer, self._case.layers))
            is_one_expression = isinstance(variables, str) and variables != _NUMERIC
            if is_one_expression:
                variables = self._taken_apart(variables, where / layer)
            listed = list(variables.values()) if isinstance(variables, dict) else variables
            if not isinstance(listed, list) or all(value is None for value in listed):
                raise (where / layer).error("expected the variables, in a list or by name")
            named = list(self._materials.weights[layer])
            for key, value in (
                variables.items() if isinstance(variables, dict) else enumerate(variables)
            ):
                place = where / layer if is_one_expression else where / layer / key
                if value is None:
                    refuse_blank(place)
                    continue
                scale = trained = None
                if value != _NUMERIC:
                    values = self._scope.tensor(value, place, f"{layer}.{key}")
                    scale = self._scope.scale(values, Written(value, place))
                elif key in self._scope.arrays and key in named:
                    start, (plain, weighted) = self._scope.arrays[key], self._derivative(key, place)
                    values = start - modes.LEARNING_RATE * plain
                    moved = None if weighted is None else start - modes.LEARNING_RATE * weighted
                    trained = Derivative(weighted=moved)
                else:
                    raise place.error("`numeric` is for a weight that `weights` gives a name")
                position = (
                    key if isinstance(key, int) else named.index(key) if key in named else None
                )
                state[f"{layer}.{key}"] = Variable(
                    layer, str(key), position, values, scale, trained
                )
        return state

    def _taken_apart(self, text: str, place: Place) -> dict[str | int, str]:
        """An expression for each of the variables that one expression gives."""
        keys = self._scope.keys_of(text, place)
        return {0: text} if keys is None else {key: f"({text}\n)[{key!r}]" for key in keys}

    def _logs(self, written: dict[str, Any], where: Place) -> dict[str, Logged]:
        logs = {}
        for key, value in written.items():
            if value is None:
                refuse_blank(where / key)
                logs[key] = Logged(None)
            else:
                values = self._scope.tensor(value, where / key, f"logs.{key}")
                logs[key] = Logged(values, self._scope.scale(values, Written(value, where / key)))
        return logs

    def _inputs(self, written: dict[str, Any], where: Place) -> dict[str, Changed]:
        changes, inputs = {}, self._materials.inputs
        for name, value in written.items():
            place = where / name
            if name not in inputs:
                raise place.error(unknown("input", name, inputs))
            if value is None:
                raise place.error(f"give the values of {name} after the call, or `{_CHANGED}`")
            changes[name] = Changed()
            if value != _CHANGED:
                values = self._scope.tensor(value, place, f"{name} after the call")
                changes[name] = Changed(values, self._scope.scale(values, Written(value, place)))
        return changes

    def _derivative(self, name: str, place: Place) -> tuple[np.ndarray, np.ndarray | None]:
        return self._scope.derivative(self._case.expect.get("reference"), name, place)

    def _properties(self, given: _Keys) -> contract.Properties | None:
        if not given.keys() & {"range", "mean", "std", "holds"}:
            return None
        if "mean" in given and "std" not in given:
            raise given["mean"].place.error("`mean` needs `std`, which sets how close it must be")
        numbers = {}
        for key in ("range", "mean", "std"):
            if key in given:
                array = self._scope.tensor(*given[key], f"`{key}`")
                if array.shape != ((2,) if key == "range" else ()) or array.dtype.kind not in "iuf":
                    wanted = "[lowest, highest]" if key == "range" else "a number"
                    raise given[key].place.error(f"`{key}` must be {wanted}")
                numbers[key] = array
        holds, used = [], set[str]()
        if "holds" in given:
            visible = [
                *contract.PLAIN_NAMES,
                contract.RESULT,
                *self._scope.arrays,
                *self._case.params,
            ]
            for n, text in enumerate(given["holds"].value):
                expression = expressions.parse_expected(text, given["holds"].place / n, visible)
                if contract.RESULT not in expression.names:
                    raise (given["holds"].place / n).error("this says nothing about `result`")
                holds.append(expression.source)
                used |= expression.names
        return contract.Properties(
            **numbers,
            holds=tuple(holds),
            arrays={k: tensors.widened(a) for k, a in self._scope.arrays.items() if k in used},
            params={k: repr(value) for k, value in self._case.params.items() if k in used},
        )
