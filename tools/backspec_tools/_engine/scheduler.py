"""Shares the observing of plans on targets among a few observers, and uses the cache."""

from __future__ import annotations

import collections
import contextlib
import dataclasses
import os
import queue
import threading
from collections.abc import Callable, Collection, Generator, Sequence
from typing import Literal

from backspec._records import moves
from backspec._records.contract import apart, parts
from backspec._records.modes import MODES
from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec_tools._engine import cache, moving, survey
from backspec_tools._engine.pool import Pool
from backspec_tools._engine.targets import Target
from backspec_tools._reach import comparer

TIMEOUT = 300  # Seconds, for one case in one mode.
_MOST_JOBS = 8  # Each holds a framework, which takes up to a gigabyte.
# Importing Keras costs as much as several specs, so a second observer must have that many to do.
_WORTH_ANOTHER_OBSERVER = 6
_COST_OF_A_LAYER = 4
_TICK = 0.2  # Seconds.
Way = Literal["run", "in passing", "recall"]


@dataclasses.dataclass(frozen=True)
class Observed:
    index: int  # Of the plan.
    target: Target
    observation: Observation
    is_reused: bool = False  # It was made before this run.
    # What it was joined from: the spec's own cases, the laws' and each moving mode.
    parts: tuple[Observation, ...] = ()


class _NotCached(Exception):
    pass


class Scheduler(contextlib.AbstractContextManager["Scheduler"]):
    def __init__(
        self,
        timeout: float = TIMEOUT,
        jobs: int | None = None,
        caching: Literal["on", "write only", "off"] = "on",
        keep_observers: bool = False,
        longest_first: bool = False,
        named_backends: Collection[str] = (),
    ) -> None:
        """With `keep_observers`, a target's observer stays for the plans of a later call.
        With `longest_first`, no core is left to finish a long plan alone.
        With `named_backends`, a moving mode that would install another framework is left out."""
        self._longest_first, self._named_backends = longest_first, named_backends
        self._pool, self._jobs = Pool(timeout), jobs or default_jobs()
        self._caching, self._keep_observers = caching, keep_observers
        self.comparer = comparer.Comparer(self.import_keras)
        self._surveyed: dict[Target, Target] = {}
        self._surveying = threading.Lock()

    def __exit__(self, *ending: object) -> None:
        self._pool.close()

    def stop(self) -> None:
        """What is under way, and all that is asked for later, ends as `not-run`."""
        self._pool.interrupt()

    def observe(self, plan: Plan, target: Target, in_passing: bool = False) -> Observation:
        """`in_passing`: the observer may be ended to make room for another."""
        return self._obtain(0, plan, target, "in passing" if in_passing else "run").observation

    def cached(self, plan: Plan, target: Target) -> Observation | None:
        """As `observe`, if no case needs to run for it."""
        with contextlib.suppress(_NotCached):
            return self._obtain(0, plan, target, "recall").observation
        return None

    def _obtain(self, index: int, plan: Plan, target: Target, way: Way = "run") -> Observed:
        own, halves = apart(plan)[0], []

        def run(half: Plan, side: Target) -> Observation:
            is_partner = side != target and way == "run"
            halves.append(self._obtain_half(half, side, "in passing" if is_partner else way))
            return halves[-1].observation

        mixed = moving.with_needs(plan, target, self._named_backends)
        seen = [run(one, mixed) for one in parts(plan)]
        if seen[0].versions and moves.modes_of(own):
            seen += moving.observe(own, target, run, self._named_backends)
        outcomes = {(x.case, x.mode): x for one in seen for x in one.outcomes}
        runs = ((case.name, mode) for case in plan.cases for mode in case.modes)
        in_order = tuple(outcomes[one] for one in runs if one in outcomes)
        whole = dataclasses.replace(seen[0], outcomes=in_order) if seen[1:] else seen[0]
        return Observed(index, target, whole, all(x.is_reused for x in halves), tuple(seen))

    def _obtain_half(self, plan: Plan, target: Target, way: Way) -> Observed:
        """What one observer does with a plan."""
        earlier = self.recall(plan, target) if self._caching == "on" else None
        if earlier is None and way == "recall":
            raise _NotCached
        surveyed = self._with_survey(target)
        observation = earlier or self._pool.observe(surveyed, plan, way == "in passing")
        if earlier is None and self._caching != "off":
            cache.remember(surveyed, plan, observation)
        if target.keras and target.keras.checkout and observation.versions:
            # Its version is that of the next release, which would mislead on its own.
            origin = {"keras-from": str(target.keras.checkout)}
            observation = dataclasses.replace(observation, versions=observation.versions | origin)
        return Observed(0, target, observation, earlier is not None)

    def recall(self, plan: Plan, target: Target) -> Observation | None:
        """Also one that was made on other source, if no difference from that can reach it."""
        target = self._with_survey(target)
        same = cache.recall(target, plan)
        if target.recording:
            found = same or self._carried_over(plan, target)
            return found and _as_of(target, found)
        if same or not (target.keras and target.keras.checkout):
            return same
        for name, found in cache.on_any_source(target, plan):
            reach = comparer.reach_of(found)
            is_same = found.versions.get("keras") == target.keras.version
            if reach and (is_same or not _is_broken(found)):  # Its message may name the version.
                if self.comparer.why(plan, reach, name, target):
                    continue
                cache.note_use(target, plan, name)
                return _as_of(target, found)
        return None

    def _carried_over(self, plan: Plan, target: Target) -> Observation | None:
        if not (latest := cache.latest(target, plan)):
            return None
        name, found = latest
        reach = comparer.reach_of(found)
        if not reach or self.comparer.why(plan, reach, name, target):
            return None
        if updated := self.comparer.updated(found, name, target):
            cache.carry_over(target, plan, name, None if updated is found else updated)
        return updated

    def _with_survey(self, target: Target) -> Target:
        """One survey serves the whole run, as one snapshot of a checkout does."""
        if not target.python or self._caching == "off":
            return target
        with self._surveying:
            if target not in self._surveyed:
                found = survey.take(target.python, target.backend, target.keras)
                self._surveyed[target] = dataclasses.replace(target, survey=found)
            return self._surveyed[target]

    def import_keras(self, target: Target) -> Observation:
        """Of a plan with no case. It has no versions if the import failed."""
        empty, target = Plan(()), self._with_survey(target)
        if (observation := cache.recall(target, empty)) is None:
            observation = self._pool.observe(target, empty)
            cache.remember(target, empty, observation)
        return observation

    def observe_all(self, plans: Sequence[Plan], targets: Sequence[Target]) -> Generator[Observed]:
        """Yields each observation as it arrives. Closing the iterator early ends the observers."""
        with contextlib.closing(self.batches(plans, targets)) as batches:
            for batch in batches:
                yield from batch

    def batches(
        self,
        plans: Sequence[Plan],
        targets: Sequence[Target],
        wanted: Callable[[int, Target], bool] = lambda index, target: True,
    ) -> Generator[list[Observed]]:
        """Yields all that has arrived since the last batch. While nothing does, it yields an empty
        batch now and then, so that the caller can watch the clock."""
        order = list(range(len(plans)))
        if self._longest_first:
            order.sort(key=lambda n: -effort(plans[n]))
        work = _Work({one: [n for n in order if wanted(n, one)] for one in targets})
        threads = [
            threading.Thread(target=self._serve, args=(plans, work)) for _ in range(self._jobs)
        ]
        try:
            for thread in threads:
                thread.start()
            while work.owed:
                yield work.arrivals()
        finally:
            if work.owed:
                work.cancel()
                self.stop()
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join()

    def _serve(self, plans: Sequence[Plan], work: _Work) -> None:
        try:
            while target := work.next_target():
                while (index := work.next_plan(target)) is not None:
                    work.results.put(self._obtain(index, plans[index], target))
                if not self._keep_observers:
                    self._pool.release(target)
        except BaseException as error:
            work.results.put(error)


