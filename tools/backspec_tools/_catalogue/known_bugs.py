"""Writes the page of known bugs from the specs' `known` entries."""

from __future__ import annotations

import collections
import html
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePath
from urllib.parse import quote

from backspec._records.contract import SILENT_CHECKS, CaseContract, Contract, KnownBug

_SILENT, _LAYOUT, _ACCEPTED, _ERRORS = _SECTIONS = (
    "Silent wrong answers",
    "Wrong shapes and dtypes",
    "Invalid calls that are not refused as documented",
    "Valid calls that raise or do not compile",
)
_INTRODUCTION = """# Known bugs

The `known` entries of the specs, for the pinned Keras on the CPU, with one row for each cause.
`tools/generate` writes this page. Adding a spec does not require that, so it may lag behind."""


@dataclass
class _Row:
    sections: set[str] = field(default_factory=set)
    specs: set[str] = field(default_factory=set)
    backends: set[str] = field(default_factory=set)
    modes: dict[str, None] = field(default_factory=dict)
    issues: set[str] = field(default_factory=set)


def page(contracts: Iterable[Contract]) -> str:
    """The contracts' paths must be relative to the repository's root."""
    rows: dict[str, _Row] = collections.defaultdict(_Row)
    for contract in contracts:
        for case in contract.cases:
            for bug in case.known:
                row = rows[bug.because]
                row.sections.add(_section(case, bug))
                row.specs.add(contract.path)
                row.backends.update(bug.when.backends or ["all"])
                row.modes.update(
                    {m: None for m in case.modes if m in (bug.when.modes or case.modes)}
                )
                row.issues.update(bug.issues or contract.issues)
    parts = [_INTRODUCTION]
    for section in _SECTIONS:
        own = [
            _line(cause, row)
            for cause, row in rows.items()
            if min(row.sections, key=_SECTIONS.index) == section
        ]
        if own:
            table = ["| Spec | Backend | Mode | Cause |", "|---|---|---|---|", *sorted(own)]
            parts += [f"## {section} ({len(own)})", "\n".join(table)]
    return "\n\n".join(parts) + "\n"


def _section(case: CaseContract, bug: KnownBug) -> str:
    if set(bug.fails) & SILENT_CHECKS:
        return _SILENT
    if set(bug.fails) & {"shape", "dtype", "outputs"}:
        return _LAYOUT
    return _ACCEPTED if case.expect.raises else _ERRORS


def _line(cause: str, row: _Row) -> str:
    specs = (f"[{_text(_short(path))}](../{quote(path)})" for path in sorted(row.specs))
    issues = "".join(f" ([report]({quote(url, ':/?#=&%')}))" for url in sorted(row.issues))
    backends = ["all"] if "all" in row.backends else sorted(row.backends)
    cells = (", ".join(specs), ", ".join(backends), ", ".join(row.modes), _text(cause) + issues)
    return f"| {' | '.join(cells)} |"


def _short(path: str) -> str:
    return PurePath(path).with_suffix("").as_posix().removeprefix("specs/")


def _text(text: str) -> str:
    """Keeps what is between backticks as code, and the rest as plain text."""
    pieces = re.split(r"(`[^`]+`)", " ".join(text.split()))
    plain = (re.sub(r"([\\`*\[\]~]|\b_|_\b)", r"\\\1", html.escape(p, False)) for p in pieces[::2])
    pieces[::2] = plain
    return "".join(pieces).replace("|", r"\|")
