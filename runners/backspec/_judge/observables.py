"""Names the arrays of an outcome, and what a contract wants of each. The judge, the diff, `check`,
the report and scripts all go by these names."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from backspec._judge import tolerances
from backspec._judge.terms import clauses_for
from backspec._records.contract import Clauses, Derivative, Expectation, Scale, Tolerance, Variable
from backspec._records.modes import Mode
from backspec._records.observation import Outcome, Output, VariableState
from backspec._records.plan import WEIGHTED, Shape

_AS_LIST = re.compile(r"\bresult\[|(\*|\bin |\blen\()result\b")


@dataclass(frozen=True)
class Name:
    kind: Literal["output", "mask", "grad", "state", "logs", "inputs"]
    position: int | None = None  # Of the output.
    key: str = ""  # What a gradient is for, a variable as `layer.name`, or an entry of the logs.
    run: str = ""

    def check(self, aspect: str) -> str:
        return aspect if self.kind == "output" else self.kind

    @property
    def title(self) -> str:
        """Tells it from the call's other observables."""
        return " ".join(filter(None, [self.run, self.key or f"output {self.position}"]))

    @property
    def shape_title(self) -> str:
        return "the mask's shape" if self.kind == "mask" else "the shape"

    @property
    def values_title(self) -> str:
        return {
            "output": "values",
            "mask": "the mask's values",
            "grad": f"{self.run} gradients for {self.key}",
            "state": f"values of {self.key}" + f" after the {self.run} step" * bool(self.run),
            "logs": f"logged values of {self.key}",
            "inputs": f"values of the input {self.key} after the call",
        }[self.kind]


@dataclass(frozen=True)
class Wanted:
    """What one observable is held against. None leaves a thing open."""

    shape: Shape | None = None
    dtype: str | None = None
    values: np.ndarray | None = None
    where: np.ndarray | None = None  # The positions whose values count.
    precision: str | None = None  # The dtype whose tolerance applies, or else the result's own.
    tolerance: Tolerance | None = None
    storage: str | None = None
    is_absent: bool = False
    needs_value: bool = False  # Whether None, or some other object, fails `shape`.
    is_symbolic: bool = False  # Then `values` only say what the shape is.
    none_is_any_size: bool = False  # Of a None in `shape`.
    may_be_unknown: bool = False  # Whether the result may have None where `shape` has a size.

    def judged_as(self, got: Output) -> str:
        """The dtype whose tolerance applies. Unless a dtype is promised, 64 bits may become 32."""
        is_narrowed = (self.precision, got.dtype) == ("float64", "float32") and not self.dtype
        return got.dtype if is_narrowed or not self.precision else self.precision

    @classmethod
    def like(cls, model: Output | None, other: Output | None, is_loose: bool) -> Wanted:
        """That `other` equals `model`. If one of them is symbolic, it is a loose match."""
        if model is None:
            return cls(is_absent=True)
        return cls(
            model.shape,
            model.dtype,
            model.values,
            precision=tolerances.loosest(model.dtype, (other or model).dtype),
            is_symbolic=is_loose,
            none_is_any_size=is_loose,
            may_be_unknown=is_loose,
        )


def of_outputs(outputs: tuple[Output, ...] | list[Output]) -> dict[Name, Output | None]:
    found: dict[Name, Output | None] = {}
    for n, output in enumerate(outputs):
        found |= {Name("output", n): output, Name("mask", n): output.mask}
    return found


def of_outcome(outcome: Outcome, expect: Expectation) -> dict[Name, Output | None]:
    """Of its variables, those that `expect` names, and under those names."""
    found = of_outputs(outcome.outputs)
    for run, gradients in outcome.gradients.items():
        found |= {Name("grad", key=key, run=run): value for key, value in gradients.items()}
    for run, held in outcome.state.items():
        for key, variable in expect.state.items():
            if len(meant := _variables_meant(variable, held)) == 1:
                found[Name("state", key=key, run=run)] = meant[0].value
    return found | {Name("logs", key=key): value for key, value in outcome.logs.items()}


def other_variables(outcome: Outcome, expect: Expectation) -> dict[Name, Output | None]:
    """The floats that `expect` does not name, by position: Keras numbers the names that it makes.
    Integers are left out, as each backend keeps its seeds in its own way."""
    found: dict[Name, Output | None] = {}
    for run, held in outcome.state.items():
        named = {id(x) for one in expect.state.values() for x in _variables_meant(one, held)}
        for layer, own in itertools.groupby(held, lambda variable: variable.layer):
            for n, variable in enumerate(own):
                if id(variable) not in named and "float" in variable.value.dtype:
                    found[Name("state", key=f"{layer}.{n}", run=run)] = variable.value
    return found


