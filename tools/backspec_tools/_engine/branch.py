"""Compares a checkout of Keras with its base, starting where a break is likeliest."""

from __future__ import annotations

import contextlib
import dataclasses
import itertools
from collections.abc import Generator, Iterable, Sequence
from concurrent import futures
from pathlib import Path, PurePath

from backspec._judge.diff import Comparison, diff_runs
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec._records.contract import Contract
from backspec_tools._engine import affected
from backspec_tools._engine.base_file import BaseFile
from backspec_tools._engine.compiling import Listener, compile_specs
from backspec_tools._engine.scheduler import Scheduler, effort
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision.keras_source import KerasSource
from backspec_tools._reach import comparer, index, mentions, trees
from backspec_tools._reach.changes import Changes

_MOST_NAMESAKES = 12


@dataclasses.dataclass(frozen=True)
class Finding:
    """About one spec on one target."""

    path: str
    target: Target
    comparisons: list[Comparison]
    # Of the runs that pass, and for which the base was not run. Each has the branch on both sides.
    alone: list[Comparison]


@dataclasses.dataclass
class Branch:
    specs: Sequence[Path | Spec]  # No folders.
    targets: Sequence[Target]  # Each has the checkout's Keras.
    base: KerasSource
    shared: BaseFile | None
    scheduler: Scheduler
    listener: Listener
    jobs: int
    always_runs_base: bool = False
    is_quick: bool = False
    # How far `findings` has come.
    errors: list[str] = dataclasses.field(default_factory=list)
    examined: int = 0
    reached: set[tuple[str, Target]] = dataclasses.field(default_factory=set)
    parts: list[tuple[Spec, Spec]] = dataclasses.field(default_factory=list)  # Whole, and as run.

    def findings(self) -> Generator[Finding]:
        """First the specs that are named after what changed, before any other is even compiled.
        Then those that are known or likely to run it, and then those of which nothing is known."""
        new = comparer.keras_of(self.targets[0])
        changed = Changes(trees.of(self.base), trees.of(new)).definitions
        names = {mentions.word(x) for file, name in changed for x in (PurePath(file).stem, name)}
        files = (x for x in self.specs if isinstance(x, Path) and mentions.word(x.stem) in names)
        namesakes: list[Path | Spec] = [*itertools.islice(files, _MOST_NAMESAKES)]
        others = [x for x in self.specs if isinstance(x, Spec) or x not in namesakes]
        # No baseline says whether a run that is now `unsupported` used to be.
        self.always_runs_base |= any(name.startswith("SUPPORTS_") for _, name in changed)
        guesses = index.shipped(even_if_stale=True)

        def is_likely(spec: Spec, target: Target, reason: str) -> bool:
            reaches = filter(None, (guesses.reach(target.backend, x) for x in spec.part_digests))
            units = (unit.partition(":") for reach in reaches for unit in reach.own)
            ran = ((file, name.partition(".")[0]) for file, _, name in units)
            return reason != affected.NOTHING_KNOWN or not changed.isdisjoint(ran)

        for some in filter(None, (namesakes, others)):
            rest = self._not_spared_by_the_file(some)
            specs, errors = (
                compile_specs(rest, self.listener, self.jobs, False) if rest else ([], [])
            )
            self.errors += errors
            specs.sort(key=lambda spec: (effort(spec.plan), len(spec.plan.cases)))
            shared = self.shared.index if self.shared else None
            reasons = affected.affected(specs, self.targets, self.base, self.scheduler, shared)
            self.reached |= {(specs[n].contract.path, target) for n, target in reasons}
            self.examined += len(some)
            likely = {(n, x) for (n, x), why in reasons.items() if is_likely(specs[n], x, why)}
            for pairs in filter(None, (likely, reasons.keys() - likely)):
                yield from self._compare(specs, pairs)

    def _not_spared_by_the_file(self, some: list[Path | Spec]) -> list[Path | Spec]:
        """To compile them all would take longer than most branches' runs."""
        shared, version = self.shared, comparer.keras_of(self.targets[0]).version
        if not shared or version != self.base.version:  # Then the contracts count too.
            return some
        plans = {x: plan for x in some if isinstance(x, Path) and (plan := shared.plan_of(x))}
        bare = [Spec(plan, Contract("", "", "", ())) for plan in plans.values()]
        reasons = affected.affected(bare, self.targets, self.base, self.scheduler, shared.index)
        reached = {n for n, _ in reasons}
        spared = {file for n, file in enumerate(plans) if n not in reached}
        return [one for one in some if isinstance(one, Spec) or one not in spared]

    def _compare(self, specs: list[Spec], pairs: set[tuple[int, Target]]) -> Generator[Finding]:
        keys, waiting = sorted(pairs, key=lambda pair: pair[0]), set[futures.Future[Finding]]()
        own = [specs[n].in_quick_tier(x.backend) if self.is_quick else specs[n] for n, x in keys]
        self.parts += zip((specs[n] for n, _ in keys), own, strict=True)
        plans = [spec.plan for spec in own]
        batches = self.scheduler.batches(plans, self.targets, lambda n, x: keys[n][1] == x)
        with (
            self.listener.progress({"comparing": len(pairs)}) as advance,
            futures.ThreadPoolExecutor(self.jobs) as beside,
            contextlib.closing(batches),
        ):

            def finished(some: Iterable[futures.Future[Finding]]) -> Generator[Finding]:
                for one in some:
                    waiting.remove(one)
                    advance("comparing")
                    yield one.result()

            try:
                for batch in batches:
                    for one in batch:
                        after = list(judge(own[one.index].contract, one.observation))
                        waiting.add(
                            beside.submit(self._against_base, own[one.index], one.target, after)
                        )
                    yield from finished([one for one in waiting if one.done()])
                yield from finished(futures.as_completed(waiting))
            except BaseException:
                beside.shutdown(wait=False, cancel_futures=True)
                self.scheduler.stop()
                raise

    def _against_base(self, spec: Spec, target: Target, after: list[Verdict]) -> Finding:
        # The toolchains have the pinned Keras.
        side = dataclasses.replace(target, keras=self.base if self.base.checkout else None)
        found = self.shared.observation(spec, side) if self.shared else None
        found = found or self.scheduler.cached(spec.plan, side)
        doubtful = {one.case.name for one in after if not _is_as_it_should_be(one)}
        if not (found or self.always_runs_base or len(doubtful) == len(spec.plan.cases)):
            spec = spec.only({run for run in spec.runs if run[0] in doubtful})
        if not found and spec.plan.cases:
            found = self.scheduler.observe(spec.plan, side, in_passing=True)
        before = list(judge(spec.contract, found)) if found else []
        cases = {case.name for case in spec.plan.cases}
        both, alone = ([x for x in after if (x.case.name in cases) == it] for it in (True, False))
        comparisons = list(diff_runs(before, both))
        return Finding(spec.contract.path, target, comparisons, list(diff_runs(alone, alone)))


def _is_as_it_should_be(verdict: Verdict) -> bool:
    """It passes, as a baseline says that it did. With a known bug it would not do: the base may
    have fixed that, and the branch brought it back. Nor where the case has no truth of its own,
    and only holds backends or modes against each other."""
    if verdict.outcome.ending == "unsupported":
        return True
    if verdict.case.across in ("backends", "modes"):
        return False
    return verdict.status == "pass" and not verdict.bugs and verdict.baseline is not None
