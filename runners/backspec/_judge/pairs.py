"""Holds two results of one call against each other."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from backspec._judge import compare, observables, text
from backspec._judge.compare import Difference
from backspec._judge.observables import Name, Wanted
from backspec._judge.terms import clauses_for
from backspec._judge.verdict import Verdict
from backspec._records.contract import BESIDE_OUTPUTS, CHECKS, Clauses, seen_in
from backspec._records.observation import UNREAD, Output


def shared_aspects(*sides: Verdict) -> list[str]:
    seen = frozenset.intersection(*(seen_in(side.outcome.mode) for side in sides))
    case = sides[0].case
    compared = (*["outputs"] * case.has_result, *case.compare)
    has_inputs = not any(side.mode.symbolic for side in sides)
    is_changed = has_inputs and any(side.outcome.changed_inputs for side in sides)
    return ["raises", *(name for name in compared if name in seen), *["inputs"] * is_changed]


def agree(aspect: str, a: Verdict, b: Verdict) -> bool:
    return next(differences(aspect, a, b), None) is None


def all_agree(aspect: str, sides: Sequence[Verdict]) -> bool:
    return all(agree(aspect, *pair) for pair in itertools.combinations(sides, 2))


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
    elif aspect == "inputs":
        yield from _in_inputs(a, b)
    elif aspect in BESIDE_OUTPUTS:
        yield from _left_behind(aspect, a, b)
    elif len(a.outcome.outputs) != len(b.outcome.outputs):
        if aspect == "outputs":
            yield Difference(aspect, str(len(a.outcome.outputs)), str(len(b.outcome.outputs)))
    elif aspect != "outputs":
        for n in range(len(a.outcome.outputs)):
            yield from _in_output(aspect, a, b, Name("mask" if aspect == "mask" else "output", n))


def excused(side: Verdict) -> set[str]:
    """The aspects on which an entry lets this side differ, provided that the entry is true."""
    aspects = set() if side.has_changed else set(side.terms.left_to_diff)
    if side.status in ("known", "changed"):
        # What an invalid call returns is nothing to agree on. Its pins hold that.
        aspects |= (
            set(CHECKS)
            if side.terms.expect.raises and "raises" in side.failed
            else set(side.failed)
        )
    if side.status in ("fixed", "changed"):  # What its bug kept from the diff has never held.
        named = {check for bug in side.bugs for check in bug.fails} - side.terms.left_to_diff
        aspects |= set(CHECKS) if named & {"raises", "setup", "outputs"} else named
    if side.terms.expect.or_raises and side.outcome.ending == "raised" and not side.failed:
        aspects.add("raises")
    for entry in side.terms.by_design:
        stated = entry.expect.stated()
        if side.case.expect.raises and not side.terms.expect.raises:
            stated.add("raises")
        aspects |= stated - set(side.failed)
    return aspects


def _ending(side: Verdict) -> str:
    outcome = side.outcome
    return f"raised {text.exception(outcome)}" if outcome.ending == "raised" else outcome.ending


def left_behind(aspect: str, side: Verdict) -> dict[Name, Output | None]:
    """The variables or the logs that the diff compares."""
    found = {name: got for name, got in side.observed.items() if name.kind == aspect}
    if aspect == "state" and (side.mode.trains or not side.case.expect.state):
        found |= observables.other_variables(side.outcome, side.terms.expect)
    return found


def _left_behind(aspect: str, a: Verdict, b: Verdict) -> Iterator[Difference]:
    xs, ys = left_behind(aspect, a), left_behind(aspect, b)
    own, other = (getattr(side.terms.expect, aspect) for side in (a, b))
    tolerance = a.terms.expect.every.tolerance or b.terms.expect.every.tolerance
    # Two results on either side of one expected value may be twice the tolerance apart.
    both_hold = aspect not in (*a.failed, *b.failed)
    for name in xs | ys:
        if any(side.outcome.run not in ("", name.run) for side in (a, b)):
            continue  # That side has no compiler.
        if both_hold and name.key in own and own[name.key] is other.get(name.key):
            continue
        x, y = xs.get(name), ys.get(name)
        wanted = replace(Wanted.like(x, y, is_loose=False), dtype=None, tolerance=tolerance)
        yield from compare.differences(name, wanted, y)


def unread(side: Verdict) -> list[str]:
    """The variables that the diff should compare, and whose values the observer left out."""
    is_asked = "state" in side.case.compare and not (side.mode.trains or side.case.expect.state)
    held = (one for run in side.outcome.state.values() for one in run if is_asked)
    return sorted({f"{one.layer}.{one.name}" for one in held if one.value.dtype == UNREAD})


def _in_inputs(a: Verdict, b: Verdict) -> Iterator[Difference]:
    for key in sorted({*a.outcome.changed_inputs, *b.outcome.changed_inputs}):
        left, right = ("changed" if key in x.outcome.changed_inputs else "intact" for x in (a, b))
        if left != right:
            yield Difference("inputs", left, right, of=key)
        elif key in a.outcome.input_changes and key in b.outcome.input_changes:
            x, y = (side.outcome.input_changes[key][1] for side in (a, b))
            wanted = replace(Wanted.like(x, y, False), tolerance=a.terms.expect.every.tolerance)
            yield from compare.differences(Name("inputs", key=key), wanted, y)


def _in_output(aspect: str, a: Verdict, b: Verdict, name: Name) -> list[Difference]:
    x, y = a.observed[name], b.observed[name]
    # Only against a mode that runs can a size be unknown on one side alone.
    wanted = Wanted.like(x, y, is_loose=a.mode.symbolic != b.mode.symbolic)
    if aspect == "mask":
        return list(compare.differences(name, replace(wanted, dtype=None, precision="bool"), y))
    if aspect != "values":
        found = compare.differences(name, replace(wanted, values=None), y)
        return [difference for difference in found if difference.aspect == aspect]
    assert x
    assert y
    if x.values is None:
        return [Difference(aspect, x.dtype, y.dtype, name.position)] * (y.values is not None)
    if y.values is not None and x.shape != y.shape and "shape" in excused(a) | excused(b):
        return []
    sides = [side for side in (a, b) if "outputs" not in side.failed]
    clauses = [clauses_for(side.terms.expect, name.position or 0) for side in sides]
    # Two results on either side of one expected value may be twice the tolerance apart.
    is_held = len(sides) == 2 and all(map(_has_expected_values, sides, clauses))
    if is_held and clauses[0].values is clauses[1].values:
        return []
    wanted = replace(wanted, shape=None, dtype=None)
    by_tolerance = [
        list(compare.differences(name, replace(wanted, tolerance=one.tolerance), y))
        for one in clauses or [Clauses()]
    ]
    return min(by_tolerance, key=lambda found: sum(x.gap.count for x in found if x.gap))


def _has_expected_values(side: Verdict, clauses: Clauses) -> bool:
    """At every position."""
    is_partly_open = clauses.only_unmasked and clauses.mask and clauses.mask.values is not None
    holds = not {"values", "shape"} & set(side.failed)
    return clauses.values is not None and holds and not is_partly_open
