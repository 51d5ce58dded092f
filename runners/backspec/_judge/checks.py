"""Holds one outcome against one expectation."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterator

import numpy as np

from backspec._judge import compare, properties, text
from backspec._judge.rules import clauses_for
from backspec._records import modes
from backspec._records.contract import Clauses, Expectation, Mask, Raises, Tolerance, Variable
from backspec._records.observation import Observation, Outcome, Output, VariableState
from backspec._records.plan import Shape

_SHIPPED_WITH_KERAS = ("jax", "tensorflow", "torch", "numpy")
_MISSING = "NotImplementedError"


@dataclasses.dataclass(frozen=True)
class Failure:
    check: str
    cause: str
    expected: str = ""
    got: str = ""


def find_failures(
    expect: Expectation, outcome: Outcome, observation: Observation, unknown_sizes: bool
) -> Iterator[Failure]:
    device = observation.device
    if outcome.ending == "broken":
        yield Failure("setup", outcome.detail)
        return
    yield from _compilation(expect, outcome)
    if outcome.changed_inputs:
        yield Failure("inputs", f"the call changed its input {', '.join(outcome.changed_inputs)}")
    if expect.raises or outcome.ending == "raised":
        may_lack_ops = device != "cpu" or observation.backend not in _SHIPPED_WITH_KERAS
        yield from _raising(expect.raises, outcome, may_lack_ops)
        return
    if strays := [found for found in outcome.devices if found not in (device, expect.device)]:
        yield Failure("device", "the result is on another device", device, ", ".join(strays))
    visible = modes.VISIBLE[outcome.mode]
    if "outputs" in visible:
        yield from _outputs(expect, outcome, unknown_sizes)
    if "properties" in visible and expect.properties:
        for violation in properties.violations(expect.properties, outcome.outputs):
            yield Failure("properties", *violation)
    if "grad" in visible:
        yield from _gradients(expect, outcome)
    if "state" in visible:
        yield from _state(expect, outcome)


def _compilation(expect: Expectation, outcome: Outcome) -> Iterator[Failure]:
    if outcome.mode not in modes.COMPILED:
        return
    if expect.compiled is False:
        if outcome.compiler:
            yield Failure("compiled", "the call was compiled, which the spec says it cannot be")
    # A layer's constructor may raise before there is anything to compile.
    elif outcome.bypassed_compiler or (outcome.ending == "returned" and not outcome.compiler):
        cause = "the call fell back to eager" if outcome.graph_breaks else "Keras turned jit off"
        yield Failure("compiled", f"nothing was compiled: {cause}")


def _raising(raises: Raises | None, outcome: Outcome, may_lack_ops: bool) -> Iterator[Failure]:
    if raises is None:
        yield Failure("raises", f"raised {text.exception(outcome)}")
    elif outcome.ending != "raised":
        got = ", ".join(f"{o.dtype} of shape {text.shape(o.shape)}" for o in outcome.outputs)
        yield Failure("raises", "nothing was raised", raises.type, got or "a result")
    elif raises.type not in outcome.exception:
        yield Failure(
            "raises", "another exception was raised", raises.type, text.exception(outcome)
        )
    elif raises.match and not re.search(raises.match, outcome.detail):
        expected = f"{raises.type} matching {raises.match}"
        yield Failure("raises", "the message does not match", expected, text.exception(outcome))
    elif may_lack_ops and _MISSING in set(outcome.exception) - {raises.type} and not raises.match:
        cause = "the op is missing, which is no refusal of this call"
        yield Failure("raises", cause, raises.type, text.exception(outcome))


def _outputs(expect: Expectation, outcome: Outcome, unknown_sizes: bool) -> Iterator[Failure]:
    count = len(outcome.outputs)
    if expect.outputs is not None:
        wanted = len(expect.outputs)
    else:
        wanted = 1 if expect.every.values is not None else max(count, 1)
    if count != wanted:
        yield Failure("outputs", "the number of outputs differs", str(wanted), str(count))
        return
    for n, output in enumerate(outcome.outputs):
        for failure in _output(clauses_for(expect, n), output, outcome.mode, unknown_sizes):
            cause = f"output {n}: {failure.cause}" if count > 1 else failure.cause
            yield dataclasses.replace(failure, cause=cause)


def _output(clauses: Clauses, output: Output, mode: str, unknown_sizes: bool) -> Iterator[Failure]:
    symbolic = mode in modes.SYMBOLIC
    may_be_unknown = symbolic and unknown_sizes
    wanted, fits = clauses.shape, True
    if wanted is not None:
        fits = wanted == output.shape if symbolic else _fills(output.shape, wanted)
    elif clauses.values is not None:
        wanted = clauses.values.shape
        fits = _fills(wanted, output.shape) if may_be_unknown else wanted == output.shape
    if wanted is not None and not fits:
        yield Failure("shape", "the shape differs", text.shape(wanted), text.shape(output.shape))
    if clauses.dtype is not None and clauses.dtype != output.dtype:
        yield Failure("dtype", "the dtype differs", clauses.dtype, output.dtype)
    if clauses.values is not None and not symbolic and fits:
        # The promised dtype sets the tolerance, so a result gains nothing by being narrower.
        dtype = clauses.dtype or output.dtype
        expected = _open_where_masked(clauses, clauses.values, output)
        yield from _values("values", "values", expected, output, dtype, clauses.tolerance)
    if clauses.mask is not None and "mask" in modes.VISIBLE[mode]:
        yield from _mask(clauses.mask, output.mask, symbolic, may_be_unknown)


def _open_where_masked(clauses: Clauses, expected: np.ndarray, output: Output) -> np.ndarray:
    mask = clauses.mask.values if clauses.only_unmasked and clauses.mask else None
    if mask is None or output.values is None or output.values.shape != expected.shape:
        return expected
    if mask.shape != expected.shape[: mask.ndim]:
        return expected
    kept = mask.reshape(mask.shape + (1,) * (expected.ndim - mask.ndim))
    return np.where(kept, expected, output.values)


def _fills(sizes: Shape, pattern: Shape) -> bool:
    pairs = zip(sizes, pattern, strict=False)
    return len(sizes) == len(pattern) and all(wanted in (None, size) for size, wanted in pairs)


def _values(
    check: str,
    what: str,
    expected: np.ndarray,
    got: Output,
    dtype: str,
    tolerance: Tolerance | None,
) -> Iterator[Failure]:
    if got.values is None:
        yield Failure(check, f"there are no {what}", text.values(expected), got.dtype)
    elif got.values.shape != expected.shape:
        shapes = text.shape(expected.shape), text.shape(got.values.shape)
        yield Failure(check, f"{what} have another shape", *shapes)
    elif (wrong := compare.mismatches(expected, got.values, dtype, tolerance)).any():
        cause = f"{what} differ at {wrong.sum()} of {wrong.size} positions"
        if wrong.size > 6:
            at = tuple(np.argwhere(wrong)[0].tolist())
            cause += f", first at {list(at)}: {got.values[at]!s} for {expected[at]!s}"
        as_float = got.values.dtype.kind == "f"
        yield Failure(check, cause, text.values(expected, as_float), text.values(got.values))


def _mask(
    mask: Mask, got: Output | None, symbolic: bool, may_be_unknown: bool
) -> Iterator[Failure]:
    if mask.values is None:
        if got is not None:
            yield Failure("mask", "the output has a mask", "no mask", text.mask(got))
        return
    expected, wanted = text.values(mask.values), mask.values.shape
    if got is None:
        yield Failure("mask", "the output has no mask", expected, "no mask")
    elif not (_fills(wanted, got.shape) if may_be_unknown else wanted == got.shape):
        yield Failure("mask", "the mask's shape differs", text.shape(wanted), text.shape(got.shape))
    elif not symbolic:
        yield from _values("mask", "the mask's values", mask.values, got, "bool", None)


def _gradients(expect: Expectation, outcome: Outcome) -> Iterator[Failure]:
    for run in ("eager", "compiled"):
        for name, expected in expect.grad.items():
            got = outcome.gradients.get(run, {}).get(name, Output((), "nothing"))
            what = f"{run} gradients for {name}"
            yield from _values("grad", what, expected, got, got.dtype, expect.every.tolerance)


def variables_meant(wanted: Variable, held: tuple[VariableState, ...]) -> list[VariableState]:
    own = [variable for variable in held if variable.layer == wanted.layer]
    if wanted.position is None:
        return [variable for variable in own if variable.name == wanted.name]
    return own[wanted.position : wanted.position + 1]


def _state(expect: Expectation, outcome: Outcome) -> Iterator[Failure]:
    for run in ("eager", "compiled") if outcome.mode == "fit" else ("",):
        for label, wanted in expect.state.items():
            held = outcome.state.get(run, ())
            found = variables_meant(wanted, held)
            if len(found) != 1:
                names = ", ".join(x.name for x in held if x.layer == wanted.layer) or "no variable"
                yield Failure("state", f"{label} is not exactly one variable", wanted.name, names)
                continue
            what = f"values of {label}" + (f" after the {run} step" if run else "")
            got = found[0].value
            yield from _values("state", what, wanted.values, got, got.dtype, expect.every.tolerance)
