"""Picks the baseline that a run is held to, by the Keras that it observed."""

from __future__ import annotations

from dataclasses import dataclass, replace

from backspec._records import backends
from backspec._records.contract import Baseline, CaseContract, Contract, release_numbers
from backspec._records.observation import Observation


@dataclass(frozen=True)
class Choice:
    baseline: Baseline
    # It is of another device or backend, or of a later release. Its bugs may show, and need not.
    is_borrowed: bool

    def __str__(self) -> str:
        return self.baseline.name + ", borrowed" * self.is_borrowed


def choose(contract: Contract, observation: Observation, mode: str) -> Choice | None:
    """The target's own, for the nearest release that is no later."""
    if not contract.baselines or "keras" not in observation.versions:
        return None
    release, backend = release_numbers(observation.versions["keras"]), observation.backend
    # Any of Keras's backends shows the bugs that they all share.
    lender = backends.SHIPPED[0] if backends.named(backend).is_plugin else backend
    own = backend, observation.device
    for target in (own, (backend, "cpu"), (lender, "cpu")):
        found = [
            x for x in contract.baselines if (x.backend, x.device) == target and mode in x.modes
        ]
        if earlier := [one for one in found if one.numbers <= release]:
            return Choice(max(earlier, key=lambda one: one.numbers), target != own)
        if found:
            return Choice(min(found, key=lambda one: one.numbers), True)
    return None


def in_force(case: CaseContract, choice: Choice | None, backend: str) -> CaseContract:
    """With no entries from any other baseline."""
    if not any(bug.is_in_baseline for bug in case.known):
        return case
    known = []
    for bug in case.known:
        if not bug.is_in_baseline:
            known.append(bug)
        elif choice and bug.source == choice.baseline.source:
            if not choice.is_borrowed:
                known.append(bug)
            elif choice.baseline.backend == backend or bug.is_shared:
                known.append(replace(bug, when=replace(bug.when, backends=None), is_optional=True))
    return replace(case, known=tuple(known))


def without_optional(case: CaseContract) -> CaseContract:
    return replace(case, known=tuple(bug for bug in case.known if not bug.is_optional))
