"""Explains a verdict or a comparison, with the cause first."""

from __future__ import annotations

import shlex
from collections.abc import Sequence

from backspec._judge import checks, gaps, origins, pairs, text
from backspec._judge.diff import Comparison
from backspec._judge.verdict import Verdict
from backspec._records.contract import law_of
from backspec._records.observation import Output

_HEADLINES = {
    "same": "the {sides} agree",
    "explained": "the {sides} differ in {aspects}, as the spec says",
    "differs": "the {sides} differ in {aspects}",
    "stale": "a known entry says that a backend differs in {aspects}, but it does not",
    "fixed": "a known entry says that a backend differs in {aspects}, and it no longer does",
    "incomplete": "a {side} gave no result",
    "skipped": "fewer than two {sides} have this mode",
}
_MOST_FAILURES = 4
_ASPECTS = {"raises": "raising", "contract": "how they meet the contract"}


def cause_of(verdict: Verdict) -> str:
    has_cause = verdict.failures and not verdict.has_changed
    return verdict.failures[0].cause if has_cause else verdict.note


def explain_verdict(verdict: Verdict, flags: str = "", with_traceback: bool = False) -> str:
    """`flags` are those of the command that a second run must repeat."""
    observation, outcome = verdict.observation, verdict.outcome
    has_cause, cause = verdict.failures and not verdict.has_changed, cause_of(verdict)
    lines = [
        f"{verdict.status.upper()} {_title(verdict)}  {verdict.target}  {outcome.mode}: {cause}",
        source(verdict),
    ]
    details: list[str] = []
    for n, failure in enumerate(verdict.failures[:_MOST_FAILURES]):
        if n or not has_cause:
            lines.append(f"also: {failure.cause}" if n else failure.cause)
        if failure.expected:
            is_change = checks.CHANGED_INPUT in failure.cause
            labels = ("before  ", "after   ") if is_change else ("expected", "got     ")
            lines += [f"{labels[0]} {failure.expected}", f"{labels[1]} {failure.got}"]
        if failure.raised:
            case = verdict.focus.case
            own = origins.details(verdict.contract, case, failure.raised, with_traceback)
            lines += own * (own != details)  # Both runs of a mode often raise alike.
            details = own
    if more := verdict.failures[_MOST_FAILURES:]:
        lines.append(f"and {len(more)} more, which --json lists")
    if has_cause and verdict.note:
        lines.append(verdict.note)
    versions = {name: observation.versions.get(name) for name in ("keras", observation.backend)}
    used = [f"{name} {version}" for name, version in versions.items() if version]
    if used and (origin := observation.versions.get("keras-from")):
        used[0] += f" from {origin}"
    if "gpu" in observation.versions:
        used.append(f"{observation.versions['gpu']} with driver {observation.versions['driver']}")
    if outcome.compiler:
        breaks = f" with {outcome.graph_breaks} graph breaks" if outcome.graph_breaks else ""
        used.append(f"compiler {outcome.compiler}{breaks}")
    if verdict.baseline:
        used.append(f"baseline {verdict.baseline}")
    if used:
        lines.append(", ".join(used))
    if (sides := outcome.journey) and sides.writer_version:
        read = f"; read by {sides.reader} ({sides.reader_version})" * (not sides.writer_failed)
        lines.append(f"written by {sides.writer} ({sides.writer_version}){read}")
    lines.append(f"run again: {command('run', [verdict], flags)}")
    return text.printable("\n  ".join(lines))


def command(verb: str, sides: Sequence[Verdict], flags: str) -> str:
    """For the spec, targets and mode of the sides. Any of those may come from a saved run."""
    path, places = sides[0].contract.path, [side.observation for side in sides]
    words = ["backspec", verb, f"./{path}" if path.startswith("-") else path]
    for name in dict.fromkeys(place.backend for place in places):
        words += ["--backend", name]
    devices = list(dict.fromkeys(place.device for place in places))
    for name in devices if devices != ["cpu"] else ():
        words += ["--device", name]
    return f"{shlex.join([*words, '--mode', sides[0].outcome.mode])} {flags}".rstrip()


def explain_comparison(comparison: Comparison, with_traceback: bool = False) -> str:
    rows = table(comparison)
    widths = [max(len(row[n]) for row in rows if n < len(row) - 1) for n in range(5)]
    lines = [
        headline(comparison),
        source(min(comparison.sides, key=lambda side: not side.breaks_contract)),
        *("  ".join(map(str.ljust, row, [*widths, 0])).rstrip() for row in rows),
        *findings(comparison),
        *exceptions(comparison, with_traceback),
    ]
    return text.printable("\n  ".join(lines))


