"""A contract as lines of a script. They follow `backspec._judge`, which a test checks."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from backspec._judge import compare, properties
from backspec._records import modes
from backspec._records.contract import Clauses, Properties, Raises, Tolerance
from backspec._records.plan import Shape
from backspec_tools._repro import literals
from backspec_tools._repro.subject import Subject, indented, lines

_USUAL_FLOATS = ("float16", "bfloat16", "float32", "float64")
_DIGITS = 10  # Far finer than the finest default tolerance.


def of_result(subject: Subject) -> str:
    found = [*_outputs(subject)] if "outputs" in modes.VISIBLE[subject.mode] else []
    if subject.sees("properties") and subject.expect.properties:
        found += _properties(subject.expect.properties)
    tolerance = subject.expect.every.tolerance
    for name, expected in subject.expect.grad.items() if subject.sees("grad") else ():
        got = f"gradients[{subject.case.differentiate.index(subject.names(name))}]"
        found.append(_close(subject, got, expected, None, tolerance))
    for wanted in subject.expect.state.values() if subject.sees("state") else ():
        own = f"variables_of({subject.names(wanted.layer)})"
        if wanted.position is None:
            found.append(
                f"[variable] = [v for v in {own} if v.name == {literals.text(wanted.name)}]"
            )
        got = "variable.value" if wanted.position is None else f"{own}[{wanted.position}].value"
        found.append(_close(subject, got, wanted.values, None, tolerance))
    return lines(*found)


def of_inputs(subject: Subject) -> str:
    if subject.symbolic or not subject.backend.mutable or not subject.case.inputs:
        return ""
    same = "to_numpy(now).tobytes() == to_numpy(before).tobytes()"
    return f'for now, before in zip(arguments, inputs()):\n    assert {same}, "an input changed"'


def of_exception(raises: Raises, body: str, may_lack_ops: bool) -> str:
    found = [
        "found = [kind.__name__ for kind in type(error).__mro__]",
        f'assert "{raises.type}" in found, "expected {raises.type}"',
    ]
    if raises.match:
        found.append(
            f'assert re.search({literals.text(raises.match)}, str(error)), "another message"'
        )
    elif may_lack_ops and raises.type != "NotImplementedError":
        found.append('assert "NotImplementedError" not in found, "the op is missing"')
    return lines(
        "try:",
        indented(body),
        "except Exception as error:",
        indented(lines(*found)),
        "else:",
        f'    raise SystemExit("expected {raises.type}, but nothing was raised")',
    )


def _outputs(subject: Subject) -> Iterator[str]:
    expect = subject.expect
    if expect.outputs is None and expect.every.values is None:
        yield 'assert outputs, "there is no output"'
        if each := lines(*_output(subject, expect.every, "size")):
            yield lines("for size in range(len(outputs)):", indented(each))
        return
    yield f"assert len(outputs) == {len(subject.clauses) if expect.outputs != () else 0}, outputs"
    for n, clauses in enumerate(subject.clauses if expect.outputs != () else ()):
        yield from _output(subject, clauses, str(n))


def _output(subject: Subject, clauses: Clauses, n: str) -> Iterator[str]:
    y, symbolic = f"outputs[{n}]", subject.symbolic
    sizes = f"tuple(np.shape({y}))"
    may_be_unknown = symbolic and subject.unknown_sizes
    has_values = clauses.values is not None and not symbolic
    if clauses.shape is not None and not has_values:
        yield _shape(sizes, clauses.shape, any_size_for_none=not symbolic, may_be_unknown=False)
    elif clauses.values is not None and symbolic:
        yield _shape(sizes, clauses.values.shape, False, may_be_unknown)
    if clauses.dtype:
        yield f'assert dtype_of({y}) == "{clauses.dtype}", dtype_of({y})'
    if clauses.values is not None and has_values:
        mask = clauses.mask.values if clauses.only_unmasked and clauses.mask else None
        fits = mask is not None and mask.shape == clauses.values.shape[: mask.ndim]
        where = mask if fits else None
        yield _close(subject, y, clauses.values, clauses.dtype, clauses.tolerance, where)
    if clauses.mask and subject.sees("mask"):
        got, wanted = f"masks[{n}]", clauses.mask.values
        if wanted is None:
            yield f'assert {got} is None, "the output has a mask"'
        else:
            yield f'assert {got} is not None, "the output has no mask"'
            if symbolic:
                yield _shape(f"tuple({got}.shape)", wanted.shape, False, may_be_unknown)
            else:
                yield _close(subject, got, wanted, "bool", None)
    through_numpy = subject.mode.startswith("predict")
    on_device = subject.backend.on_device
    if (
        on_device
        and subject.device != "cpu"
        and not (symbolic or through_numpy or subject.expect.device)
    ):
        yield f'assert all({on_device} for y in outputs if hasattr(y, "shape")), "it fell back"'


def _shape(sizes: str, wanted: Shape, any_size_for_none: bool, may_be_unknown: bool) -> str:
    if not may_be_unknown and not (any_size_for_none and None in wanted):
        return f"assert {sizes} == {wanted}, {sizes}"
    fits = f"all(a == b or None in (a, b) for a, b in zip(found, {wanted}))"
    return f"found = {sizes}\nassert len(found) == {len(wanted)} and {fits}, found"


def _close(
    subject: Subject,
    got: str,
    expected: np.ndarray,
    dtype: str | None,
    tolerance: Tolerance | None,
    where: np.ndarray | None = None,
) -> str:
    written = literals.array(expected, digits=None if tolerance else _DIGITS)
    if expected.dtype.kind == "U":
        return f"assert np.array_equal(to_numpy({got}).astype(str), {written}), {got}"
    if expected.dtype.kind in "iu" and (abs(expected.astype(float)) > 2**53).any():
        return f"assert to_numpy({got}).tolist() == {expected.tolist()}, {got}"
    kinds = [dtype] if dtype else _possible_floats(subject, expected)
    margins = {kind: compare.margins(kind, tolerance) for kind in kinds}
    margin = str(margins[dtype]) if dtype else f"{margins}.get(dtype_of({got}), (0, 0))"
    options = "" if where is None else f", where={literals.array(where)}"
    beyond = {
        kind: limit
        for kind, limit in compare.OVERFLOW.items()
        if kind in kinds
        and (np.isfinite(expected) & (abs(expected.astype(complex)) >= limit)).any()
    }
    if beyond:
        options += f", limit={beyond}.get(dtype_of({got}), inf)"
    before, margin = ("", margin[1:-1]) if dtype else (f"margin = {margin}", "*margin")
    return lines(before, f"assert_close({got}, {written}, {margin}{options})").replace("'", '"')


def _possible_floats(subject: Subject, expected: np.ndarray) -> list[str]:
    """Where the contract names no dtype, the result's own sets the tolerance."""
    case = subject.case
    said = str(
        [case.call, case.params, case.layers, case.config, [x.dtype for x in case.inputs.values()]]
    )
    kinds = [*_USUAL_FLOATS, *(k for k in ("float8_e4m3fn", "float8_e5m2") if k in said)]
    if expected.dtype.kind == "c" or "complex" in said:
        kinds += ["complex64", "complex128"]
    return kinds + (["float", "complex"] if subject.may_return_plain_values else [])


