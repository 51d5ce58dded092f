"""The file that `--json` writes."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from backspec._judge.diff import Comparison
from backspec._judge.verdicts import Verdict
from backspec._records import store

FORMAT = 1
Row = dict[str, Any]


def verdict_row(verdict: Verdict) -> Row:
    return {
        **_subject(verdict),
        "backend": verdict.observation.backend,
        "device": verdict.observation.device,
        "mode": verdict.outcome.mode,
        "status": verdict.status,
        "failed": verdict.failed,
        "failures": [vars(failure) for failure in verdict.failures],
        "note": verdict.note,
        "compiler": verdict.outcome.compiler,
        "graph_breaks": verdict.outcome.graph_breaks,
        "versions": verdict.observation.versions,
    }


def comparison_row(comparison: Comparison) -> Row:
    return {
        **_subject(comparison.sides[0]),
        "mode": comparison.sides[0].outcome.mode,
        "status": comparison.status,
        "aspects": list(comparison.aspects),
    }


def write(path: Path, sections: dict[str, list[Any]]) -> None:
    """One row to a line, so that two files can be compared with `diff`."""
    parts = [
        f'"{name}": [\n' + ",\n".join(map(json.dumps, rows)) + "\n]"
        for name, rows in sections.items()
    ]
    content = f'{{"format": {FORMAT}, {", ".join(parts)}}}\n'.encode()
    if path.exists() and not path.is_file():  # Such as /dev/stdout, which must not be replaced.
        path.write_bytes(content)
    else:
        store.write_atomically(path.resolve(), content)


def _subject(verdict: Verdict) -> Row:
    return {"spec": verdict.contract.name, "path": verdict.contract.path, "case": verdict.case.name}
