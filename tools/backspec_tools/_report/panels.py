"""Draws an array: what is expected of it, and each side's values with their errors."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from backspec._judge import gaps, text
from backspec._judge.observables import Wanted
from backspec._judge.text import printable
from backspec._records.observation import Output
from backspec_tools._report import grids
from backspec_tools._report.arrays import Array, Item, states_anything

Json = dict[str, Any]


class Panels:
    """Those of one spec. Most modes and backends give the very same array, which is then drawn and
    stored once."""

    def __init__(self, targets: Sequence[str]) -> None:
        self._targets = targets
        self._grids: dict[str, int] = {}
        self._drawn: dict[object, Json] = {}

    @property
    def grids(self) -> list[Json]:
        return list(map(json.loads, self._grids))

    def keep(self, grid: Json) -> int:
        """Gives its position in `grids`."""
        return self._grids.setdefault(json.dumps(grid), len(self._grids))

    def panel(self, array: Array, passing: frozenset[int]) -> Json:
        """`passing` has the positions of the sides that pass."""
        items = tuple(item and _identity(item) for item in array.items)
        key = items, array.kind, array.compared, passing
        if key not in self._drawn:
            self._drawn[key] = self._draw(array, passing)
        return {"label": printable(array.label), **self._drawn[key]}

    def _draw(self, array: Array, passing: frozenset[int]) -> Json:
        """A side's error is against its contract, or else against a side that passes, if any."""
        items = {n: item for n, item in enumerate(array.items) if item}
        valued = {n: x.got for n, x in items.items() if x.got and x.got.values is not None}
        is_open = all(item.wanted.values is None for item in items.values())
        peers = valued.keys() & passing or valued.keys()
        peer = min(peers, default=None) if is_open and "values" in array.compared else None
        bases = {
            n: items[n].wanted
            if peer is None
            else replace(items[n].wanted, values=valued[peer].values)
            for n in valued
        }
        heats = {
            n: grids.levels(base, valued[n])
            for n, base in bases.items()
            if base.values is not None and base.values.shape == np.asarray(valued[n].values).shape
        }
        worst = max(heats.values(), key=lambda one: one.max(initial=0), default=None)
        window = (0, 0) if worst is None else grids.window_on(worst)

        def drawn(values: np.ndarray, heat: np.ndarray | None = None) -> int:
            fits = worst is not None and values.shape == worst.shape
            return self.keep(grids.grid(values, window if fits else (0, 0), heat))

        columns: list[Json] = [{"type": "no result"} for _ in array.items]
        # `except` entries can give each side an expectation of its own.
        expected: dict[tuple[str, int | None], list[str]] = {}
        for n, item in items.items():
            wanted, got = item.wanted, item.got
            columns[n] = {"type": _type(got) if got else "none" if item.has_returned else "raised"}
            if got and got.values is not None:
                heat, base = heats.get(n), bases[n].values
                columns[n]["grid"] = drawn(got.values, heat)
                if heat is not None and base is not None and (heat > 3).any():
                    gap = gaps.measure(base, got.values, heat > 3)
                    columns[n]["gap"] = list(map(printable, gaps.describe(gap)))
            if states_anything(wanted):
                values = None if wanted.is_symbolic else wanted.values
                grid = None if values is None else drawn(values)
                expected.setdefault((_wanted_type(wanted), grid), []).append(self._targets[n])
        return {
            "expected": [
                {
                    "title": "expected" + f" of {', '.join(of)}" * (len(of) < len(items)),
                    "type": printable(said),
                    "grid": grid,
                }
                for (said, grid), of in expected.items()
            ],
            "against": None if peer is None else self._targets[peer],
            "columns": columns,
        }


def _type(got: Output) -> str:
    return printable(f"{got.storage} {got.dtype} {text.shape(got.shape)}".lstrip())


def _wanted_type(wanted: Wanted) -> str:
    if wanted.is_absent:
        return "none"
    shape = wanted.shape if wanted.values is None or wanted.shape else wanted.values.shape
    said = [
        f"{wanted.dtype or 'any dtype'} {'of any shape' if shape is None else text.shape(shape)}"
    ]
    if wanted.storage:
        said[0] = f"{wanted.storage} {said[0]}"
    if wanted.tolerance and not wanted.is_symbolic:
        margins = vars(wanted.tolerance).items()
        said += [f"{name} {value:g}" for name, value in margins if isinstance(value, int | float)]
    if wanted.where is not None and not wanted.is_symbolic:
        said.append("at unmasked positions")
    return ", ".join(said)


def _identity(item: Item) -> object:
    fields = (*vars(item.wanted).values(), *(vars(item.got).values() if item.got else ()))
    return item.has_returned, *(
        (x.dtype.str, x.shape, x.tobytes()) if isinstance(x, np.ndarray) else x
        for x in fields
        if not isinstance(x, Output)  # A mask has a panel of its own.
    )
