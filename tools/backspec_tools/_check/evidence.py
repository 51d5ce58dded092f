"""Writes a finding as a contract, which `repro` can turn into a script.

Its expected values are the other side's. So the script shows a difference, and not who is right.
"""

from __future__ import annotations

import dataclasses

import numpy as np

from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec._records.contract import (
    OF_OUTPUTS,
    CaseContract,
    Clauses,
    Contract,
    Derivative,
    Expectation,
    Mask,
    Tolerance,
)
from backspec._records.observation import Observation, Output
from backspec._records.plan import CasePlan
from backspec_tools._check import findings
from backspec_tools._check.findings import Evidence, Finding

_MOST_ELEMENTS = 200_000  # A script holds the inputs and the weights as text.


def why_no_script(finding: Finding) -> str | None:
    if finding.evidence is None:
        return "it takes more than one run"
    case = finding.evidence.case
    arrays = [*case.layers[0].weights, *(x.values for x in case.inputs.values())]
    return "the model is too large" if sum(x.size for x in arrays) > _MOST_ELEMENTS else None


def as_verdict(finding: Finding, subject: str) -> tuple[Verdict, CasePlan]:
    evidence = finding.evidence
    assert evidence
    mode, target = evidence.outcome.mode, finding.target
    case = dataclasses.replace(evidence.case, modes=(mode,), fillings={})
    expect = _expectation(evidence)
    compare = OF_OUTPUTS if expect.outputs is not None else ()
    what = findings.cause(evidence.first[0]) if evidence.first else "it raises"
    title = (
        f"{subject} gives what {finding.against or 'it should'} gives. backspec check found: {what}"
    )
    contract = Contract(
        subject, subject, title, (CaseContract(case.name, case.call, 1, (mode,), expect, compare),)
    )
    others = evidence.outcome.others if mode == "grad" else ()
    outcome = dataclasses.replace(evidence.outcome, others=others)
    observation = Observation(target.backend, target.device, {}, (outcome,))
    return next(judge(contract, observation)), case


def _expectation(evidence: Evidence) -> Expectation:
    if not evidence.first:
        return Expectation()
    (difference,), others = evidence.first, evidence.others
    other = others.get(difference.of)
    tolerance = None
    if other and other.values is not None and evidence.margins and difference.aspect == "values":
        # What is apart as a whole is also that far apart at some position.
        tolerance = Tolerance(1e-12, evidence.margins.allowed(difference.of, other.values))
    elif difference.gap and difference.gap.worst.error:
        tolerance = Tolerance(1e-12, min(difference.gap.worst.error / 2, 1e30))
    if evidence.outcome.mode == "grad" and other and other.values is not None:
        return Expectation(
            Clauses(tolerance=tolerance),
            grad={difference.of: other.values * 0},
            derivatives={difference.of: Derivative(weighted=other.values)},
        )
    outputs: list[Clauses] = []
    for name, one in others.items():
        if evidence.case.name != "default":  # A trial gives each result's name before it.
            outputs.append(Clauses(values=np.asarray(name)) if name == difference.of else Clauses())
        outputs.append(_clauses(one, difference.aspect, tolerance) if one is other else Clauses())
    return Expectation(outputs=tuple(outputs))


def _clauses(other: Output, aspect: str, tolerance: Tolerance | None) -> Clauses:
    if aspect == "mask":
        return Clauses(mask=Mask(other.mask.values if other.mask else None))
    if aspect == "dtype":
        return Clauses(dtype=other.dtype)
    is_shape = aspect in ("shape", "unknown size")
    return (
        Clauses(shape=other.shape)
        if is_shape
        else Clauses(values=other.values, tolerance=tolerance)
    )
