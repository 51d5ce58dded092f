"""Groups `known` entries by their cause, and ranks the causes for a maintainer."""

from __future__ import annotations

import collections
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from backspec._judge.verdicts import Verdict
from backspec._records.contract import SEVERITIES, SILENT_CHECKS, CaseContract, Contract, KnownBug
from backspec._spec import shared_rules
from backspec_tools._engine import specs

# What a user meets, the least noticeable first. Each has a heading for each severity.
_SILENT, _LAYOUT, _ERRORS, _ACCEPTED = _SYMPTOMS = (
    "Silent wrong answers",
    "Wrong shapes and dtypes",
    "Valid calls that raise or do not compile",
    "Invalid calls that are not refused as documented",
)
_INPUTS = {"serious": ", on ordinary inputs", "edge": ", on unusual inputs", "": ", not yet rated"}
LEADING = _SILENT + _INPUTS["serious"]
MODEL_LABELLED = "model-labelled: a language model wrote them, and no person has checked them"


@dataclass(frozen=True)
class Sighting:
    """One `known` entry, in one case."""

    contract: Contract
    case: CaseContract
    bug: KnownBug
    backends: tuple[str, ...]  # Empty for all.
    modes: tuple[str, ...]

    @property
    def symptom(self) -> str:
        if set(self.bug.fails) & SILENT_CHECKS:
            return _SILENT
        if set(self.bug.fails) & {"shape", "dtype", "outputs"}:
            return _LAYOUT
        return _ACCEPTED if self.case.expect.raises else _ERRORS

    @property
    def rank(self) -> tuple[int, int]:
        return (*SEVERITIES, "").index(self.bug.severity), _SYMPTOMS.index(self.symptom)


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
    def owner(self) -> str:
        return next((one.bug.owner for one in self.sightings if one.bug.owner), "")

    @property
    def backends(self) -> list[str]:
        return sorted({name for one in self.sightings for name in one.backends or ["all"]})

    @property
    def reports(self) -> list[str]:
        """An entry with no `issue` has that of its spec."""
        return sorted({url for x in self.sightings for url in x.bug.issues or x.contract.issues})


def ranked(sightings: Iterable[Sighting]) -> list[Cause]:
    """The worst first. Entries with no `cause` are taken for one if they give the same reason."""
    groups = collections.defaultdict(list)
    for one in sorted(sightings, key=lambda one: one.rank):
        groups[one.bug.cause or one.bug.because].append(one)
    order = sorted(groups, key=lambda name: (groups[name][0].rank, name))
    return [Cause(tuple(groups[name])) for name in order]


def written_in(contracts: Iterable[Contract]) -> Iterator[Sighting]:
    for contract in contracts:
        for case in contract.cases:
            for bug in case.known:
                modes = tuple(x for x in case.modes if x in (bug.when.modes or case.modes))
                yield Sighting(contract, case, bug, bug.when.backends or (), modes)


def shown_by(verdict: Verdict) -> list[Sighting]:
    """The entries that this run bears out."""
    bugs = (bug for part in verdict.parts for bug in part.terms.known if verdict.has_known_bug)
    where = (verdict.observation.backend,), (verdict.outcome.mode,)
    return [Sighting(verdict.contract, verdict.case, bug, *where) for bug in dict.fromkeys(bugs)]


def files_by_cause() -> dict[str, list[Path]]:
    """The specs of the catalogue that may have each cause.

    It only searches their text, because compiling them all would take minutes.
    """
    name = re.compile(r"""\bcause: ["']?([a-z0-9-]+)""")
    rules = {x.stem: name.findall(x.read_text("utf-8")) for x in shared_rules.FOLDER.glob("*.yaml")}
    found = collections.defaultdict(list)
    for file in specs.find([specs.catalogue()]):
        text = file.read_text("utf-8", "replace")
        shared = (cause for rule, own in rules.items() for cause in own if rule in text)
        for cause in {*name.findall(text), *shared}:
            found[cause].append(file)
    return dict(found)
