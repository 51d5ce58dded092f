"""Finds `known` entries that share a cause and label it differently.

Each entry repeats its cause's labels, so that adding a bug takes one file.
"""

from __future__ import annotations

from collections.abc import Iterable

from backspec._records.contract import KnownBug


def disagreements(bugs: Iterable[KnownBug]) -> list[str]:
    """Each reads `file:line: what is wrong`. An entry that leaves a label out agrees with all."""
    first: dict[tuple[str, str], tuple[str, str]] = {}
    found: dict[str, None] = {}  # An entry comes once for each of its cases.
    for bug in bugs:
        for key, label in (("severity", bug.severity), ("owner", bug.owner)):
            if bug.cause and label:
                earlier, source = first.setdefault((bug.cause, key), (label, bug.source))
                if label != earlier:
                    words = f"the cause {bug.cause} has the {key} {label} here"
                    found[f"{bug.source}: {words}, and {earlier} at {source}"] = None
    return list(found)
