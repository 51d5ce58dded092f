"""Finds, among results, what holds on a backend's CPU and fails on one of its devices."""

from __future__ import annotations

import collections
import dataclasses
import re
from collections.abc import Iterator, Sequence

from backspec._judge.text import printable
from backspec_tools._run import results
from backspec_tools._run.results import Row

# `stale` holds too: it is the entry that is wrong. `known` fails too: it is the op that is wrong.
_HOLDS = ("pass", "stale")
_FAILS = ("fail", "known", "crash", "timeout")
# As the adapter for TensorFlow says it, and as torch does.
_NO_KERNEL = re.compile(
    r"NotImplementedError: (?:no GPU kernel for (\w+)"
    r"|The operator '([^']+)' is not currently implemented for the MPS device)"
)


@dataclasses.dataclass
class Findings:
    fallbacks: list[Row]  # One for each spec, backend and device.
    compared: collections.Counter[str]  # By target: the runs that have a result on both sides.
    uncompared: collections.Counter[str]
    version_differences: list[Row] = dataclasses.field(default_factory=list)

    @property
    def red(self) -> bool:
        return any(run["status"] != "known" for found in self.fallbacks for run in found["runs"])


def find(rows: Sequence[Row]) -> Findings:
    by_key = results.keyed(rows)
    grouped: dict[tuple[str, ...], Row] = {}
    findings = Findings([], collections.Counter(), collections.Counter())
    for key, row in by_key.items():
        if key.device == "cpu":
            continue
        on_cpu = by_key.get(key._replace(device="cpu"), {"status": "not-run"})
        missing = "not-run" in (on_cpu["status"], row["status"])
        (findings.uncompared if missing else findings.compared)[results.label(row)] += 1
        for difference in [] if missing else _version_differences(on_cpu, row):
            if difference not in findings.version_differences:
                findings.version_differences.append(difference)
        if on_cpu["status"] in _HOLDS and row["status"] in _FAILS:
            subject = {name: row[name] for name in ("spec", "path", "backend", "device")}
            group = grouped.setdefault((results.label(row), key.spec), subject | {"runs": []})
            run = {name: row[name] for name in ("case", "mode", "status", "failed")}
            group["runs"].append(run | {"cause": _cause(row), "missing_kernel": _kernel(row)})
    findings.fallbacks = [grouped[key] for key in sorted(grouped)]
    return findings


def describe(findings: Findings) -> str:
    lines = []
    for target, count in sorted(findings.compared.items()):
        own = [found for found in findings.fallbacks if results.label(found) == target]
        lines.append(
            f"{target}: {len(own)} specs fail here and hold on the CPU ({count} runs compared)"
        )
        lines += _by_spec(own, None, "  ")
        kernels = {run["missing_kernel"] for found in own for run in found["runs"]}
        for kernel in sorted(kernels - {None}):
            lines += [f"  The device has no kernel for {kernel}:", *_by_spec(own, kernel, "    ")]
    lines += [
        f"note: {results.label(one)} ran {one['library']} {one['on_device']} and the CPU ran "
        f"{one['on_cpu']}, so a difference may come from the version and not from the device"
        for one in findings.version_differences
    ]
    return printable("\n".join(lines))


def _by_spec(fallbacks: list[Row], kernel: str | None, indent: str) -> Iterator[str]:
    """A line for each spec with runs that lack `kernel` or, given None, that fail otherwise."""
    for found in fallbacks:
        if runs := [run for run in found["runs"] if run["missing_kernel"] == kernel]:
            first = runs[0]
            more = f" (and {len(runs) - 1} more)" if runs[1:] else ""
            cause = "" if kernel else f": {first['cause']}"
            yield f"{indent}{found['path']}  {first['case']} {first['mode']}{more}{cause}"


def _version_differences(on_cpu: Row, row: Row) -> Iterator[Row]:
    ours, theirs, backend = on_cpu.get("versions"), row.get("versions"), row["backend"]
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return
    for name in ("keras", backend, f"keras-{backend}"):
        if name in ours and name in theirs and ours[name] != theirs[name]:
            subject = {"backend": backend, "device": row["device"], "library": name}
            yield subject | {"on_cpu": ours[name], "on_device": theirs[name]}


def _kernel(row: Row) -> str | None:
    # Where the spec expects another exception, the one that was raised is in `got`.
    for failure in row.get("failures", ()):
        if found := _NO_KERNEL.search(f"{failure['cause']}\n{failure.get('got')}"):
            return found[1] or found[2]
    return None


def _cause(row: Row) -> str:
    causes = [failure["cause"] for failure in row.get("failures", ())]
    cause: str = causes[0] if causes else row.get("note") or row["status"]
    return cause.partition("\n")[0]
