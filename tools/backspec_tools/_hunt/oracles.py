"""Says what looks wrong in the results of one trial."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from backspec._judge import observables, pairs, text
from backspec._judge.checks import Failure
from backspec._judge.observables import Name, Wanted
from backspec._judge.verdict import Verdict
from backspec._records.contract import Contract
from backspec._records.observation import Outcome
from backspec_tools._hunt import calls, rounding
from backspec_tools._hunt.trial import Trial

# What a result is held against. `contract` is the reference, and the checks that are always on.
Oracle = Literal["contract", "backends", "modes"]
Neighbours = Callable[[str], list[Contract]]  # Those of the trial's neighbours, at a precision.

_OF_RESULTS = ("outputs", "shape", "dtype", "mask", "values", "state", "logs")
_OF_VALUES = ("values", "state", "logs")
_EXTREME = {"huge", "tiny", "scaled"}
# After other edits, it is more likely that the reference does not hold than that all are wrong.
_ORDINARY = re.compile(r"size|one|long|values|ties|mask|unknown|chain|spelling:.*|argument:.*")
# How code words a refusal that it means, unlike an error that merely happens to it.
_MEANT = re.compile(
    r"(?i)^(?!.*(object cannot be|supported between|unsupported operand|only (int|length|0-d)))"
    r"(ValueError|TypeError|NotImplementedError|AssertionError|LinAlgError): .*"
    r"(received|expect(ed|s)|must|should|support|invalid|requires|incompatible with|only|"
    r"cannot be|cannot infer|provide|specif|needs to|"
    r"out of range|not allowed|at least|singular|positive definite|converge|infs or)"
)
# No such edit can make a valid call invalid.
_STAYS_VALID = re.compile(r"spelling:(keywords|positions)")
# These leave a call valid if its reference accepts it.
_MILD = re.compile(r"size|one|long|values|ties|zero|mask|chain|spelling:.*")
_PARTICULARS = re.compile(
    r"'[^']*'|\"[^\"]*\"|`[^`]*`|\{\{.*?\}\}|[(\[{<].*?[)\]}>]|\S*\d\S*"
    r"|(?i:\b(bool|half|float|double|int|char|byte|short|long)\b)"
)


@dataclass(frozen=True)
class Suspicion:
    oracle: Oracle
    check: str
    mode: str
    targets: tuple[str, ...]  # The labels of those that do it.
    cause: str
    error: str = ""  # The exception without its numbers, which tells one refusal from another.
    witness: str = ""  # A target that does otherwise, if it takes one to show it.

    @property
    def kind(self) -> tuple[str, ...]:
        return self.oracle, self.check, self.mode, self.error

    def is_like(self, other: Suspicion) -> bool:
        """Between two backends alone, either may count as the odd one."""
        sides = (*self.targets, self.witness) if self.oracle == "backends" else self.targets
        return self.kind == other.kind and other.targets[0] in sides


def suspicions(trial: Trial, verdicts: Sequence[Verdict], near: Neighbours) -> list[Suspicion]:
    """A target's other modes are looked at only if nothing is wrong with its plain one."""
    by_mode = {mode: [x for x in verdicts if x.outcome.mode == mode] for mode in trial.modes}
    plain = by_mode.pop(trial.modes[0])
    found = [*_of_any_call(verdicts), *_refusals(trial, plain)]
    returned = [one for one in plain if _has_returned(one)]
    lacks_kernel = trial.has_reference and all(x.startswith("dtype:") for x in trial.labels)
    if len(returned) < sum(one.is_checked for one in plain) and not lacks_kernel:
        return _joined(found)  # The call may be invalid, and then any result will do.
    wrong = list(_against_contract(trial, returned, near))
    sound = [one for one in returned if all(one.target not in x.targets for x in wrong)]
    if sound:  # Shrinking must not leave the inputs for which the reference holds.
        found += (replace(one, witness=sound[0].target) for one in wrong)
    elif len(returned) == 1 or _outweighs_backends(trial, returned):
        found += wrong
    found += _between_backends(trial, sound)
    for own in by_mode.values():
        both = [(a, b) for a in sound for b in own if a.target == b.target]
        found += _refusals_of_mode(trial, [b for _, b in both])
        both = [(a, b) for a, b in both if _has_returned(b)]
        wrong = list(_against_contract(trial, [b for _, b in both], near))
        both = [(a, b) for a, b in both if all(a.target not in x.targets for x in wrong)]
        found += [*wrong, *_between_modes(trial, both)]
    return _joined(found)


def _has_returned(verdict: Verdict) -> bool:
    return all(part.ending == "returned" for part in verdict.outcome.parts)


