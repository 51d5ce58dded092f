"""Counts what the specs cover, from the calls in their compiled cases."""

from __future__ import annotations

import collections
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import tomllib

from backspec._records.contract import seen_in
from backspec._records.modes import MODES
from backspec._spec.errors import SpecError, unknown
from backspec._spec.symbols import Symbol, public_symbols
from backspec_tools._catalogue.uses import calls, exports
from backspec_tools._engine.specs import CATALOGUE, Spec

EXEMPTIONS = CATALOGUE / "exempt.toml"


@dataclass
class Cover:
    """What one symbol's own spec does with it. A case that must raise counts only as a refusal."""

    symbol: Symbol
    specs: set[str] = field(default_factory=set)
    arguments: set[str] = field(default_factory=set)
    modes: set[str] = field(default_factory=set)
    checks: set[str] = field(default_factory=set)
    masking: set[str] = field(default_factory=set)

    @property
    def wanted_arguments(self) -> set[str]:
        return set(self.symbol.parameters) - {"name"}

    @property
    def checks_values(self) -> bool:
        """What an optimizer, a callback or a loaded file does shows in variables and logs."""
        has_effects = self.symbol.is_about_training or self.symbol.is_about_moving
        also = {"state", "logs"} if has_effects else set()
        return bool(self.checks & {"values", *also})

    def row(self) -> dict[str, Any]:
        found = {key: sorted(value) for key, value in vars(self).items() if key != "symbol"}
        unused = sorted(self.wanted_arguments - self.arguments)
        return {"symbol": self.symbol.name, **found, "unused_arguments": unused}


def measure(specs: Iterable[Spec]) -> list[Cover]:
    """Specs that only use a symbol as a tool, as many use `ops.sum`, do not cover it."""
    covers = {symbol: Cover(symbol) for symbol in public_symbols()}
    for spec in (one.without_laws for one in specs):
        for plan, contract in zip(spec.plan.cases, spec.contract.cases, strict=True):
            visible = seen_in(*plan.modes) | {"raises"}
            for symbol, arguments in (*calls(plan), *exports(plan)):
                if not symbol.is_subject_of(spec.contract.path):
                    continue
                cover = covers[symbol]
                cover.checks |= {
                    x for part in contract.parts for x in part.expect.stated() & visible
                }
                if not contract.expect.raises:
                    cover.specs.add(spec.contract.path)
                    cover.arguments |= arguments
                    cover.modes |= set(plan.modes)
                    cover.masking |= set(contract.masking)
    return list(covers.values())


def exemptions(covers: Sequence[Cover], path: Path = EXEMPTIONS) -> dict[str, str]:
    """The symbols that cannot have a spec, each with its reason."""
    try:
        listed = tomllib.loads(path.read_text("utf-8"))
    except ValueError as error:
        raise SpecError(f"{path}: {error}") from None
    by_name = {cover.symbol.name: cover for cover in covers}
    for name, reason in listed.items():
        if name not in by_name:
            raise SpecError(f"{path}: {unknown('symbol', name, by_name)}")
        if by_name[name].specs:
            raise SpecError(f"{path}: {name} has a spec, so it needs no exemption")
        if not isinstance(reason, str) or not reason.strip():
            raise SpecError(f"{path}: {name} needs a reason")
    return listed


def summary(covers: Sequence[Cover]) -> str:
    families: dict[str, list[Cover]] = collections.defaultdict(list)
    for cover in covers:
        families[cover.symbol.family].append(cover)
    columns: dict[str, Callable[[Cover], object]] = {
        "with a spec": lambda cover: cover.specs,
        "values": lambda cover: cover.checks_values,
        "compiled": lambda cover: any(MODES[mode].compiled for mode in cover.modes),
        "gradient": lambda cover: "grad" in cover.checks,
        "refusal": lambda cover: "raises" in cover.checks,
    }
    rows = [["", *columns, "arguments"]]
    for family, own in {**families, "all": covers}.items():
        wanted = sum(len(cover.wanted_arguments) for cover in own)
        passed = sum(len(cover.wanted_arguments & cover.arguments) for cover in own)
        counts = (sum(bool(test(cover)) for cover in own) for test in columns.values())
        rows.append([family, *(_share(n, len(own)) for n in counts), _share(passed, wanted)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]

    layers = [cover for cover in covers if cover.symbol.is_layer]
    words = collections.Counter(word for cover in layers for word in cover.masking)
    stated = _share(sum(bool(cover.masking) for cover in layers), len(layers))
    in_mode = ((mode, sum(mode in cover.modes for cover in covers)) for mode in MODES)
    return "\n".join(
        [
            *lines,
            "",
            f"layers that state their masking: {stated}; {_listed(sorted(words.items()))}",
            f"symbols by mode: {_listed(in_mode)}",
        ]
    )


def _share(count: int, total: int) -> str:
    return f"{count}/{total} {100 * count // total}%"


def _listed(counts: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts)