def _properties(expect: Properties) -> Iterator[str]:
    yield "found = [to_numpy(y) for y in outputs]"
    yield 'found = [y.astype(float) if "float" in y.dtype.name else y for y in found]'
    each = ["sample = sample.astype(float)"]
    if expect.range is not None:
        low, high = properties.widened_range(expect.range)
        each.append(f"assert {low} <= sample.min() <= sample.max() <= {high}, sample")
    if expect.std is not None:
        each.append(f'assert sample.size >= {properties.FEWEST_SAMPLES}, "too few values"')
        each.append(
            f"margin = {properties.STANDARD_ERRORS} * {float(expect.std)} / sample.size**0.5"
        )
        if expect.mean is not None:
            each.append(
                f"assert abs(sample.mean() - {float(expect.mean)}) <= margin, sample.mean()"
            )
        kurtosis = "np.nan_to_num(np.mean((sample - sample.mean()) ** 4) / sample.var() ** 2)"
        each.append(f"margin *= (np.clip({kurtosis}, 2, 20) - 1) ** 0.5 / 2")
        each.append(f"assert abs(sample.std() - {float(expect.std)}) <= margin, sample.std()")
    if each[1:]:
        yield lines("for sample in found:", indented(lines(*each)))
    if expect.holds:
        given = {
            name: literals.array(values, values.dtype.name if values.dtype.kind != "U" else None)
            for name, values in expect.arrays.items()
        }
        own = [f"{name} = {source}" for name, source in (expect.params | given).items()]
        holds = [f"assert np.all({source}), {literals.text(source)}" for source in expect.holds]
        yield lines("def holds(result):", indented(lines(*own, *holds)))
        yield "holds(found[0] if len(found) == 1 else found)"
