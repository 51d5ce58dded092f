"""The status that the page gives each side: its verdict, and what only the diff can add to it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from backspec._judge import pairs, verdict
from backspec._judge.diff import Comparison
from backspec._judge.verdict import Verdict
from backspec._records.contract import SILENT_CHECKS

RED = (*verdict.RED, "differs", "incomplete")


@dataclass(frozen=True)
class Standing:
    verdict: Verdict
    status: str
    aspects: frozenset[str] = frozenset()  # Those for which the diff changed the verdict's status.

    @property
    def is_silent(self) -> bool:
        """A wrong answer from an attempt that raised nothing."""
        if self.status in ("known", "differs") and self.aspects & SILENT_CHECKS:
            return True
        return any(
            SILENT_CHECKS & {*part.failed, *part.terms.left_to_diff}
            and any(one.ending == "returned" for one in (part.outcome, *part.outcome.others))
            for part in self.verdict.parts
            if part.failures
        )


def of(sides: Sequence[Verdict], diff: Comparison, differing: Collection[int]) -> list[Standing]:
    """`differing` has the positions of the sides that stand out."""
    blamed = _blamed(diff, {sides[n].target for n in differing})
    return [_standing(side, diff, blamed) for side in sides]


def _standing(side: Verdict, diff: Comparison, blamed: Collection[str]) -> Standing:
    if side.target in blamed and not side.red:
        return Standing(side, diff.status, frozenset(diff.aspects or ["state"]))
    if side.status == "pass" and side.has_known_bug:
        aspects = frozenset(x for part in side.parts for x in part.terms.left_to_diff)
        return Standing(side, "known", aspects)
    return Standing(side, side.status)


def _blamed(diff: Comparison, differing: set[str]) -> set[str]:
    """The targets that make the comparison red."""
    if diff.status == "differs":
        bound = {side.target for side in diff.sides if set(diff.aspects) - pairs.excused(side)}
        return bound & differing or bound
    if diff.status == "incomplete":  # A side with no result at all is red by its verdict.
        return {side.target for side in diff.sides if pairs.unread(side)}
    return {side.target for side in diff.sides if diff.status == "stale" and _is_stale(side, diff)}


def _is_stale(side: Verdict, diff: Comparison) -> bool:
    return any(
        all(pairs.agree(aspect, side, x) for x in diff.sides if aspect not in pairs.excused(x))
        for aspect in side.terms.left_to_diff & set(diff.aspects)
    )
