"""Finds, among results, what holds on a backend's CPU and fails on one of its devices."""

from __future__ import annotations

import collections
import re
import textwrap
from collections.abc import Iterator

from backspec._judge.text import printable
from backspec._records.contract import SILENT_CHECKS
from backspec_tools._engine.results import Results
from backspec_tools._engine.rows import Row, VerdictRow

# `stale` holds too: it is the entry that is wrong. `known` fails too: it is the op that is wrong.
_HOLDS = ("pass", "stale")
_FAILS = ("fail", "known", "crash", "timeout")
# As the adapter for TensorFlow says it, and as torch does.
_NO_KERNEL = re.compile(
    r"NotImplementedError: (?:no GPU kernel for (\w+)"
    r"|The operator '([^']+)' is not currently implemented for the MPS device"
    r"""|Could not run '([^']+)' with arguments from the 'CUDA' backend"""
    r"""|"(\w+)" not implemented for '\w+')"""
)
_KINDS = _WRONG, _NO_KERNELS, _ERRORS, _ON_THE_HOST = (
    "Wrong results, with no error",
    "No kernel, so keep these on the CPU",
    "Other errors, so keep these on the CPU",
    "The result is left on the CPU",
)
_WIDTH = 100
_MOST_IN_FULL = 12  # Specs.


class FailingRun(Row):
    case: str
    mode: str
    status: str
    failed: list[str]
    cause: str
    missing_kernel: str | None


class Fallback(Row):
    spec: str
    path: str
    backend: str
    device: str
    runs: list[FailingRun]


class VersionDifference(Row):
    backend: str
    device: str
    library: str
    on_cpu: str
    on_device: str


class Findings:
    def __init__(self, results: Results) -> None:
        # By target: the runs that have a result on both sides, and those that do not.
        self.compared: collections.Counter[str] = collections.Counter()
        self.uncompared: collections.Counter[str] = collections.Counter()
        by_key, differences = results.keyed(), dict[VersionDifference, None]()
        failing: dict[tuple[str, str], list[VerdictRow]] = collections.defaultdict(list)
        for key, row in by_key.items():
            on_cpu = by_key.get(key._replace(device="cpu"))
            if row is on_cpu:
                continue
            if on_cpu and "not-run" not in (on_cpu.status, row.status):
                if "unsupported" in (on_cpu.status, row.status) and not row.checked:
                    continue
                differences |= dict.fromkeys(_version_differences(on_cpu, row))
                holds_on_cpu = on_cpu.status in _HOLDS
            elif row.status in _HOLDS or row.listed_for_cpu is not None:
                holds_on_cpu = not row.listed_for_cpu  # It needs no run on the CPU.
            else:
                if row.status != "unsupported":
                    self.uncompared[row.label] += 1
                continue
            self.compared[row.label] += 1
            if holds_on_cpu and row.status in _FAILS:
                failing[row.label, key.spec].append(row)
        self.version_differences = list(differences)
        self.fallbacks = [_fallback(failing[key]) for key in sorted(failing)]

    @property
    def red(self) -> bool:
        return any(run.status != "known" for found in self.fallbacks for run in found.runs)

    def describe(self, in_full: bool) -> str:
        lines = []
        for target, count in sorted(self.compared.items()):
            own = [one for one in self.fallbacks if f"{one.backend}/{one.device}" == target]
            lines.append(
                f"{target}: {len(own)} specs fail here and hold on the CPU ({count} runs compared)"
            )
            for title in _KINDS:
                runs = {one.path: [x for x in one.runs if _kind(x) == title] for one in own}
                if runs := {path: its for path, its in runs.items() if its}:
                    lines += [
                        f"  {title}:",
                        *(_in_full if in_full or len(own) <= _MOST_IN_FULL else _in_short)(runs),
                    ]
        lines += [
            f"note: {one.backend}/{one.device} ran {one.library} {one.on_device} and the CPU ran "
            f"{one.on_cpu}, so a difference may come from the version and not from the device"
            for one in self.version_differences
        ]
        return printable("\n".join(lines))


def _kind(run: FailingRun) -> str:
    if run.missing_kernel:
        return _NO_KERNELS
    if {"shape", "dtype", "outputs", *SILENT_CHECKS} & set(run.failed):
        return _WRONG
    return _ON_THE_HOST if run.failed == ["device"] else _ERRORS


def _in_short(failing: dict[str, list[FailingRun]]) -> list[str]:
    names = []
    for path, runs in failing.items():
        name = path.rpartition("specs/")[2].removesuffix(".yaml")
        kernels = sorted({run.missing_kernel for run in runs if run.missing_kernel})
        names.append(name + f" ({', '.join(kernels)})" * bool(kernels))
    wrapper = textwrap.TextWrapper(_WIDTH, break_long_words=False, break_on_hyphens=False)
    return [f"    {line}" for line in wrapper.wrap(", ".join(names))]


def _in_full(failing: dict[str, list[FailingRun]]) -> list[str]:
    lines = []
    for path, (first, *rest) in failing.items():
        more = f" (and {len(rest)} more)" * bool(rest)
        cause = first.missing_kernel or first.cause
        lines.append(f"    {path}  {first.case} {first.mode}{more}: {cause}")
    return lines


def _version_differences(on_cpu: VerdictRow, row: VerdictRow) -> Iterator[VersionDifference]:
    for name in ("keras", row.backend, f"keras-{row.backend}"):
        ours, theirs = on_cpu.versions.get(name), row.versions.get(name)
        if ours and theirs and ours != theirs:
            yield VersionDifference(
                backend=row.backend, device=row.device, library=name, on_cpu=ours, on_device=theirs
            )


def _fallback(rows: list[VerdictRow]) -> Fallback:
    runs = []
    for row in rows:
        cause = row.failures[0].cause if row.failures else row.note or row.status
        # Where the spec expects another exception, the one that was raised is in `got`.
        lacks = _NO_KERNEL.search("\n".join(f"{one.cause}\n{one.got}" for one in row.failures))
        facts = row.model_dump(include={"case", "mode", "status", "failed"})
        kernel = lacks[lacks.lastindex or 0] if lacks else None
        runs.append(FailingRun(**facts, cause=cause.partition("\n")[0], missing_kernel=kernel))
    return Fallback(**rows[0].model_dump(include={"spec", "path", "backend", "device"}), runs=runs)
