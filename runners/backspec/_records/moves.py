"""Splits a moving mode into a plan that writes and a plan that reads, and joins what they gave.

Each half is an ordinary plan, which any observer runs and any cache keeps.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Collection
from dataclasses import replace

from backspec._records import routes, store
from backspec._records.modes import MODES
from backspec._records.observation import Journey, Observation, Outcome
from backspec._records.plan import CasePlan, Export, Plan
from backspec._records.reach import UNKNOWN, Reach


def modes_of(plan: Plan) -> list[str]:
    """Those that move."""
    used = {mode for case in plan.cases for mode in case.modes}
    return [name for name, mode in MODES.items() if mode.move and name in used]


def staying(plan: Plan) -> Plan:
    """What one observer runs by itself."""
    moving = modes_of(plan)
    cases = (replace(x, modes=tuple(m for m in x.modes if m not in moving)) for x in plan.cases)
    return Plan(tuple(cases))


def to_write(plan: Plan, modes: Collection[str], route: routes.Route) -> Plan:
    """`modes` share the writer and the format of `route`, and so can share its files."""
    cases = []
    for case in (case for case in plan.cases if set(case.modes) & set(modes)):
        if case.writing:
            cases.append(replace(case.writing, modes=("write",)))
        else:
            export = replace(case.export or Export(), format=route.format) if route.format else None
            cases.append(replace(case, modes=("save",), export=export, fillings={}))
    return Plan(tuple(cases))


def to_read(plan: Plan, mode: str, route: routes.Route, written: Observation) -> Plan:
    """Of the cases whose writer got through."""
    cases = []
    for case, outcome in _with_outcomes(plan, mode, written):
        if not _stop(outcome):
            half = "serve" if route.format else "read" if case.writing else "load"
            cases.append(replace(case, modes=(half,), files=outcome.parts[-1].files))
    return Plan(tuple(cases))


def joined(
    plan: Plan, mode: str, route: routes.Route, written: Observation, read: Observation
) -> Observation:
    """The observation of that one mode, on the backend under test."""
    journey = Journey(_title(written), _title(read), _keras(written), _keras(read))
    found = {outcome.case: outcome for outcome in read.outcomes}
    release, reader = route.writer.release, read.versions.get("keras")
    outcomes = []
    for case, first in _with_outcomes(plan, mode, written):
        if release and reader and _numbers(reader) < _numbers(release):
            reason = f"Keras {reader} need not read what {release} writes"
            outcome, how = Outcome(case.name, mode, "unsupported", reason), journey
        elif stop := _stop(first):
            done = len(list(itertools.takewhile(lambda one: one.ending == "returned", first.steps)))
            outcome, how = stop, replace(journey, writer_failed=True, writer_step=done)
        else:
            outcome, how = found[case.name], journey
            if route.target_writes:  # It is the writer that must have been on the device.
                outcome = _on_devices(outcome, first.devices)
        outside = first.outside_files | outcome.outside_files
        outcomes.append(replace(_in_mode(outcome, mode, how), outside_files=outside))
    own = written if route.target_writes else read
    sides = ((route.writer, written), (route.reader, read))
    reach = _whole_reach(own, [side for place, side in sides if place.has_keras_under_test])
    return replace(own, outcomes=tuple(outcomes), plan=store.digest(plan), reach=reach)


def _with_outcomes(plan: Plan, mode: str, written: Observation) -> list[tuple[CasePlan, Outcome]]:
    outcomes = {outcome.case: outcome for outcome in written.outcomes}
    return [(case, outcomes[case.name]) for case in plan.cases if mode in case.modes]


def _stop(written: Outcome) -> Outcome | None:
    """The first thing that kept the writer from finishing."""
    stops = (one for one in (*written.steps, written) if one.ending != "returned")
    return next((replace(one, steps=()) for one in stops), None)


def _in_mode(outcome: Outcome, mode: str, journey: Journey) -> Outcome:
    steps, others = (
        tuple(_in_mode(one, mode, journey) for one in some)
        for some in (outcome.steps, outcome.others)
    )
    return replace(outcome, mode=mode, journey=journey, steps=steps, others=others)


def _on_devices(outcome: Outcome, devices: tuple[str, ...]) -> Outcome:
    steps, others = (
        tuple(_on_devices(one, devices) for one in some) for some in (outcome.steps, outcome.others)
    )
    return replace(outcome, devices=devices, steps=steps, others=others)


def _title(side: Observation) -> str:
    runtime = routes.RUNTIMES.get(side.backend)
    return runtime.title if runtime else f"{side.backend}/{side.device}"


def _keras(side: Observation) -> str:
    if side.backend in routes.RUNTIMES:
        return f"version {side.versions['runtime']}" if side.versions else ""
    return f"Keras {side.versions['keras']}" if side.versions else ""


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


def _whole_reach(own: Observation, sides: list[Observation]) -> str:
    if not own.reach:
        return ""
    ran = (Reach.unpacked(side.reach).own if side.reach else {UNKNOWN} for side in sides)
    return Reach(Reach.unpacked(own.reach).startup, frozenset().union(*ran)).packed()
