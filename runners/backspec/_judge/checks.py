"""Holds one outcome against one expectation."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from backspec._judge import compare, observables, properties, text
from backspec._records import backends
from backspec._records.contract import CaseContract, Expectation
from backspec._records.modes import MODES
from backspec._records.observation import Observation, Outcome, Output

_MISSING = "NotImplementedError"


@dataclass(frozen=True)
class Failure:
    check: str
    cause: str
    expected: str = ""
    got: str = ""
    step: str = ""


@dataclass(frozen=True)
class Subject:
    """What the checks look at: one call of a case, in one mode."""

    case: CaseContract
    expect: Expectation  # With the `except` entries applied.
    outcome: Outcome
    observation: Observation


def find_failures(subject: Subject) -> Iterator[Failure]:
    if subject.outcome.ending == "broken":
        yield Failure("setup", subject.outcome.detail)
        return
    has_result = subject.outcome.ending == "returned" and not subject.expect.raises
    for check in (*_OF_ANY_CALL, *(_OF_A_RESULT if has_result else [_raising])):
        yield from check(subject)


def may_lack_ops(backend: str, device: str) -> bool:
    """There, NotImplementedError more likely means a missing op than a refusal."""
    return device != "cpu" or backends.named(backend).is_plugin


def _compilation(subject: Subject) -> Iterator[Failure]:
    outcome = subject.outcome
    if not MODES[outcome.mode].compiled:
        return
    if subject.expect.compiled is False:
        if outcome.compiler:
            yield Failure("compiled", "the call was compiled, which the spec says it cannot be")
    # A layer's constructor may raise before there is anything to compile.
    elif outcome.bypassed_compiler or (outcome.ending == "returned" and not outcome.compiler):
        cause = "the call fell back to eager" if outcome.graph_breaks else "Keras turned jit off"
        yield Failure("compiled", f"nothing was compiled: {cause}")


def _inputs(subject: Subject) -> Iterator[Failure]:
    if changed := subject.outcome.changed_inputs:
        yield Failure("inputs", f"the call changed its input {', '.join(changed)}")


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
    if outcome.raised_while:
        yield Failure("raises", f"{outcome.raised_while} raised, not the call", raises.type, got)
    elif raises.type not in outcome.exception:
        yield Failure("raises", "another exception was raised", raises.type, got)
    elif raises.match and not re.search(raises.match, outcome.detail):
        expected = f"{raises.type} matching {raises.match}"
        yield Failure("raises", "the message does not match", expected, got)
    elif is_missing and not raises.match and may_lack_ops(where.backend, where.device):
        cause = "the op is missing, which is no refusal of this call"
        yield Failure("raises", cause, raises.type, got)


def _device(subject: Subject) -> Iterator[Failure]:
    allowed = subject.observation.device, subject.expect.device
    if strays := [found for found in subject.outcome.devices if found not in allowed]:
        yield Failure("device", "the result is on another device", allowed[0], ", ".join(strays))


def _observables(subject: Subject) -> Iterator[Failure]:
    expect, outcome, mode = subject.expect, subject.outcome, MODES[subject.outcome.mode]
    count = len(outcome.outputs)
    promised = observables.output_count(expect, count)
    # A step that expects nothing has nothing to compare, and may return anything.
    if mode.has_outputs and subject.case.compare and count != promised:
        yield Failure("outputs", "the number of outputs differs", str(promised), str(count))
    count = count if count == promised else 0
    found = observables.of_outcome(outcome, expect)
    for name, wanted in observables.wanted_by(
        expect, mode, count, subject.case.unknown_sizes
    ).items():
        if name.kind == "state" and name not in found:
            variable, held = expect.state[name.key], outcome.state.get(name.run, ())
            names = ", ".join(x.name for x in held if x.layer == variable.layer) or "no variable"
            yield Failure("state", f"{name.key} is not exactly one variable", variable.name, names)
            continue
        for one in compare.differences(name, wanted, found.get(name, Output((), "nothing"))):
            prefix = f"output {name.position}: " if count > 1 and name.position is not None else ""
            yield Failure(one.aspect, prefix + one.cause, one.left, one.right)


def _properties(subject: Subject) -> Iterator[Failure]:
    if subject.expect.properties and "values" in MODES[subject.outcome.mode].shows:
        for violation in properties.violations(subject.expect.properties, subject.outcome.outputs):
            yield Failure("properties", *violation)


_Check = Callable[[Subject], Iterator[Failure]]
_OF_ANY_CALL: list[_Check] = [_compilation, _inputs]
_OF_A_RESULT: list[_Check] = [_device, _observables, _properties]
