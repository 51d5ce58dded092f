"""Gives each case and mode its status."""

from __future__ import annotations

import dataclasses
import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from backspec._judge import baselines, checks, origins, precedents, regressions, symptoms, text
from backspec._judge.checks import Failure
from backspec._judge.terms import Terms, as_refused, like_outputs, predates, terms_for
from backspec._judge.verdict import Status, Verdict
from backspec._records.contract import CaseContract, Contract, KnownBug
from backspec._records.modes import MODES
from backspec._records.observation import Observation, Outcome

_OUTPUT = re.compile(r"\boutput (\d+)")


@dataclass(frozen=True)
class Joined(Observation):
    """Outcomes from several runs. Each is judged by the versions of the run that made it."""

    runs: tuple[Observation, ...] = ()


def judge(contract: Contract, observation: Observation) -> Iterator[Verdict]:
    """One verdict for each case and mode of the contract, whether it was observed or not."""
    runs = observation.runs if isinstance(observation, Joined) else (observation,)
    outcomes = {(one.case, one.mode): (one, run) for run in runs for one in run.outcomes}
    too_old = {id(run): predates(run, contract) for run in (observation, *runs)}
    for case in contract.cases:
        for mode in case.modes:
            missing = Outcome(case.name, mode, "not-run", "it was not observed")
            outcome, run = outcomes.get((case.name, mode), (missing, observation))
            if too_old[id(run)]:
                outcome = Outcome(case.name, mode, "unsupported", f"needs Keras {contract.since}")
            eager, _ = outcomes.get((case.name, "eager"), (None, None))
            tried = (
                _in_mode(contract, one, run, outcome, eager)
                for one in _with_each_baseline(contract, case, run, mode)
            )
            first = next(tried)
            verdict = next((one for one in tried if not one.red), first) if first.red else first
            yield regressions.excused(verdict) if contract.regressions_only else verdict


def _with_each_baseline(
    contract: Contract, case: CaseContract, run: Observation, mode: str
) -> Iterator[CaseContract]:
    """The case with each set of entries that it may meet."""
    chosen = list(baselines.choices(contract, run, case.name, mode)) if case.known else []
    ways = [baselines.in_force(case, one, run.backend) for one in chosen] or [
        baselines.in_force(case, None, run.backend)
    ]
    # A red then says how it differs from a bug that is listed.
    yield from sorted(ways, key=lambda way: not any(x.is_in_baseline for x in way.known))
    if any(bug.is_optional for way in ways for bug in way.known):
        yield baselines.without_optional(ways[0])


def _in_mode(
    contract: Contract,
    case: CaseContract,
    observation: Observation,
    outcome: Outcome,
    eager: Outcome | None,
) -> Verdict:
    if case.across == "modes" and outcome.mode != "eager":
        return _held_to_pins(_against_eager(contract, case, observation, outcome, eager))
    return _held_to_pins(_verdict(contract, case, observation, outcome))


def _against_eager(
    contract: Contract,
    case: CaseContract,
    observation: Observation,
    outcome: Outcome,
    eager: Outcome | None,
) -> Verdict:
    if eager and eager.ending == "returned":
        expect = like_outputs(case, eager.outputs, MODES[outcome.mode])
        verdict = _verdict(contract, dataclasses.replace(case, expect=expect), observation, outcome)
        note = verdict.note or "what is expected is the result in eager" * bool(verdict.failures)
        return dataclasses.replace(verdict, note=note)
    if outcome.ending == "returned":
        reason = "it is compared with eager, which has no result in this run"
        outcome = Outcome(case.name, outcome.mode, "unsupported", reason)
    return _verdict(contract, case, observation, outcome)


def _held_to_pins(verdict: Verdict) -> Verdict:
    if not verdict.has_known_bug or not (change := symptoms.change_from_pins(verdict)):
        return verdict
    note = f"the bug has changed: {change}"
    changed = functools.partial(dataclasses.replace, status="fail", note=note, has_changed=True)
    return changed(verdict, steps=tuple(map(changed, verdict.steps)))


def _verdict(
    contract: Contract, case: CaseContract, observation: Observation, outcome: Outcome
) -> Verdict:
    verdict = _as_observed(contract, case, observation, outcome)
    if verdict.failures:
        others = precedents.variants(case, observation.backend)
        again = (_as_observed(contract, one, observation, outcome) for one in others)
        verdict = next((one for one in again if not one.failures), verdict)
    if verdict.status == "fail" and verdict.failed == ["raises"] and not verdict.bugs:
        part = verdict.focus
        if lack := precedents.lack(part.case, part.outcome, observation):
            return dataclasses.replace(
                verdict, status="unsupported", failures=(), note=lack, steps=()
            )
    # The spec's own import says nothing of Keras, so it can neither pass nor fail.
    why = origins.missing_package(contract, case, outcome)
    if why and verdict.status not in ("unsupported", "stale"):
        unrun = Outcome(case.name, outcome.mode, "not-run", why)
        return _as_observed(contract, case, observation, unrun)
    return verdict


