"""The arrays that the page shows for one case in one mode. Its panels draw exactly these, and its
headline speaks of exactly these, so the two cannot contradict each other."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from backspec._judge import checks, observables, pairs
from backspec._judge.observables import Name, Wanted
from backspec._judge.verdict import Verdict
from backspec._records.contract import BESIDE_OUTPUTS, Tolerance
from backspec._records.observation import Output

ASPECTS = ("shape", "dtype", "values")
_EXACT = Tolerance(0, 0)


@dataclass(frozen=True)
class Item:
    """What one side has of an array, and what its contract wants."""

    got: Output | None
    wanted: Wanted
    has_returned: bool = True


@dataclass(frozen=True)
class Array:
    label: str
    kind: str  # That of a `Name`, or `input` for an input that the call changed.
    items: tuple[Item | None, ...]  # By side. None where a side was not asked for it.
    compared: tuple[str, ...] = ASPECTS  # The rest may differ, unless the contract states them.


@dataclass(frozen=True)
class Attempt:
    """One step of a case in one variant, on every side."""

    step: str
    variant: str
    # By run and then by side: a verdict with that run's outcome, if it returned or raised.
    runs: dict[str, list[Verdict | None]]

    def label(self, array: str) -> str:
        return self._in_variant(f"{self.step}: {array}" if self.step else array)

    def raising(self, run: str) -> str:
        call = f"the {run} run" if run else self.step or "the call"
        return self._in_variant(f"whether {call} raises")

    def _in_variant(self, words: str) -> str:
        return f"{words} {checks.variant_label(self.variant)}".rstrip()


def attempts_of(sides: Sequence[Verdict]) -> Iterator[Attempt]:
    """`grad` and `fit` make an eager and a compiled run, of which one may raise and one return.
    A call may also be repeated in a variant, such as with other values at its masked positions."""
    for n, step in enumerate(sides[0].case.parts):
        parts = [side.parts[n] if n < len(side.parts) else None for side in sides]
        for variant in dict.fromkeys(["", *(x for part in parts if part for x in _telling(part))]):
            runs = {
                run: [part and _narrowed(part, run, variant) for part in parts]
                for run in sides[0].mode.runs
            }
            yield Attempt(step.step, variant, runs)


def shown(attempts: Sequence[Attempt]) -> Iterator[Array]:
    for attempt in attempts:
        for run in attempt.runs:
            yield from _results(attempt, run)
        yield from _changed_inputs(attempt)


def states_anything(wanted: Wanted) -> bool:
    stated = wanted.shape, wanted.dtype, wanted.values, wanted.storage
    return wanted.is_absent or any(one is not None for one in stated)


def _results(attempt: Attempt, run: str) -> Iterator[Array]:
    parts = attempt.runs[run]
    wanted = [_wanted(part) if part else {} for part in parts]
    got = [_got(part) if part else {} for part in parts]
    names = dict.fromkeys(name for name in itertools.chain(*got, *wanted) if name.run == run)
    several = any(name.position for name in names)
    first = next(filter(None, parts), None)
    for name in names:
        assert first
        compare, mode = first.case.compare, first.mode
        has_result = mode.has_outputs and first.case.has_result
        if not (has_result if name.kind == "output" else name.kind in mode.shows):
            continue
        items = tuple(
            Item(
                has.get(name), wants.get(name, _open(name, part)), part.outcome.ending == "returned"
            )
            # A variable is looked up only where the side's own contract names it.
            if part and (name.kind != "state" or name in has or name in wants)
            else None
            for part, has, wants in zip(parts, got, wanted, strict=True)
        )
        if any(item and (item.got or states_anything(item.wanted)) for item in items):
            # Backends hold masks in different dtypes, and no check asks which.
            of_mask = ("shape", "values") if "mask" in compare else ()
            beside = ("shape", "values") if name.kind in compare else ()
            by_kind = {"output": compare, "mask": of_mask, "grad": ASPECTS}
            compared = by_kind.get(name.kind, beside)
            yield Array(attempt.label(_title(name, several)), name.kind, items, compared)


def _got(part: Verdict) -> dict[Name, Output | None]:
    return part.observed | (
        pairs.left_behind("state", part) if "state" in part.case.compare else {}
    )


def _open(name: Name, part: Verdict) -> Wanted:
    """Of an array that the contract says nothing about."""
    tolerance = part.terms.expect.every.tolerance
    return Wanted(tolerance=tolerance if name.kind in BESIDE_OUTPUTS else None)


def _wanted(part: Verdict) -> dict[Name, Wanted]:
    expect = part.terms.expect
    if expect.raises:
        return {}
    count = len(expect.outputs or part.outcome.outputs) or 1
    variant = part.outcome.variant
    return observables.wanted_by(expect, part.mode, count, part.case.unknown_sizes, variant)


def _changed_inputs(attempt: Attempt) -> Iterator[Array]:
    """In any of the runs, as an outcome of two that returned does not tell them apart."""
    parts = [list(filter(None, runs)) for runs in zip(*attempt.runs.values(), strict=True)]
    changes = [{k: v for x in part for k, v in x.outcome.input_changes.items()} for part in parts]
    for name, (before, _) in {k: v for own in changes for k, v in own.items()}.items():
        intact = Wanted(before.shape, before.dtype, before.values, tolerance=_EXACT)
        items = tuple(
            Item(own[name][1] if name in own else before, _wanted_of_input(part[0], name) or intact)
            if part
            else None
            for part, own in zip(parts, changes, strict=True)
        )
        yield Array(attempt.label(f"input {name} after the call"), "input", items)


def _wanted_of_input(part: Verdict, name: str) -> Wanted | None:
    """If the call changes it by design. A variant has other values, so those are open there."""
    wanted = observables.wanted_of_inputs(part.terms.expect).get(name)
    return Wanted() if wanted and part.outcome.variant else wanted


def _title(name: Name, several: bool) -> str:
    output = f"output {name.position}" if several else "output"
    return {
        "output": output,
        "mask": f"mask of {output}",
        "grad": f"{name.run} gradient for {name.key}",
        "state": f"{name.key} after the {f'{name.run} step' if name.run else 'call'}",
        "logs": f"{name.key} in the logs",
    }[name.kind]


def _telling(part: Verdict) -> list[str]:
    """The variants that fail a check which the plain call passes."""
    plain = {failure.check for failure in part.failures if not failure.variant}
    return [failure.variant for failure in part.failures if failure.check not in plain]


def _narrowed(part: Verdict, run: str, variant: str) -> Verdict | None:
    subject = checks.Subject(
        part.case, part.terms.expect, part.outcome, part.observation, part.contract
    )
    others = checks.other_attempts(subject, part.terms.unless_raised)
    for outcome, expect in [(part.outcome, part.terms.expect), *others]:
        # An outcome that names no run stands for each of them.
        is_meant = outcome.variant == variant and outcome.run in ("", run)
        if is_meant and outcome.ending in ("returned", "raised"):
            return replace(part, outcome=outcome, terms=replace(part.terms, expect=expect))
    return None
