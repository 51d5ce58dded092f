"""Holds two results of one case against each other."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from backspec._judge import compare, gaps, text
from backspec._judge.rules import clauses_for
from backspec._judge.verdicts import Verdict
from backspec._records import modes
from backspec._records.contract import Clauses
from backspec._records.observation import Output
from backspec._records.plan import Shape


@dataclass(frozen=True)
class Difference:
    aspect: str
    left: str
    right: str
    output: int | None = None
    gap: gaps.Gap | None = None


def shared_aspects(*sides: Verdict) -> list[str]:
    visible = frozenset.intersection(*(modes.VISIBLE[side.outcome.mode] for side in sides))
    return ["raises", *(name for name in ("outputs", *sides[0].case.compare) if name in visible)]


def agree(aspect: str, a: Verdict, b: Verdict) -> bool:
    return next(differences(aspect, a, b), None) is None


def differences(aspect: str, a: Verdict, b: Verdict) -> Iterator[Difference]:
    if aspect == "raises":
        # Each framework has exception classes of its own. Only a contract can ask for one,
        # but one backend should keep its class from run to run.
        is_rerun = a.target == b.target and a.outcome.mode == b.outcome.mode
        other_class = is_rerun and a.outcome.exception[:1] != b.outcome.exception[:1]
        if a.outcome.ending != b.outcome.ending or other_class:
            yield Difference(aspect, _ending(a), _ending(b))
    elif a.outcome.ending != "returned" or b.outcome.ending != "returned":
        return
    elif len(a.outcome.outputs) != len(b.outcome.outputs):
        if aspect == "outputs":
            yield Difference(aspect, str(len(a.outcome.outputs)), str(len(b.outcome.outputs)))
    elif aspect != "outputs":
        for n in range(len(a.outcome.outputs)):
            yield from _in_output(aspect, a, b, n)


def excused(side: Verdict) -> set[str]:
    """The aspects on which an entry lets this side differ, provided that the entry is true."""
    aspects = set(side.rules.left_to_diff)
    if side.status == "known":
        aspects |= set(side.failed)
    for entry in side.rules.by_design:
        stated = entry.expect.stated()
        if side.case.expect.raises and not side.rules.expect.raises:
            stated.add("raises")
        aspects |= stated - set(side.failed)
    return aspects


def _ending(side: Verdict) -> str:
    outcome = side.outcome
    return f"raised {text.exception(outcome)}" if outcome.ending == "raised" else outcome.ending


def _in_output(aspect: str, a: Verdict, b: Verdict, n: int) -> Iterator[Difference]:
    x, y = a.outcome.outputs[n], b.outcome.outputs[n]
    # Only against a mode that runs can a size be unknown on one side alone.
    loosely = (a.outcome.mode in modes.SYMBOLIC) != (b.outcome.mode in modes.SYMBOLIC)
    if aspect == "dtype" and x.dtype != y.dtype:
        yield Difference(aspect, x.dtype, y.dtype, n)
    elif aspect == "shape" and not same_shape(x.shape, y.shape, loosely):
        yield Difference(aspect, text.shape(x.shape), text.shape(y.shape), n)
    elif aspect == "mask":
        yield from mask_differences(x.mask, y.mask, n, loosely)
    elif aspect == "values":
        yield from _in_values(a, b, n)


def same_shape(x: Shape, y: Shape, loosely: bool) -> bool:
    sizes = zip(x, y, strict=False)
    return len(x) == len(y) and all(m == n or (loosely and None in (m, n)) for m, n in sizes)


def mask_differences(
    x: Output | None, y: Output | None, n: int, loosely: bool
) -> Iterator[Difference]:
    if x is None or y is None or not same_shape(x.shape, y.shape, loosely):
        if x is not None or y is not None:
            yield Difference("mask", text.mask(x), text.mask(y), n)
    elif x.values is not None and y.values is not None:
        wrong = compare.mismatches(x.values, y.values, "bool")
        if wrong.any():
            gap = gaps.measure(x.values, y.values, wrong)
            yield Difference("mask", text.mask(x), text.mask(y), n, gap)


def _in_values(a: Verdict, b: Verdict, n: int) -> Iterator[Difference]:
    x, y = a.outcome.outputs[n], b.outcome.outputs[n]
    if x.values is None or y.values is None:
        if x.values is not None or y.values is not None:
            yield Difference("values", x.dtype, y.dtype, n)
        return
    if x.values.shape != y.values.shape:
        if "shape" not in excused(a) | excused(b):
            left, right = (f"shape {text.shape(output.shape)}" for output in (x, y))
            yield Difference("values", left, right, n)
        return
    tolerances = []
    expected = []
    for side in (a, b):
        if "outputs" not in side.failed:
            clauses = clauses_for(side.rules.expect, n)
            tolerances.append(clauses.tolerance)
            if not {"values", "shape"} & set(side.failed) and not _partly_open(clauses):
                expected.append(clauses.values)
    # Two results on either side of one expected value may be twice the tolerance apart.
    if len(expected) == 2 and expected[0] is not None and expected[0] is expected[1]:
        return
    dtype = compare.loosest(x.dtype, y.dtype)
    found = [compare.mismatches(x.values, y.values, dtype, each) for each in tolerances or [None]]
    if (wrong := min(found, key=lambda wrong: int(wrong.sum()))).any():
        gap = gaps.measure(x.values, y.values, wrong)
        yield Difference("values", text.values(x.values), text.values(y.values), n, gap)


def _partly_open(clauses: Clauses) -> bool:
    return bool(clauses.only_unmasked and clauses.mask and clauses.mask.values is not None)