class _Work:
    """What is left to observe, which the threads share."""

    def __init__(self, indices: dict[Target, list[int]]) -> None:
        self._waiting = {target: collections.deque(own) for target, own in indices.items()}
        self._threads: collections.Counter[Target] = collections.Counter()
        self._lock = threading.Lock()
        self.results: queue.SimpleQueue[Observed | BaseException] = queue.SimpleQueue()
        self.owed = sum(map(len, indices.values()))

    def next_target(self) -> Target | None:
        with self._lock:
            needy = [
                target
                for target, waiting in self._waiting.items()
                if len(waiting) > self._threads[target] * _WORTH_ANOTHER_OBSERVER
            ]
            if target := min(needy, key=self._threads.__getitem__, default=None):
                self._threads[target] += 1
            return target

    def next_plan(self, target: Target) -> int | None:
        with self._lock:
            return self._waiting[target].popleft() if self._waiting[target] else None

    def cancel(self) -> None:
        with self._lock:
            for waiting in self._waiting.values():
                waiting.clear()

    def arrivals(self) -> list[Observed]:
        batch: list[Observed] = []
        with contextlib.suppress(queue.Empty):
            while True:
                result = self.results.get(block=not batch, timeout=_TICK)
                if isinstance(result, BaseException):
                    raise result
                batch.append(result)
        self.owed -= len(batch)
        return batch


def _as_of(target: Target, reused: Observation) -> Observation:
    keras = target.keras
    now = {"keras": keras.version, "keras-archive": keras.digest} if keras else {}
    return dataclasses.replace(reused, versions=reused.versions | now)


def _is_broken(observation: Observation) -> bool:
    return any(part.ending == "broken" for one in observation.outcomes for part in one.parts)


def effort(plan: Plan) -> int:
    """A guess: nearly all the time goes to compiling, and a layer takes longer than an op."""
    return sum(
        len(case.calls) * (_COST_OF_A_LAYER if case.layers else 1)
        for case in plan.cases
        for mode in case.modes
        if MODES[mode].compiled
    )


def cores() -> int:
    """A container may be held to fewer than the machine has."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def default_jobs() -> int:
    return min(cores(), _MOST_JOBS)
