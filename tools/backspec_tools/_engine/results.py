"""The results of a run, the file that `--json` writes, and the joining of several."""

from __future__ import annotations

import collections
import dataclasses
import functools
import json
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field, ValidationError

from backspec._records import store
from backspec._spec.errors import SpecError
from backspec_tools._engine import specs
from backspec_tools._engine.rows import ComparisonRow, Row, VerdictRow

FORMAT = 1


class Key(NamedTuple):
    spec: str
    case: str
    backend: str
    device: str
    mode: str


@dataclasses.dataclass(frozen=True)
class Results:
    rows: list[VerdictRow]
    errors: list[str]  # A message for each bad spec.
    comparisons: list[ComparisonRow] = dataclasses.field(default_factory=list)
    quick: list[str] = dataclasses.field(default_factory=list)  # What each quick run left out.

    @property
    def red(self) -> bool:
        return any(row.red for row in self.rows) or any(row.red for row in self.comparisons)

    @property
    def reasons_not_run(self) -> list[str]:
        return list({row.note or "not run": 0 for row in self.rows if row.status == "not-run"})

    @functools.cached_property
    def uncompared(self) -> set[tuple[str, str, str]]:
        """The path, case and mode of each run that asks for a comparison and got none."""
        made = {_run(row) for row in self.comparisons if row.status != "skipped"}
        return set(map(_run, self.comparisons)) - made

    @property
    def checked(self) -> int:
        """How many rows show something. One side of a comparison shows nothing by itself."""
        ran = (x for x in self.rows if x.checked or x.status not in ("unsupported", "not-run"))
        return sum(_run(row) not in self.uncompared for row in ran)

    def tallies(self, labels: Iterable[str] = ()) -> list[str]:
        """A line for each target, or else for each that has a row."""
        return [
            tally(label, (row.status for row in self.rows if row.label == label))
            for label in labels or dict.fromkeys(row.label for row in self.rows)
        ]

    def baselines(self) -> list[str]:
        """A line that names those that the rows were held to, if there is any."""
        names = dict.fromkeys(row.baseline for row in self.rows if row.baseline)
        return [f"baseline: {'; '.join(names)}"] * bool(names)

    def keyed(self) -> dict[Key, VerdictRow]:
        names = specs.identities(row.path for row in self.rows)
        return {Key(names[x.path], x.case, x.backend, x.device, x.mode): x for x in self.rows}


def _run(row: VerdictRow | ComparisonRow) -> tuple[str, str, str]:
    return row.path, row.case, row.mode


class _File(Row):
    results: list[VerdictRow]
    errors: list[str]
    comparisons: list[ComparisonRow] = Field([])
    quick: list[str] = Field([])


def tally(name: str, statuses: Iterable[str]) -> str:
    counts = collections.Counter(statuses).most_common()
    return f"{name}: {', '.join(f'{count} {status}' for status, count in counts) or 'nothing ran'}"


def write(path: Path, sections: Mapping[str, Sequence[Any]]) -> None:
    write_output(path, f"{dumps(sections)}\n".encode())


def dumps(sections: Mapping[str, Sequence[Any]]) -> str:
    """One row to a line, so that two files can be compared with `diff`."""
    encode = json.JSONEncoder(default=lambda row: row.model_dump(exclude_unset=True)).encode
    parts = [
        f'"{name}": [\n' + ",\n".join(map(encode, rows)) + "\n]" for name, rows in sections.items()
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


def read(path: Path) -> Results:
    try:
        document = json.loads(path.read_bytes())
    except json.JSONDecodeError as error:
        raise SpecError(f"{path}:{error.lineno}: this is not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise SpecError(f"{path}:1: this is not JSON") from None
    match document:
        case {"format": int(version)} if version > FORMAT:
            raise SpecError(f"{path}: format {version} needs a newer backspec")
        case {"format": 1, "results": [], "errors": []}:
            raise SpecError(f"{path}: it holds no results")
        case {"format": 1, "results": list(), "errors": list()}:
            try:
                file = _File.model_validate(document)
            except ValidationError as error:
                section, n, *_ = *error.errors()[0]["loc"], 0
                row = f"{str(section).removesuffix('s')} {int(n) + 1}"
                raise SpecError(f"{path}: {row} is not as `--json` writes one") from None
            return Results(file.results, file.errors, file.comparisons, file.quick)
    raise SpecError(f"{path}: these are not results as `run --json` writes them")


def merge(runs: Sequence[Results]) -> tuple[Results, int]:
    """A later result takes an earlier one's place. Also counts those that changed its status."""
    merged: dict[Key, VerdictRow] = {}
    paths: dict[str, str] = {}
    changed = 0
    for run in runs:
        for key, row in run.keyed().items():
            before = merged[key].status if key in merged else "not-run"
            if row.status != "not-run" or before == "not-run":
                changed += before not in ("not-run", row.status)
                merged[key] = row.model_copy(update={"path": paths.setdefault(key.spec, row.path)})
    errors = dict.fromkeys(error for run in runs for error in run.errors)
    compared = {}
    for run in runs:
        names = specs.identities(row.path for row in run.comparisons)
        for one in run.comparisons:
            where = one.backend, one.device, tuple(one.sides)
            path = paths.get(names[one.path], one.path)
            compared[path, one.case, one.mode, where] = one.model_copy(update={"path": path})
    quick = [line for run in runs for line in run.quick]
    return Results(_with_gaps(merged), list(errors), list(compared.values()), quick), changed


def _with_gaps(rows: dict[Key, VerdictRow]) -> list[VerdictRow]:
    """What one backend or device has and another lacks is `not-run` on that other."""
    filled = dict(rows)
    targets = dict.fromkeys((key.backend, key.device) for key in rows)
    for key, row in rows.items():
        for backend, device in targets:
            if (other := key._replace(backend=backend, device=device)) not in filled:
                note = f"some specs have no results for {backend}/{device}"
                subject: dict[str, Any] = other._asdict() | {"spec": row.spec, "path": row.path}
                filled[other] = VerdictRow(**subject, status="not-run", failed=[], note=note)
    return list(filled.values())
