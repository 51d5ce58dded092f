"""The file of results, and the figures that follow from it. Neither says what a fix was about."""

from __future__ import annotations

import collections
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal

import pydantic

from backspec._records import store
from backspec_tools._dev.replay.history import Fix
from backspec_tools._engine.errors import UsageError

Result = Literal["seen", "missed", "not run"]
DIGITS = 12  # Of a commit's hash.


class Record(pydantic.BaseModel, extra="forbid"):
    specs: str  # A digest of the specs, and of all else that a result depends on.
    fixes: dict[str, tuple[str, Result]] = {}  # Each one's family and result, by its hash.

    @classmethod
    def read(cls, file: Path) -> Record:
        try:
            return cls.model_validate_json(file.read_bytes())
        except OSError as error:
            raise UsageError(f"cannot read {file}: {error.strerror}") from None
        except pydantic.ValidationError:
            raise UsageError(f"{file} is not a file that tools/replay wrote") from None

    def write(self, file: Path) -> None:
        try:
            text = self.model_dump_json().replace("],", "],\n").replace(":{", ":{\n")
            store.write_atomically(file, f"{text}\n".encode())
        except OSError as error:
            raise UsageError(f"cannot write {file}: {error.strerror}") from None

    def result(self, fix: Fix) -> Result | None:
        found = self.fixes.get(fix.commit[:DIGITS])
        return found[1] if found else None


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
            low, high = _interval(seen, len(results))
            said += f" (95% interval {weight * low:.0%} to {weight * high:.0%})"
        yield f"{said}, from {seen} of {len(results)} tried"


def _interval(seen: int, tried: int) -> tuple[float, float]:
    from scipy import stats  # It is slow to import.

    low, high = stats.binomtest(seen, tried).proportion_ci(method="wilson")
    return low, high