def _variables_meant(wanted: Variable, held: tuple[VariableState, ...]) -> list[VariableState]:
    own = [variable for variable in held if variable.layer == wanted.layer]
    if wanted.position is None:
        return [variable for variable in own if variable.name == wanted.name]
    return own[wanted.position : wanted.position + 1]


def output_count(expect: Expectation, found: int) -> int:
    """How many outputs are wanted of a call that gave `found`."""
    if expect.outputs is not None:
        return len(expect.outputs)
    # `holds` takes several outputs as a list, and says so by picking from it.
    holds = expect.properties.holds if expect.properties else ()
    is_list = expect.every.values is None and any(map(_AS_LIST.search, holds))
    is_one = expect.stated() & {"shape", "dtype", "mask", "storage", "properties"} and not is_list
    return 1 if is_one else max(found, 1)


def wanted_by(
    expect: Expectation, mode: Mode, outputs: int, unknown_sizes: bool, variant: str = ""
) -> dict[Name, Wanted]:
    """All that `mode` can see of the expectation, for a call with that many outputs."""
    wanted: dict[Name, Wanted] = {}
    for n in range(outputs):
        wanted |= _of_output(n, clauses_for(expect, n), mode, unknown_sizes)
    arrays: dict[Name, tuple[np.ndarray, Derivative]] = {}
    for key, values in expect.grad.items() if "grad" in mode.shows else ():
        arrays[Name("grad", key=key)] = values, expect.derivatives.get(key, Derivative())
    for key, one in expect.state.items() if "state" in mode.shows else ():
        # Only training moves a weight by its gradient.
        if not mode.has_outputs or not one.trained:
            arrays[Name("state", key=key)] = one.values, one.trained or Derivative(scale=one.scale)
    for name, (values, more) in arrays.items():
        expected = more.weighted if variant == WEIGHTED else values
        tolerance = _scaled(expect.every.tolerance, more.scale)
        for run in mode.runs if expected is not None else ():
            its = Wanted(values=expected, precision=more.dtype, tolerance=tolerance)
            wanted[replace(name, run=run)] = its
    for key, entry in expect.logs.items() if "logs" in mode.shows else ():
        tolerance = _scaled(expect.every.tolerance, entry.scale)
        its = Wanted(values=entry.values, tolerance=tolerance, is_absent=entry.values is None)
        wanted[Name("logs", key=key)] = its
    return wanted


def wanted_of_inputs(expect: Expectation) -> dict[str, Wanted]:
    """Of those that the call changes by design."""
    return {
        key: Wanted(values=one.values, tolerance=_scaled(expect.every.tolerance, one.scale))
        for key, one in expect.inputs.items()
    }


def _scaled(tolerance: Tolerance | None, scale: Scale | None) -> Tolerance | None:
    return replace(tolerance or Tolerance(), scale=scale) if scale else tolerance


def _of_output(
    n: int, clauses: Clauses, mode: Mode, unknown_sizes: bool
) -> Iterator[tuple[Name, Wanted]]:
    values, mask = clauses.values, clauses.mask.values if clauses.mask else None
    may_be_unknown = mode.symbolic and unknown_sizes
    where = None
    if clauses.only_unmasked and mask is not None and values is not None:
        is_leading = mask.shape == values.shape[: mask.ndim]
        where = np.broadcast_to(mask.T, values.shape[::-1]).T if is_leading else None
    output = Wanted(
        shape=values.shape if clauses.shape is None and values is not None else clauses.shape,
        dtype=clauses.dtype,
        storage=clauses.storage,
        values=values,
        where=where,
        precision=clauses.dtype,  # So that a result gains nothing by being narrower than promised.
        tolerance=_scaled(clauses.tolerance, clauses.scale),
        needs_value=values is None or mode.symbolic,
        is_symbolic=mode.symbolic,
        none_is_any_size=not mode.symbolic,
        may_be_unknown=may_be_unknown and clauses.shape is None,
    )
    yield Name("output", n), output
    if clauses.mask and "mask" in mode.shows:
        its_mask = Wanted(
            shape=None if mask is None else mask.shape,
            values=mask,
            precision="bool",
            is_absent=mask is None,
            is_symbolic=mode.symbolic,
            may_be_unknown=may_be_unknown,
        )
        yield Name("mask", n), its_mask