def exceptions(comparison: Comparison, with_traceback: bool) -> list[str]:
    """The details of each side that raised. Sides that have the same ones share them."""
    labels: dict[tuple[str, ...], list[str]] = {}
    for label, side in zip(comparison.labels, comparison.sides, strict=True):
        raised = next((one.raised for one in side.failures if one.raised), side.outcome)
        if own := origins.details(side.contract, side.case, raised, with_traceback):
            labels.setdefault(tuple(own), []).append(label)
    return [
        line
        for own, names in labels.items()
        for line in (f"{' and '.join(names)} raised", *(f"  {one}" for one in own))
    ]


def headline(comparison: Comparison) -> str:
    first, across = comparison.sides[0], comparison.across
    where = {
        "backends": first.outcome.mode,
        "modes": first.target,
        "runs": f"{first.target}  {first.outcome.mode}",
    }
    word = change(comparison) or comparison.status
    return f"{word.upper()} {_title(first)}  {where[across]}: {cause(comparison)}"


def cause(comparison: Comparison) -> str:
    aspects = " and ".join(_ASPECTS.get(aspect, aspect) for aspect in comparison.aspects)
    sides = comparison.across
    said = _HEADLINES[comparison.status].format(sides=sides, side=sides[:-1], aspects=aspects)
    step = max(side.case.step for side in comparison.sides)
    return f"step {step}: {said}" if step and comparison.aspects else said


def change(comparison: Comparison) -> str | None:
    """What became of a case between two runs."""
    if comparison.across != "runs" or comparison.status != "differs":
        return None
    if comparison.breaking == ["before"] and comparison.sides[1].status != "unsupported":
        return "fixed"
    is_new = comparison.sides[0].status == "unsupported"
    return "broke" if comparison.breaking == ["after"] and not is_new else "changed"


def table(comparison: Comparison) -> list[tuple[str, ...]]:
    """A row with no result is short, and its last cell spans the rest."""
    rows: list[tuple[str, ...]] = [("", "contract", "dtype", "shape", "mask", "values")]
    for label, side in zip(comparison.labels, comparison.sides, strict=True):
        rows += _rows(label, side)
    return rows


def findings(comparison: Comparison) -> list[str]:
    """Where the values differ, and which sides break the contract."""
    lines = []
    for left, right, difference in comparison.differences():
        if gap := difference.gap:
            several = len(comparison.sides[0].outcome.outputs) > 1
            of = f" of output {difference.output}" if several else ""
            of = f" of {difference.of}" if difference.of else of
            extent = f"{gap.count} of {gap.size} positions{of}"
            lines.append(f"{left} against {right}: {difference.aspect}, at {extent}")
            lines += [f"  {line}" for line in gaps.describe(gap)]
        elif difference.of:
            sides = f"{difference.left} against {difference.right}"
            lines.append(f"{left} against {right}: {difference.aspect}, {difference.of}: {sides}")
    for label, side in zip(comparison.labels, comparison.sides, strict=True):
        if side.breaks_contract:
            cause = side.failures[0].cause if side.failures else side.note
            lines.append(f"{label} breaks the contract: {cause.partition(chr(10))[0]}")
    if unread := sorted({name for side in comparison.sides for name in pairs.unread(side)}):
        lines.append(f"too large to compare outside training, or unreadable: {', '.join(unread)}")
    if comparison.aspects and not comparison.breaking:
        lines.append("no side breaks the contract")
    return lines


def _title(verdict: Verdict) -> str:
    name, case = verdict.contract.name, verdict.case.name
    return name if case == "default" else f"{name} {case}"


def source(verdict: Verdict) -> str:
    line, said = origins.expression(verdict.focus.case, verdict.focus.outcome)
    case = verdict.case
    law = f"\n  by the law {law_of(case.name)}: {case.law}" * bool(case.law)
    return f"{verdict.contract.path}:{line}   {said}{law}"


def _rows(label: str, side: Verdict) -> list[tuple[str, ...]]:
    outcome = side.outcome
    if outcome.ending == "raised":
        return [(label, side.status, f"raised {text.exception(outcome)}")]
    if outcome.ending != "returned" or not outcome.outputs:
        return [(label, side.status, outcome.detail.partition("\n")[0] or "returned")]
    return [
        ("" if n else label, "" if n else side.status, *_cells(output))
        for n, output in enumerate(outcome.outputs)
    ]


def _cells(output: Output) -> tuple[str, ...]:
    values = "" if output.values is None else text.values(output.values)
    return output.dtype, text.shape(output.shape), text.mask(output.mask), values
