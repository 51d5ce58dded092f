"""What the judge says of one case in one mode."""

from __future__ import annotations

import functools
from dataclasses import dataclass, replace
from typing import Literal

from backspec._judge import baselines, observables
from backspec._judge.checks import Failure
from backspec._judge.terms import Terms, holds
from backspec._records.contract import CaseContract, Contract, KnownBug
from backspec._records.modes import MODES, Mode
from backspec._records.observation import Observation, Outcome, Output

# With `regressions_only`, `fixed` stands for `stale`, and `changed` for some of `fail`.
Status = Literal[
    "pass",
    "fail",
    "known",
    "stale",
    "crash",
    "timeout",
    "unsupported",
    "not-run",
    "fixed",
    "changed",
]
RED = ("fail", "stale", "crash", "timeout", "not-run")


@dataclass(frozen=True)
class Verdict:
    contract: Contract
    case: CaseContract
    observation: Observation
    outcome: Outcome
    terms: Terms
    status: Status
    failures: tuple[Failure, ...] = ()
    note: str = ""
    # The same for each step that was judged, with its own failures and the whole case's status.
    steps: tuple[Verdict, ...] = ()
    has_changed: bool = False  # It fails the checks that its entries name, but not as pinned.

    @property
    def red(self) -> bool:
        return self.status in RED

    @property
    def breaks_contract(self) -> bool:
        """Whatever the `known` entries say."""
        return bool(self.failures) or self.status in ("crash", "timeout")

    @property
    def has_known_bug(self) -> bool:
        """Whether it is as its entries say, be that for the judge or only for the diff to see."""
        is_left_to_diff = any(part.terms.left_to_diff for part in self.parts)
        has_result = self.outcome.ending == "returned"
        return self.status == "known" or (self.status == "pass" and is_left_to_diff and has_result)

    @property
    def bugs(self) -> list[KnownBug]:
        """The entries in force."""
        return list(dict.fromkeys(bug for part in self.parts for bug in part.terms.known))

    @property
    def baseline(self) -> baselines.Choice | None:
        """The one whose entries it was judged by, or else the first that it could use."""
        run = self.case.name, self.outcome.mode
        found = list(baselines.choices(self.contract, self.observation, *run))
        used = {bug.source for bug in self.case.known}
        return min(found, key=lambda one: one.baseline.source not in used, default=None)

    @property
    def is_listed_for_the_cpu(self) -> bool:
        """Whether an entry says that the backend fails this run on its CPU."""
        on_cpu, mode = replace(self.observation, device="cpu"), self.outcome.mode
        choice = next(baselines.choices(self.contract, on_cpu, self.case.name, mode), None)
        whole = next(case for case in self.contract.cases if case.name == self.case.name)
        listed = baselines.in_force(whole, choice, on_cpu.backend).known
        return any(bug.fails and holds(bug.when, on_cpu, mode) for bug in listed)

    @property
    def is_checked(self) -> bool:
        return self.outcome.ending not in ("unsupported", "not-run")

    @property
    def failed(self) -> list[str]:
        return list(dict.fromkeys(failure.check for failure in self.failures))

    @property
    def target(self) -> str:
        return f"{self.observation.backend}/{self.observation.device}"

    @property
    def mode(self) -> Mode:
        return MODES[self.outcome.mode]

    @property
    def parts(self) -> tuple[Verdict, ...]:
        return self.steps or (self,)

    @property
    def focus(self) -> Verdict:
        """The first step that fails, or else the last."""
        return next((part for part in self.parts if part.failures), self.parts[-1])

    @functools.cached_property
    def observed(self) -> dict[observables.Name, Output | None]:
        return observables.of_outcome(self.outcome, self.terms.expect)
