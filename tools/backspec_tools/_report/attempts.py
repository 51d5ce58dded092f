"""Takes an outcome apart into the attempts that the judge checked.

`grad` and `fit` make an eager and a compiled run, of which one may raise while the other returns.
A call may also be repeated in a variant, such as with other values at its masked positions.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from backspec._judge import checks
from backspec._judge.verdict import Verdict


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


def of(sides: Sequence[Verdict]) -> Iterator[Attempt]:
    for n, step in enumerate(sides[0].case.parts):
        parts = [side.parts[n] if n < len(side.parts) else None for side in sides]
        for variant in dict.fromkeys(["", *(x for part in parts if part for x in _telling(part))]):
            runs = {
                run: [part and _narrowed(part, run, variant) for part in parts]
                for run in sides[0].mode.runs
            }
            yield Attempt(step.step, variant, runs)


def _telling(part: Verdict) -> list[str]:
    """The variants that fail a check which the plain call passes."""
    plain = {failure.check for failure in part.failures if not failure.variant}
    return [failure.variant for failure in part.failures if failure.check not in plain]


def _narrowed(part: Verdict, run: str, variant: str) -> Verdict | None:
    subject = checks.Subject(part.case, part.terms.expect, part.outcome, part.observation)
    others = checks.other_attempts(subject, part.terms.unless_raised)
    for outcome, expect in [(part.outcome, part.terms.expect), *others]:
        # An outcome that names no run stands for each of them.
        is_meant = outcome.variant == variant and outcome.run in ("", run)
        if is_meant and outcome.ending in ("returned", "raised"):
            return replace(part, outcome=outcome, terms=replace(part.terms, expect=expect))
    return None
