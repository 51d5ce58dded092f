"""Keeps observers between plans, and starts another when all of a target's are busy or killed."""

from __future__ import annotations

import collections
import threading

from backspec._records.observation import Observation, Outcome
from backspec._records.plan import Plan
from backspec_tools._engine.errors import Unavailable
from backspec_tools._engine.observer import Observer
from backspec_tools._engine.targets import Target

_MOST_PARTNERS = 10


class Pool:
    """Threads may use it at once."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._idle: dict[Target, list[Observer]] = collections.defaultdict(list)
        self._alive: set[Observer] = set()
        self._answered: set[Target] = set()
        self._refusals: dict[Target, str] = {}
        self._partners: list[Observer] = []  # Idle ones, the oldest first.
        self._lock = threading.Lock()
        self._closed = False

    def observe(self, target: Target, plan: Plan, is_partner: bool = False) -> Observation:
        """A partner serves another target's moving mode, so nobody will release it."""
        if self._closed or target in self._refusals:
            return not_run(plan, target, self._refusals.get(target, "the run was stopped"))
        observer = None
        try:
            observer = self._take(target) or Observer(target)
            self._alive.add(observer)
            if self._closed:
                observer.interrupt()
                observer.ensure_end()
            observation = observer.observe(plan, self._timeout)
        except Unavailable as error:
            self._end(observer)
            # One that has worked before was killed, and a new one may do better.
            if target not in self._answered:
                self._refusals[target] = str(error)
            return not_run(plan, target, str(error))
        self._answered.add(target)
        with self._lock:
            self._idle[target].append(observer)
            self._partners += [observer] * is_partner
            oldest = self._partners.pop(0) if len(self._partners) > _MOST_PARTNERS else None
            if oldest:
                self._idle[oldest.target].remove(oldest)
        self._end(oldest)
        return observation

    def release(self, target: Target) -> None:
        """Ends an idle observer, as each holds up to a gigabyte."""
        self._end(self._take(target))

    def interrupt(self) -> None:
        """Makes each `observe` that is under way return."""
        self._closed = True
        observers = list(self._alive)
        for observer in observers:
            observer.interrupt()
        for observer in observers:
            observer.ensure_end()

    def close(self) -> None:
        self.interrupt()
        while self._alive:
            self._alive.pop().close()

    def _take(self, target: Target) -> Observer | None:
        with self._lock:
            observer = self._idle[target].pop() if self._idle[target] else None
            self._partners = [one for one in self._partners if one is not observer]
            return observer

    def _end(self, observer: Observer | None) -> None:
        if observer:
            self._alive.discard(observer)
            observer.close()


def not_run(plan: Plan, target: Target, reason: str) -> Observation:
    runs = ((case.name, mode) for case in plan.cases for mode in case.modes)
    outcomes = tuple(Outcome(case, mode, "not-run", reason) for case, mode in runs)
    return Observation(target.backend, target.device, {}, outcomes)
