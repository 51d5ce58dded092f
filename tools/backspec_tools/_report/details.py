"""What the report knows of one spec: a summary for the matrix, and everything for its own pages."""

from __future__ import annotations

import collections
import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from backspec._judge import gaps, messages, observables, text
from backspec._judge.diff import Comparison, diff_verdicts
from backspec._judge.observables import Name, Wanted
from backspec._judge.text import printable
from backspec._judge.verdicts import Verdict
from backspec._records.contract import SILENT_CHECKS
from backspec._records.observation import Output
from backspec._records.plan import CasePlan
from backspec_tools._engine.specs import Spec
from backspec_tools._report import grids

Json = dict[str, Any]


class _Item(NamedTuple):
    """One array of one side's result."""

    got: Output
    wanted: Wanted


class Details:
    def __init__(self, spec: Spec, by_target: Sequence[Sequence[Verdict]], flags: str) -> None:
        self._spec, self._flags = spec, flags
        self.comparisons = list(diff_verdicts(by_target))
        self._runs = list(zip(*by_target, strict=True))
        # Most modes and backends give the very same array, which is then drawn and stored once.
        self._grids: dict[str, int] = {}
        self._drawn: dict[object, Json] = {}

    def summary(self) -> Json:
        """For each mode, how often each target has each status, and what the filters ask about."""
        by_mode: dict[str, Json] = {}
        for sides, comparison in zip(self._runs, self.comparisons, strict=True):
            blank = {"counts": [collections.Counter() for _ in sides], "silent": [0] * len(sides)}
            found = by_mode.setdefault(sides[0].outcome.mode, blank | {"differs": 0})
            # The diff leaves gradients and variables to the contract.
            is_split = len({side.breaks_contract for side in comparison.sides}) > 1
            is_split &= comparison.status == "same"
            found["differs"] += is_split or comparison.status in ("differs", "explained")
            for n, side in enumerate(sides):
                found["counts"][n][side.status] += 1
                found["silent"][n] += _is_silent(side)
        symbols = sorted({name for case in self._spec.plan.cases for name in case.symbols})
        return {"title": printable(self._spec.contract.title), "symbols": symbols, "modes": by_mode}

    def whole(self) -> Json:
        contract = self._spec.contract
        cases = {plan.name: self._case(plan) for plan in self._spec.plan.cases}
        for sides, comparison in zip(self._runs, self.comparisons, strict=True):
            cases[sides[0].case.name]["line"] = sides[0].case.line
            cases[sides[0].case.name]["runs"].append(self._run(sides, comparison))
        drawn = list(map(json.loads, self._grids))
        return {"issues": contract.issues, "cases": list(cases.values()), "grids": drawn}

    def _case(self, plan: CasePlan) -> Json:
        inputs = [
            {
                "label": f"{name}: {tensor.dtype} {text.shape(tensor.shape)}",
                "grid": self._keep(grids.grid(tensor.values)),
                "mask": None if tensor.mask is None else text.values(tensor.mask),
            }
            for name, tensor in plan.inputs.items()
        ]
        settings = plan.config | plan.params | {layer.name: layer.make for layer in plan.layers}
        code = [*(f"{name} = {value}" for name, value in settings.items()), *plan.calls]
        return {
            "name": printable(plan.name),
            "code": printable("\n".join(code)),
            "inputs": inputs,
            "runs": [],
        }

    def _run(self, sides: Sequence[Verdict], comparison: Comparison) -> Json:
        items = [dict(_items(side)) for side in sides]
        panels = [
            self._panel(label, [own.get(label) for own in items], sides)
            for label in dict.fromkeys(label for own in items for label in own)
        ]
        return {
            "mode": sides[0].outcome.mode,
            "diff": comparison.status,
            "headline": printable(messages.cause(comparison)),
            "sides": [self._side(side) for side in sides],
            "panels": panels,
        }

    def _side(self, side: Verdict) -> Json:
        found: Json = {"status": side.status}
        if side.status != "pass":
            found["message"] = messages.explain_verdict(side, self._flags)
        if side.focus.outcome.ending == "raised":
            found["raised"] = printable(text.exception(side.focus.outcome))
        if reasons := {entry.because: 0 for part in side.parts for entry in part.terms.by_design}:
            found["design"] = printable(" ".join(reasons))
        return found | ({"silent": True} if _is_silent(side) else {})

    def _panel(self, label: str, items: list[_Item | None], sides: Sequence[Verdict]) -> Json:
        key = tuple(item and _identity(item) for item in items), sides[0].case.compare
        if key not in self._drawn:
            self._drawn[key] = self._draw(items, sides)
        return {"label": printable(label), **self._drawn[key]}

    def _draw(self, items: list[_Item | None], sides: Sequence[Verdict]) -> Json:
        """A side's error is against its contract, or else against the first side with values."""
        valued = [
            (x, side)
            for x, side in zip(items, sides, strict=True)
            if x and x.got.values is not None
        ]
        stated = [item.wanted.values for item, _ in valued if item.wanted.values is not None]
        peer = valued[0] if valued and not stated and "values" in sides[0].case.compare else None
        bases = [item and (peer[0].got.values if peer else item.wanted.values) for item in items]
        heats = [item and _heat(item, base) for item, base in zip(items, bases, strict=True)]
        worst = max(
            (one for one in heats if one is not None),
            key=lambda one: one.max(initial=0),
            default=None,
        )
        window = (0, 0) if worst is None else grids.window_on(worst)

        def drawn(values: np.ndarray, heat: np.ndarray | None = None) -> int:
            fits = worst is not None and values.shape == worst.shape
            return self._keep(grids.grid(values, window if fits else (0, 0), heat))

        columns: list[Json | None] = []
        for item, base, heat in zip(items, bases, heats, strict=True):
            column: Json = (
                {"type": f"{item.got.dtype} {text.shape(item.got.shape)}"} if item else {}
            )
            if item and item.got.values is not None:
                column["grid"] = drawn(item.got.values, heat)
                if heat is not None and base is not None and (heat > 3).any():
                    column["gap"] = list(
                        map(printable, gaps.describe(gaps.measure(base, item.got.values, heat > 3)))
                    )
            columns.append(column or None)
        return {
            "expected": drawn(stated[0]) if stated else None,
            "against": peer[1].target if peer else None,
            "columns": columns,
        }

    def _keep(self, grid: Json) -> int:
        return self._grids.setdefault(json.dumps(grid), len(self._grids))


