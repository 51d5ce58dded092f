"""Gives each case and mode its status."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from backspec._judge import checks
from backspec._judge.rules import Rules, predates, rules_for
from backspec._records import modes
from backspec._records.contract import CaseContract, Contract, KnownBug
from backspec._records.observation import Observation, Outcome

Status = Literal["pass", "fail", "known", "stale", "crash", "timeout", "unsupported", "not-run"]
RED = ("fail", "stale", "crash", "timeout", "not-run")


@dataclass(frozen=True)
class Verdict:
    contract: Contract
    case: CaseContract
    observation: Observation
    outcome: Outcome
    rules: Rules
    status: Status
    failures: tuple[checks.Failure, ...] = ()
    note: str = ""

    @property
    def red(self) -> bool:
        return self.status in RED

    @property
    def breaks_contract(self) -> bool:
        """Whatever the `known` entries say."""
        return bool(self.failures) or self.status in ("crash", "timeout")

    @property
    def failed(self) -> list[str]:
        return list(dict.fromkeys(failure.check for failure in self.failures))

    @property
    def target(self) -> str:
        return f"{self.observation.backend}/{self.observation.device}"


def judge(contract: Contract, observation: Observation) -> Iterator[Verdict]:
    """One verdict for each case and mode of the contract, whether it was observed or not."""
    outcomes = {(outcome.case, outcome.mode): outcome for outcome in observation.outcomes}
    too_old = predates(observation, contract)
    for case in contract.cases:
        for mode in case.modes:
            outcome = outcomes.get((case.name, mode))
            if too_old:
                outcome = Outcome(case.name, mode, "unsupported", f"needs Keras {contract.since}")
            elif outcome is None:
                outcome = Outcome(case.name, mode, "not-run", "it was not observed")
            rules = rules_for(case, observation, mode)
            decision = _decide(case, rules, outcome, observation)
            yield Verdict(contract, case, observation, outcome, rules, *decision)


def _decide(
    case: CaseContract, rules: Rules, outcome: Outcome, observation: Observation
) -> tuple[Status, tuple[checks.Failure, ...], str]:
    bugs = [bug for bug in rules.known if set(bug.fails) - rules.left_to_diff]
    match outcome.ending:
        case "crash" | "timeout" as mishap if rules.known_failures == {mishap}:
            failures: tuple[checks.Failure, ...] = (checks.Failure(mishap, outcome.detail),)
        case "unsupported" | "crash" | "timeout" | "not-run" as status:
            return status, (), outcome.detail
        case _:
            failures = tuple(
                checks.find_failures(rules.expect, outcome, observation, case.unknown_sizes)
            )
    failed = {failure.check for failure in failures}
    if not bugs:
        if not failures and rules.expect.compiled is False and outcome.mode in modes.COMPILED:
            return "unsupported", (), "; ".join(entry.because for entry in rules.by_design)
        return ("fail" if failures else "pass"), failures, ""
    sources = ", ".join(bug.source for bug in bugs)
    if not failures:
        return (
            "stale",
            (),
            f"it passes, but {sources} lists it as a known bug; remove or narrow that",
        )
    if failed != rules.known_failures:
        listed = ", ".join(sorted(rules.known_failures))
        return (
            "fail",
            failures,
            f"this is not the known bug at {sources}, which fails exactly: {listed}",
        )
    for bug in bugs:
        if not _described_by(bug, failures, outcome):
            return "fail", failures, f"this is not the known bug at {bug.source}: no '{bug.match}'"
    return "known", failures, "; ".join(bug.because for bug in bugs)


def _described_by(bug: KnownBug, failures: tuple[checks.Failure, ...], outcome: Outcome) -> bool:
    said = [outcome.detail, *(f"{f.cause}\n{f.got}" for f in failures if f.check in bug.fails)]
    return bug.match is None or re.search(bug.match, "\n".join(said)) is not None
