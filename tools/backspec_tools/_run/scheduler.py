"""Shares the observing of many specs on many targets among a few observers."""

from __future__ import annotations

import collections
import contextlib
import dataclasses
import queue
import threading
from collections.abc import Callable, Generator, Sequence

from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec_tools._run import cache
from backspec_tools._run.pool import Pool
from backspec_tools._run.targets import Target

# Importing Keras costs as much as several specs, so a second observer must have that many to do.
_WORTH_ANOTHER_OBSERVER = 6
_TICK = 0.2  # Seconds.


@dataclasses.dataclass(frozen=True)
class Observed:
    index: int  # Of the plan.
    target: Target
    observation: Observation


class Scheduler:
    def __init__(
        self,
        plans: Sequence[Plan],
        targets: Sequence[Target],
        timeout: float,
        reobserve: bool,
        wanted: Callable[[int, Target], bool] = lambda index, target: True,
    ) -> None:
        self._plans = plans
        self._timeout = timeout
        self._reobserve = reobserve
        self._waiting = {
            target: collections.deque(n for n in range(len(plans)) if wanted(n, target))
            for target in targets
        }
        self._owed = sum(map(len, self._waiting.values()))
        self._serving: collections.Counter[Target] = collections.Counter()
        self._pools: list[Pool] = []
        self._lock = threading.Lock()
        self._stopping = False
        self._results: queue.SimpleQueue[Observed | BaseException] = queue.SimpleQueue()

    def run(self, jobs: int) -> Generator[Observed]:
        """Yields each observation as it arrives. Closing the iterator ends the observers."""
        with contextlib.closing(self.batches(jobs)) as batches:
            for batch in batches:
                yield from batch

    def batches(self, jobs: int) -> Generator[list[Observed]]:
        """Yields all that has arrived since the last batch. While nothing does, it yields an empty
        batch now and then, so that the caller can watch the clock."""
        threads = [threading.Thread(target=self._work) for _ in range(jobs)]
        try:
            for thread in threads:
                thread.start()
            while self._owed:
                yield self._arrivals()
        finally:
            with self._lock:
                self._stopping = True
                for pool in self._pools:
                    pool.interrupt()
            for thread in threads:
                if thread.is_alive():
                    thread.join()

    def _arrivals(self) -> list[Observed]:
        batch: list[Observed] = []
        with contextlib.suppress(queue.Empty):
            while True:
                result = self._results.get(block=not batch, timeout=_TICK)
                if isinstance(result, BaseException):
                    raise result
                batch.append(result)
        self._owed -= len(batch)
        return batch

    def _work(self) -> None:
        try:
            while target := self._choose_target():
                self._serve(target)
        except BaseException as error:
            self._results.put(error)

    def _choose_target(self) -> Target | None:
        with self._lock:
            needy = [
                target
                for target, waiting in self._waiting.items()
                if len(waiting) > self._serving[target] * _WORTH_ANOTHER_OBSERVER
            ]
            if self._stopping or not needy:
                return None
            target = min(needy, key=lambda target: self._serving[target])
            self._serving[target] += 1
            return target

    def _next_plan(self, target: Target) -> int | None:
        with self._lock:
            waiting = self._waiting[target]
            return waiting.popleft() if waiting and not self._stopping else None

    def _serve(self, target: Target) -> None:
        with contextlib.closing(Pool(self._timeout)) as pool:
            with self._lock:
                self._pools.append(pool)
            while (index := self._next_plan(target)) is not None:
                plan = self._plans[index]
                observation = None if self._reobserve else cache.recall(target, plan)
                if observation is None:
                    observation = pool.observe(target, plan)
                    cache.remember(target, plan, observation)
                self._results.put(Observed(index, target, observation))
