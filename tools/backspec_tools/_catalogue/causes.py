"""Groups `known` entries by their cause, and ranks the causes for a maintainer."""

from __future__ import annotations

import collections
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from backspec._judge.verdict import Verdict
from backspec._records import backends, routes
from backspec._records.contract import (
    SEVERITIES,
    SILENT_CHECKS,
    Baseline,
    CaseContract,
    Contract,
    KnownBug,
)
from backspec._records.modes import MODES
from backspec._spec import baselines, bugs, catalogue, keras_api
from backspec_tools._engine import specs

# What a user meets, the least noticeable first. Each has a heading for each severity.
_SILENT, _WRONG, _LAYOUT, _ERRORS, _ACCEPTED = _SYMPTOMS = (
    "Silent wrong answers",
    "Wrong answers that may come with a warning or an exception",
    "Wrong shapes and dtypes",
    "Valid calls that raise or do not compile",
    "Invalid calls that are not refused as documented",
)
# What a backend does when it fails a check: in words, and as one of those symptoms.
_EFFECTS = {
    **dict.fromkeys(SILENT_CHECKS, ("silently wrong", _SILENT)),
    "shape": ("wrong shape", _LAYOUT),
    "dtype": ("wrong dtype", _LAYOUT),
    "storage": ("wrong storage", _LAYOUT),
    "outputs": ("wrong number of outputs", _LAYOUT),
    "raises": ("raises", _ERRORS),
    "compiled": ("does not compile", _ERRORS),
    "device": ("leaves the device", _ERRORS),
    "setup": ("cannot be set up", _ERRORS),
    "crash": ("crashes", _ERRORS),
    "timeout": ("hangs", _ERRORS),
}
_NOT_REFUSED = "not refused as documented", _ACCEPTED
_INPUTS = {"serious": ", on ordinary inputs", "edge": ", on unusual inputs", "": ", not yet rated"}
ALL = "all backends"
LEADING = _SILENT + _INPUTS["serious"]
MODEL_LABELLED = "model-labelled: a language model wrote them, and no person has checked them"


@dataclass(frozen=True)
class Sighting:
    """One `known` entry, in one case."""

    contract: Contract
    case: CaseContract
    bug: KnownBug
    backends: tuple[str, ...]  # Those under test. Empty for all.
    modes: tuple[str, ...]
    writer_failed: bool = False  # In a moving mode, where only a run can tell.

    @property
    def record(self) -> bugs.Bug | None:
        """A saved run may name a bug that this release of backspec does not have."""
        has_one = self.bug.is_in_baseline and self.bug.cause in bugs.names()
        return bugs.named(self.bug.cause) if has_one else None

    @property
    def devices(self) -> tuple[str, ...]:
        """Empty for all."""
        return self.bug.when.devices or (_device(self.bug),) * (_device(self.bug) != "cpu")

    @property
    def effects(self) -> dict[str, str]:
        """The symptom of each thing that it does, by the words for that. The worst first."""
        steps = [part for part in self.case.parts if self.bug.step in ("", part.step)]
        must_raise = all(part.expect.raises for part in steps)
        found = (
            _NOT_REFUSED if must_raise and x == "raises" else _EFFECTS[x] for x in self.bug.fails
        )
        if self.record and not self.record.silent:
            found = (("wrong", _WRONG) if one[1] == _SILENT else one for one in list(found))
        return dict(sorted(found, key=lambda effect: _SYMPTOMS.index(effect[1])))

    @property
    def symptom(self) -> str:
        return next(iter(self.effects.values()), _ERRORS)

    @property
    def culprits(self) -> list[str]:
        """The backends that have the bug. In a moving mode, those under test may be innocent."""
        tested = self.backends or backends.SHIPPED
        found = {self._culprit(name, mode) for name in tested for mode in self.modes} or {*tested}
        if _device(self.bug) != "cpu":
            return [f"{name}/{_device(self.bug)}" for name in sorted(found)]
        return sorted(found) if self.backends or found != {*tested} else [ALL]

    def _culprit(self, backend: str, mode: str) -> str:
        move = MODES[mode].move
        if not move or not move.partner:  # A runtime or an older Keras is on the other side.
            return backend
        route = routes.of(mode, backend, "cpu")
        writer, reader = route.writer.name, route.reader.name
        if self.writer_failed or writer == reader:
            return writer
        for side in (reader, writer):
            if self._shows_with_no_move(side):
                return side
        # If it fails whatever wrote the file, it is the reader's. Otherwise it takes the two.
        return reader if _is_everywhere(self.bug) else f"{writer} to {reader}"

    def _shows_with_no_move(self, backend: str) -> bool:
        return any(
            _name(bug) == _name(self.bug)
            and backend in (bug.when.backends or [backend])
            and not all(MODES[mode].move for mode in bug.when.modes or case.modes)
            for case in self.contract.cases
            for bug in current(case)
        )

    @property
    def rank(self) -> tuple[int, int]:
        return (*SEVERITIES, "").index(self.bug.severity), _SYMPTOMS.index(self.symptom)


