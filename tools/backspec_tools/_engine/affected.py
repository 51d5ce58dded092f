"""Which specs can give another verdict on one Keras than on another."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence

from backspec._records import moves, routes, store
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
from backspec_tools._reach.index import Index

NOTHING_KNOWN = "nothing is known of what it runs"


def affected(
    specs: Sequence[Spec], targets: Sequence[Target], base: KerasSource, scheduler: Scheduler
) -> dict[tuple[int, Target], str]:
    """The reason, by a spec's position and a target. Each target has the changed Keras."""
    index = Index()
    found: dict[tuple[int, Target], str] = {}
    for target in targets:
        changes = Changes(trees.of(base), trees.of(comparer.keras_of(target)))
        if changes.is_empty and (
            not changes.needs_import or scheduler.import_keras(target).versions
        ):
            texts = (changes.in_the_text(callers.of(spec.plan)) for spec in specs)
            found |= {(n, target): reason for n, reason in enumerate(texts) if reason}
            continue
        before = dataclasses.replace(target, keras=base)
        for n, spec in enumerate(specs):
            reasons = (_why(x, (before, target), index, scheduler) for x in parts(spec.plan))
            if reason := next(filter(None, reasons), None):
                found[n, target] = reason
    return found


def _why(
    plan: Plan, sides: tuple[Target, Target], index: Index, scheduler: Scheduler
) -> str | None:
    before, target = sides
    for name, reach in _recorded(plan, before, index) if target.records_reach else ():
        # If it does on both what it did then, it does the same on both.
        if not scheduler.comparer.why(plan, reach, name, before):
            reason = scheduler.comparer.why(plan, reach, name, target)
            return reason or _on_partners(plan, reach, sides, index, scheduler)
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
        its = Reach(index.startup(name), reach.own)
        for partner in (moving.at(routes.Place(name), side) for side in sides):
            if reason := scheduler.comparer.why(plan, its, comparer.pinned().name, partner):
                return f"on {name}, which it moves a model to or from: {reason}"
    return None


def _recorded(plan: Plan, target: Target, index: Index) -> Iterator[tuple[str, Reach]]:
    if target.records_reach and (listed := index.reach(target.backend, store.digest(plan))):
        yield comparer.pinned().name, listed
    if moves.modes_of(plan):  # The cache holds each half apart.
        return
    for name, observation in cache.on_any_source(target, plan):
        if reach := comparer.reach_of(observation):
            yield name, reach
