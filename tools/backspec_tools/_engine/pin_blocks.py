"""Writes pins: the block `pins:` at the end of a spec or of an expectation file."""

from __future__ import annotations

import collections
import json
import re
from collections.abc import Iterable

import numpy as np

from backspec._judge import symptoms
from backspec._judge.verdict import Verdict
from backspec._records.contract import Pin, Symptom, file_of

_BLOCK = re.compile(r"^pins:.*(\n(#.*\n)*[ \t-].*|\n[ \t\r]*$)*\n?", re.MULTILINE)
_HEAD = "pins:  # What the known bugs do. These are wrong results, and backspec writes them.\n"

# By case, target and mode.
Pinned = dict[tuple[str, str, str], list[Symptom]]
_Block = tuple[tuple[str, ...], ...]  # Some cases, some targets and some modes.


def by_run(pins: Iterable[tuple[str, Pin]]) -> Pinned:
    """From pins, each with the name of its case."""
    pinned: Pinned = collections.defaultdict(list)
    for case, pin in pins:
        for target in pin.targets:
            for mode in pin.modes:
                pinned[case, target, mode].append(pin.symptom)
    return dict(pinned)


def renew(pinned: Pinned, verdict: Verdict, file: str) -> None:
    """`pinned` are those of `file`, and `verdict` was reached without them. A pin that still holds
    stays as it is written."""
    target = verdict.target.removesuffix("/cpu")
    run = verdict.case.name, target, verdict.outcome.mode
    if verdict.has_known_bug and symptoms.file_with_pins(verdict) == file:
        now = symptoms.of_verdict(verdict)
        then = [Pin((), (), symptom, "") for symptom in pinned.get(run, [])]
        has_values = [any(x.gives is not None for x in one) for one in (now, pinned.get(run, []))]
        if not then or symptoms.first_change(then, now) or len(set(has_values)) > 1:
            pinned[run] = list(map(symptoms.condensed, now))
    elif not verdict.red and verdict.is_checked and _has_no_entry(verdict, file):
        pinned.pop(run, None)


def _has_no_entry(verdict: Verdict, file: str) -> bool:
    """For any release, so that the pins of another one stay."""
    return not any(
        bug.when.keras
        and file_of(bug.source) == file
        and verdict.observation.backend in (bug.when.backends or [verdict.observation.backend])
        and verdict.outcome.mode in (bug.when.modes or [verdict.outcome.mode])
        for bug in verdict.case.known
    )


def rows(pinned: Pinned, spec: str | None = None) -> list[str]:
    """A line for each symptom, shared among as many cases, targets and modes as have it."""
    alike: dict[str, list[tuple[Symptom, list[tuple[str, ...]]]]] = collections.defaultdict(list)
    for run, own in sorted(pinned.items()):
        for symptom in own:
            groups = alike[_fields(symptom, with_values=False)]
            group = next((one for one in groups if _is_close(one[0], symptom)), None)
            if group is None:
                groups.append(group := (symptom, []))
            group[1].append(run)
    lines = []
    for symptom, runs in (group for groups in alike.values() for group in groups):
        for cases, targets, modes in blocks(runs):
            where = [f"spec: {json.dumps(spec)}"] * bool(spec)
            where += [f"case: {json.dumps(cases[0] if len(cases) == 1 else cases)}"]
            where += [f"targets: [{', '.join(targets)}]", f"modes: [{', '.join(modes)}]"]
            lines.append(f"  - {{{', '.join(where)}, {_fields(symptom, with_values=True)}}}\n")
    return sorted(lines)


def without_pins(text: str) -> str:
    return _BLOCK.sub("", text)


def with_pins(text: str, lines: list[str]) -> str:
    """In place of those that it has."""
    text = without_pins(text)
    block = "".join([_HEAD, *lines]) if lines else ""
    ending = "\r\n" if "\r\n" in text else "\n"
    return text + ending * (bool(block) and not text.endswith("\n")) + block.replace("\n", ending)


def blocks(runs: Iterable[tuple[str, ...]]) -> list[_Block]:
    """As few as cover these runs and no other. Each has some names for each part of a run."""
    found: list[_Block] = [tuple((name,) for name in run) for run in runs]
    for axis in reversed(range(len(found[0]))):
        found = _joined(found, axis)
    return found


def _joined(blocks: list[_Block], axis: int) -> list[_Block]:
    """Joins the blocks that differ only along one axis."""
    joined: dict[_Block, tuple[str, ...]] = collections.defaultdict(tuple)
    for block in blocks:
        joined[block[:axis] + block[axis + 1 :]] += block[axis]
    return [(*rest[:axis], names, *rest[axis:]) for rest, names in joined.items()]


def _is_close(one: Symptom, other: Symptom) -> bool:
    """So close that one pin serves both, and leaves each nearly all of its tolerance."""
    if one.gives is None or other.gives is None or one.gives.shape != other.gives.shape:
        return one.gives is other.gives
    if one.gives.dtype.kind != "f" or other.gives.dtype.kind != "f" or _is_wide(one):
        return bool(np.array_equal(one.gives, other.gives, equal_nan=one.gives.dtype.kind == "f"))
    return bool(np.allclose(one.gives, other.gives, rtol=1e-6, atol=0, equal_nan=True))


def _is_wide(symptom: Symptom) -> bool:
    return symptom.says.partition(" ")[0] in ("float64", "complex128", "float", "complex")


def written(symptom: Symptom) -> dict[str, str]:
    """As the keys of a pin. `gives` has commas between its values."""
    fields = {"of": symptom.of} | ({"says": symptom.says} if symptom.says else {})
    if symptom.at is not None:
        spans = np.split(symptom.at, np.flatnonzero(np.diff(symptom.at) != 1) + 1)
        fields["at"] = " ".join(f"{x[0]}-{x[-1]}" if len(x) > 1 else str(x[0]) for x in spans)
    if symptom.gives is not None:
        digits = 11 if _is_wide(symptom) else 7
        fields["gives"] = ", ".join(
            f"{x:.{digits}g}" if isinstance(x, float) else json.dumps(x)
            for x in symptom.gives.tolist()
        )
    return fields


def _fields(symptom: Symptom, with_values: bool) -> str:
    fields = written(symptom)
    gives = fields.pop("gives", None)
    parts = [f"{key}: {json.dumps(value)}" for key, value in fields.items()]
    return ", ".join(parts + [f"gives: [{gives}]"] * (with_values and gives is not None))
