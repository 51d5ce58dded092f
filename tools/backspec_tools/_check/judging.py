"""Turns what a layer did on each target into findings and notes."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterator, Mapping, Sequence

from backspec._judge import text
from backspec._judge.compare import Difference
from backspec._records import backends
from backspec._records.modes import MODES
from backspec._records.observation import Observation, Outcome
from backspec._records.plan import CasePlan
from backspec_tools._check import advice, findings, sides, trials
from backspec_tools._check.calibration import Calibration, differences, in_output, results
from backspec_tools._check.findings import Evidence, Finding, Report
from backspec_tools._check.source import BadSubject
from backspec_tools._engine.targets import Target

Observed = Mapping[Target, Observation]  # Each has the same modes, with `eager` first.
PLAIN = "the plain call"
_WIDENED = "Keras infers float32 there for stock layers in mixed precision"
_UNBOUNDED = "it needs a bound on an unknown size, and states its own output shape"
# Keras traces an unknown size as an unbounded symbol on jax, and as 83 and 89 on torch and numpy.
_TOO_LARGE = re.compile(r"InconclusiveDimensionOperation.*comparison|\b8[39]\b")
# The numpy backend names only the first index that is beyond a table's end.
_PAST_THE_END = re.compile(r"index (\d+) is out of bounds for axis \d+ with size \1\b")


def judge(
    case: CasePlan, observed: Observed, reference: Target | None, calibration: Calibration
) -> Report:
    report = Report()
    compared: list[Outcome] = []  # What each run that counts was held against, in that run's mode.
    for target, observation in observed.items():
        for n, outcome in enumerate(map(findings.unless_unrun, observation.outcomes)):
            report.note_lack(target, outcome)
            if outcome.ending in ("not-run", "unsupported"):
                continue
            report.note_run(target, outcome.mode)
            other, base = _counterpart(observed, target, n, reference)
            finding = _finding(target, outcome, other, base, calibration)
            if finding and _is_widened_by_tracing(finding):
                report.leave_out(f"the traced dtype on {target.label}", _WIDENED)
            elif finding and _needs_a_bound_on_sizes(outcome, observation):
                report.leave_out(f"traced on {target.label}", _UNBOUNDED)
                continue
            elif finding:
                finding.evidence = _evidence(case, outcome, base, finding)
                _add(report, finding)
            has_two = base is not outcome or not MODES[outcome.mode].has_outputs
            if has_two and base.ending == "returned" and not outcome.bypassed_compiler:
                compared.append(dataclasses.replace(base, mode=outcome.mode))
    _conclude(report, compared, calibration)
    return report


def _conclude(report: Report, compared: Sequence[Outcome], calibration: Calibration) -> None:
    has_values = False
    for outcome in compared:
        mode = MODES[outcome.mode]
        where, kind = (PLAIN, "output") if mode.has_outputs else (mode.name, "variable")
        if mode.symbolic:
            continue
        if calibration.draws_in(mode):
            report.leave_out(f"values in {where}", "each backend draws its own random numbers")
            continue
        has_values |= mode.has_outputs
        for n, result in enumerate(results(outcome)):
            if why := sides.why_unreadable(result):
                report.leave_out(f"{kind} {n} in {where}", why)
    if compared:
        report.compared.append(PLAIN if has_values else f"shapes and dtypes in {PLAIN}")
    else:
        report.leave_out(PLAIN, "there are no two runs to compare")


def _is_widened_by_tracing(finding: Finding) -> bool:
    """specs/bugs/traced_dtype_follows_the_policy.yaml has this bug, which no user can mend."""
    found = {(one.aspect, one.left.removeprefix("b"), one.right) for one in finding.differences}
    is_there = "traced-dtype" in backends.named(finding.target.backend).quirks
    return is_there and finding.modes == ["traced"] and found == {("dtype", "float16", "float32")}


def _needs_a_bound_on_sizes(outcome: Outcome, observation: Observation) -> bool:
    """As a table of positions does. If a symbolic call works, Keras has no need to trace it."""
    endings = {one.mode: one.ending for one in observation.outcomes}
    works = endings.get("symbolic") == endings["eager"] == "returned"
    said = error(outcome)
    is_too_large = _TOO_LARGE.search(said) or (
        backends.named(observation.backend).traces_by_running and _PAST_THE_END.search(said)
    )
    return outcome.mode == "traced" and works and bool(is_too_large)


def _evidence(case: CasePlan, outcome: Outcome, base: Outcome, finding: Finding) -> Evidence | None:
    if not MODES[outcome.mode].has_outputs:
        return None
    others = {f"output {n}": one for n, one in enumerate(base.outputs)}
    first = tuple(
        dataclasses.replace(x, of=f"output {x.output or 0}") for x in finding.differences[:1]
    )
    return Evidence(case, outcome, others, None, first)


def require_comparisons(report: Report, wanted: Sequence[str]) -> None:
    """No difference must not mean that nothing was compared."""
    if report.findings or report.unavailable:
        return
    ran = [mode for names in report.ran.values() for mode in names]
    if idle := [mode for mode in wanted if mode not in ran]:
        why = report.not_compared.get(trials.COMPILE if MODES[idle[0]].trains else "")
        said = f"{', '.join(report.ran)} cannot run the mode {idle[0]}"
        raise BadSubject(f"{said}: {why}" if why else said)
    if len(ran) < 2:
        raise BadSubject("one run is no comparison; name another backend or mode")


def error(outcome: Outcome) -> str:
    if outcome.exception:
        return f"raised {text.exception(outcome)}"
    return f"{outcome.ending}: {outcome.detail}"


def _counterpart(
    observed: Observed, target: Target, n: int, reference: Target | None
) -> tuple[Target, Outcome]:
    """What a run is compared with: an eager run with the reference backend's, and any other mode
    with its own backend's eager run."""
    own = observed[target].outcomes
    # `fit` has no outputs, so it is compared with the same mode on another backend.
    if not MODES[own[n].mode].has_outputs:
        able = (one for one in observed if observed[one].outcomes[n].ending == "returned")
        other = next(able, target)
        return other, observed[other].outcomes[n]
    if reference and (n == 0 or own[0].ending != "returned"):
        return reference, observed[reference].outcomes[0]
    return target, own[0]


