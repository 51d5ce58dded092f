"""Reads the baselines, each of which says what one release of Keras does on a backend and device.

A file has a header, and then a line for each way in which some cases of a spec fail. It is JSON
and not YAML because every spec's contract reads every baseline.
"""

from __future__ import annotations

import collections
import dataclasses
import functools
import json
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from backspec._records import backends
from backspec._records.contract import (
    Baseline,
    CaseContract,
    Condition,
    Contract,
    KnownBug,
    Pin,
    law_of,
)
from backspec._records.modes import MODES
from backspec._spec import bugs, catalogue, model, pins, validation
from backspec._spec.errors import Place, SpecError, unknown

NOT_TRIAGED = "Not triaged: no bug's record has this failure."
_DEVICE = "|".join([r"cpu@[\w.+]+", *backends.DEVICES])
_PATH = re.compile(rf"(\d+\.\d+\.\d+)/(\w[\w.-]*)-({_DEVICE})\.jsonl")
_BUG = re.compile(r'"bug"\s*:\s*"([^"]+)"')
Modes = tuple[str, ...]


class Scope(model.Section):
    """What one `update` observed. `specs` or `modes` that is left out means all."""

    specs: list[str] | None = None
    modes: list[model.Mode] | None = None
    laws: list[str] = Field(default=[])

    def has(self, spec: str, case: str, mode: str) -> bool:
        axes = (mode, self.modes), (spec, self.specs), (law_of(case), ["", *self.laws])
        return all(some is None or x in some for x, some in axes)


class Header(model.Section):
    format: Literal[1]
    versions: dict[str, str]
    observed: list[Scope]
    unobserved: dict[str, dict[model.Mode, list[str]]] = Field(default={})  # Cases, by spec.


class Entry(model.Section):
    bug: model.Cause | None  # None until it is triaged.
    fails: model.AnyChecks
    step: str | None = None
    match: model.Regex | None = None
    unstable: bool = False


class Symptom(model.Section):
    of: str
    says: str | None = None
    at: model.Positions | None = None
    gives: str | None = None  # With commas between them. In text, as JSON has no NaN.

    def values(self, place: Place) -> list[Any] | None:
        if (text := self.gives) is None:
            return None
        text = text if '"' in text else text.replace("nan", "NaN").replace("inf", "Infinity")
        try:
            return list(json.loads(f"[{text}]"))
        except ValueError:
            raise place.error("gives: expected values with commas between them") from None


class Finding(model.Section):
    """What one case does in one mode."""

    known: list[Entry]
    replaces: bool = False  # Whether the spec's own entries are set aside.
    pins: list[Symptom] = Field(default=[])

    def as_bugs(
        self, source: str, backend: str, modes: Modes, is_shared: Callable[[Entry], bool]
    ) -> Iterator[KnownBug]:
        # A finding with no entry says that the spec's own do not hold.
        for entry in self.known or [Entry(bug=None, fails=[])]:
            record = bugs.named(entry.bug) if entry.bug else None
            yield KnownBug(
                when=Condition((backend,), None, modes),
                fails=tuple(entry.fails),
                because=record.because if record else NOT_TRIAGED,
                source=source,
                match=entry.match,
                issues=tuple(record.issue or ()) if record else (),
                replaces=self.replaces,
                step=entry.step or "",
                is_unstable=entry.unstable,
                cause=entry.bug or "",
                severity=record.severity if record else "",
                owner=record.owner if record else "",
                is_shared=bool(record) and is_shared(entry),
            )

    def as_pins(self, source: str, backend: str, modes: Modes) -> Iterator[Pin]:
        place = Place(source, {})
        for one in self.pins:
            read = pins.symptom(one.of, one.says, one.at, one.values(place), place)
            yield Pin((backend,), modes, read, source)


class _Row(Finding):
    spec: str
    cases: list[str]
    modes: list[model.Mode]


Findings = dict[tuple[str, str], Finding]  # Of one spec, by case and mode.


@dataclass(frozen=True)
class Table:
    """One baseline's file."""

    target: Baseline  # With no modes.
    header: Header
    lines: dict[str, list[tuple[int, str]]]  # By spec, each with its number.
    ran: dict[str, tuple[int, str]]  # Each spec's line about all of its runs. No verdict needs it.

    @property
    def file(self) -> Path:
        return catalogue.BASELINES / f"{self.target.name}.jsonl"

    @functools.cached_property
    def shown(self) -> str:
        return catalogue.shown(self.file)

    def modes(self, spec: str) -> set[str]:
        """Those in which it has observed that spec."""
        scopes = (one for one in self.header.observed if one.specs is None or spec in one.specs)
        return {mode for one in scopes for mode in (MODES if one.modes is None else one.modes)}

    def about(self, spec: str, runs: Collection[tuple[str, str]]) -> Baseline:
        """`runs` are the spec's cases, each with one of its modes."""
        versions, modes = self.header.versions, self.modes(spec) & {mode for _, mode in runs}
        missed = (x for x in sorted(runs) if x[1] in modes and not self.has_observed(spec, *x))
        return dataclasses.replace(
            self.target,
            modes=tuple(sorted(modes)),
            gpu=versions.get("gpu", ""),
            framework=versions.get(self.target.backend, "") if "gpu" in versions else "",
            unobserved=tuple(missed),
        )

    def header_about(self, spec: str) -> object:
        scopes = [(x.modes, x.laws) for x in self.header.observed if spec in (x.specs or [spec])]
        return self.target, self.header.versions, scopes, self.header.unobserved.get(spec)

    def has_observed(self, spec: str, case: str, mode: str) -> bool:
        missed = self.header.unobserved.get(spec, {}).get(mode, ())
        return case not in missed and any(one.has(spec, case, mode) for one in self.header.observed)

    def findings(self, spec: str) -> Findings:
        found: Findings = {}
        for number, line in self.lines.get(spec, ()):
            place = Place(self.shown, {(): number})
            row = validation.check(_Row, json.loads(line), place)
            for name in {entry.bug for entry in row.known if entry.bug} - bugs.names():
                raise place.error(unknown("bug", name, bugs.names()))
            finding = Finding(known=row.known, replaces=row.replaces, pins=row.pins)
            for symptom in row.pins:
                symptom.values(place)
            found |= {(case, mode): finding for case in row.cases for mode in row.modes}
        return found


