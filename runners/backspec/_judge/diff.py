"""Compares backends, devices, modes or runs, including on what the contract leaves open."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from backspec._judge import pairs
from backspec._judge.compare import Difference
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec._records.contract import Contract
from backspec._records.observation import Observation

# `stale`: a known entry says that a backend differs, and it does not. `incomplete`: a side gave
# no result. `skipped`: fewer than two sides have the mode. `fixed`: stale, and no regression.
Status = Literal["same", "explained", "differs", "stale", "incomplete", "skipped", "fixed"]
RED = ("differs", "stale", "incomplete")
_LISTED = ("known", "changed")


@dataclass(frozen=True)
class Comparison:
    """One case: in one mode across backends, in two modes, or in one mode of two runs.

    In a case with steps, the sides are those of the step that the status is about.
    """

    sides: tuple[Verdict, ...]
    status: Status
    aspects: tuple[str, ...] = ()  # Those that the status is about.
    across: Literal["backends", "modes", "runs"] = "backends"

    @property
    def red(self) -> bool:
        return self.status in RED

    @property
    def labels(self) -> list[str]:
        if self.across == "runs":
            return ["before", "after"]
        return [x.outcome.mode if self.across == "modes" else x.target for x in self.sides]

    @property
    def breaking(self) -> list[str]:
        """The labels of the sides that break the contract."""
        return [name for name, x in zip(self.labels, self.sides, strict=True) if x.breaks_contract]

    def differences(self) -> Iterator[tuple[str, str, Difference]]:
        """Each side against one that keeps the contract, if any does. Gives both their labels."""
        named = list(zip(self.labels, self.sides, strict=True))
        if self.across == "backends":
            named.sort(key=lambda side: side[1].breaks_contract)
        for aspect in self.aspects:
            if aspect not in pairs.shared_aspects(*self.sides):
                continue
            # Within a tolerance, two sides may each agree with a third and not with each other.
            for n, (left, base) in enumerate(named):
                found = [
                    (left, right, difference)
                    for right, other in named[n + 1 :]
                    for difference in pairs.differences(aspect, base, other)
                ]
                if found:
                    yield from found
                    break


def diff(contract: Contract, observations: Sequence[Observation]) -> Iterator[Comparison]:
    return diff_verdicts([list(judge(contract, observation)) for observation in observations])


def diff_verdicts(by_target: Sequence[Sequence[Verdict]]) -> Iterator[Comparison]:
    return (_step_by_step(_compare, sides) for sides in zip(*by_target, strict=True))


def diff_modes(verdicts: Sequence[Verdict]) -> Iterator[Comparison]:
    """Each mode against the first that runs, except that one symbolic mode meets the other."""
    for _, of_case in itertools.groupby(verdicts, key=lambda verdict: verdict.case.name):
        sides = [side for side in of_case if side.mode.has_outputs]
        sides.sort(key=lambda side: (side.mode.symbolic, side.mode.name != "eager"))
        for earlier, side in itertools.pairwise(sides):
            pair = earlier if earlier.mode.symbolic else sides[0], side
            found = _step_by_step(lambda both: _compare(both, of_backends=False), pair)
            yield replace(found, across="modes")


def diff_runs(before: Sequence[Verdict], after: Sequence[Verdict]) -> Iterator[Comparison]:
    return map(_gravest_change, zip(before, after, strict=True))


def _gravest_change(sides: tuple[Verdict, Verdict]) -> Comparison:
    """A step that is fixed must not hide a later one that is now wrong."""
    first = _step_by_step(_compare_runs, sides)
    before, after = sides
    if first.breaking != ["before"] and first.status != "incomplete":
        return first
    for pair in zip(before.steps, after.steps, strict=False):
        if (later := _compare_runs(pair)).status == "differs" and later.breaking != ["before"]:
            return later
    unreached = after.steps[len(before.steps) :] if before.breaks_contract else ()
    if wrong := next((step for step in unreached if step.breaks_contract), None):
        return Comparison((before.focus, wrong), "differs", ("contract",), "runs")
    return first


def _step_by_step(
    compare: Callable[[tuple[Verdict, ...]], Comparison], sides: tuple[Verdict, ...]
) -> Comparison:
    """The comparison of the first step with the gravest status."""
    if not any(side.steps for side in sides):
        return compare(sides)
    found = []
    for n in range(len(sides[0].case.steps)):
        # A side that has no result, such as one that lacks the mode, has no steps either.
        going = [side for side in sides if not side.steps or n < len(side.steps)]
        if len(going) > 1 or len(sides) == 1:
            found.append(compare(tuple(side.steps[n] if side.steps else side for side in going)))
    # An entry that names no step is true if one step bears it out.
    explained = {x for one in found if one.status == "explained" for x in one.aspects}
    found = [one for one in found if one.status != "stale" or set(one.aspects) - explained]
    for status in ("incomplete", "differs", "stale", "explained", "fixed"):
        for comparison in found:
            if comparison.status == status:
                return comparison
    return max(reversed(found), key=lambda one: one.status == "same")


def _compare_runs(sides: tuple[Verdict, ...]) -> Comparison:
    """No entry excuses a change. The aspect `contract` says that other checks fail than before."""
    endings = {side.outcome.ending for side in sides}
    aspects = []
    if all(map(_has_result, sides)):
        aspects = [name for name in pairs.shared_aspects(*sides) if not pairs.agree(name, *sides)]
    if _standing(sides[0]) != _standing(sides[1]):
        aspects.append("contract")
    if "not-run" in endings or not (aspects or endings <= {"returned", "raised", "unsupported"}):
        return Comparison(sides, "incomplete", across="runs")
    if aspects:
        return Comparison(sides, "differs", tuple(aspects), "runs")
    return Comparison(sides, "skipped" if "unsupported" in endings else "same", (), "runs")


def _standing(side: Verdict) -> tuple[object, ...]:
    # No aspect covers gradients and variables, so what a failure of theirs found stands in.
    found = [failure.got for failure in side.failures if failure.check in ("grad", "state")]
    return _has_result(side) or side.outcome.ending, sorted(side.failed), found


def _compare(everyone: tuple[Verdict, ...], of_backends: bool = True) -> Comparison:
    sides = tuple(side for side in everyone if side.outcome.ending != "unsupported")
    # A side that is known to give no result has nothing to compare, like one that lacks the mode.
    sides = tuple(side for side in sides if _has_result(side) or side.status not in _LISTED)
    if not all(map(_has_result, sides)):
        return Comparison(sides if of_backends else everyone, "incomplete")
    # Otherwise a silent fall back would compare the CPU with itself.
    if any("device" in side.failed and side.status not in _LISTED for side in sides):
        return Comparison(sides, "differs", ("device",))
    # Such a mode is held to its own backend's eager run, and those runs are compared.
    if len(sides) < 2 or (of_backends and _follows_eager(sides[0])):
        return Comparison(everyone, "skipped")
    found: dict[Status, list[str]] = {"differs": [], "stale": [], "explained": [], "fixed": []}
    for aspect in pairs.shared_aspects(*sides):
        present = [
            side for side in sides if aspect == "raises" or side.outcome.ending == "returned"
        ]
        bound = [side for side in present if aspect not in pairs.excused(side)]
        if not pairs.all_agree(aspect, bound):
            found["differs"].append(aspect)
        elif of_backends and _has_stale_entry(aspect, present, bound):
            found["fixed" if sides[0].contract.regressions_only else "stale"].append(aspect)
        elif len(bound) < len(present) and not pairs.all_agree(aspect, present):
            found["explained"].append(aspect)
    for status, aspects in found.items():
        if aspects:
            return Comparison(sides, status, tuple(aspects))
    return Comparison(sides, "incomplete" if any(map(pairs.unread, sides)) else "same")


def _follows_eager(side: Verdict) -> bool:
    return bool(side.case.law) and side.case.across == "modes" and side.outcome.mode != "eager"


def _has_result(side: Verdict) -> bool:
    return side.outcome.ending in ("returned", "raised")


def _has_stale_entry(aspect: str, present: list[Verdict], bound: list[Verdict]) -> bool:
    listed = [side for side in present if aspect in side.terms.left_to_diff]
    listed = [side for side in listed if not all(bug.is_optional for bug in side.terms.known)]
    # With no unlisted backend to hold them against, the listed ones may all be wrong alike. If the
    # entry covers every backend there is, though, it can only mean that they differ.
    if not bound:
        everywhere = all(bug.when.backends is None for side in listed for bug in side.terms.known)
        return len(listed) > 1 and everywhere and pairs.all_agree(aspect, present)
    return any(pairs.all_agree(aspect, [side, *bound]) for side in listed)
