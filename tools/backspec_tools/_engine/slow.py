"""Leaves out the runs that a baseline lists as a timeout, as each would wait out the whole limit.

Each still ends as a timeout, so it is never a pass, and says that it was not run.
"""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Generator, Mapping

from backspec._records.observation import Ending, Outcome
from backspec_tools._engine.scheduler import Observed, Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target


def observe_all(
    scheduler: Scheduler, specs: Mapping[tuple[int, Target], Spec], runs_timeouts: bool
) -> Generator[Observed]:
    """`specs` has what each target runs of each spec, by the spec's index."""
    keys, targets = list(specs), list(dict.fromkeys(target for _, target in specs))
    slow = {key: {} if runs_timeouts else _listed(spec, key[1]) for key, spec in specs.items()}
    plans = [(x.only(x.runs - slow[k].keys()) if slow[k] else x).plan for k, x in specs.items()]
    batches = scheduler.batches(plans, targets, lambda n, target: keys[n][1] == target)
    with contextlib.closing(batches):
        for arrival in (one for batch in batches for one in batch):
            key = keys[arrival.index]
            whole = _completed(arrival, specs[key], slow[key]) if slow[key] else arrival
            yield dataclasses.replace(whole, index=key[0])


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


def _completed(arrival: Observed, spec: Spec, left_out: dict[tuple[str, str], str]) -> Observed:
    # With no versions the backend did not start, and nothing may look as if it were known.
    ending: Ending = "timeout" if arrival.observation.versions else "not-run"
    outcomes = {(one.case, one.mode): one for one in arrival.observation.outcomes}
    outcomes |= {run: Outcome(*run, ending, why) for run, why in left_out.items()}
    in_order = tuple(outcomes[case.name, mode] for case in spec.plan.cases for mode in case.modes)
    whole = dataclasses.replace(arrival.observation, outcomes=in_order, plan=spec.digest)
    return dataclasses.replace(arrival, observation=whole)
