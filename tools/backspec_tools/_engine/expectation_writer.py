"""Makes an expectation file say what a run showed."""

from __future__ import annotations

import collections
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path, PurePath
from typing import Any

from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from backspec._judge import text
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec._records import store
from backspec._records.backends import SHIPPED
from backspec._records.contract import Contract
from backspec._records.observation import Observation
from backspec._spec import baselines, expectation_file, reader
from backspec._spec.baselines import Finding
from backspec._spec.expectation_file import Expectations, Listed, with_entries
from backspec_tools._engine import file_lock, pin_blocks, specs, triage
from backspec_tools._engine.entry_list import rewrite
from backspec_tools._engine.triage import Side

Observed = Sequence[tuple[Contract, Sequence[Observation]]]
_Settled = tuple[Side, dict[int, bool]]  # By the position of each entry in force: was it red?
_Scope = tuple[str | None, list[str] | None, baselines.Entry, Side]  # A case, modes, an example.
_EMPTY = "format: 1\nknown: []\n"
_HOW = {"fails", "step", "match", "unstable"}
_WHY = {"because", "cause", "severity", "owner", "issue"}


class _Old(baselines.Entry):
    """An entry that the file has."""

    position: int


def update(path: Path, observed: Observed) -> tuple[int, int]:
    """Returns how many entries were added and removed. An entry that is still true stays as it is
    written, and so does one about a spec, backend or device that did not run."""
    with file_lock.editing(path):
        original = reader.decode(path.read_bytes(), str(path)) if path.exists() else _EMPTY
        old = Expectations(path, original)
        ran = [
            (contract, observation)
            for contract, observations in observed
            for observation in observations
            if any(outcome.ending != "not-run" for outcome in observation.outcomes)
        ]
        settled = [_settled(old, *run, f"{path}:1") for run in ran]
        removed = _removed(old, ran, [one for own in settled for one in own])
        paths, entries = [contract.path for contract, _ in observed], old.entries
        added = [
            _entry(_name(contract.path, paths), *scope, entries)
            for (contract, _), own in zip(ran, settled, strict=True)
            for scope in _scopes([side for side, _ in own], removed)
        ]
        written = pin_blocks.without_pins(original)
        if added or removed:
            written = rewrite(written, path, removed, added)
        pins = _pins(path, Expectations(path, written), old, observed)
        if (written := pin_blocks.with_pins(written, pins)) != original or not path.exists():
            Expectations(path, written)  # What cannot be read again must not replace the file.
            store.write_atomically(path.resolve(), written.encode())
    return len(added), len(removed)


def _settled(
    old: Expectations, contract: Contract, observation: Observation, source: str
) -> list[_Settled]:
    entries, found = list(old.about(contract)), []
    verdicts = list(judge(with_entries(contract, entries), observation))
    for side in triage.sides(contract, verdicts, source):
        in_force = side.verdict.bugs if side.verdict.is_checked else []
        own = [x for x in entries if x.bug in in_force]
        found.append((side, {x.position: side.verdict.red for x in own}))
        if own or (side.verdict.red and side.verdict.is_checked):
            known: list[baselines.Entry] = [
                _Old(bug=None, position=x.position, **x.entry.model_dump(include=_HOW)) for x in own
            ]
            finding = Finding(known=known, replaces=any(x.entry.replaces for x in own))
            # What someone wrote about a failure outlives an entry that no longer fits.
            side.explain([finding] if own else [], [*known, *_by_class(side.judged(None))])
    return found


def _by_class(verdict: Verdict) -> Iterator[baselines.Entry]:
    for part in verdict.parts:
        if "raises" in part.failed and part.outcome.exception:
            match = re.escape(part.outcome.exception[0])
            yield baselines.Entry(bug=None, fails=verdict.failed, match=match)


def _removed(
    old: Expectations, ran: list[tuple[Contract, Observation]], settled: list[_Settled]
) -> dict[int, list[dict[str, Any]]]:
    """By position, the entries that a run refutes or none needs, and what is left of each."""
    tried = {n for _, own in settled for n in own}
    refuted = {n for _, own in settled for n, is_red in own.items() if is_red}
    needed = {n for side, own in settled if side.finding for n in own}
    untrue, targets = refuted | (tried - needed), {(one.backend, one.device) for _, one in ran}
    about = [(x, any(map(x.covers, one.cases))) for one, _ in ran for x in old.about(one)]
    # An entry about a case that is gone is of no use on any target.
    alive = {x.position for x, has_case in about if has_case}
    return {
        x.position: list(_for_other_targets(x, targets)) if x.position in alive else []
        for x, has_case in about
        if x.position in untrue or not has_case
    }


