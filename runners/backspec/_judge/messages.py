"""Explains a verdict or a comparison, with the cause first."""

from __future__ import annotations

import shlex

from backspec._judge import text
from backspec._judge.diff import Comparison
from backspec._judge.verdicts import Verdict
from backspec._records.observation import Output

_HEADLINES = {
    "same": "the backends agree",
    "explained": "the backends differ in {}, as the spec says",
    "differs": "the backends differ in {}",
    "stale": "a known entry says that a backend differs in {}, but it does not",
    "incomplete": "a backend gave no result",
    "skipped": "fewer than two backends have this mode",
}


def explain_verdict(verdict: Verdict, flags: str = "") -> str:
    """`flags` are those of the command that a second run must repeat."""
    observation, outcome = verdict.observation, verdict.outcome
    cause = verdict.failures[0].cause if verdict.failures else verdict.note
    lines = [
        f"{verdict.status.upper()} {_title(verdict)}  {verdict.target}  {outcome.mode}: {cause}",
        _source(verdict),
    ]
    for n, failure in enumerate(verdict.failures):
        if n:
            lines.append(f"also: {failure.cause}")
        if failure.expected:
            lines += [f"expected {failure.expected}", f"got      {failure.got}"]
    if verdict.failures and verdict.note:
        lines.append(verdict.note)
    versions = {name: observation.versions.get(name) for name in ("keras", observation.backend)}
    used = [f"{name} {version}" for name, version in versions.items() if version]
    if "gpu" in observation.versions:
        used.append(f"{observation.versions['gpu']} with driver {observation.versions['driver']}")
    if outcome.compiler:
        breaks = f" with {outcome.graph_breaks} graph breaks" if outcome.graph_breaks else ""
        used.append(f"compiler {outcome.compiler}{breaks}")
    if used:
        lines.append(", ".join(used))
    again = f"{shlex.quote(verdict.contract.path)} --backend {observation.backend}"
    if observation.device != "cpu":
        again += f" --device {observation.device}"
    lines.append(f"run again: backspec run {again} --mode {outcome.mode} {flags}".rstrip())
    return text.printable("\n  ".join(lines))


def explain_comparison(comparison: Comparison) -> str:
    first = comparison.sides[0]
    aspects = [{"raises": "raising"}.get(aspect, aspect) for aspect in comparison.aspects]
    cause = _HEADLINES[comparison.status].format(" and ".join(aspects))
    rows: list[tuple[str, ...]] = [("", "contract", "dtype", "shape", "mask", "values")]
    for side in comparison.sides:
        rows += _rows(side)
    widths = [max(len(row[n]) for row in rows if n < len(row) - 1) for n in range(5)]
    table = ("  ".join(map(str.ljust, row, [*widths, 0])).rstrip() for row in rows)
    header = f"{comparison.status.upper()} {_title(first)}  {first.outcome.mode}: {cause}"
    return text.printable("\n  ".join([header, _source(first), *table]))


def _title(verdict: Verdict) -> str:
    name, case = verdict.contract.name, verdict.case.name
    return name if case == "default" else f"{name} {case}"


def _source(verdict: Verdict) -> str:
    return f"{verdict.contract.path}:{verdict.case.line}   {verdict.case.call}"


def _rows(side: Verdict) -> list[tuple[str, ...]]:
    outcome = side.outcome
    if outcome.ending == "raised":
        return [(side.target, side.status, f"raised {text.exception(outcome)}")]
    if outcome.ending != "returned" or not outcome.outputs:
        return [(side.target, side.status, outcome.detail.partition("\n")[0] or "returned")]
    return [
        ("" if n else side.target, "" if n else side.status, *_cells(output))
        for n, output in enumerate(outcome.outputs)
    ]


def _cells(output: Output) -> tuple[str, ...]:
    values = "" if output.values is None else text.values(output.values)
    return output.dtype, text.shape(output.shape), text.mask(output.mask), values