def _joined(found: list[Suspicion]) -> list[Suspicion]:
    joined: dict[tuple[str, ...], Suspicion] = {}
    for one in found:
        first = joined.setdefault(one.kind, replace(one, targets=()))
        joined[one.kind] = replace(first, targets=(*first.targets, *one.targets))
    return list(joined.values())


def _suspect(oracle: Oracle, check: str, verdict: Verdict, cause: str) -> Suspicion:
    return Suspicion(oracle, check, verdict.outcome.mode, (verdict.target,), cause)


def _of_any_call(verdicts: Sequence[Verdict]) -> Iterator[Suspicion]:
    seen = set()
    for verdict in verdicts:
        note = verdict.note.partition("\n")[0]
        causes = {x.check: x.cause for x in verdict.failures if x.check in ("inputs", "device")}
        if verdict.status == "crash" and "memory" not in note and "ran short" not in note:
            causes["crash"] = note
        for check, cause in causes.items():
            if (verdict.target, check) not in seen:
                seen.add((verdict.target, check))
                yield _suspect("contract", check, verdict, cause)


def _against_contract(
    trial: Trial, verdicts: Sequence[Verdict], near: Neighbours
) -> Iterator[Suspicion]:
    for verdict in verdicts:
        failures = [(n, x) for n, part in enumerate(verdict.parts) for x in part.failures]
        failures = [(n, x) for n, x in failures if x.check in _OF_RESULTS]
        for n, failure in sorted(failures, key=lambda one: _OF_RESULTS.index(one[1].check)):
            if failure.check not in _OF_VALUES or _is_beyond_rounding(
                trial, verdict, n, failure, near
            ):
                sides = f": expected {failure.expected}, got {failure.got}" * bool(failure.got)
                yield _suspect("contract", failure.check, verdict, failure.cause + sides)
                break


def _is_beyond_rounding(
    trial: Trial, verdict: Verdict, step: int, failure: Failure, near: Neighbours
) -> bool:
    part = verdict.parts[step]
    outcome = next((x for x in part.outcome.others if x.variant == failure.variant), part.outcome)
    dtype, count = rounding.precision(trial, outcome.outputs), len(outcome.outputs)

    def wanted_by(contract: Contract) -> dict[Name, Wanted]:
        expect = contract.cases[0].parts[step].expect
        is_alike = observables.output_count(expect, count) == count
        return observables.wanted_by(expect, part.mode, count * is_alike, False)

    def others(name: Name) -> list[np.ndarray]:
        found = (wanted_by(contract).get(name) for contract in near(dtype))
        return [one.values for one in found if one and one.values is not None]

    # Where the definition of a loss or a layer has no finite value, Keras may clip.
    has_nan = any(x.is_float and np.isnan(x.values).any() for x in trial.arrays.values())
    may_clip = trial.layers or calls.is_paired(trial)
    if may_clip and not has_nan and re.search("nan|inf", failure.expected):
        return False
    observed = observables.of_outcome(outcome, part.terms.expect)
    return any(
        rounding.is_wrong(wanted, got, dtype)
        and rounding.is_wrong(wanted, got, dtype, others(name))
        for name, wanted in wanted_by(verdict.contract).items()
        if name.check("values") == failure.check and (got := observed.get(name))
    )


def _outweighs_backends(trial: Trial, wrong: Sequence[Verdict]) -> bool:
    """Whether to believe a reference that every backend contradicts."""
    failures = [failure for verdict in wrong for failure in verdict.failures]
    if any(one.check in ("outputs", "mask") or "nan" in one.expected for one in failures):
        return False
    return trial.is_general and all(map(_ORDINARY.fullmatch, trial.labels))


def _between_backends(trial: Trial, verdicts: Sequence[Verdict]) -> Iterator[Suspicion]:
    for aspect in _aspects(trial, verdicts):
        camps: list[list[Verdict]] = []
        for verdict in verdicts:
            alike = (camp for camp in camps if not _difference(trial, aspect, camp[0], verdict))
            if camp := next(alike, None):
                camp.append(verdict)
            else:
                camps.append([verdict])
        # Where no two of several agree, the result is random or has no one right value.
        if len(camps) < 2 or (aspect in _OF_VALUES and len(camps) == len(verdicts) > 2):
            continue
        most, *rest = sorted(camps, key=len, reverse=True)
        for verdict in (one for camp in rest for one in camp):
            cause = _difference(trial, aspect, most[0], verdict)
            yield replace(_suspect("backends", aspect, verdict, cause), witness=most[0].target)
        return


