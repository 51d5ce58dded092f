"""Says what a branch of Keras does to each bug."""

from __future__ import annotations

import collections
from collections.abc import Iterator, Sequence
from pathlib import Path

from backspec._judge import messages
from backspec._judge.diff import Comparison
from backspec._judge.verdict import Verdict
from backspec._records.backends import SHIPPED
from backspec._spec import baselines, catalogue
from backspec_tools._engine import baseline_files

_Run = tuple[str, str, str, str]  # A backend, a spec, a case and a mode.
_MOST_SPECS = 10


def lines(found: Sequence[Comparison]) -> Iterator[str]:
    """One for each bug that is fixed, partly fixed or new. Each comparison is of two runs."""
    seen: dict[str, set[_Run]] = collections.defaultdict(set)
    fixed: dict[str, set[_Run]] = collections.defaultdict(set)
    new: dict[str, set[_Run]] = collections.defaultdict(set)
    gone: dict[str, set[_Run]] = collections.defaultdict(set)  # On the base already.
    for one in found:
        (before, after), change = one.sides, messages.change(one)
        for name in _names(before):
            (seen if before.has_known_bug else gone)[name].add(_run(before))
            if change == "fixed" and before.has_known_bug:
                fixed[name].add(_run(before))
        if change == "broke":
            names = _names(after) if after.has_known_bug else []
            for name in names or [f"failure in {_run(after)[1]}"]:
                new[name].add(_run(after))
    for name in sorted(new)[:_MOST_SPECS]:
        yield f"NEW {name}: {_extent(new[name])}"
    if len(new) > _MOST_SPECS:
        yield f"NEW failures in {len(new) - _MOST_SPECS} more specs"
    listed = _listed([one.sides[0] for one in found]) if fixed else {}
    for name, runs in sorted(fixed.items()):
        left = (seen[name] | listed.get(name, set())) - runs - gone[name]
        if left:
            yield f"PARTLY FIXED {name}: {_extent(runs)}; still listed for {_extent(left)}"
        else:
            yield f"FIXED {name}: {_extent(runs)}"


def _listed(verdicts: list[Verdict]) -> dict[str, set[_Run]]:
    """Also on Keras's backends and in the specs that did not run. A plugin is another project."""
    releases = {one.baseline.baseline.release for one in verdicts if one.baseline}
    found: dict[str, set[_Run]] = collections.defaultdict(set)
    for table in baselines.tables():
        is_own = table.target.backend in SHIPPED and table.target.device == "cpu"
        if table.target.release in releases and is_own:
            for run, finding in baseline_files.read(table).items():
                for entry in finding.known:
                    found[entry.bug or ""].add((table.target.backend, *run))
    return found


def _names(side: Verdict) -> list[str]:
    return sorted({bug.cause for bug in side.bugs if bug.cause})


def _run(side: Verdict) -> _Run:
    spec = catalogue.name_of(Path(side.contract.path)) or side.contract.name
    return side.observation.backend, spec, side.case.name, side.outcome.mode


def _extent(runs: set[_Run]) -> str:
    backends = ", ".join(sorted({run[0] for run in runs}))
    return f"{len(runs)} run{'s' * (len(runs) > 1)} on {backends}"
