"""Gives each case and mode its status."""

from __future__ import annotations

import dataclasses
import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from backspec._judge import checks, observables
from backspec._judge.checks import Failure
from backspec._judge.terms import Terms, predates, terms_for
from backspec._records.contract import CaseContract, Contract, KnownBug
from backspec._records.modes import MODES, Mode
from backspec._records.observation import Observation, Outcome, Output

Status = Literal["pass", "fail", "known", "stale", "crash", "timeout", "unsupported", "not-run"]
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
            yield _verdict(contract, case, observation, outcome)


def _verdict(
    contract: Contract, case: CaseContract, observation: Observation, outcome: Outcome
) -> Verdict:
    terms = terms_for(case, observation, outcome.mode)
    verdict = functools.partial(Verdict, contract, case, observation, outcome, terms[-1])
    bugs = {bug: set(bug.fails) - one.left_to_diff for one in terms for bug in one.known}
    bugs = {bug: fails for bug, fails in bugs.items() if fails}
    found: list[list[Failure]] = []
    match outcome.ending:
        case "crash" | "timeout" if set().union(*bugs.values()) == {outcome.ending}:
            failures: tuple[Failure, ...] = (Failure(outcome.ending, outcome.detail),)
        case "unsupported" | "crash" | "timeout" | "not-run" as ending:
            return verdict(ending, note=outcome.detail)
        case _:
            found = list(_failures_by_step(case, terms, outcome, observation))
            failures = tuple(failure for own in found for failure in own)
    status, note = _status(failures, bugs, outcome)
    uncompiled = [one for one in terms if one.expect.compiled is False]
    if status == "pass" and uncompiled and MODES[outcome.mode].compiled:
        status, note = "unsupported", "; ".join(x.because for x in uncompiled[0].by_design)
    steps = (
        Verdict(contract, step, observation, its_outcome, its_terms, status, tuple(own), note)
        for step, its_outcome, its_terms, own in zip(
            case.steps, outcome.parts, terms, found, strict=False
        )
    )
    return verdict(status, failures, note, tuple(steps))


def _failures_by_step(
    case: CaseContract, terms: list[Terms], outcome: Outcome, observation: Observation
) -> Iterator[list[Failure]]:
    """It ends at a step that should have returned and did not, as the later ones count on it."""
    for n, (part, its_outcome) in enumerate(zip(case.parts, outcome.parts, strict=False)):
        subject = checks.Subject(part, terms[n].expect, its_outcome, observation)
        found = list(checks.find_failures(subject))
        if not found and n + 1 == len(outcome.parts) < len(case.parts):
            found = [Failure("setup", "a constructor raised, so the later steps did not run")]
        if part.step:
            found = [
                dataclasses.replace(one, cause=f"step {part.step}: {one.cause}", step=part.step)
                for one in found
            ]
        yield found
        if its_outcome.ending != "returned" and not terms[n].expect.raises:
            return


def _status(
    failures: tuple[Failure, ...], bugs: dict[KnownBug, set[str]], outcome: Outcome
) -> tuple[Status, str]:
    """`bugs` has the known entries in force, each with the checks that it says must fail."""
    if not bugs:
        return "fail" if failures else "pass", ""
    sources = ", ".join(bug.source for bug in bugs)
    if not failures:
        return "stale", f"it passes, but {sources} lists it as a known bug; remove or narrow that"
    own = {
        bug: [one for one in failures if one.check in fails and bug.step in ("", one.step)]
        for bug, fails in bugs.items()
    }
    is_unlisted = any(all(one not in listed for listed in own.values()) for one in failures)
    if is_unlisted or any({one.check for one in own[bug]} != bugs[bug] for bug in bugs):
        exactly = {f"{x} in step {bug.step}" if bug.step else x for bug in bugs for x in bugs[bug]}
        listed = ", ".join(sorted(exactly))
        return "fail", f"this is not the known bug at {sources}, which fails exactly: {listed}"
    for bug, its_failures in own.items():
        said = [*(x.detail for x in outcome.parts), *(f"{x.cause}\n{x.got}" for x in its_failures)]
        if bug.match and not re.search(bug.match, "\n".join(said)):
            return "fail", f"this is not the known bug at {bug.source}: no '{bug.match}'"
    return "known", "; ".join(bug.because for bug in bugs)