def _between_modes(trial: Trial, both: list[tuple[Verdict, Verdict]]) -> Iterator[Suspicion]:
    for plain, other in both if len(trial.steps) == 1 and not trial.steps[0].name else ():
        for aspect in (x for x in _aspects(trial, [plain, other]) if x not in ("state", "logs")):
            if said := _difference(trial, aspect, plain, other):
                yield _suspect("modes", aspect, other, said)
                break


def _aspects(trial: Trial, verdicts: Sequence[Verdict]) -> list[str]:
    """Values are left to the reference. Without one, nothing says how far rounding may go in half
    precision or at extremes. Backends narrow 64 bits by design."""
    shared = set(pairs.shared_aspects(*verdicts)) if verdicts else set()
    outputs = (output for verdict in verdicts for output in verdict.outcome.outputs)
    is_coarse = rounding.precision(trial, outputs) != "float32" or _EXTREME & set(trial.labels)
    shared -= set(_OF_VALUES) if trial.has_reference or is_coarse else set()
    is_wide = any("64" in array.dtype for array in trial.inputs.values())
    shared -= {"dtype"} if is_wide or "given:numbers" in trial.labels else set()
    return [aspect for aspect in _OF_RESULTS if aspect in shared]


def _difference(trial: Trial, aspect: str, a: Verdict, b: Verdict) -> str:
    for x, y in zip(a.parts, b.parts, strict=False):
        is_described = x.case.has_result or aspect in ("state", "logs")
        found = next(pairs.differences(aspect, x, y), None) if is_described else None
        if found and (aspect not in _OF_VALUES or _values_differ(trial, aspect, x, y)):
            left, right = (
                f"in {v.outcome.mode}" if a.target == b.target else f"on {v.target}" for v in (a, b)
            )
            return text.shortened(f"{aspect} {found.right} {right}, against {found.left} {left}")
    return ""


def _values_differ(trial: Trial, aspect: str, a: Verdict, b: Verdict) -> bool:
    dtype = rounding.precision(trial, (*a.outcome.outputs, *b.outcome.outputs))
    xs, ys = (x.observed if aspect == "values" else pairs.left_behind(aspect, x) for x in (a, b))
    tolerance = a.terms.expect.every.tolerance
    return any(
        rounding.is_wrong(replace(Wanted.like(x, y, False), tolerance=tolerance), y, dtype)
        for name, x in xs.items()
        if name.check("values") == aspect and x and (y := ys.get(name))
    )


def _refusals(trial: Trial, verdicts: Sequence[Verdict]) -> Iterator[Suspicion]:
    """In the plain mode. An invalid call may raise, and a valid one must not."""
    able = [one for one in verdicts if one.outcome.ending in ("returned", "raised")]
    if any("setup" in one.failed for one in able):
        return
    refusing = [one for one in able if _raised(one)]
    # One that accepts the call and contradicts the reference is no proof that it is valid.
    accepting = [one for one in able if not {"raises", "shape", "outputs"} & set(one.failed)]
    if accepting:
        yield from (_refusal(one, accepting[0].target) for one in refusing)
    elif len(refusing) == len(able):
        is_valid = all(map(_STAYS_VALID.fullmatch, trial.labels))
        # Alone, a backend has only the reference to say so. If several refuse, they outvote it.
        may_be_valid = len(able) == 1 or all(map(_MILD.fullmatch, trial.labels))
        if is_valid or (
            trial.has_reference and may_be_valid and not any(is_meant(_cause(x)) for x in refusing)
        ):
            yield from map(_refusal, refusing)


def _refusals_of_mode(trial: Trial, verdicts: Sequence[Verdict]) -> Iterator[Suspicion]:
    """Each has accepted the call in the plain mode. A layer may still insist on a known size."""
    has_unknown = any(array.unknown for array in trial.inputs.values())
    for verdict in (one for one in verdicts if _raised(one)):
        if not (verdict.mode.symbolic and has_unknown and is_meant(_cause(verdict))):
            yield _refusal(verdict)


def _raised(verdict: Verdict) -> Outcome | None:
    return next((part for part in verdict.outcome.parts if part.ending == "raised"), None)


def _cause(verdict: Verdict) -> str:
    outcome = _raised(verdict)
    assert outcome
    return text.cause_of(outcome)


def is_meant(cause: str) -> bool:
    return bool(_MEANT.match(cause))


def gist(cause: str) -> str:
    """An exception without what depends on the shapes, dtypes and values at hand."""
    return " ".join(_PARTICULARS.sub("", cause).split()[:8])


def _refusal(verdict: Verdict, witness: str = "") -> Suspicion:
    cause = _cause(verdict)
    found = _suspect("contract", "raises", verdict, text.shortened(cause))
    return replace(found, error=gist(cause), witness=witness)