def tables() -> list[Table]:
    """The earliest release first."""
    files = catalogue.BASELINES.glob("*/*.jsonl")
    found = (_table(file, file.stat().st_mtime_ns, file.stat().st_size) for file in files)
    return sorted(found, key=lambda table: (table.target.numbers, table.target.name))


@functools.cache
def _table(file: Path, *state: int) -> Table:
    """`state` is there for the cache's key."""
    shown, named = catalogue.shown(file), _PATH.fullmatch(f"{file.parent.name}/{file.name}")
    if not named:
        raise SpecError(f"{shown}: expected a name such as 3.16.0/jax-cpu.jsonl")
    header, lines, ran = None, collections.defaultdict(list), {}
    for number, line in enumerate(file.read_text("utf-8", "replace").split("\n"), 1):
        place = Place(shown, {(): number})
        try:
            row = json.loads(line) if line.strip() else {}
        except ValueError:
            raise place.error("this is not JSON") from None
        if header is None:
            header = validation.check(Header, row, place)
        elif isinstance(row, dict) and isinstance(row.get("spec"), str):
            if "ran" in row:
                ran[row["spec"]] = number, line
            else:
                lines[row["spec"]].append((number, line))
        elif line.strip():
            raise place.error("the key 'spec' is required")
    assert header
    return Table(Baseline(named[1], named[2], named[3]), header, dict(lines), ran)


def state_of(spec: Path) -> list[object]:
    """All of the baselines and the records that a spec's contract depends on."""
    name = catalogue.name_of(spec) or ""
    found = [
        (one.header_about(name), [line for _, line in one.lines.get(name, ())])
        for one in (tables() if name else ())
    ]
    named = {x for _, lines in found for line in lines for x in _BUG.findall(line)} & bugs.names()
    return [*found, *((catalogue.BUGS / f"{bug}.yaml").read_bytes() for bug in sorted(named))]


def applied_to(contract: Contract, spec: Path) -> Contract:
    """With what every baseline says of it, if it is in the catalogue. The judge picks one."""
    if (name := catalogue.name_of(spec)) is None:
        return contract
    runs = {(case.name, mode) for case in contract.cases for mode in case.modes}
    found, warnings = {}, []
    for table in tables():
        if (baseline := table.about(name, runs)).modes:
            own = found[baseline] = table.findings(name)
            for case, mode in sorted(own.keys() - runs)[:1]:
                gone = f"{table.target.source} has the case {case} in {mode}, which is gone"
                warnings.append(f"{contract.path}:1: {gone}; run `backspec update` on this spec")
    contract = dataclasses.replace(contract, warnings=(*contract.warnings, *warnings))
    return with_findings(contract, found)


def with_findings(contract: Contract, found: dict[Baseline, Findings]) -> Contract:
    """In place of those that it has."""
    cases = []
    for case in contract.cases:
        known = tuple(bug for bug in case.known if not bug.is_in_baseline)
        pinned = tuple(pin for pin in case.pins if not pin.source.startswith(Baseline.PREFIX))
        for baseline, findings in found.items():
            for finding, modes in _by_finding(case, findings):
                is_shared = functools.partial(_is_shared, found, baseline, case.name, modes)
                known += (*finding.as_bugs(baseline.source, baseline.backend, modes, is_shared),)
                pinned += (*finding.as_pins(baseline.source, baseline.backend, modes),)
        cases.append(dataclasses.replace(case, known=known, pins=pinned))
    return dataclasses.replace(contract, cases=tuple(cases), baselines=tuple(found))


def _by_finding(case: CaseContract, findings: Findings) -> Iterator[tuple[Finding, Modes]]:
    own = {mode: findings[case.name, mode] for mode in case.modes if (case.name, mode) in findings}
    for finding in {id(one): one for one in own.values()}.values():
        yield finding, tuple(mode for mode, one in own.items() if one is finding)


def _is_shared(
    found: dict[Baseline, Findings], own: Baseline, case: str, modes: Modes, entry: Entry
) -> bool:
    """Whether each of Keras's backends that has the modes fails so on its CPU."""
    on_cpus = {x.backend: x for x in found if (x.release, x.device) == (own.release, "cpu")}
    for backend in map(backends.named, backends.SHIPPED):
        for mode in (MODES[name] for name in modes):
            if (mode.compiled or mode.trains) and not backend.compiler:  # numpy does neither.
                continue
            findings = found[on_cpus[backend.name]] if backend.name in on_cpus else {}
            its = findings[case, mode.name].known if (case, mode.name) in findings else []
            if all((one.bug, one.fails) != (entry.bug, entry.fails) for one in its):
                return False
    return True
