"""Finds, among results, what holds on a backend's CPU and fails on one of its devices."""

from __future__ import annotations

import collections
import re
from collections.abc import Iterator

from backspec._judge.text import printable
from backspec_tools._engine.results import Results
from backspec_tools._engine.rows import Row, VerdictRow

# `stale` holds too: it is the entry that is wrong. `known` fails too: it is the op that is wrong.
_HOLDS = ("pass", "stale")
_FAILS = ("fail", "known", "crash", "timeout")
# As the adapter for TensorFlow says it, and as torch does.
_NO_KERNEL = re.compile(
    r"NotImplementedError: (?:no GPU kernel for (\w+)"
    r"|The operator '([^']+)' is not currently implemented for the MPS device)"
)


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
            if not on_cpu or "not-run" in (on_cpu.status, row.status):
                self.uncompared[row.label] += 1
                continue
            if "unsupported" in (on_cpu.status, row.status) and not row.checked:
                continue
            self.compared[row.label] += 1
            differences |= dict.fromkeys(_version_differences(on_cpu, row))
            if on_cpu.status in _HOLDS and row.status in _FAILS:
                failing[row.label, key.spec].append(row)
        self.version_differences = list(differences)
        self.fallbacks = [_fallback(failing[key]) for key in sorted(failing)]

    @property
    def red(self) -> bool:
        return any(run.status != "known" for found in self.fallbacks for run in found.runs)

    def describe(self) -> str:
        lines = []
        for target, count in sorted(self.compared.items()):
            own = [one for one in self.fallbacks if f"{one.backend}/{one.device}" == target]
            lines.append(
                f"{target}: {len(own)} specs fail here and hold on the CPU ({count} runs compared)"
            )
            lines += _by_spec(own, None, "  ")
            kernels = {run.missing_kernel for found in own for run in found.runs}
            for kernel in sorted(filter(None, kernels)):
                lines.append(f"  The device has no kernel for {kernel}:")
                lines += _by_spec(own, kernel, "    ")
        lines += [
            f"note: {one.backend}/{one.device} ran {one.library} {one.on_device} and the CPU ran "
            f"{one.on_cpu}, so a difference may come from the version and not from the device"
            for one in self.version_differences
        ]
        return printable("\n".join(lines))


def _by_spec(fallbacks: list[Fallback], kernel: str | None, indent: str) -> Iterator[str]:
    """A line for each spec with runs that lack `kernel` or, given None, that fail otherwise."""
    for found in fallbacks:
        if runs := [run for run in found.runs if run.missing_kernel == kernel]:
            more = f" (and {len(runs) - 1} more)" if runs[1:] else ""
            cause = "" if kernel else f": {runs[0].cause}"
            yield f"{indent}{found.path}  {runs[0].case} {runs[0].mode}{more}{cause}"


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
        kernel = (lacks[1] or lacks[2]) if lacks else None
        runs.append(FailingRun(**facts, cause=cause.partition("\n")[0], missing_kernel=kernel))
    return Fallback(**rows[0].model_dump(include={"spec", "path", "backend", "device"}), runs=runs)