def _pins(
    path: Path, entries: Expectations, earlier: Expectations, observed: Observed
) -> list[str]:
    """Those of the specs that did not run stay."""
    old = [one for own in earlier.pins.values() for one in own]
    by_spec = {
        name: pin_blocks.by_run(
            (case, pin) for spec, cases, pin in old if spec == name for case in cases
        )
        for name in {spec for spec, _, _ in old}
    }
    paths = [contract.path for contract, _ in observed]
    for contract, observations in observed:
        named = (one for one in by_spec if expectation_file.names(one, contract.path))
        listed = with_entries(contract, list(entries.about(contract)))
        name = next(named, None)
        if name is None and not any(entries.about(contract)):
            continue
        pinned = by_spec.setdefault(name or _name(contract.path, paths), {})
        for observation in observations:
            for verdict in judge(listed, observation):
                pin_blocks.renew(pinned, verdict, str(path))
    return [row for name in sorted(by_spec) for row in pin_blocks.rows(by_spec[name], name)]


def _name(path: str, paths: list[str]) -> str:
    """The path as it is on any machine, and longer only where that would name two specs."""
    whole = Path(path).absolute().with_suffix("").parts[1:]
    shortest = len(PurePath(specs.identities([path])[path]).parts) if "specs" in whole else 1
    for length in range(shortest, len(whole) + 1):
        name = "/".join(whole[-length:])
        if sum(expectation_file.names(name, other) for other in paths) == 1:
            return name
    return str(Path(path).resolve())


def _scopes(sides: list[Side], removed: Collection[int]) -> Iterator[_Scope]:
    """The fewest new entries: one for a whole spec or matrix, where all of it fails alike."""
    scopes: dict[str | None, dict[str, list[Side]]] = collections.defaultdict(dict)
    unwritten: dict[tuple[str, str], dict[str, baselines.Entry]] = collections.defaultdict(dict)
    for side in (one for one in sides if one.verdict.outcome.ending != "unsupported"):
        for alias in dict.fromkeys(expectation_file.aliases(side.verdict.case)):
            scopes[alias].setdefault(side.run[1], []).append(side)
        if finding := side.finding:
            for entry in finding.known or [baselines.Entry(bug=None, fails=[])]:
                if not isinstance(entry, _Old) or entry.position in removed:
                    unwritten[side.run][f"{entry!r} {finding.replaces}"] = entry
    for case, by_mode in scopes.items():  # A scope comes before those inside it.
        alike: dict[str, tuple[baselines.Entry, list[str]]] = {}
        for mode, own in by_mode.items():
            for key in [
                x for x in unwritten[own[0].run] if all(x in unwritten[y.run] for y in own)
            ]:
                entry, *_ = [unwritten[side.run].pop(key) for side in own]
                alike.setdefault(key, (entry, []))[1].append(mode)
        for entry, modes in alike.values():
            yield case, modes if len(modes) < len(by_mode) else None, entry, by_mode[modes[0]][0]


def _entry(
    name: str,
    case: str | None,
    modes: list[str] | None,
    entry: baselines.Entry,
    example: Side,
    old: list[Listed],
) -> dict[str, Any]:
    run, unaided = example.observation, example.judged(None)
    when = CommentedMap(backend=run.backend, device=run.device)
    when.update({"mode": modes} if modes else {})
    when.fa.set_flow_style()
    because = unaided.failures[0].cause if unaided.failures else unaided.note.partition("\n")[0]
    because = because if entry.fails else "It passes here, although the spec knows of a bug."
    fields = {"spec": name, "case": case, "when": when, **entry.model_dump(include=_HOW)}
    fields |= {"replaces": example.finding and example.finding.replaces}
    fields |= {"because": text.printable(because)}
    for listed in (x for x in old if isinstance(entry, _Old) and x.position == entry.position):
        fields |= listed.entry.model_dump(include=_WHY)
    return {key: _styled(value) for key, value in fields.items() if value or key == "fails"}


def _styled(value: Any) -> Any:
    """A list is on one line. Text is in quotes, unless the reader is sure to take it for text."""
    if isinstance(value, list):
        value = CommentedSeq(value)
        value.fa.set_flow_style()
    elif isinstance(value, str) and not re.fullmatch(r"[A-Za-z][\w/ .]{4,}[\w.]", value):
        value = DoubleQuotedScalarString(value)
    return value


def _for_other_targets(listed: Listed, ran: set[tuple[str, str]]) -> Iterator[dict[str, Any]]:
    """Changes to an untrue entry's `when` that keep it for the targets which did not run.

    Left open, a device means the CPU, and a backend those that Keras ships, unless the file is
    being kept for a plugin.
    """
    when = listed.entry.when
    backends, devices = ({target[n] for target in ran} for n in (0, 1))
    named = when.backend or (SHIPPED if backends <= set(SHIPPED) else ())
    if others := [name for name in named if name not in backends]:
        yield {"backend": _styled(others)}
    seen = [name for name in named if name in backends] if named else sorted(backends)
    if seen and (others := [name for name in when.device or ["cpu"] if name not in devices]):
        yield {"backend": _styled(seen), "device": _styled(others)}
