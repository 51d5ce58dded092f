"""The one comparer. It holds an observable against what is wanted of it: a contract's clause for
the judge, or another result for the diff and for `check`."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from backspec._judge import gaps, text, tolerances
from backspec._judge.observables import Name, Wanted
from backspec._records.observation import Output
from backspec._records.plan import Shape

_PYTHON_VALUES = ("bool", "int", "float", "complex", "string")


@dataclass(frozen=True)
class Difference:
    aspect: str  # The check that it fails.
    left: str
    right: str
    output: int | None = None
    gap: gaps.Gap | None = None
    cause: str = ""
    of: str = ""  # What differs, if it is no output.


def differences(name: Name, wanted: Wanted, got: Output | None) -> Iterator[Difference]:
    def differing(aspect: str, cause: str, left: str, right: str) -> Difference:
        return Difference(name.check(aspect), left, right, name.position, None, cause, name.key)

    if name.kind != "mask" and (wanted.is_absent or got is None):
        if wanted.is_absent != (got is None):
            sides = ("none", name.key) if wanted.is_absent else (name.key, "none")
            cause = f"there is {'an' if wanted.is_absent else 'no'} entry {name.key}"
            yield differing(name.kind, cause, *sides)
        return
    if wanted.is_absent or got is None:
        if got is not None:
            yield differing("mask", "the output has a mask", "no mask", text.mask(got))
        elif not wanted.is_absent:
            shown = text.mask(Output(wanted.shape or (), "bool", wanted.values))
            yield differing("mask", "the output has no mask", shown, "no mask")
        return
    fits = wanted.shape is None or _fits(wanted, wanted.shape, got.shape)
    is_value = got.dtype in _PYTHON_VALUES or got.values is not None or not got.is_plain
    if (
        wanted.shape is not None
        and wanted.needs_value
        and (not is_value or got.dtype == "NoneType")
    ):
        yield differing("shape", "the result is no tensor", text.shape(wanted.shape), got.dtype)
    elif wanted.shape is not None and not fits:
        shapes = text.shape(wanted.shape), text.shape(got.shape)
        yield differing("shape", f"{name.shape_title} differs", *shapes)
    if wanted.dtype not in (None, got.dtype):
        yield differing("dtype", "the dtype differs", str(wanted.dtype), got.dtype)
    if wanted.storage not in (None, storage := got.storage or "dense"):
        yield differing("storage", f"the result is {storage}", str(wanted.storage), storage)
    expected, what = wanted.values, name.values_title
    if expected is None or not fits or wanted.is_symbolic:
        return
    if got.values is None:
        yield differing("values", f"there are no {what}", text.values(expected), got.dtype)
    elif got.values.shape != expected.shape:
        shapes = text.shape(expected.shape), text.shape(got.values.shape)
        yield differing("values", f"{what} have another shape", *shapes)
    elif (wrong := mismatches(wanted, got)).any():
        gap = gaps.measure(expected, got.values, wrong)
        cause = f"{what} differ at {gap.count} of {gap.size} positions"
        if gap.size > 6:
            at = gap.first.index
            cause += f", first at {list(at)}: {got.values[at]!s} for {expected[at]!s}"
        if wanted.where is not None:
            expected = np.where(wanted.where, expected, got.values)
        shown = text.values(expected, as_float=got.values.dtype.kind == "f")
        found = differing("values", cause, shown, text.values(got.values))
        yield dataclasses.replace(found, gap=gap)


def mismatches(wanted: Wanted, got: Output) -> np.ndarray:
    """The positions that are wrong. Both have values, of one shape."""
    assert wanted.values is not None
    assert got.values is not None
    wrong = tolerances.mismatches(
        wanted.values, got.values, wanted.judged_as(got), wanted.tolerance
    )
    return wrong if wanted.where is None else wrong & wanted.where


def _fits(wanted: Wanted, sizes: Shape, found: Shape) -> bool:
    return len(sizes) == len(found) and all(
        size == other
        or (size is None and wanted.none_is_any_size)
        or (other is None and wanted.may_be_unknown)
        for size, other in zip(sizes, found, strict=True)
    )