@dataclass(frozen=True)
class Effect:
    """One thing that a cause does, and where."""

    words: str
    backends: list[str]
    modes: list[str]

    @property
    def summary(self) -> str:
        return f"{self.words} on {', '.join(self.backends)}"


@dataclass(frozen=True)
class Cause:
    sightings: tuple[Sighting, ...]  # The worst first.

    @property
    def worst(self) -> Sighting:
        return self.sightings[0]

    @property
    def heading(self) -> str:
        severity = self.worst.bug.severity
        return _ACCEPTED if severity == "minor" else self.worst.symptom + _INPUTS[severity]

    @property
    def record(self) -> bugs.Bug | None:
        return next((one.record for one in self.sightings if one.record), None)

    @property
    def culprits(self) -> list[str]:
        found = {name for effect in self.effects for name in effect.backends}
        is_everywhere = ALL in found or found >= set(backends.SHIPPED)
        own = (x for x in sorted(found) if "/" not in x or x.partition("/")[0] not in found)
        return [ALL] if is_everywhere else list(own)

    @property
    def owner(self) -> str:
        return next((one.bug.owner for one in self.sightings if one.bug.owner), "")

    @property
    def effects(self) -> list[Effect]:
        """The worst first. One cause may be silent on one backend, and raise on another."""
        found = []
        for words in dict.fromkeys(words for one in self.sightings for words in one.effects):
            own = [one for one in self.sightings if words in one.effects]
            culprits = {name for one in own for name in one.culprits}
            culprits -= {x for x in culprits if "/" in x and x.partition("/")[0] in culprits}
            modes = dict.fromkeys(mode for one in own for mode in one.modes)
            found.append(Effect(words, [ALL] if ALL in culprits else sorted(culprits), [*modes]))
        return found

    @property
    def reports(self) -> list[str]:
        """An entry with no `issue` has that of its spec."""
        return sorted({url for x in self.sightings for url in x.bug.issues or x.contract.issues})


def ranked(sightings: Iterable[Sighting]) -> list[Cause]:
    """The worst first. Entries with no `cause` are taken for one if they give the same reason."""
    groups = collections.defaultdict(list)
    for one in sorted(sightings, key=lambda one: one.rank):
        groups[_name(one.bug)].append(one)
    order = sorted(groups, key=lambda name: (groups[name][0].rank, name))
    return [Cause(tuple(groups[name])) for name in order]


def _name(bug: KnownBug) -> str:
    return bug.cause or bug.because


def _is_everywhere(bug: KnownBug) -> bool:
    return bug.is_shared or not bug.when.backends


def _device(bug: KnownBug) -> str:
    return bug.source.rpartition("-")[2] if bug.is_in_baseline else "cpu"


def current(case: CaseContract, with_gpus: bool = False) -> list[KnownBug]:
    """Its own entries, and those of the pinned release's baselines."""
    pinned = f"{Baseline.PREFIX}{keras_api.pinned_release()}/"
    own = (bug for bug in case.known if not bug.is_in_baseline or bug.source.startswith(pinned))
    return [bug for bug in own if bug.fails and (with_gpus or _device(bug) == "cpu")]


def written_in(contracts: Iterable[Contract], with_gpus: bool = False) -> Iterator[Sighting]:
    for contract in contracts:
        for case in contract.cases:
            for bug in current(case, with_gpus):
                modes = tuple(x for x in case.modes if x in (bug.when.modes or case.modes))
                backends = (
                    () if _is_everywhere(bug) and _device(bug) == "cpu" else bug.when.backends
                )
                yield Sighting(contract, case, bug, backends or (), modes)


def shown_by(verdict: Verdict) -> list[Sighting]:
    """The entries that this run bears out."""
    shown = (bug for bug in verdict.bugs if verdict.has_known_bug and bug.fails)
    writer_failed = bool(verdict.outcome.journey and verdict.outcome.journey.writer_failed)
    where = (verdict.observation.backend,), (verdict.outcome.mode,), writer_failed
    return [Sighting(verdict.contract, verdict.case, bug, *where) for bug in shown]


def files_by_cause() -> dict[str, list[Path]]:
    """The specs of the catalogue that may have each cause.

    It only searches their text, because compiling them all would take minutes.
    """
    name = re.compile(r"""\bcause: ["']?([a-z0-9-]+)""")
    rules = {x.stem: name.findall(x.read_text("utf-8")) for x in catalogue.RULES.glob("*.yaml")}
    found, tables = collections.defaultdict(list), baselines.tables()
    for file in specs.find([specs.catalogue()]):
        lines = (x for one in tables for _, x in one.lines.get(catalogue.name_of(file) or "", ()))
        listed = re.findall(r'"bug": *"([a-z0-9-]+)"', "".join(lines))
        text = file.read_text("utf-8", "replace")
        shared = (cause for rule, own in rules.items() for cause in own if rule in text)
        for cause in {*name.findall(text), *shared, *listed}:
            found[cause].append(file)
    return dict(found)
