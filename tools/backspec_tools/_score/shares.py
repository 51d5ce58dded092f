"""Counts the share of runs that a backend passes, for `score` and for the report's scoreboard.

Share.of(standing for run, standing in from_baseline(table, specs) if run.is_scored)
"""

from __future__ import annotations

import collections
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from backspec._judge import baselines, terms
from backspec._judge.verdict import Verdict
from backspec._records.contract import CaseContract
from backspec._records.modes import MODES, Mode
from backspec._records.observation import Observation
from backspec._records.plan import CasePlan
from backspec._spec import bugs, catalogue
from backspec._spec.baselines import Table
from backspec_tools._engine import baseline_runs
from backspec_tools._engine.specs import Spec

# `shared` is a failure that a bug in Keras's shared code explains.
Standing = Literal["pass", "fail", "shared", "unsupported", "not-run"]

SCORED_KINDS = ("eager", "shapes", "models", "gradients", "training", "compiled", "moving")
# A backend that computes nothing passes most of these, so they would pad a score.
REFUSALS, KERAS_ALONE = "refusals", "Keras alone"
# The modes that end in minutes on any backend, because they compile little and move nothing.
QUICK_MODES = tuple(
    name
    for name, mode in MODES.items()
    if not (mode.move or name == "symbolic" or (mode.compiled and mode.has_outputs))
)

_MAKES_A_TENSOR = re.compile(r"(ops\.(?!array$|convert_to_)|random\.|initializers\.[A-Z])")


class Run(NamedTuple):
    spec: str  # Such as `ops/sort`, or the path of one outside the catalogue.
    case: str
    mode: str
    family: str
    kind: str

    @property
    def is_scored(self) -> bool:
        return self.kind in SCORED_KINDS


@dataclass(frozen=True)
class Share:
    counts: collections.Counter[Standing]

    @classmethod
    def of(cls, standings: Iterable[Standing]) -> Share:
        return cls(collections.Counter(standings))

    @property
    def total(self) -> int:
        """What is unsupported or did not run stays in it, or leaving work out would pay."""
        return self.counts.total() - self.counts["shared"]

    @property
    def percent(self) -> float | None:
        """Rounded down, so that 100 means all."""
        return self.counts["pass"] * 1000 // self.total / 10 if self.total else None

    def __str__(self) -> str:
        return "-" if self.percent is None else f"{self.percent:.1f}%"


def runs(spec: Spec) -> Iterator[tuple[Run, CasePlan, CaseContract]]:
    """A case has none if it is for some backends only, or needs two backends to compare."""
    name = catalogue.name_of(Path(spec.contract.path))
    family = name.partition("/")[0] if name else Path(spec.contract.path).absolute().parent.name
    for plan, case in zip(spec.plan.cases, spec.contract.cases, strict=True):
        for mode in () if plan.backends or case.across == "backends" else case.modes:
            kind = _kind(plan, case, MODES[mode])
            yield Run(name or spec.contract.path, case.name, mode, family, kind), plan, case


def _kind(plan: CasePlan, case: CaseContract, mode: Mode) -> str:
    has_tensors = plan.inputs or any(map(_MAKES_A_TENSOR.match, plan.symbols))
    if mode.name == "symbolic":
        return KERAS_ALONE
    if case.expect.raises:
        return REFUSALS
    if mode.move:
        return "moving"
    if not has_tensors:  # Such as a config's round trip, or `compute_output_shape`.
        return KERAS_ALONE
    if not mode.has_outputs:
        return "gradients"
    if mode.compiled:
        return "compiled"
    return {"eager": "eager", "traced": "shapes", "train": "training"}.get(mode.runner, "models")


def is_shared(bug: str | None) -> bool:
    """Whether the whole fix for the bug of that name lies in code that every backend runs."""
    if bug is None or bug not in bugs.names():
        return False
    return bugs.named(bug).is_in_shared_code


def from_baseline(table: Table, specs: Iterable[Spec]) -> Iterator[tuple[Run, Standing]]:
    """With no run. Specs and modes that the baseline was never asked to observe are left out."""
    for spec in specs:
        own = next((x for x in spec.contract.baselines if x.name == table.target.name), None)
        if not (own and (name := catalogue.name_of(Path(spec.contract.path)))):
            continue
        results = baseline_runs.read(table, name, (spec.whole or spec).runs)
        for run, _, case in runs(spec):
            if run.mode not in own.modes:
                continue
            result = results.get((run.case, run.mode))
            yield run, of_result(table, case, run.mode, result) if result else "not-run"


def of_result(
    table: Table, case: CaseContract, mode: str, result: baseline_runs.Result
) -> Standing:
    """How a run that this baseline observed counts."""
    if result.status != "fail" and not (case.by_design or case.steps):
        return result.status
    target = table.target
    seen = Observation(target.backend, target.device.partition("@")[0], table.header.versions, ())
    if result.status != "fail":
        is_waived = _is_waived(case, terms.terms_for(case, seen, mode), mode)
        return "unsupported" if is_waived else result.status
    choice = baselines.Choice(target, is_borrowed=False)
    steps = terms.terms_for(baselines.in_force(case, choice, target.backend), seen, mode)
    failing = [x for step in steps for x in step.known if set(x.fails) - step.left_to_diff]
    if failing:
        return "shared" if all(is_shared(bug.cause) for bug in failing) else "fail"
    # A difference that only the diff sees breaks no contract, and one backend's run cannot show it.
    return "pass" if any(step.left_to_diff for step in steps) else "fail"


def from_verdict(verdict: Verdict) -> Standing:
    """Whatever a baseline or an expectation file lists. `shared_bugs` then sorts the failures."""
    if verdict.breaks_contract:
        return "fail"
    if verdict.status in ("not-run", "unsupported"):
        return verdict.status
    steps = [part.terms for part in verdict.parts]
    return "unsupported" if _is_waived(verdict.case, steps, verdict.mode.name) else "pass"


def _is_waived(case: CaseContract, steps: list[terms.Terms], mode: str) -> bool:
    """Whether the spec lets this backend refuse a valid call, or leave it uncompiled."""
    return any(
        step.expect.unsupported
        or (MODES[mode].compiled and step.expect.compiled is False)
        or (
            not part.expect.raises
            and any(x.when.backends and x.expect.raises for x in step.by_design)
        )
        for part, step in zip(case.parts, steps, strict=False)
    )
