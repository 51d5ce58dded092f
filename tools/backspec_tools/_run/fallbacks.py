"""Finds, among results, what holds on a backend's CPU and fails on one of its devices."""

from __future__ import annotations

import collections
import dataclasses
from collections.abc import Sequence

from backspec._judge.text import printable
from backspec_tools._run import results
from backspec_tools._run.results import Row

# `stale` holds too: it is the entry that is wrong. `known` fails too: it is the op that is wrong.
_HOLDS = ("pass", "stale")
_FAILS = ("fail", "known", "crash", "timeout")


@dataclasses.dataclass
class Findings:
    fallbacks: list[Row]  # One for each spec, backend and device.
    compared: collections.Counter[str]  # By target: the runs that have a result on both sides.
    uncompared: collections.Counter[str]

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
        on_cpu = by_key.get(key._replace(device="cpu"), {"status": "not-run"})["status"]
        missing = "not-run" in (on_cpu, row["status"])
        (findings.uncompared if missing else findings.compared)[results.label(row)] += 1
        if on_cpu in _HOLDS and row["status"] in _FAILS:
            subject = {name: row[name] for name in ("spec", "path", "backend", "device")}
            group = grouped.setdefault((results.label(row), key.spec), subject | {"runs": []})
            run = {name: row[name] for name in ("case", "mode", "status", "failed")}
            group["runs"].append(run | {"cause": _cause(row)})
    findings.fallbacks = [grouped[key] for key in sorted(grouped)]
    return findings


def describe(findings: Findings) -> str:
    lines = []
    for target, count in sorted(findings.compared.items()):
        own = [found for found in findings.fallbacks if results.label(found) == target]
        lines.append(
            f"{target}: {len(own)} specs fail here and hold on the CPU ({count} runs compared)"
        )
        for found in own:
            first, *others = found["runs"]
            more = f" (and {len(others)} more)" if others else ""
            lines.append(
                f"  {found['path']}  {first['case']} {first['mode']}{more}: {first['cause']}"
            )
    return printable("\n".join(lines))


def _cause(row: Row) -> str:
    causes = [failure["cause"] for failure in row.get("failures", ())]
    cause: str = causes[0] if causes else row.get("note") or row["status"]
    return cause.partition("\n")[0]
