"""Which specs can give another verdict on one Keras than on another."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence

from backspec._judge import terms
from backspec._records import moves, routes
from backspec._records.contract import parts
from backspec._records.plan import Plan
from backspec._records.reach import Reach
from backspec_tools._engine import cache, moving
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision.keras_source import KerasSource
from backspec_tools._reach import callers, comparer, trees
from backspec_tools._reach.changes import Changes
from backspec_tools._reach.index import Index, shipped

NOTHING_KNOWN = "nothing is known of what it runs"


def affected(
    specs: Sequence[Spec],
    targets: Sequence[Target],
    base: KerasSource,
    scheduler: Scheduler,
    shared: Index | None = None,
) -> dict[tuple[int, Target], str]:
    """The reason, by a spec's position and a target. Each target has the changed Keras."""
    indexes = [*filter(None, [shared]), shipped()]
    found: dict[tuple[int, Target], str] = {}
    for target in targets:
        keras = comparer.keras_of(target)
        changes = Changes(trees.of(base), trees.of(keras))
        if changes.is_empty and (
            not changes.needs_import or scheduler.import_keras(target).versions
        ):
            texts = (changes.in_the_text(callers.of(spec.plan)) for spec in specs)
            found |= {(n, target): reason for n, reason in enumerate(texts) if reason}
            continue
        before = dataclasses.replace(target, keras=base)
        for n, spec in enumerate(specs):
            own = zip(parts(spec.plan), spec.part_digests, strict=True)
            reasons = (_why(*part, (before, target), indexes, scheduler) for part in own)
            if reason := next(filter(None, reasons), None):
                found[n, target] = reason
            elif base.version != keras.version and terms.differ_by_version(
                spec.contract, base.version, keras.version
            ):
                found[n, target] = f"Keras is {keras.version} now, and other terms hold for that"
    return found


def _why(
    plan: Plan,
    digest: str,
    sides: tuple[Target, Target],
    indexes: list[Index],
    scheduler: Scheduler,
) -> str | None:
    before, target = sides
    known = _recorded(plan, digest, before, indexes) if target.records_reach else ()
    for name, reach, index in known:
        # If it does on both what it did then, it does the same on both.
        if not scheduler.comparer.why(plan, reach, name, before):
            reason = scheduler.comparer.why(plan, reach, name, target)
            return reason or (_on_partners(plan, reach, sides, index, scheduler) if index else None)
    return NOTHING_KNOWN


def partners(plan: Plan, target: Target) -> set[str]:
    """The other backends on which its moving modes run the Keras under test."""
    found = (routes.of(mode, target.backend, target.device) for mode in moves.modes_of(plan))
    places = {x for route in found for x in (route.writer, route.reader) if x.has_keras_under_test}
    return {place.name for place in places} - {target.backend}


def _on_partners(
    plan: Plan, reach: Reach, sides: tuple[Target, Target], index: Index, scheduler: Scheduler
) -> str | None:
    """`reach` has what both sides of a move ran, but each backend imports Keras in its own way."""
    for name in sorted(partners(plan, sides[1])):
        if name not in index.startups:
            return NOTHING_KNOWN
        its = Reach(index.startups[name], reach.own)
        for partner in (moving.at(routes.Place(name), side) for side in sides):
            if reason := scheduler.comparer.why(plan, its, index.recorded_on, partner):
                return f"on {name}, which it moves a model to or from: {reason}"
    return None


def _recorded(
    plan: Plan, digest: str, target: Target, indexes: list[Index]
) -> Iterator[tuple[str, Reach, Index | None]]:
    for index in indexes if target.records_reach else ():
        if listed := index.reach(target.backend, digest):
            yield index.recorded_on, listed, index
    if moves.modes_of(plan):  # The cache holds each half apart.
        return
    for name, observation in cache.on_any_source(target, plan):
        if reach := comparer.reach_of(observation):
            yield name, reach, None