def _finding(
    target: Target, outcome: Outcome, other: Target, base: Outcome, calibration: Calibration
) -> Finding | None:
    here = target, [outcome.mode]
    against = (other, base.mode) if base.ending == "returned" else None
    if outcome.ending != "returned":
        kind = advice.kind_of_error(outcome)
        return Finding(*here, against, error(outcome), kind=kind, raised=outcome)
    if outcome.changed_inputs:
        return Finding(*here, None, "it changes its input in place")
    if strays := set(outcome.devices) - {target.device}:
        return Finding(*here, None, f"its result is on {min(strays)}")
    if against and (found := tuple(_differences(base, outcome, calibration))):
        kinds = (advice.kind_of_difference(one, outcome.mode) for one in found)
        return Finding(*here, against, "", found, next(filter(None, kinds), None))
    return None


def _differences(base: Outcome, outcome: Outcome, calibration: Calibration) -> Iterator[Difference]:
    yield from differences(base, outcome, calibration)
    if not MODES[outcome.mode].has_outputs:  # It ran both eagerly and compiled.
        found = results(outcome)
        half = len(found) // 2
        for n, (x, y) in enumerate(zip(found[:half], found[half:], strict=False)):
            yield from in_output(x, y, half + n, MODES[outcome.mode], calibration)


def _add(report: Report, finding: Finding) -> None:
    def identity(one: Finding) -> object:
        return one.target, one.against, one.error, list(map(findings.cause, one.differences))

    for earlier in report.findings:
        if identity(earlier) == identity(finding):
            earlier.modes += finding.modes
            earlier.kind = earlier.kind or finding.kind
            return
    report.findings.append(finding)
