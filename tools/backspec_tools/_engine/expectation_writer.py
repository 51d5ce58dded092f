"""Makes an expectation file say what a run showed."""

from __future__ import annotations

import collections
import dataclasses
import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from typing import Any

from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from backspec._judge import terms, text
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec._records import store
from backspec._records.backends import SHIPPED
from backspec._records.contract import Contract
from backspec._records.observation import Observation
from backspec._spec import expectation_file, reader
from backspec._spec.expectation_file import Expectations, Listed, with_entries
from backspec_tools._engine import file_lock, pin_blocks, specs
from backspec_tools._engine.entry_list import rewrite

Observed = Sequence[tuple[Contract, Sequence[Observation]]]


@dataclasses.dataclass(frozen=True)
class _Signature:
    """How a case fails."""

    fails: tuple[str, ...]
    match: str | None
    replaces: bool


def update(path: Path, observed: Observed) -> tuple[int, int]:
    """Returns how many entries were added and removed. An entry that is still true stays as it is
    written, and so does one about a spec, backend or device that did not run."""
    with file_lock.editing(path):
        return _update(path, observed)


def _update(path: Path, observed: Observed) -> tuple[int, int]:
    expectations = Expectations(path) if path.exists() else None
    original = (
        reader.decode(path.read_bytes(), str(path)) if expectations else "format: 1\nknown: []\n"
    )
    runs = [
        (contract, list(expectations.about(contract)) if expectations else [], observation)
        for contract, observations in observed
        for observation in observations
        if any(outcome.ending != "not-run" for outcome in observation.outcomes)
    ]
    removed: dict[int, Listed] = {}
    # Entries add up, so taking one away can falsify another.
    while more := {x.position: x for run in runs for x in _false_entries(*run, removed)}:
        removed |= more
    paths = [contract.path for contract, _ in observed]
    added: list[CommentedMap] = []
    for contract, entries, observation in runs:
        kept = [listed for listed in entries if listed.position not in removed]
        gone = [listed for listed in entries if listed.position in removed]
        verdicts = list(judge(with_entries(contract, kept), observation))
        if any(verdict.red for verdict in verdicts):
            added += _entries(_name(contract.path, paths), verdicts, gone)
    written = pin_blocks.without_pins(original)
    if added or removed:
        ran = {(observation.backend, observation.device) for *_, observation in runs}
        # An entry about a case that is gone is of no use on any target.
        alive = {
            x.position for c, entries, _ in runs for x in entries if any(map(x.covers, c.cases))
        }
        rests = {
            n: list(_for_other_targets(x, ran)) if n in alive else [] for n, x in removed.items()
        }
        written = rewrite(written, path, rests, added)
    pins = _pins(path, Expectations(path, written), expectations, observed)
    if (written := pin_blocks.with_pins(written, pins)) != original or not expectations:
        Expectations(path, written)  # What cannot be read again must not replace the file.
        store.write_atomically(path.resolve(), written.encode())
    return len(added), len(removed)


def _pins(
    path: Path, entries: Expectations, earlier: Expectations | None, observed: Observed
) -> list[str]:
    """Those of the specs that did not run stay."""
    old = [one for own in earlier.pins.values() for one in own] if earlier else []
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


def _false_entries(
    contract: Contract, entries: list[Listed], observation: Observation, removed: dict[int, Listed]
) -> Iterator[Listed]:
    entries = [listed for listed in entries if listed.position not in removed]
    if not entries:
        return
    verdicts = list(judge(with_entries(contract, entries), observation))
    unaided = list(judge(contract, observation))
    for listed in entries:
        when = listed.bug.when
        about = [
            n
            for n, verdict in enumerate(verdicts)
            if listed.covers(verdict.case) and terms.holds(when, observation, verdict.outcome.mode)
        ]
        needless = listed.entry.replaces and about and not any(unaided[n].red for n in about)
        about = [n for n in about if verdicts[n].status != "not-run"]
        if (
            needless
            or any(verdicts[n].red for n in about)
            or not any(map(listed.covers, contract.cases))
        ):
            yield listed


def _name(path: str, paths: list[str]) -> str:
    """The path as it is on any machine, and longer only where that would name two specs."""
    whole = Path(path).absolute().with_suffix("").parts[1:]
    shortest = len(PurePath(specs.identities([path])[path]).parts) if "specs" in whole else 1
    for length in range(shortest, len(whole) + 1):
        name = "/".join(whole[-length:])
        if sum(expectation_file.names(name, other) for other in paths) == 1:
            return name
    return str(Path(path).resolve())


