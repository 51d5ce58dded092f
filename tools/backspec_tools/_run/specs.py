"""Finds and compiles the specs that a command was given."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from backspec._records.contract import Contract
from backspec._records.plan import Plan
from backspec._spec.errors import SpecError

CATALOGUE = Path(__file__).resolve().parents[3] / "specs"
_SUFFIXES = (".yaml", ".yml")


@dataclasses.dataclass(frozen=True)
class Spec:
    plan: Plan
    contract: Contract

    def in_modes(self, modes: Collection[str]) -> Spec:
        """The same spec, with only the cases and modes that run in one of `modes`."""
        plans, contracts = [], []
        for plan, contract in zip(self.plan.cases, self.contract.cases, strict=True):
            if kept := tuple(mode for mode in plan.modes if mode in modes):
                plans.append(dataclasses.replace(plan, modes=kept))
                contracts.append(dataclasses.replace(contract, modes=kept))
        return Spec(Plan(tuple(plans)), dataclasses.replace(self.contract, cases=tuple(contracts)))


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
