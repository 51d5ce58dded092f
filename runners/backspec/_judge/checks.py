"""Holds one outcome against one expectation."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from backspec._judge import compare, observables, properties, refusals, text
from backspec._records import backends
from backspec._records.contract import OF_OUTPUTS, CaseContract, Contract, Expectation, Symptom
from backspec._records.modes import MODES
from backspec._records.observation import Observation, Outcome, Output
from backspec._records.plan import WEIGHTED

CHANGED_INPUT = "the call changed its input"
_MISSING = "NotImplementedError"
_FAILED_KERNEL = "device-side assert"


@dataclass(frozen=True)
class Failure:
    check: str
    cause: str
    expected: str = ""
    got: str = ""
    step: str = ""
    variant: str = ""
    # What a pin holds it to, where that is not `got`.
    symptom: Symptom | None = field(default=None, compare=False, repr=False)
    # The attempt whose exception it is about.
    raised: Outcome | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Subject:
    """What the checks look at: one call of a case, in one mode."""

    case: CaseContract
    expect: Expectation  # With the `except` entries applied.
    outcome: Outcome
    observation: Observation
    contract: Contract


def find_failures(subject: Subject, unless_raised: Expectation | None = None) -> Iterator[Failure]:
    """Of the outcome, and of the call's other runs and variants."""
    yield from _of_attempt(subject)
    for other, expect in other_attempts(subject, unless_raised):
        label = variant_label(other.variant)
        run = f"in the {other.run} run" * bool(other.run)
        for failure in _of_attempt(replace(subject, expect=expect, outcome=other)):
            # A gradient's or a variable's name says which run it is from.
            where = ", ".join(filter(None, [run * (failure.check not in ("grad", "state")), label]))
            symptom, cause = symptom_of(failure), failure.cause
            if where:
                symptom, cause = replace(symptom, of=f"{symptom.of}, {where}"), f"{where}: {cause}"
            yield replace(failure, cause=cause, variant=other.variant, symptom=symptom)


def other_attempts(
    subject: Subject, unless_raised: Expectation | None
) -> Iterator[tuple[Outcome, Expectation]]:
    """The other runs and variants that count, each with what is expected of it."""
    for other in subject.outcome.others:
        expect = subject.expect
        if other.run and other.ending == "returned" and subject.outcome.ending == "raised":
            yield other, unless_raised or expect  # That one run raises excuses only that one.
        elif not (other.variant and (expect.raises or _is_refused_index(subject, other))):
            yield other, expect


def variant_label(variant: str) -> str:
    if variant == WEIGHTED:
        return f"with a {WEIGHTED}"
    return variant and f"with {variant} masked values"


def symptom_of(failure: Failure) -> Symptom:
    if failure.check == "timeout":  # Its words depend on the run's limit, and not on the bug.
        return Symptom("timeout", "no result")
    return failure.symptom or Symptom(failure.check, failure.got or failure.cause)


def _is_refused_index(subject: Subject, other: Outcome) -> bool:
    """Masked integers are tried far out of their range, and refusing those is no leak."""
    return other.ending == "raised" and subject.case.has_masked_integers


def _of_attempt(subject: Subject) -> Iterator[Failure]:
    if subject.outcome.ending == "broken":
        detail = subject.outcome.detail
        if _FAILED_KERNEL in detail:
            # Only the spec's own calls launch kernels that assert, so a pin holds the exception
            # and not the place where it came to light.
            symptom = Symptom("raises", detail.partition(": ")[2])
            yield Failure("raises", detail, symptom=symptom, raised=subject.outcome)
        else:
            yield Failure("setup", detail, raised=subject.outcome)
        return
    has_result = subject.outcome.ending == "returned" and not subject.expect.raises
    for check in (*_OF_ANY_CALL, *(_OF_A_RESULT if has_result else [_raising])):
        for failure in check(subject):
            if failure.check == "raises" and subject.outcome.ending == "raised":
                cause, headline = text.cause_of(subject.outcome), text.headline(subject.outcome)
                symptom = Symptom("raises", cause, headline=headline)
                yield replace(failure, symptom=symptom, raised=subject.outcome)
            else:
                yield failure


def may_lack_ops(backend: str, device: str) -> bool:
    """There, NotImplementedError more likely means a missing op than a refusal."""
    return device != "cpu" or backends.named(backend).is_plugin