def _as_observed(
    contract: Contract, case: CaseContract, observation: Observation, outcome: Outcome
) -> Verdict:
    terms = terms_for(case, observation, outcome.mode)
    for n, part in enumerate(outcome.parts[: len(terms)]):
        terms[n] = as_refused(terms[n]) if part.ending == "raised" else terms[n]
    bugs = {bug: set(bug.fails) - one.left_to_diff for one in terms for bug in one.known}
    bugs = {bug: fails for bug, fails in bugs.items() if fails}
    found: list[list[Failure]] = []
    # A step that fails is not excused by a later one that this backend cannot run.
    if outcome.ending == "unsupported" and outcome.steps:
        reached = _failures_by_step(contract, case, terms, outcome, observation)
        if failed := {failure.check for own in reached for failure in own}:
            outcome = dataclasses.replace(outcome, ending="returned", detail="")
            bugs = {bug: fails for bug, fails in bugs.items() if fails & failed}
    verdict = functools.partial(Verdict, contract, case, observation, outcome, terms[-1])
    match outcome.ending:
        case "crash" | "timeout" if set().union(*bugs.values()) == {outcome.ending}:
            failures: tuple[Failure, ...] = (Failure(outcome.ending, outcome.detail),)
        case "unsupported" | "crash" | "timeout" | "not-run" as ending:
            is_located = outcome.journey and ending in ("crash", "timeout")
            where = f"{text.journey(outcome)}: " if is_located else ""
            return verdict(ending, note=where + outcome.detail)
        case _:
            found = list(_failures_by_step(contract, case, terms, outcome, observation))
            failures = tuple(failure for own in found for failure in own)
    status, note = _status(failures, bugs, outcome)
    uncompiled = [one for one in terms if one.expect.compiled is False]
    if status == "pass" and uncompiled and MODES[outcome.mode].compiled:
        status, note = "unsupported", "; ".join(x.because for x in uncompiled[0].by_design)
    lacking = [one for one in terms if one.expect.unsupported]
    if status == "pass" and lacking:
        status, note = "unsupported", lacking[0].by_design[-1].because
    steps = (
        Verdict(contract, step, observation, its_outcome, its_terms, status, tuple(own), note)
        for step, its_outcome, its_terms, own in zip(
            case.steps, outcome.parts, terms, found, strict=False
        )
    )
    return verdict(status, failures, note, tuple(steps))


def _failures_by_step(
    contract: Contract,
    case: CaseContract,
    terms: list[Terms],
    outcome: Outcome,
    observation: Observation,
) -> Iterator[list[Failure]]:
    """It ends at a step that should have returned and did not, as the later ones count on it."""
    for n, (part, its_outcome) in enumerate(zip(case.parts, outcome.parts, strict=False)):
        subject = checks.Subject(part, terms[n].expect, its_outcome, observation, contract)
        found = list(checks.find_failures(subject, terms[n].unless_raised))
        if not found and not outcome.steps and case.steps[1:]:
            found = [Failure("setup", "a constructor raised, so the later steps did not run")]
        if part.step and not (outcome.journey and outcome.journey.writer_failed):
            found = [
                dataclasses.replace(one, cause=f"step {part.step}: {one.cause}", step=part.step)
                for one in found
            ]
        yield [_naming_sides(one, its_outcome) for one in found]
        if its_outcome.ending != "returned" and not terms[n].expect.raises:
            return


def _naming_sides(failure: Failure, outcome: Outcome) -> Failure:
    if not outcome.journey:
        return failure
    cause = f"{text.journey(outcome)}: {failure.cause}"
    return dataclasses.replace(failure, cause=cause, symptom=checks.symptom_of(failure))


def _status(
    failures: tuple[Failure, ...], bugs: dict[KnownBug, set[str]], outcome: Outcome
) -> tuple[Status, str]:
    """`bugs` has the known entries in force, each with the checks that it says must fail."""
    if not bugs:
        return "fail" if failures else "pass", ""
    sources = ", ".join(dict.fromkeys(map(_source, bugs)))
    if not failures:
        is_generated = all(bug.is_in_baseline for bug in bugs)
        advice = (
            "`backspec update` records a release's fix" if is_generated else "remove or narrow that"
        )
        return "stale", f"it passes, but {sources} lists it as a known bug; {advice}"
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
            return "fail", f"this is not the known bug at {_source(bug)}: no '{bug.match}'"
    for failure in failures:
        # An entry whose `match` names an output speaks of that output alone.
        named = (_OUTPUT.findall(bug.match or "") for bug in own if failure in own[bug])
        output = _OUTPUT.search(failure.cause)
        if output and all(found and output[1] not in found for found in named):
            return "fail", f"output {output[1]} fails too, and {sources} is about another"
    return "known", "; ".join(bug.because for bug in bugs)


def _source(bug: KnownBug) -> str:
    return f"{bug.source} ({bug.cause})" if bug.is_in_baseline and bug.cause else bug.source
