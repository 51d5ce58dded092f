"""Expected failures that are kept in a file of their own, outside the specs."""

from __future__ import annotations

import collections
import dataclasses
import functools
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath
from typing import Literal

from pydantic import Field

from backspec._records.contract import CaseContract, Contract, KnownBug, Pin, law_of, origin_of
from backspec._spec import catalogue, conditions, model, pins, reader, validation
from backspec._spec.errors import Place, SpecError, unknown

# A young backend may fail thousands of cases, so the file may be this many times a spec's size.
_ROOM = 10


class _When(model.When):
    backend: model.AnyBackends | None = None


class Entry(model.Known):
    spec: model.Text
    case: model.Text | None = None
    when: _When = _When()
    fails: model.AnyChecks
    replaces: bool = False


class _Pin(model.PinSpec):
    spec: model.Text


class _File(model.Section):
    format: Literal[1]
    known: list[Entry]
    pins: list[_Pin] = Field([])


@dataclasses.dataclass(frozen=True)
class Listed:
    position: int
    entry: Entry
    place: Place

    @functools.cached_property
    def bug(self) -> KnownBug:
        bug = conditions.known_bug(self.entry, self.place)
        return dataclasses.replace(bug, replaces=self.entry.replaces)

    def covers(self, case: CaseContract) -> bool:
        in_modes = set(self.entry.when.mode or case.modes) & set(case.modes)
        has_step = self.entry.step in (None, *(step.step for step in case.steps))
        return self.entry.case in aliases(case) and bool(in_modes) and has_step


class Expectations:
    def __init__(self, path: Path, text: str | None = None) -> None:
        file, root = validation.load(_File, path if text is None else text, str(path), _ROOM)
        self.warnings = list(root.warnings)
        # By the name of the spec's file, each with the spec's path as it is written and its cases.
        self.pins: dict[str, list[tuple[str, list[str], Pin]]] = collections.defaultdict(list)
        for n, one in enumerate(file.pins):
            pin = pins.pin(one, root / "pins" / n)
            self.pins[PurePath(one.spec).name].append((one.spec, one.case, pin))
        self._by_name: dict[str, list[Listed]] = collections.defaultdict(list)
        for position, entry in enumerate(file.known):
            place = root / "known" / position
            for key in entry.when.model_extra or {}:
                raise (place / "when" / key).error(unknown("key", key, model.When.model_fields))
            if not entry.fails and not entry.replaces:
                raise (place / "fails").error("it is empty, which needs `replaces: true`")
            self._by_name[PurePath(entry.spec).name].append(Listed(position, entry, place))

    @property
    def entries(self) -> list[Listed]:
        return [listed for own in self._by_name.values() for listed in own]

    def about(self, contract: Contract) -> Iterator[Listed]:
        path = PurePath(contract.path)
        for name in dict.fromkeys((path.name, path.stem)):
            for listed in self._by_name.get(name, ()):
                if names(listed.entry.spec, contract.path):
                    yield listed

    def applied_to(self, contract: Contract, entries: Iterable[Listed] | None = None) -> Contract:
        """The contract, with the entries about it, or those given, and their pins."""
        contract = with_entries(contract, self.checked(contract) if entries is None else [*entries])
        path = PurePath(contract.path)
        named = (one for name in {path.name, path.stem} for one in self.pins.get(name, ()))
        own = [(cases, pin) for spec, cases, pin in named if names(spec, contract.path)]
        pinned = (
            dataclasses.replace(
                case, pins=(*case.pins, *(pin for cases, pin in own if case.name in cases))
            )
            for case in contract.cases
        )
        return dataclasses.replace(contract, cases=tuple(pinned))

    def checked(self, contract: Contract) -> list[Listed]:
        """The entries about the contract. One that fits none of its cases is an error, unless the
        case is one that a later release may have deleted: the catalogue's, or a law's."""
        names = {name for case in contract.cases for name in aliases(case)}
        is_ours = catalogue.name_of(Path(contract.path))
        entries = [
            one
            for one in self.about(contract)
            if one.entry.case in names or not (is_ours or law_of(one.entry.case or ""))
        ]
        for listed in entries:
            if listed.entry.case not in names:
                cause = unknown("case", listed.entry.case, [case.name for case in contract.cases])
                raise (listed.place / "case").error(cause)
            if not any(map(listed.covers, contract.cases)):
                cause = (
                    f"this entry matches no case of {contract.path}: check its modes and its step"
                )
                raise listed.place.error(cause)
        return entries


def is_one(path: Path) -> bool:
    """Whether a file is meant as an expectation file, and not as a spec."""
    try:
        # Reading every spec twice would double the time of `lint`.
        is_likely = path.is_file() and re.search(
            rb"(?<!\w)format\W", path.read_bytes().replace(b"\0", b"")
        )
        keys = reader.read(path, str(path), _ROOM)[0] if is_likely else None
    except (OSError, SpecError):
        return False
    return isinstance(keys, dict) and "format" in keys and "title" not in keys


def with_entries(contract: Contract, entries: list[Listed]) -> Contract:
    cases = (
        dataclasses.replace(case, known=(*case.known, *(x.bug for x in entries if x.covers(case))))
        for case in contract.cases
    )
    return dataclasses.replace(contract, cases=tuple(cases))


def names(written: str, spec_path: str) -> bool:
    """Whether an entry's `spec` is the end of this path."""
    path, wanted = PurePath(os.path.abspath(spec_path)), PurePath(written).parts
    return wanted in (path.parts[-len(wanted) :], path.with_suffix("").parts[-len(wanted) :])


def aliases(case: CaseContract) -> tuple[str | None, ...]:
    """What an entry's `case` may say to cover this case, widest first."""
    law = f"@{law_of(case.name)}" * bool(case.law)
    origin = origin_of(case.name) if case.law else case.name
    return None, origin.partition("[")[0] + law, case.name
