"""Verdicts and comparisons as the rows that `--json` writes."""

from __future__ import annotations

import dataclasses
import math
from typing import Any

from pydantic import BaseModel, ConfigDict

from backspec._judge import diff, messages, origins
from backspec._judge.checks import Failure
from backspec._judge.compare import Difference
from backspec._judge.verdict import RED, Status, Verdict


class Row(BaseModel):
    """It keeps the keys that a later release adds, and writes only those that it was given."""

    model_config = ConfigDict(extra="allow", strict=True, frozen=True, defer_build=True)


class FailureRow(Row):
    check: str = ""
    cause: str
    expected: str = ""
    got: str = ""
    step: str = ""
    # These three are there if it is about an exception.
    message: str = ""
    frame: str = ""
    traceback: str = ""

    @classmethod
    def of(cls, failure: Failure, verdict: Verdict) -> FailureRow:
        said = {key: getattr(failure, key) for key in ("check", "cause", "expected", "got", "step")}
        if raised := failure.raised:
            said["message"] = origins.message(raised)
            said["frame"] = origins.frame(verdict.contract, raised)
            said["traceback"] = origins.traceback(verdict.contract, verdict.focus.case, raised)
        return cls(**said)


class VerdictRow(Row):
    spec: str
    path: str
    case: str
    backend: str
    device: str
    mode: str
    status: Status
    failed: list[str]
    failures: list[FailureRow] = []
    checked: bool | None = None  # An `unsupported` mode may still have been checked in part.
    note: str = ""
    devices: list[str] = []
    compiler: str | None = None
    graph_breaks: int = 0
    versions: dict[str, str] = {}
    baseline: str | None = None
    bugs: list[str] = []  # The names of those that are listed for it.
    listed_for_cpu: bool | None = None  # Of a GPU's known failure.

    @classmethod
    def of(cls, verdict: Verdict) -> VerdictRow:
        observation, outcome = verdict.observation, verdict.outcome
        of_a_gpu: dict[str, Any] = {}
        if verdict.status == "known" and observation.device != "cpu":
            of_a_gpu["listed_for_cpu"] = verdict.is_listed_for_the_cpu
        return cls(
            **_subject(verdict),
            **of_a_gpu,
            backend=observation.backend,
            device=observation.device,
            status=verdict.status,
            failed=verdict.failed,
            failures=[FailureRow.of(failure, verdict) for failure in verdict.failures],
            checked=verdict.is_checked,
            note=verdict.note,
            devices=list(outcome.devices),
            compiler=outcome.compiler,
            graph_breaks=outcome.graph_breaks,
            versions=observation.versions,
            baseline=str(verdict.baseline) if verdict.baseline else None,
            bugs=sorted({bug.cause for bug in verdict.bugs if bug.cause}),
        )

    @property
    def label(self) -> str:
        return f"{self.backend}/{self.device}"

    @property
    def red(self) -> bool:
        return self.status in RED


class ComparisonRow(Row):
    spec: str
    path: str
    case: str
    mode: str
    backend: str | None = None
    device: str | None = None
    step: str | None = None
    status: diff.Status
    aspects: list[str]
    change: str | None = None
    sides: list[str] = []
    breaking: list[str] = []
    differences: list[dict[str, Any]] = []

    @classmethod
    def of(cls, comparison: diff.Comparison) -> ComparisonRow:
        last = comparison.sides[-1]
        optional: dict[str, Any] = {"change": messages.change(comparison), "step": last.case.step}
        if comparison.across != "backends":
            optional |= {"backend": last.observation.backend, "device": last.observation.device}
        return cls(
            **_subject(last),
            **{key: value for key, value in optional.items() if value},
            status=comparison.status,
            aspects=list(comparison.aspects),
            sides=comparison.labels,
            breaking=comparison.breaking,
            differences=[
                {"between": [left, right], **difference_row(difference)}
                for left, right, difference in comparison.differences()
            ],
        )

    @property
    def red(self) -> bool:
        return self.status in diff.RED


def difference_row(difference: Difference) -> dict[str, Any]:
    def finite(fields: list[tuple[str, Any]]) -> dict[str, Any]:
        return {name: None if value == math.inf else value for name, value in fields}  # For JSON.

    return dataclasses.asdict(difference, dict_factory=finite)


def _subject(verdict: Verdict) -> dict[str, Any]:
    spec, case = verdict.contract, verdict.case
    return {"spec": spec.name, "path": spec.path, "case": case.name, "mode": verdict.outcome.mode}
