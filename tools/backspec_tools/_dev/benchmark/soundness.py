"""Holds a selective run against a full one.

`of_edits` and `of_commits` try one change at a time. `of_functions` and `of_definitions` make, all
at once, every edit that reuse says cannot reach some specs, so one run tries hundreds or thousands.
"""

from __future__ import annotations

import collections
import dataclasses
import functools
import itertools
import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from backspec._judge.verdicts import judge
from backspec._records.backends import SHIPPED
from backspec._records.modes import MODES
from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec_tools._dev.benchmark import editor, edits
from backspec_tools._dev.benchmark.edits import Redefinition
from backspec_tools._dev.benchmark.meter import Failed
from backspec_tools._dev.benchmark.timings import SPECS, latest_commits
from backspec_tools._engine.affected import affected
from backspec_tools._engine.compiling import Listener, compile_specs
from backspec_tools._engine.scheduler import Observed, Scheduler, Way
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import keras_source
from backspec_tools._provision.keras_source import KerasSource
from backspec_tools._reach import callers, comparer, trees
from backspec_tools._reach.changes import Changes
from backspec_tools._reach.index import shipped

_Change = tuple[str, str, KerasSource | None, KerasSource]  # Its kind, place, base and result.
_CASES = 2  # Of each spec. Few cases run little code, which leaves more for an edit to miss.
# Alone, so that no eager run records the functions which only the compiler reads.
_COMPILED_ALONE = {"torch": ("jit",), "tensorflow": ("jit", "predict_jit")}


def of_edits(specs: Sequence[Spec], backend: str, draw: random.Random, count: int) -> Iterator[str]:
    reaches = list(filter(None, map(comparer.reach_of, _observe(specs, Target(backend, "cpu")))))

    def changes() -> Iterator[_Change]:
        for kind, place, edit in itertools.islice(edits.drawn(reaches, draw), count):
            with editor.edited(edit) as keras:
                yield kind, place, None, keras

    return _compare(specs, backend, changes())


def of_commits(specs: Sequence[Spec], backend: str, clone: Path, count: int) -> Iterator[str]:
    at = functools.partial(keras_source.at_revision, clone)
    pairs = itertools.pairwise(latest_commits(clone, count + 1))
    return _compare(
        specs, backend, (("a real commit", new, at(old), at(new)) for old, new in pairs)
    )


def of_functions(specs: Sequence[Spec], backends: Sequence[str] = SHIPPED) -> Iterator[str]:
    """Each function that the index calls unreached exits the process."""
    index = shipped()
    reaches = [
        index.reach(name, x) for spec in specs for x in spec.part_digests for name in backends
    ]
    if not specs or None in reaches:
        raise Failed("the index lacks these specs; run tools/generate --reach")
    reached = frozenset().union(*index.startups.values(), *(x.own for x in reaches if x))
    exits = edits.exits(reached)
    with editor.edited(exits) as keras, Scheduler(caching="off", keep_observers=True) as scheduler:
        targets = [Target(backend, "cpu", keras=keras) for backend in backends]
        if reasons := affected(specs, targets, comparer.pinned(), scheduler):
            raise Failed(f"reuse would not spare them, as {min(reasons.values())}")
        verdicts = [
            verdict
            for one in scheduler.observe_all([spec.plan for spec in specs], targets)
            for verdict in judge(specs[one.index].contract, one.observation)
            if verdict.is_checked or verdict.red
        ]
    count = sum(text.count(edits.EXIT) for text in exits.values() if text)
    training = sum(x.mode.trains for x in verdicts)
    moving = sum(bool(x.mode.move) for x in verdicts)
    yield (
        f"{count} functions exit; {len(specs)} specs on {', '.join(backends)}: "
        f"{len(verdicts)} verdicts, {training} in training and {moving} in moving modes"
    )
    if red := [f"{x.contract.name} {x.target} {x.mode.name}: {x.note}" for x in verdicts if x.red]:
        raise Failed("\n".join(["these were spared wrongly:", *red]))


def of_definitions(
    specs: Sequence[Spec], backend: str, draw: random.Random, count: int, files: str = ""
) -> Iterator[str]:
    """Random edits to class attributes and module-level tables, in the paths that start so."""
    chosen = (file for file in editor.files() if file.startswith(files))
    every = [one for file in chosen for one in edits.redefinitions(file, draw)]
    tried, pinned = draw.sample(every, min(count, len(every))), Target(backend, "cpu")
    scheduler, before = _Noting(), trees.of(comparer.pinned())
    with scheduler:
        halves = [scheduler.halves(spec.plan, pinned) for spec in specs]
    spared: list[list[Redefinition]] = [[] for _ in specs]
    for one in tried:
        text = edits.together([one])[one.file] or ""
        changes = Changes(before, before | {one.file: trees.add(text.encode())})
        for own, its in zip(spared, halves, strict=True):
            own += [one] * all(_is_spared(changes, *half) for half in its)
    fit = set(_importable([x for x in tried if any(x in own for own in spared)], pinned))
    spared, missed = [[one for one in own if one in fit] for own in spared], []
    for spec, own in zip(specs, spared, strict=True):
        with editor.edited(edits.together(own)) as keras, Scheduler() as reusing:
            target = dataclasses.replace(pinned, keras=keras)
            (reused,) = reusing.observe_all([spec.plan], [target])
        if not reused.is_reused:  # The run would then be held against itself.
            raise Failed(f"{spec.contract.name} is spared by each edit, and not by all together")
        with Scheduler(caching="off") as anew:
            full = _verdicts(spec, anew.observe(spec.plan, target))
        missed += [spec.contract.name] * (_verdicts(spec, reused.observation) != full)
    yield (
        f"{len(tried)} of {len(every)} edits and {len(specs)} specs on {backend}: "
        f"{sum(map(len, spared))} of {len(tried) * len(specs)} pairs spared, "
        f"{len(missed)} specs wrongly"
    )
    if missed:
        raise Failed(f"these were spared wrongly: {', '.join(missed)}")


