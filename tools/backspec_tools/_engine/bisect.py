"""Searches Keras's releases for the one at which a spec's result changes."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from backspec._judge.verdict import Verdict
from backspec_tools._provision.keras_source import numbers

Run = tuple[str, str]  # A case and a mode.


@dataclass(frozen=True)
class Trial:
    """What one Keras does with the spec's contract. Its `known` entries play no part."""

    holding: frozenset[Run] = frozenset()
    broken: frozenset[Run] = frozenset()
    untested: str = ""  # Why runs are in neither set, other than a mode that the backend lacks.
    crashed: frozenset[Run] = frozenset()  # These are among the broken.
    steps: Mapping[Run, str] = field(default_factory=dict)  # The first that breaks, in such a run.
    versions: Mapping[str, str] = field(default_factory=dict)  # Empty if Keras did not start.

    @classmethod
    def of(cls, verdicts: Sequence[Verdict]) -> Trial:
        holding, broken, crashed, untested = set(), set(), set(), ""
        for verdict in verdicts:
            run = verdict.case.name, verdict.outcome.mode
            # A busy machine also causes a timeout, and no release must take the blame for that.
            if verdict.focus.outcome.ending in ("not-run", "broken", "timeout"):
                untested = untested or verdict.focus.outcome.detail
            elif verdict.breaks_contract:
                broken.add(run)
                crashed |= {run} if verdict.outcome.ending == "crash" else set()
            elif verdict.outcome.ending != "unsupported":
                holding.add(run)
                if verdict.case.across == "backends":
                    untested = untested or "`across: backends` needs a second backend"
        failing = (one for one in verdicts if one.steps and one.failures)
        steps = {(one.case.name, one.outcome.mode): one.failures[0].step for one in failing}
        if not holding and not broken:
            untested = untested or verdicts[0].note
        ran = verdicts[0].observation.versions
        return cls(frozenset(holding), frozenset(broken), untested, frozenset(crashed), steps, ran)

    @property
    def is_tested(self) -> bool:
        return bool(self.holding or self.broken)

    def breaks(self, runs: frozenset[Run]) -> bool | None:
        """None if it cannot tell."""
        return True if runs & self.broken else False if runs <= self.holding else None


@dataclass(frozen=True)
class Change:
    fixed: bool
    runs: frozenset[Run]
    before: str
    after: str
    skipped: tuple[str, ...]  # Between the two. The change may have come with any of these.


def search(releases: Sequence[str], attempt: Callable[[str], Trial]) -> Iterator[Change]:
    """Yields what was fixed and what broke. `releases` come oldest first."""
    attempt = functools.cache(attempt)

    def usable(candidates: Sequence[str]) -> Iterator[str]:
        return (one for one in candidates if attempt(one).is_tested)

    newest = next(usable(releases[::-1]), None)
    if newest is None:
        return
    earlier = releases[: releases.index(newest)]
    # Where both ends are alike, a bug may have come and gone between them.
    minors = list({numbers(release)[:2]: release for release in earlier[::-1]}.values())
    oldest = next(usable(earlier), None)
    if oldest is None:
        return

    def changes(start: str, end: str) -> list[Change]:
        old, new = attempt(start), attempt(end)
        between = releases[releases.index(start) : releases.index(end) + 1]
        kinds = {True: old.broken & new.holding, False: old.holding & new.broken}
        return [_halve(between, attempt, fixed, runs) for fixed, runs in kinds.items() if runs]

    if found := changes(oldest, newest):
        yield from found
        return
    for middle in usable(minors):
        if found := changes(middle, newest):
            yield from (*changes(oldest, middle), *found)
            return


def _halve(
    releases: Sequence[str], attempt: Callable[[str], Trial], fixed: bool, runs: frozenset[Run]
) -> Change:
    low, high, skipped = 0, len(releases) - 1, set[int]()
    while candidates := [n for n in range(low + 1, high) if n not in skipped]:
        middle = candidates[len(candidates) // 2]
        breaks = attempt(releases[middle]).breaks(runs)
        if breaks is None:
            skipped.add(middle)
        elif breaks == fixed:
            low = middle
        else:
            high = middle
    before, after = attempt(releases[low]), attempt(releases[high])
    runs &= before.broken if fixed else after.broken
    return Change(fixed, runs, releases[low], releases[high], tuple(releases[low + 1 : high]))
