"""Results as rows, and the file of them that `--json` writes."""

from __future__ import annotations

import collections
import dataclasses
import json
import math
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, get_args

from backspec._judge import messages
from backspec._judge.diff import Comparison
from backspec._judge.pairs import Difference
from backspec._judge.verdicts import RED, Status, Verdict
from backspec._records import store
from backspec._spec.errors import SpecError
from backspec_tools._run import specs

FORMAT = 1
Row = dict[str, Any]
_TEXT_KEYS = ("spec", "path", "case", "backend", "device", "mode", "status")


class Key(NamedTuple):
    spec: str
    case: str
    backend: str
    device: str
    mode: str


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
        "devices": list(verdict.outcome.devices),
        "compiler": verdict.outcome.compiler,
        "graph_breaks": verdict.outcome.graph_breaks,
        "versions": verdict.observation.versions,
    }


def comparison_row(comparison: Comparison) -> Row:
    last = comparison.sides[-1]
    row = _subject(last) | {"mode": last.outcome.mode}
    if comparison.across != "backends":
        row |= {"backend": last.observation.backend, "device": last.observation.device}
    row |= {"status": comparison.status, "aspects": list(comparison.aspects)}
    if change := messages.change(comparison):
        row["change"] = change
    differences = [
        {"between": [left, right], **difference_row(difference)}
        for left, right, difference in comparison.differences()
    ]
    sides = {"sides": comparison.labels, "breaking": comparison.breaking}
    return row | sides | {"differences": differences}


def difference_row(difference: Difference) -> Row:
    return dataclasses.asdict(difference, dict_factory=_finite)


def _finite(fields: list[tuple[str, Any]]) -> Row:
    """JSON has no infinity."""
    return {name: None if value == math.inf else value for name, value in fields}


def write(path: Path, sections: dict[str, list[Any]]) -> None:
    write_output(path, f"{dumps(sections)}\n".encode())


def dumps(sections: dict[str, list[Any]]) -> str:
    """One row to a line, so that two files can be compared with `diff`."""
    parts = [
        f'"{name}": [\n' + ",\n".join(map(json.dumps, rows)) + "\n]"
        for name, rows in sections.items()
    ]
    return f'{{"format": {FORMAT}, {", ".join(parts)}}}'


def write_output(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():  # Such as /dev/stdout, which must not be replaced.
        path.write_bytes(content)
    else:
        store.write_atomically(path.resolve(), content)


def is_results(path: Path) -> bool:
    """Whether a source is meant as results, and not as a saved run or Bazel's outputs."""
    if not path.is_file() or zipfile.is_zipfile(path):
        return False
    with path.open("rb") as file:
        return file.read(2) != b"PK"  # A saved run that was cut short.


def read(path: Path) -> tuple[list[Row], list[str]]:
    """The rows, and the messages about bad specs."""
    try:
        document = json.loads(path.read_bytes())
    except json.JSONDecodeError as error:
        raise SpecError(f"{path}:{error.lineno}: this is not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise SpecError(f"{path}:1: this is not JSON") from None
    match document:
        case {"format": int(version)} if version > FORMAT:
            raise SpecError(f"{path}: format {version} needs a newer backspec")
        case {"format": 1, "results": list(rows), "errors": list(errors)}:
            if not rows and not errors:
                raise SpecError(f"{path}: it holds no results")
            for n, row in enumerate(rows, 1):
                if not _is_row(row):
                    raise SpecError(f"{path}: result {n} is not as `--json` writes one")
            return rows, list(map(str, errors))
    raise SpecError(f"{path}: these are not results as `run --json` writes them")


def keyed(rows: Sequence[Row]) -> dict[Key, Row]:
    names = specs.identities(row["path"] for row in rows)
    return {Key(names[row["path"]], *(row[name] for name in Key._fields[1:])): row for row in rows}


def merge(runs: Iterable[Sequence[Row]]) -> tuple[list[Row], int]:
    """A later result takes an earlier one's place. Also counts those that changed its status."""
    merged: dict[Key, Row] = {}
    paths: dict[str, str] = {}
    changed = 0
    for rows in runs:
        for key, row in keyed(rows).items():
            before = merged[key]["status"] if key in merged else "not-run"
            if row["status"] != "not-run" or before == "not-run":
                changed += before not in ("not-run", row["status"])
                merged[key] = row | {"path": paths.setdefault(key.spec, row["path"])}
    return list(_with_gaps(merged).values()), changed


def _with_gaps(rows: dict[Key, Row]) -> dict[Key, Row]:
    """What one backend or device has and another lacks is `not-run` on that other."""
    filled = dict(rows)
    targets = dict.fromkeys((key.backend, key.device) for key in rows)
    for key, row in rows.items():
        for backend, device in targets:
            if (other := key._replace(backend=backend, device=device)) not in filled:
                gap = {"backend": backend, "device": device, "status": "not-run", "failed": []}
                note = {"note": f"some specs have no results for {backend}/{device}"}
                filled[other] = {name: row[name] for name in _TEXT_KEYS} | gap | note
    return filled


def label(row: Row) -> str:
    return f"{row['backend']}/{row['device']}"


def any_red(rows: Iterable[Row]) -> bool:
    return any(row["status"] in RED for row in rows)


def reasons_not_run(rows: Iterable[Row]) -> list[str]:
    reasons = (row.get("note") or "not run" for row in rows if row["status"] == "not-run")
    return list(dict.fromkeys(reasons))


def tallies(rows: Sequence[Row], labels: Iterable[str]) -> list[str]:
    return [tally(name, (row for row in rows if label(row) == name)) for name in labels]


def tally(name: str, rows: Iterable[Row]) -> str:
    counts = collections.Counter(row.get("change") or row["status"] for row in rows).most_common()
    return f"{name}: {', '.join(f'{count} {status}' for status, count in counts) or 'nothing ran'}"


def _is_row(row: Any) -> bool:
    if not isinstance(row, dict) or not all(isinstance(row.get(key), str) for key in _TEXT_KEYS):
        return False
    failures = row.get("failures", [])
    return (
        row["status"] in get_args(Status)
        and isinstance(row.get("failed"), list)
        and isinstance(row.get("note", ""), str)
        and isinstance(failures, list)
        and all(isinstance(one, dict) and isinstance(one.get("cause"), str) for one in failures)
    )


def _subject(verdict: Verdict) -> Row:
    return {"spec": verdict.contract.name, "path": verdict.contract.path, "case": verdict.case.name}
