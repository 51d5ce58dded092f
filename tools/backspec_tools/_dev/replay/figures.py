"""The figures that follow from the results. They never say what a fix was about."""

from __future__ import annotations

import collections
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from scipy import stats

from backspec_tools._dev.replay.history import Fix

Result = Literal["seen", "missed", "not run"]


def report(fixes: Sequence[Fix], results: Mapping[Fix, Result]) -> Iterator[str]:
    """`results` are those of a random sample of the covered fixes, or of all of them."""
    counts = collections.Counter((fix.is_covered, fix.family) for fix in fixes)
    yield f"{'family':16}{'fixes':>6}{'tried':>7}{'seen':>6}{'not run':>9}"
    for (is_covered, family), count in sorted(counts.items(), key=lambda x: (-x[0][0], x[0][1])):
        own = [result for fix, result in results.items() if fix.family == family]
        tried = f"{len(own):7}{own.count('seen'):6}{own.count('not run'):9}"
        yield f"{family:16}{count:6}{tried if is_covered else '  not covered'}"
    covered = sum(fix.is_covered for fix in fixes)
    yield f"{len(fixes)} fixes came with a test, {covered} of them in covered families"
    if not results:
        return
    seen = sum(result == "seen" for result in results.values())
    for label, weight in (("in covered families", 1), ("of all", covered / len(fixes))):
        said = f"seen {label}: {weight * seen / len(results):.0%}"
        if len(results) < covered:
            low, high = stats.binomtest(seen, len(results)).proportion_ci(method="wilson")
            said += f" (95% interval {weight * low:.0%} to {weight * high:.0%})"
        yield f"{said}, from {seen} of {len(results)} tried"