def whole_specs(draw: random.Random, size: int) -> list[Spec]:
    """Every folder has its turn, or nearly all would be ops."""
    folders = [list(own) for _, own in itertools.groupby(SPECS, lambda file: file.parent)]
    draw.shuffle(folders)
    files = {draw.choice(own) for own in itertools.islice(itertools.cycle(folders), size)}
    return compile_specs(sorted(files), Listener())[0]


def few_cases(backend: str, draw: random.Random, size: int) -> list[Spec]:
    found = []
    for spec in whole_specs(draw, 3 * size):
        modes = _COMPILED_ALONE.get(backend) or {x for _, x in spec.runs if not MODES[x].move}
        if names := sorted({case for case, mode in spec.runs if mode in modes}):
            found.append(spec.in_modes(modes, draw.sample(names, min(_CASES, len(names)))))
    return [*draw.sample(found, min(size, len(found))), *_moves(backend, draw)]


def _moves(backend: str, draw: random.Random) -> list[Spec]:
    """One case that moves to the same backend, and one that moves to the next."""
    specs = compile_specs([file for file in SPECS if file.parent.name == "saving"], Listener())[0]
    found = []
    for mode in (f"to_{backend}", "to_next"):
        if runs := [(x, run) for x in specs for run in sorted(x.runs) if run[1] == mode]:
            spec, run = draw.choice(runs)
            found.append(spec.only({run}))
    return found


def single_runs(draw: random.Random, size: int) -> list[Spec]:
    """One case of each spec in one mode. Every other one moves, in each moving mode in turn."""
    by_mode = collections.defaultdict(list)
    for spec in compile_specs(SPECS, Listener())[0]:
        for case, mode in sorted(spec.runs):
            by_mode[mode if MODES[mode].move else ""].append((spec, case, mode))
    moving = draw.sample(sorted(by_mode.keys() - {""}), len(by_mode) - 1)
    turns = itertools.cycle(one for mode in moving for one in (mode, ""))
    chosen = [draw.choice(by_mode[mode]) for mode in itertools.islice(turns, size)]
    return [spec.only({(case, mode)}) for spec, case, mode in chosen]


def _compare(specs: Sequence[Spec], backend: str, changes: Iterable[_Change]) -> Iterator[str]:
    counts: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    for kind, place, base, changed in changes:
        before = _observe(specs, Target(backend, "cpu", keras=base))
        target, own = Target(backend, "cpu", keras=changed), counts[kind]
        own["edits"] += 1
        has_effect = False
        with Scheduler(caching="off") as scheduler, Scheduler() as reusing:
            for spec, earlier in zip(specs, before, strict=True):
                reused = reusing.cached(spec.plan, target)
                full = _verdicts(spec, scheduler.observe(spec.plan, target))
                has_effect |= full != _verdicts(spec, earlier)
                own["spared" if reused else "run"] += 1
                if reused and _verdicts(spec, reused) != full:
                    own["missed"] += 1
                    yield f"MISSED {spec.contract.name}: {kind}, {place}"
        own["with an effect"] += has_effect
    total = sum(counts.values(), collections.Counter[str]())
    for kind, own in {**counts, f"in all, on {backend}": total}.items():
        yield (
            f"{kind}: {own['edits']} edits, {own['with an effect']} of which change a verdict; "
            f"{own['run']} specs run, {own['spared']} spared, {own['missed']} wrongly"
        )
    if total["missed"] or counts[edits.HARMLESS]["run"]:
        raise Failed("a selective run spared too much, or ran specs for a docstring")


def _observe(specs: Sequence[Spec], target: Target) -> list[Observation]:
    with Scheduler() as scheduler:
        return [scheduler.observe(spec.plan, target) for spec in specs]


def _verdicts(spec: Spec, observation: Observation) -> list[object]:
    return [(one.status, one.failed) for one in judge(spec.contract, observation)]


def _importable(some: list[Redefinition], pinned: Target) -> list[Redefinition]:
    """Without those that break the import, which reuse finds by trying it and so never spares."""
    with editor.edited(edits.together(some)) as keras, Scheduler() as scheduler:
        if scheduler.import_keras(dataclasses.replace(pinned, keras=keras)).versions:
            return some
    halves = some[: len(some) // 2], some[len(some) // 2 :]
    return [one for half in halves for one in _importable(half, pinned)] if some[1:] else []


class _Noting(Scheduler):
    """Tells which plans ran on the Keras under test, as a move is reused half by half."""

    def halves(self, plan: Plan, target: Target) -> list[tuple[Plan, Observation]]:
        self._halves: list[tuple[Plan, Observation]] = []
        self.observe(plan, target)
        return self._halves

    def _obtain_half(self, plan: Plan, target: Target, way: Way) -> Observed:
        found = super()._obtain_half(plan, target, way)
        if target.records_reach and not target.keras:
            self._halves.append((plan, found.observation))
        return found


def _is_spared(changes: Changes, plan: Plan, observation: Observation) -> bool:
    reach = comparer.reach_of(observation)
    return reach is not None and not changes.why(reach, callers.of(plan), lambda: reach.startup)
