"""Expected failures that are kept in a file of their own, outside the specs."""

from __future__ import annotations

import dataclasses
import os
from pathlib import Path, PurePath
from typing import Literal

from backspec._records.contract import Contract
from backspec._spec import conditions, model, validation
from backspec._spec.errors import unknown


class _Entry(model.Known):
    spec: model.Text
    case: model.Text | None = None


class _File(model.Section):
    format: Literal[1]
    known: list[_Entry]


class Expectations:
    def __init__(self, path: Path) -> None:
        file, root = validation.load(_File, path, str(path))
        self._entries = [(entry, root / "known" / n) for n, entry in enumerate(file.known)]
        for entry, place in self._entries:
            for key in entry.when.model_extra or {}:
                raise (place / "when" / key).error(unknown("key", key, model.When.model_fields))

    def applied_to(self, contract: Contract) -> Contract:
        """The contract, with the entries about it added to its `known` lists."""
        cases = list(contract.cases)
        path = PurePath(os.path.abspath(contract.path))
        for entry, place in self._entries:
            wanted = PurePath(entry.spec).parts
            if wanted not in (
                path.parts[-len(wanted) :],
                path.with_suffix("").parts[-len(wanted) :],
            ):
                continue
            names = {case.name: {None, case.name, case.name.partition("[")[0]} for case in cases}
            if not any(entry.case in aliases for aliases in names.values()):
                raise (place / "case").error(unknown("case", entry.case, names))
            bug = conditions.known_bug(entry, place)
            about = [
                n
                for n, case in enumerate(cases)
                if entry.case in names[case.name]
                and set(bug.when.modes or case.modes) & set(case.modes)
            ]
            if not about:
                raise place.error(f"this entry matches no case of {contract.path}: check its modes")
            for n in about:
                cases[n] = dataclasses.replace(cases[n], known=(*cases[n].known, bug))
        return dataclasses.replace(contract, cases=tuple(cases))
