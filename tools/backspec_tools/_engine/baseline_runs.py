"""The line of a baseline that says what became of each run of a spec.

The other lines list only failures. Without this one, a run that was unsupported, or a case that was
added later, could not be told from a pass. The laws' cases count in no share, and are left out.
"""

from __future__ import annotations

import collections
import json
import zlib
from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from pydantic import Field

from backspec._judge.verdict import Verdict
from backspec._records.contract import law_of
from backspec._spec import model, validation
from backspec._spec.baselines import Table
from backspec._spec.errors import Place

Run = tuple[str, str]  # A case and a mode.


class Result(NamedTuple):
    status: Literal["pass", "fail", "unsupported"]
    reason: str = ""  # Why it is unsupported.


class _Ran(model.Section):
    """A case that is named neither here nor in a line with `known` has passed."""

    modes: list[model.Mode]
    cases: str  # A checksum of their names.
    unsupported: dict[str, list[str] | Literal["all"]] = Field(default={})  # By the reason.
    unobserved: list[str] = Field(default=[])
    failed: list[str] = Field(default=[])  # Such as those that the spec's own entries list.


class _Row(model.Section):
    spec: str
    ran: list[_Ran]


def result_of(verdict: Verdict) -> Result:
    if verdict.status == "unsupported":
        # Modes that lack the same thing then share their words.
        reason = verdict.note.replace(f"no {verdict.mode.name} mode", "no such mode")
        return Result("unsupported", reason)
    return Result("fail" if verdict.breaks_contract or verdict.has_known_bug else "pass")


def read(table: Table, spec: str, runs: Collection[Run]) -> dict[Run, Result]:
    """`runs` are all that the spec has today. The result has those that the baseline observed."""
    cases = _by_mode(runs)
    found: dict[Run, Result] = {}
    for ran, mode in ((one, mode) for one in _stored(table, spec) for mode in one.modes):
        # Once its cases have changed, nothing says which of them were there.
        if ran.cases == _checksum(cases[mode]):
            own = dict.fromkeys(cases[mode], Result("pass"))
            own |= dict.fromkeys(ran.failed, Result("fail"))
            for reason, names in ran.unsupported.items():
                own |= dict.fromkeys(
                    own if names == "all" else names, Result("unsupported", reason)
                )
            found |= {(case, mode): own[case] for case in cases[mode] - set(ran.unobserved)}
    listed = (run for run, finding in table.findings(spec).items() if finding.known)
    return found | {run: Result("fail") for run in listed if run in runs}


def line(
    spec: str, runs: Collection[Run], results: Mapping[Run, Result], listed: Collection[Run]
) -> str:
    """`listed` are the runs whose failures have lines of their own."""
    alike = collections.defaultdict(list)
    for mode, cases in sorted(_by_mode(runs).items()):
        named = collections.defaultdict(list)
        for case in sorted(cases):
            named[results.get((case, mode))].append(case)
        if len(named.get(None, ())) == len(cases):
            continue
        ran = _Ran(
            modes=[],
            cases=_checksum(cases),
            unsupported={
                one.reason: "all" if len(names) == len(cases) else names
                for one, names in named.items()
                if one and one.status == "unsupported"
            },
            unobserved=named[None],
            failed=[case for case in named[Result("fail")] if (case, mode) not in listed],
        )
        alike[ran.model_dump_json(exclude_defaults=True)].append(mode)
    ran_rows = [json.loads(text) | {"modes": modes} for text, modes in alike.items()]
    return json.dumps({"spec": spec, "ran": ran_rows})


def _stored(table: Table, spec: str) -> list[_Ran]:
    if spec not in table.ran:
        return []
    number, text = table.ran[spec]
    return validation.check(_Row, json.loads(text), Place(table.shown, {(): number})).ran


def _by_mode(runs: Collection[Run]) -> dict[str, set[str]]:
    cases = collections.defaultdict(set)
    for case, mode in runs:
        if not law_of(case):
            cases[mode].add(case)
    return cases


def _checksum(cases: Collection[str]) -> str:
    return f"{zlib.crc32(json.dumps(sorted(cases)).encode()):08x}"
