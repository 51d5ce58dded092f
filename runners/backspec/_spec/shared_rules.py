"""`except` and `known` entries that are stated once, and named by many specs."""

from __future__ import annotations

import functools
from pathlib import Path
from typing import Any

from backspec._spec import catalogue, reader
from backspec._spec.errors import SpecError, unknown

_OF_A_BUG = ("because", "severity", "owner", "issue")


def resolve(entry: Any, kind: str) -> Any:
    """An entry with its `rule` filled in. Its own keys win, and its `when` does so key by key."""
    entry = {"rule": entry} if isinstance(entry, str) else entry
    if not isinstance(entry, dict) or "rule" not in entry:
        return entry
    name = str(entry["rule"])
    if name not in _names():
        raise ValueError(unknown("rule", name, _names()))
    rule = _read(name)
    if ("expect" in rule) != (kind == "except"):
        raise ValueError(f"the rule {name} does not belong under `{kind}`")
    when = entry.get("when", {})
    if isinstance(when, dict):
        when = rule.get("when", {}) | when
    return rule | entry | {"when": when}


@functools.cache
def _names() -> list[str]:
    return [path.stem for path in catalogue.RULES.glob("*.yaml")]


@functools.cache
def _read(name: str) -> Any:
    """With the labels of its bug's record."""
    rule = _mapping(catalogue.RULES / f"{name}.yaml")
    record = _mapping(catalogue.BUGS / f"{rule['cause']}.yaml") if "cause" in rule else {}
    return {key: record[key] for key in _OF_A_BUG if key in record} | rule


def _mapping(file: Path) -> dict[str, Any]:
    found, root = reader.read(file, catalogue.shown(file))
    if not isinstance(found, dict):
        raise SpecError(f"{root}: expected a mapping")
    return found
