"""Finds and compiles the specs that a command was given."""

from __future__ import annotations

import collections
import dataclasses
import functools
import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from backspec._records import store
from backspec._records.contract import Contract
from backspec._records.plan import Plan
from backspec._spec.errors import SpecError
from backspec._spec.expectation_file import Expectations, with_entries

CATALOGUE = Path(__file__).resolve().parents[3] / "specs"
_SUFFIXES = (".yaml", ".yml")


@dataclasses.dataclass(frozen=True)
class Spec:
    plan: Plan
    contract: Contract
    whole: Spec | None = None  # What it was narrowed from, if that is at hand.
    is_narrowed: bool = False

    @functools.cached_property
    def digest(self) -> str:
        return store.digest(self.plan)

    def expecting(self, expectations: Expectations | None) -> Contract:
        if expectations is None:
            return self.contract
        whole = self.whole or self
        # Without the whole, an entry that fits no case may be about the modes that were left out.
        find = expectations.about if whole.is_narrowed else expectations.checked
        return with_entries(self.contract, list(find(whole.contract)))

    def in_modes(self, modes: Collection[str]) -> Spec:
        """The same spec, with only the cases and modes that run in one of `modes`."""
        plans, contracts = [], []
        for plan, contract in zip(self.plan.cases, self.contract.cases, strict=True):
            if kept := tuple(mode for mode in plan.modes if mode in modes):
                plans.append(dataclasses.replace(plan, modes=kept))
                contracts.append(dataclasses.replace(contract, modes=kept))
        narrowed = dataclasses.replace(self.contract, cases=tuple(contracts))
        return Spec(Plan(tuple(plans)), narrowed, self, is_narrowed=True)


def identities(paths: Iterable[str]) -> dict[str, str]:
    """What each spec of one run is called on any machine: its path below the last `specs`."""
    short = {path: f"/{path}".rpartition("/specs/")[2].removeprefix("/") for path in paths}
    uses = collections.Counter(short.values())
    return {path: name if uses[name] == 1 else path for path, name in short.items()}


def find(paths: Sequence[Path]) -> list[Path]:
    found: dict[str, Path] = {}
    for path in paths:
        if not path.exists():
            raise SpecError(f"{path}: no such file or folder")
        files = sorted(_below(path, set())) if path.is_dir() else [path]
        if not files:
            raise SpecError(f"{path}: it holds no .yaml or .yml file")
        for file in files:
            found.setdefault(os.path.abspath(file), file)
    return list(found.values())


def _below(folder: Path, above: set[Path]) -> Iterator[Path]:
    if folder.resolve() in above:
        return
    try:
        entries = list(folder.iterdir())
    except OSError as error:
        raise SpecError(f"{folder}: cannot read it: {error.strerror}") from None
    for entry in entries:
        if entry.is_dir():
            is_bazel_output = entry.name.startswith("bazel-") and entry.is_symlink()
            if not entry.name.startswith(".") and not is_bazel_output:
                yield from _below(entry, above | {folder.resolve()})
        elif entry.suffix.lower() in _SUFFIXES:
            yield entry
