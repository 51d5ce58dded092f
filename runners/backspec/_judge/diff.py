"""Compares backends and devices with each other, including on what the contract leaves open."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from backspec._judge import compare
from backspec._judge.rules import clauses_for
from backspec._judge.verdicts import Verdict, judge
from backspec._records import modes
from backspec._records.contract import Clauses, Contract
from backspec._records.observation import Observation, Output

# `stale`: a known entry says that a backend differs, and it does not. `incomplete`: a backend gave
# no result. `skipped`: fewer than two backends have the mode.
Status = Literal["same", "explained", "differs", "stale", "incomplete", "skipped"]
RED = ("differs", "stale", "incomplete")


@dataclass(frozen=True)
class Comparison:
    """One case and mode, across backends."""

    sides: tuple[Verdict, ...]
    status: Status
    aspects: tuple[str, ...] = ()  # Those that the status is about.

    @property
    def red(self) -> bool:
        return self.status in RED


def diff(contract: Contract, observations: Sequence[Observation]) -> Iterator[Comparison]:
    for sides in zip(*(judge(contract, observation) for observation in observations), strict=True):
        yield _compare(tuple(side for side in sides if side.outcome.ending != "unsupported"), sides)


def _compare(sides: tuple[Verdict, ...], everyone: tuple[Verdict, ...]) -> Comparison:
    # A side that is known to give no result has nothing to compare, like one that lacks the mode.
    sides = tuple(side for side in sides if _has_result(side) or side.status != "known")
    if not all(map(_has_result, sides)):
        return Comparison(sides, "incomplete")
    # Otherwise a silent fall back would compare the CPU with itself.
    if any("device" in side.failed and side.status != "known" for side in sides):
        return Comparison(sides, "differs", ("device",))
    if len(sides) < 2:
        return Comparison(everyone, "skipped")
    visible = modes.VISIBLE[sides[0].outcome.mode]
    found: dict[Status, list[str]] = {"differs": [], "stale": [], "explained": []}
    for aspect in ("raises", *(a for a in ("outputs", *sides[0].case.compare) if a in visible)):
        present = [
            side for side in sides if aspect == "raises" or side.outcome.ending == "returned"
        ]
        bound = [side for side in present if aspect not in _excused(side)]
        if not _all_agree(aspect, bound):
            found["differs"].append(aspect)
        elif _has_stale_entry(aspect, present, bound):
            found["stale"].append(aspect)
        elif not _all_agree(aspect, present):
            found["explained"].append(aspect)
    for status, aspects in found.items():
        if aspects:
            return Comparison(sides, status, tuple(aspects))
    return Comparison(sides, "same")


def _has_result(side: Verdict) -> bool:
    return side.outcome.ending in ("returned", "raised")


def _excused(side: Verdict) -> set[str]:
    """The aspects on which an entry lets this backend differ, provided that the entry is true."""
    excused = set(side.rules.left_to_diff)
    if side.status == "known":
        excused |= set(side.failed)
    for entry in side.rules.by_design:
        stated = entry.expect.stated()
        if side.case.expect.raises and not side.rules.expect.raises:
            stated.add("raises")
        excused |= stated - set(side.failed)
    return excused


def _has_stale_entry(aspect: str, present: list[Verdict], bound: list[Verdict]) -> bool:
    listed = [side for side in present if aspect in side.rules.left_to_diff]
    # With no unlisted backend to hold them against, the listed ones may all be wrong alike. If the
    # entry covers every backend there is, though, it can only mean that they differ.
    if not bound:
        everywhere = all(bug.when.backends is None for side in listed for bug in side.rules.known)
        return len(listed) > 1 and everywhere and _all_agree(aspect, present)
    return any(_all_agree(aspect, [side, *bound]) for side in listed)


def _all_agree(aspect: str, sides: list[Verdict]) -> bool:
    return all(_agree(aspect, *pair) for pair in itertools.combinations(sides, 2))


def _agree(aspect: str, a: Verdict, b: Verdict) -> bool:
    if aspect == "raises":
        # Each framework has exception classes of its own. Only a contract can ask for one.
        return a.outcome.ending == b.outcome.ending
    same_count = len(a.outcome.outputs) == len(b.outcome.outputs)
    if aspect == "outputs" or not same_count:
        return same_count or aspect != "outputs"
    for n, (x, y) in enumerate(zip(a.outcome.outputs, b.outcome.outputs, strict=True)):
        if aspect == "values":
            agree = _same_values(a, b, n)
        elif aspect == "mask":
            agree = _same_mask(x.mask, y.mask)
        else:
            agree = getattr(x, aspect) == getattr(y, aspect)
        if not agree:
            return False
    return True


def _same_values(a: Verdict, b: Verdict, n: int) -> bool:
    x, y = a.outcome.outputs[n], b.outcome.outputs[n]
    if x.values is None or y.values is None:
        return x.values is None and y.values is None
    if x.values.shape != y.values.shape:
        return "shape" in _excused(a) | _excused(b)
    dtype = compare.loosest(x.dtype, y.dtype)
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
        return True
    return any(
        not compare.mismatches(x.values, y.values, dtype, tolerance).any()
        for tolerance in tolerances or [None]
    )


def _partly_open(clauses: Clauses) -> bool:
    return bool(clauses.only_unmasked and clauses.mask and clauses.mask.values is not None)


def _same_mask(x: Output | None, y: Output | None) -> bool:
    if x is None or y is None:
        return x is y
    if x.shape != y.shape or x.values is None or y.values is None:
        return x.shape == y.shape
    return not compare.mismatches(x.values, y.values, "bool").any()