def _compilation(subject: Subject) -> Iterator[Failure]:
    outcome = subject.outcome
    if not MODES[outcome.mode].compiled or outcome.run == "eager" or outcome.variant:
        return
    if MODES[outcome.mode].trains and not outcome.compiler and not outcome.bypassed_compiler:
        return  # No model's step had to be compiled. The last step fails if none ever was.
    # An exception that nobody expects is a failure already, wherever it was raised.
    escaped = outcome.escaped_compiler * (
        outcome.ending == "returned" or bool(subject.expect.raises)
    )
    if subject.expect.compiled is False:
        if outcome.compiler and not outcome.escaped_compiler:
            yield Failure("compiled", "the call was compiled, which the spec says it cannot be")
    # A layer's constructor may raise before there is anything to compile.
    elif outcome.bypassed_compiler or (outcome.ending == "returned" and not outcome.compiler):
        cause = "the call fell back to eager" if outcome.graph_breaks else "Keras turned jit off"
        is_plugin = backends.named(subject.observation.backend).is_plugin
        if MODES[outcome.mode].trains or is_plugin:  # There the observer may know why.
            cause = outcome.escaped_compiler or cause
        yield Failure("compiled", f"nothing was compiled: {cause}")
    elif escaped:
        yield Failure("compiled", f"it left the compiler: {escaped}")


def _inputs(subject: Subject) -> Iterator[Failure]:
    yield from _changes_by_design(subject)
    for name in subject.outcome.changed_inputs:
        if name in subject.expect.inputs:
            continue
        cause = f"{CHANGED_INPUT} {name}"
        before, after = subject.outcome.input_changes.get(name, (None, None))
        if before and after and before.values is not None and after.values is not None:
            shown = text.values(before.values), text.values(after.values)
            yield Failure("inputs", cause, *shown, symptom=whole(f"inputs: {name}", after))
        else:
            yield Failure("inputs", cause)


def _changes_by_design(subject: Subject) -> Iterator[Failure]:
    outcome = subject.outcome
    # A variant has other values, and an exception that nobody expects is a failure already.
    is_cut_short = outcome.ending == "raised" and not subject.expect.raises
    if MODES[outcome.mode].symbolic or outcome.variant or is_cut_short:
        return
    for key, wanted in observables.wanted_of_inputs(subject.expect).items():
        if key not in outcome.changed_inputs:
            yield Failure("inputs", f"the call left its input {key} as it was, against the spec")
        elif wanted.values is not None:
            after = outcome.input_changes[key][1]
            for one in compare.differences(observables.Name("inputs", key=key), wanted, after):
                symptom = whole(f"inputs: {key}", after)
                yield Failure("inputs", one.cause, one.left, one.right, symptom=symptom)


def _raising(subject: Subject) -> Iterator[Failure]:
    raises, outcome, where = subject.expect.raises, subject.outcome, subject.observation
    if raises is None:
        yield Failure("raises", f"raised {text.exception(outcome)}")
        return
    if outcome.ending != "raised":
        got = ", ".join(f"{o.dtype} of shape {text.shape(o.shape)}" for o in outcome.outputs)
        yield Failure("raises", "nothing was raised", raises.type, got or "a result")
        return
    got, is_missing = text.exception(outcome), _MISSING in set(outcome.exception) - {raises.type}
    # A converter, a runtime or a reader may refuse by design, but a spec must say in which words.
    may_refuse = MODES[outcome.mode].exports or subject.expect.unsupported
    if outcome.raised_while and not (raises.match and may_refuse):
        yield Failure("raises", f"{outcome.raised_while} raised, not the call", raises.type, got)
    elif outcome.journey and outcome.journey.writer_failed and subject.case.is_read:
        yield Failure("raises", "the writer raised, not the call", raises.type, got)
    elif raises.type not in outcome.exception:
        yield from _in_other_words(subject, "another exception was raised", raises.type)
    elif raises.match and not re.search(raises.match, outcome.detail):
        expected = f"{raises.type} matching {raises.match}"
        yield from _in_other_words(subject, "the message does not match", expected)
    elif is_missing and not raises.match and may_lack_ops(where.backend, where.device):
        cause = "the op is missing, which is no refusal of this call"
        yield Failure("raises", cause, raises.type, got)
    elif _has_leeway(subject) and refusals.fits_by_chance(outcome, where.backend):
        cause = "something is missing or misspelt, which is no refusal of this call"
        yield Failure("raises", cause, raises.type, got)


def _has_leeway(subject: Subject) -> bool:
    return refusals.has_leeway(subject.expect, subject.observation.backend, subject.outcome.mode)


