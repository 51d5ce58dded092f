"""Picks the baseline that a run is held to, by the Keras that it observed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from backspec._records import backends
from backspec._records.contract import Baseline, CaseContract, Contract, release_numbers
from backspec._records.observation import Observation


@dataclass(frozen=True)
class Choice:
    baseline: Baseline
    # It is of another GPU, device or backend, or of a later release. Its bugs need not show.
    is_borrowed: bool

    def __str__(self) -> str:
        return self.baseline.name + ", borrowed" * self.is_borrowed


def choices(contract: Contract, observation: Observation, case: str, mode: str) -> Iterator[Choice]:
    """The target's own, for the nearest release that is no later. A GPU that is not the one of its
    baseline may have that one's bugs or the CPU's, so it gets both."""
    if not contract.baselines or "keras" not in observation.versions:
        return
    release, backend = release_numbers(observation.versions["keras"]), observation.backend
    # Any of Keras's backends shows the bugs that they all share.
    lender = backends.SHIPPED[0] if backends.named(backend).is_plugin else backend
    own = backend, observation.device
    exact = backend, f"{observation.device}@{observation.versions.get(backend)}"
    for target in dict.fromkeys((exact, own, (backend, "cpu"), (lender, "cpu"))):
        found = [
            one
            for one in contract.baselines
            if (one.backend, one.device) == target and mode in one.modes
            if (case, mode) not in one.unobserved and (target != exact or one.numbers == release)
        ]
        if not found:
            continue
        earlier = [one for one in found if one.numbers <= release]
        nearest = (max if earlier else min)(earlier or found, key=lambda one: one.numbers)
        is_own = bool(earlier) and target in (exact, own) and _has_same_gpu(nearest, observation)
        yield Choice(nearest, not is_own)
        if is_own or nearest.device == "cpu":
            return


def _has_same_gpu(baseline: Baseline, observation: Observation) -> bool:
    seen = observation.versions.get("gpu"), observation.versions.get(observation.backend)
    return not baseline.gpu or (baseline.gpu, baseline.framework) == seen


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
                # Whether a run ends in time depends on the machine and the limit.
                known.append(replace(bug, is_optional=True) if "timeout" in bug.fails else bug)
            elif choice.baseline.backend == backend or bug.is_shared:
                known.append(replace(bug, when=replace(bug.when, backends=None), is_optional=True))
    return replace(case, known=tuple(known))


def without_optional(case: CaseContract) -> CaseContract:
    return replace(case, known=tuple(bug for bug in case.known if not bug.is_optional))
