"""What the scoreboard shows: each baseline's result for each run of the catalogue."""

from __future__ import annotations

import dataclasses
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from backspec._judge.text import printable
from backspec._records import backends
from backspec._records.plan import CasePlan
from backspec._spec import baselines, bugs, catalogue, keras_api, symbols
from backspec._spec.baselines import Finding, Table
from backspec_tools._catalogue import causes, uses
from backspec_tools._engine import baseline_runs, specs
from backspec_tools._engine.specs import Spec
from backspec_tools._score import shares

_SOME_BACKENDS = "some backends only"  # The kind of a run that `shares` leaves out.
_WAIVED = "the spec lets this backend refuse the call"


class _Outcome(NamedTuple):
    standing: shares.Standing | Literal["others"]  # The case is for other backends.
    bugs: tuple[str, ...] = ()  # An empty name stands for a failure with no record.
    says: str = ""  # What that failure is, or why the run is unsupported.


def data(given: Sequence[Spec]) -> dict[str, Any] | None:
    """`given` are whole specs of the catalogue. A run is known by its place among all of theirs."""
    tables = sorted(baselines.tables(), key=_order)
    if not (given and tables):
        return None
    named = {catalogue.name_of(Path(x.contract.path)) or "": x.without_laws for x in given}
    # Few outcomes differ, so a column holds their numbers. 0 is a run that it did not observe.
    numbers: dict[_Outcome | None, int] = {None: 0}
    columns = [
        _column(table)
        | {
            "outcomes": [
                numbers.setdefault(one, len(numbers))
                for name, spec in named.items()
                for one in _outcomes(table, name, spec)
            ]
        }
        for table in tables
    ]
    names = sorted({name for one in numbers if one for name in one.bugs if name})
    return {
        "columns": columns,
        "outcomes": [one and one._asdict() for one in numbers],
        "specs": [_spec(name, spec) for name, spec in named.items()],
        "inCatalogue": len(specs.find([specs.CATALOGUE])),
        "pinned": keras_api.pinned_release(),
        "symbols": [symbol.names for symbol in symbols.public_symbols()],
        "bugs": list(map(_bug, names)),
        "scored": shares.SCORED_KINDS,
        "unscored": [shares.REFUSALS, shares.KERAS_ALONE, _SOME_BACKENDS],
        "labelled": causes.MODEL_LABELLED,
    }


def _order(table: Table) -> tuple[object, ...]:
    target, listed = table.target, list(backends.BACKENDS)
    rank = listed.index(target.backend) if target.backend in listed else len(listed)
    return [-number for number in target.numbers], target.device, rank, target.backend


def _column(table: Table) -> dict[str, Any]:
    target, versions = table.target, table.header.versions
    framework = f"{target.backend} {versions.get(target.backend, '')}".strip()
    return {
        "name": target.name,
        "release": target.release,
        "backend": target.backend,
        "device": target.device,
        "ranOn": printable(", ".join(filter(None, [framework, versions.get("gpu")]))),
    }


def _outcomes(table: Table, name: str, spec: Spec) -> Iterator[_Outcome | None]:
    results, findings = baseline_runs.read(table, name, spec.runs), table.findings(name)
    for plan, case in zip(spec.plan.cases, spec.contract.cases, strict=True):
        is_for_others = plan.backends and table.target.backend not in plan.backends
        for mode in case.modes:
            result = results.get((case.name, mode))
            if is_for_others:
                yield _Outcome("others")
            elif not result:
                yield None
            else:
                standing = shares.of_result(table, case, mode, result)
                if result.status == "fail":
                    yield _failure(standing, findings.get((case.name, mode)))
                else:
                    reason = result.reason or _WAIVED * (standing == "unsupported")
                    yield _Outcome(standing, says=printable(reason))


def _failure(standing: shares.Standing, finding: Finding | None) -> _Outcome:
    if not (finding and finding.known):
        return _Outcome(standing, ("",), "The baseline has no line for it. Run it to see why.")
    names = tuple(dict.fromkeys(entry.bug or "" for entry in finding.known))
    if all(names):
        return _Outcome(standing, names)
    checks = ", ".join(check for one in finding.known if not one.bug for check in one.fails)
    raised = (pin.says for pin in finding.pins if pin.says and "raises" in pin.of)
    says = next(raised, f"It fails the check on {checks}.")
    return _Outcome(standing, names, printable(textwrap.shorten(says, 200)))


def _spec(name: str, spec: Spec) -> dict[str, Any]:
    kinds = {(run.case, run.mode): run.kind for run, _, _ in shares.runs(spec)}
    return {
        "name": printable(name),
        "title": printable(spec.contract.title),
        "subjects": [symbol.name for symbol in uses.subjects_of(name)],
        "cases": [
            {
                "name": printable(plan.name),
                "symbols": sorted(symbol.name for symbol in uses.used_by(_alone(plan))),
                "runs": [(x, kinds.get((plan.name, x), _SOME_BACKENDS)) for x in plan.modes],
            }
            for plan in spec.plan.cases
        ],
    }


def _alone(case: CasePlan) -> CasePlan:
    """A spec's Python serves all of its cases, so a symbol in it says nothing of any one."""
    return dataclasses.replace(case, python="", writing=case.writing and _alone(case.writing))


def _bug(name: str) -> dict[str, Any]:
    record = bugs.named(name)
    return {
        "name": name,
        **record.model_dump(include={"title", "severity", "silent", "owner", "since", "symbols"}),
        **record.model_dump(include={"because", "workaround", "place"}),
        "isRegression": bool(record.held_in),
        "isShared": shares.is_shared(name),
        "reports": record.issue or [],
    }
