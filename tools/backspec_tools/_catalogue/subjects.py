"""Finds the cases of a bug or of a symbol, which a command takes in place of a path."""

from __future__ import annotations

import os
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from backspec._records.contract import CaseContract
from backspec._records.plan import CasePlan
from backspec._spec import symbols
from backspec._spec.errors import SpecError, unknown
from backspec_tools._catalogue import causes, uses
from backspec_tools._engine import specs
from backspec_tools._engine.compiling import compile_all
from backspec_tools._engine.specs import Spec


@dataclass(frozen=True)
class Subject:
    name: str
    files: list[Path]  # The specs that may have a case of it.
    symbol: symbols.Symbol | None = None  # Otherwise it is a bug.

    def cases(
        self, backends: Collection[str] = (), jobs: int | None = None
    ) -> list[tuple[Spec, set[tuple[str, str]]]]:
        """Each spec, with the cases and modes. Given `backends`, one of them must have the bug."""
        good = compile_all(self.files, jobs)
        found = [(spec, runs) for spec in good if (runs := self._runs(spec, backends))]
        if not found:
            where = f" on {', '.join(backends)}" * bool(backends and not self.symbol)
            raise SpecError(f"{self.name}: the catalogue has no case of it{where}")
        return found

    def _runs(self, spec: Spec, backends: Collection[str]) -> set[tuple[str, str]]:
        pairs = zip(spec.plan.cases, spec.contract.cases, strict=True)
        return {(x.name, mode) for plan, x in pairs for mode in self._modes(plan, x, backends)}

    def _modes(self, plan: CasePlan, case: CaseContract, backends: Collection[str]) -> set[str]:
        if self.symbol:
            return set(case.modes if self.symbol in uses.used_by(plan) else ())
        modes = {
            mode
            for bug in case.known
            if bug.cause == self.name
            and (not backends or set(bug.when.backends or backends) & set(backends))
            for mode in bug.when.modes or case.modes
        }
        return modes | {"eager"} if modes and case.across == "modes" else modes


def named(given: Path) -> Subject | None:
    """None for what may be a path. A file of that name comes first."""
    name = str(given)
    if os.path.lexists(given) or given.name != name:
        return None
    if re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)+", name):
        files = causes.files_by_cause()
        if name in files:
            return Subject(name, files[name])
        if not any(specs.CATALOGUE.rglob(f"{name}*")):
            hint = unknown("bug or spec", name, files)
            raise SpecError(f"{hint}\ndocs/known-bugs.md lists the bugs")
    if "." not in name:
        return None
    by_name = {one: symbol for symbol in symbols.public_symbols() for one in symbol.names}
    if symbol := by_name.get(name.removeprefix("keras.")):
        words = "|".join(one.rpartition(".")[2] for one in symbol.names)
        every = specs.find([specs.catalogue()])
        return Subject(name, [file for file in every if re.search(words, _text(file))], symbol)
    is_like_one = any(one.startswith(f"{given.stem}.") for one in by_name)
    if is_like_one and given.suffix not in (".yaml", ".yml"):
        raise SpecError(unknown("symbol", name, by_name))
    return None


def _text(file: Path) -> str:
    """With that of the Python file that it names."""
    text = file.read_text("utf-8", "replace")
    beside = (file.with_name(one) for one in re.findall(r"(?m)^python: *([\w.]+)", text))
    return "".join([text, *(one.read_text("utf-8", "replace") for one in beside if one.is_file())])
