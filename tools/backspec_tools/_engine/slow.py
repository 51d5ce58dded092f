"""Leaves out the runs that a baseline lists as a timeout, as each would wait out the whole limit.

Each still ends as a timeout, so it is never a pass, and says that it was not run.
"""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Generator, Sequence

from backspec._records.observation import Ending, Outcome
from backspec_tools._engine.scheduler import Observed, Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target


def observe_all(
    scheduler: Scheduler, specs: Sequence[Spec], targets: Sequence[Target]
) -> Generator[Observed]:
    pairs = ((n, target) for n in range(len(specs)) for target in targets)
    slow = {(n, target): found for n, target in pairs if (found := _listed(specs[n], target))}
    plans = [spec.plan for spec in specs]
    owners = dict(enumerate(slow, len(plans)))  # Of the narrowed plans, which come after the rest.
    plans += [specs[n].only(specs[n].runs - runs.keys()).plan for (n, _), runs in slow.items()]

    def is_wanted(index: int, target: Target) -> bool:
        return owners[index][1] == target if index in owners else (index, target) not in slow

    with contextlib.closing(scheduler.batches(plans, targets, is_wanted)) as batches:
        for arrival in (one for batch in batches for one in batch):
            if owner := owners.get(arrival.index):
                yield _completed(arrival, owner[0], specs[owner[0]], slow[owner])
            else:
                yield arrival


def _listed(spec: Spec, target: Target) -> dict[tuple[str, str], str]:
    """Each case and mode, with the reason. The newest baseline counts, as under Bazel."""
    where = target.backend, target.device
    own = (one for one in spec.contract.baselines if (one.backend, one.device) == where)
    if not (baseline := max(own, key=lambda one: one.numbers, default=None)):
        return {}
    return {
        (case.name, mode): f"not run, as {bug.source} lists a timeout; --reobserve runs it"
        for case in spec.contract.cases
        for bug in case.known
        if bug.source == baseline.source and "timeout" in bug.fails
        for mode in case.modes
        if mode in (bug.when.modes or ())
    }


def _completed(
    arrival: Observed, index: int, spec: Spec, left_out: dict[tuple[str, str], str]
) -> Observed:
    # With no versions the backend did not start, and nothing may look as if it were known.
    ending: Ending = "timeout" if arrival.observation.versions else "not-run"
    outcomes = {(one.case, one.mode): one for one in arrival.observation.outcomes}
    outcomes |= {run: Outcome(*run, ending, why) for run, why in left_out.items()}
    in_order = tuple(outcomes[case.name, mode] for case in spec.plan.cases for mode in case.modes)
    whole = dataclasses.replace(arrival.observation, outcomes=in_order, plan=spec.digest)
    return dataclasses.replace(arrival, index=index, observation=whole)