def _signature(verdict: Verdict) -> _Signature | None:
    if not verdict.red or verdict.status == "not-run":
        return None
    fails = [verdict.status] if verdict.status in ("crash", "timeout") else verdict.failed
    raising = [part for part in verdict.parts if "raises" in part.failed]
    raised = raising and raising[0].outcome.exception
    return _Signature(
        tuple(fails), re.escape(raised[0]) if raised else None, bool(verdict.terms.known)
    )


def _entries(name: str, verdicts: list[Verdict], gone: list[Listed]) -> Iterator[CommentedMap]:
    """As few as will do: one for a whole spec or matrix, where all of it fails alike."""
    scopes: dict[str | None, list[Verdict]] = collections.defaultdict(list)
    for verdict in verdicts:
        if verdict.outcome.ending != "unsupported":
            for alias in dict.fromkeys(expectation_file.aliases(verdict.case)):
                scopes[alias].append(verdict)
    written: set[int] = set()
    for case, members in scopes.items():  # A scope comes before those inside it.
        by_mode = collections.defaultdict(list)
        for verdict in members:
            by_mode[verdict.outcome.mode].append(verdict)
        alike: dict[_Signature, list[str]] = collections.defaultdict(list)
        for mode, found in by_mode.items():
            signatures = {
                None if id(verdict) in written else _signature(verdict) for verdict in found
            }
            if len(signatures) == 1 and (signature := signatures.pop()):
                alike[signature].append(mode)
                written.update(map(id, found))
        for signature, modes in alike.items():
            some = modes if len(modes) < len(by_mode) else None
            yield _entry(name, case, some, signature, by_mode[modes[0]][0], gone)


def _entry(
    name: str,
    case: str | None,
    modes: list[str] | None,
    signature: _Signature,
    example: Verdict,
    gone: list[Listed],
) -> CommentedMap:
    because = example.failures[0].cause if example.failures else example.note.partition("\n")[0]
    issue, labels = None, {}
    if not signature.fails:
        because = "It passes here, although the spec knows of a bug."
    for listed in gone:  # What someone wrote about this failure outlives the entry.
        entry = listed.entry
        same = set(entry.fails) == set(signature.fails) and entry.match in (None, signature.match)
        if same and listed.covers(example.case):
            because, issue = entry.because, entry.issue
            labels = {"cause": entry.cause, "severity": entry.severity, "owner": entry.owner}
    observation = example.observation
    when = CommentedMap(backend=observation.backend, device=observation.device)
    when.update({"mode": modes} if modes else {})
    when.fa.set_flow_style()
    fields = {
        "spec": _text(name),
        "case": case and _text(case),
        "when": when,
        "fails": _inline(signature.fails),
        "match": signature.match and _text(signature.match),
        "replaces": signature.replaces or None,
        "because": _text(text.printable(because)),
        **{key: label and _text(label) for key, label in labels.items()},
        "issue": issue and _inline(issue),
    }
    return CommentedMap((key, value) for key, value in fields.items() if value is not None)


def _text(value: str) -> str:
    """In quotes, unless the spec reader is sure to take it for text."""
    is_plain = re.fullmatch(r"[A-Za-z][\w/ .]*[\w.]", value) and len(value) > len("false")
    return value if is_plain else DoubleQuotedScalarString(value)


def _inline(items: Sequence[str]) -> CommentedSeq:
    sequence = CommentedSeq(items)
    sequence.fa.set_flow_style()
    return sequence


def _for_other_targets(listed: Listed, ran: set[tuple[str, str]]) -> Iterator[dict[str, Any]]:
    """Changes to an untrue entry's `when` that keep it for the targets which did not run.

    Left open, a device means the CPU, and a backend those that Keras ships, unless the file is
    being kept for a plugin.
    """
    when = listed.entry.when
    backends, devices = ({target[n] for target in ran} for n in (0, 1))
    named = when.backend or (SHIPPED if backends <= set(SHIPPED) else ())
    if others := [name for name in named if name not in backends]:
        yield {"backend": _inline(others)}
    seen = [name for name in named if name in backends] if named else sorted(backends)
    if seen and (others := [name for name in when.device or ["cpu"] if name not in devices]):
        yield {"backend": _inline(seen), "device": _inline(others)}
