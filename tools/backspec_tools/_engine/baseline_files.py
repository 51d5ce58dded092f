"""Writes baselines, and says how two of them differ, bug by bug."""

from __future__ import annotations

import collections
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from backspec._records import store
from backspec._records.contract import Baseline
from backspec._spec import baselines, catalogue
from backspec._spec.baselines import Finding, Header, Scope, Table
from backspec_tools._engine import baseline_runs, file_lock, pin_blocks

Run = tuple[str, str, str]  # A spec, a case and a mode.


@dataclass
class Draft:
    """What a run showed of one baseline."""

    target: Baseline
    versions: dict[str, str]
    findings: dict[Run, Finding | None] = field(default_factory=dict)
    # The cases and modes of each spec that was observed. A finding about any other is dropped.
    alive: dict[str, set[tuple[str, str]]] = field(default_factory=dict)
    missed: set[Run] = field(default_factory=set)  # They were asked for, and did not run.
    results: dict[str, dict[baseline_runs.Run, baseline_runs.Result]] = field(default_factory=dict)


def read(table: Table | None) -> dict[Run, Finding]:
    specs = table.lines if table else {}
    return {(x, *run): one for x in specs if table for run, one in table.findings(x).items()}


def write(draft: Draft, scope: Scope, is_spec: Callable[[str], bool]) -> Path:
    """What the run did not observe stays as it is."""
    file = catalogue.BASELINES / f"{draft.target.name}.jsonl"
    file.parent.mkdir(parents=True, exist_ok=True)
    with file_lock.editing(file):
        old = next((one for one in baselines.tables() if one.file == file), None)
        kept = {
            run: finding
            for run, finding in read(old).items()
            if is_spec(run[0]) and run[1:] in draft.alive.get(run[0], [run[1:]])
        }
        scopes = [one for one in (old.header.observed if old else []) if not _holds(scope, one)]
        scopes += [scope] * (not any(_holds(one, scope) for one in scopes))
        unobserved = _unobserved(draft, old, is_spec)
        header = Header(format=1, versions=draft.versions, observed=scopes, unobserved=unobserved)
        found = {run: one for run, one in (kept | draft.findings).items() if one}
        ran = {x: line for x, (_, line) in old.ran.items() if is_spec(x)} if old else {}
        ran |= {spec: _ran(spec, draft, old, found) for spec in draft.results}
        store.write_atomically(file, dumps(header, found, ran.values()).encode())
    return file


def _ran(spec: str, draft: Draft, old: Table | None, found: dict[Run, Finding]) -> str:
    runs = draft.alive[spec]
    results = (baseline_runs.read(old, spec, runs) if old else {}) | draft.results[spec]
    listed = {run for run in runs if (finding := found.get((spec, *run))) and finding.known}
    return baseline_runs.line(spec, runs, results, listed)


def _unobserved(
    draft: Draft, old: Table | None, is_spec: Callable[[str], bool]
) -> dict[str, dict[str, list[str]]]:
    runs = {run for run in draft.missed if not (old and old.has_observed(*run))}
    for spec, by_mode in old.header.unobserved.items() if old else ():
        earlier = ((case, mode) for mode, cases in by_mode.items() for case in cases)
        runs |= {(spec, *run) for run in earlier if run in draft.alive.get(spec, [run])}
    found: dict[str, dict[str, list[str]]] = {}
    for spec, case, mode in sorted(runs - draft.findings.keys()):
        if is_spec(spec):
            found.setdefault(spec, {}).setdefault(mode, []).append(case)
    return found


def _holds(outer: Scope, inner: Scope) -> bool:
    axes = (outer.specs, inner.specs), (outer.modes, inner.modes), (outer.laws, inner.laws)
    return all(a is None or (b is not None and set(b) <= set(a)) for a, b in axes)


def dumps(header: Header, findings: dict[Run, Finding], ran: Iterable[str]) -> str:
    alike = collections.defaultdict(list)
    for (spec, *run), finding in sorted(findings.items()):
        alike[spec, finding.model_dump_json(exclude_defaults=True)].append(tuple(run))
    rows = (
        json.dumps({"spec": spec, "cases": cases, "modes": modes, **json.loads(finding)})
        for (spec, finding), runs in alike.items()
        for cases, modes in pin_blocks.blocks(runs)
    )
    first = json.dumps(header.model_dump(exclude_defaults=True))
    return "".join(f"{line}\n" for line in (first, *sorted([*rows, *ran])))


@dataclass
class Changes:
    """From some baselines to others, over the runs that both observed."""

    _runs: dict[tuple[str, str], list[tuple[Baseline, Run]]] = field(
        default_factory=lambda: collections.defaultdict(list)
    )  # By a bug's name, and by what became of it there.

    def add(self, old: Sequence[Table], draft: Draft) -> None:
        """Each run is held against the last of `old` that observed it."""
        findings = [read(table) for table in old]
        for run, now in draft.findings.items():
            able = [x for x, table in zip(findings, old, strict=True) if table.has_observed(*run)]
            if not able:
                continue
            then = able[-1].get(run)
            names, earlier = ({x.bug or "" for x in y.known} if y else set() for y in (now, then))
            is_other = now != then and "" in names
            for name in names - earlier | {""} if is_other else names - earlier:
                self._runs[name, "new"].append((draft.target, run))
            for name in earlier:
                fate = "same" if name in names and not (is_other and not name) else "fixed"
                fate = "changed" if fate == "fixed" and is_other else fate
                self._runs[name, fate].append((draft.target, run))

    def lines(self) -> Iterator[str]:
        """One for each bug, and then one for each spec with a failure that has no name."""
        found = []
        for name in {name for name, _ in self._runs} - {""}:
            fates = {fate for other, fate in self._runs if other == name}
            for fate in fates - {"same"}:
                is_whole = fates == {fate}
                word = _WORDS[fate][is_whole]
                found.append((list(_WORDS).index(fate), word, name, self._runs[name, fate]))
        for _, word, name, runs in sorted(found, key=lambda one: one[:3]):
            yield f"{word} {name}: {_extent(runs)}"
        if runs := self._runs.get(("", "fixed"), []):
            yield f"FIXED what was never triaged: {_extent(runs)}"
        by_spec = collections.defaultdict(list)
        for one in self._runs.get(("", "new"), []):
            by_spec[one[1][0]].append(one)
        yield from (f"NOT TRIAGED {_extent(by_spec[spec])}" for spec in sorted(by_spec))


# For some of a bug's runs, and for all of them.
_WORDS = {
    "new": ("WIDER", "NEW"),
    "changed": ("CHANGED", "CHANGED"),
    "fixed": ("PARTLY FIXED", "FIXED"),
}


def _extent(runs: list[tuple[Baseline, Run]]) -> str:
    specs = sorted({run[0] for _, run in runs})
    where = specs[0] + f" and {len(specs) - 1} more" * bool(specs[1:])
    targets = sorted({f"{one.backend}/{one.device}".removesuffix("/cpu") for one, _ in runs})
    return f"{where}, {len(runs)} run{'s' * bool(runs[1:])} on {', '.join(targets)}"