def _in_other_words(subject: Subject, cause: str, expected: str) -> Iterator[Failure]:
    if _has_leeway(subject):
        call, outcome = subject.case.call, subject.outcome
        if not (why := refusals.objection(subject.contract, call, outcome, subject.observation)):
            return
        cause += f", and {why}"
    yield Failure("raises", cause, expected, text.exception(subject.outcome))


def _device(subject: Subject) -> Iterator[Failure]:
    case, outcome, where = subject.case, subject.outcome, subject.observation
    mode, allowed = MODES[outcome.mode], {where.device, subject.expect.device}
    if case.may_give_arrays and not (outcome.arrays or mode.returns_arrays or mode.move):
        allowed.add("cpu")  # This observation does not tell the spec's own array from a tensor.
    if not outcome.arrays and any(one.dtype == "string" for one in outcome.outputs):
        allowed.add("cpu")  # It counted text and objects too, which no GPU holds.
    if strays := [found for found in outcome.devices if found not in allowed]:
        yield Failure("device", "the result is on another device", where.device, ", ".join(strays))
    elif outcome.arrays == "some" and not case.may_give_arrays and _must_stay_on_a_gpu(subject):
        cause = "Keras returned a NumPy array, which no GPU holds"
        yield Failure("device", cause, f"a tensor of {where.backend}", "a NumPy array")


def _must_stay_on_a_gpu(subject: Subject) -> bool:
    """On the CPU too, so that a run with no GPU shows what would fail on one."""
    where = subject.observation
    if subject.expect.device or len(backends.named(where.backend).devices) == 1:
        return False
    return where.device != "cpu" or not any(x.expect.device for x in subject.case.by_design)


def _observables(subject: Subject) -> Iterator[Failure]:
    expect, outcome, mode = subject.expect, subject.outcome, MODES[subject.outcome.mode]
    count = len(outcome.outputs)
    promised = observables.output_count(expect, count)
    # A step that expects nothing has nothing to compare, and may return anything.
    is_described = subject.case.has_result or expect.stated() & {*OF_OUTPUTS, "outputs", "storage"}
    if mode.has_outputs and is_described and count != promised:
        yield Failure("outputs", "the number of outputs differs", str(promised), str(count))
    count = count if count == promised else 0
    found = observables.of_outcome(outcome, expect)
    has_logs = outcome.logs or any(one.dtype == "History" for one in outcome.outputs)
    everything = observables.wanted_by(
        expect, mode, count, subject.case.unknown_sizes, outcome.variant
    )
    for name, wanted in everything.items():
        if outcome.run not in ("", name.run):
            continue
        if name.kind == "state" and name not in found:
            variable, held = expect.state[name.key], outcome.state.get(name.run, ())
            names = ", ".join(x.name for x in held if x.layer == variable.layer) or "no variable"
            yield Failure("state", f"{name.key} is not exactly one variable", variable.name, names)
            continue
        if name.kind == "logs" and name not in found and not (wanted.is_absent and has_logs):
            keys = ", ".join(outcome.logs) or "no logs"
            cause = f"the logs have no {name.key}" if has_logs else "the call returned no logs"
            missing = Symptom(f"logs: {name.key}", "absent")
            yield Failure("logs", cause, name.key, keys, symptom=missing)
            continue
        got = found.get(name, None if name.kind == "logs" else Output((), "nothing"))
        for one in compare.differences(name, wanted, got):
            prefix = f"output {name.position}: " if count > 1 and name.position is not None else ""
            symptom = Symptom(f"{one.aspect}: {name.title}", one.right)
            if got and got.values is not None and one.gap:
                wrong = compare.mismatches(wanted, got)
                symptom = Symptom(symptom.of, got.dtype, np.flatnonzero(wrong), got.values[wrong])
            elif got and one.aspect not in (
                "dtype",
                "storage",
            ):  # Its values have not been checked at all.
                symptom = whole(symptom.of, got)
            yield Failure(one.aspect, prefix + one.cause, one.left, one.right, symptom=symptom)


def whole(of: str, got: Output) -> Symptom:
    values = None if got.values is None else got.values.ravel()
    return Symptom(of, f"{got.dtype} {text.shape(got.shape)}", gives=values)


def _properties(subject: Subject) -> Iterator[Failure]:
    if subject.expect.properties and "values" in MODES[subject.outcome.mode].shows:
        for violation in properties.violations(subject.expect.properties, subject.outcome.outputs):
            yield Failure("properties", *violation, symptom=Symptom("properties", violation[1]))


_Check = Callable[[Subject], Iterator[Failure]]
_OF_ANY_CALL: list[_Check] = [_compilation, _inputs]
_OF_A_RESULT: list[_Check] = [_device, _observables, _properties]