def _items(side: Verdict) -> Iterator[tuple[str, _Item]]:
    for part in side.parts:
        expect, count = part.terms.expect, len(part.outcome.outputs)
        fits = expect.outputs is None or len(expect.outputs) == count
        wanted = observables.wanted_by(expect, part.mode, count * fits, part.case.unknown_sizes)
        for name, got in part.observed.items():
            is_shown = part.case.compare if name.kind == "output" else name.kind in part.mode.shows
            if got and is_shown:
                step = f"{part.case.step}: " if part.case.step else ""
                yield step + _title(name, count), _Item(got, wanted.get(name, Wanted()))


def _title(name: Name, outputs: int) -> str:
    output = f"output {name.position}" if outputs > 1 else "output"
    return {
        "output": output,
        "mask": f"mask of {output}",
        "grad": f"{name.run} gradient for {name.key}",
        "state": f"{name.key} after the {f'{name.run} step' if name.run else 'call'}",
    }[name.kind]


def _heat(item: _Item, base: np.ndarray | None) -> np.ndarray | None:
    got, wanted = item.got.values, item.wanted
    if got is None or base is None or got.shape != base.shape:
        return None
    heat = grids.levels(base, got, wanted.precision or item.got.dtype, wanted.tolerance)
    return heat if wanted.where is None else np.where(wanted.where, heat, 0)


def _identity(item: _Item) -> object:
    got, wanted = item
    arrays = (got.values, wanted.values, wanted.where)
    contents = tuple(None if x is None else (x.dtype.str, x.shape, x.tobytes()) for x in arrays)
    return contents, got.dtype, got.shape, wanted.precision, wanted.tolerance


def _is_silent(side: Verdict) -> bool:
    """A wrong answer with no exception, whether the contract or only the diff can tell."""
    return any(
        part.outcome.ending == "returned"
        and SILENT_CHECKS & {*part.failed, *part.terms.left_to_diff}
        for part in side.parts
    )
