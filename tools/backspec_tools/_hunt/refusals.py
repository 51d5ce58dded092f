"""Tells an invalid call, which may raise, from a valid one, which must not."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from backspec._judge import text
from backspec._judge.verdict import Verdict
from backspec._records.observation import Outcome
from backspec_tools._hunt.suspicion import Suspicion
from backspec_tools._hunt.trial import Trial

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
_ORDINARY = re.compile(r"size|one|long|values|ties|zero|mask|chain|spelling:.*")
_PARTICULARS = re.compile(
    r"'[^']*'|\"[^\"]*\"|`[^`]*`|\{\{.*?\}\}|[(\[{<].*?[)\]}>]|\S*\d\S*"
    r"|(?i:\b(bool|half|float|double|int|char|byte|short|long)\b)"
)


def in_plain_mode(trial: Trial, verdicts: Sequence[Verdict]) -> Iterator[Suspicion]:
    able = [one for one in verdicts if one.outcome.ending in ("returned", "raised")]
    if any("setup" in one.failed for one in able):
        return
    refusing = [one for one in able if _raised(one)]
    # One that accepts the call and contradicts the reference is no proof that it is valid.
    accepting = [one for one in able if not {"raises", "shape", "outputs"} & set(one.failed)]
    if accepting:
        yield from (_suspect(one, accepting[0].target) for one in refusing)
    elif len(refusing) == len(able):
        is_valid = all(map(_STAYS_VALID.fullmatch, trial.labels))
        # Alone, a backend has only the reference to say so. If several refuse, they outvote it.
        may_be_valid = len(able) == 1 or all(map(_ORDINARY.fullmatch, trial.labels))
        if is_valid or (
            trial.has_reference and may_be_valid and not any(is_meant(_cause(x)) for x in refusing)
        ):
            yield from map(_suspect, refusing)


def in_other_mode(trial: Trial, verdicts: Sequence[Verdict]) -> Iterator[Suspicion]:
    """Each has accepted the call in the plain mode. A layer may still insist on a known size."""
    has_unknown = any(array.unknown for array in trial.inputs.values())
    for verdict in (one for one in verdicts if _raised(one)):
        if not (verdict.mode.symbolic and has_unknown and is_meant(_cause(verdict))):
            yield _suspect(verdict)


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


def _suspect(verdict: Verdict, witness: str = "") -> Suspicion:
    cause, where = _cause(verdict), (verdict.outcome.mode, (verdict.target,))
    return Suspicion("contract", "raises", *where, text.shortened(cause), gist(cause), witness)
