"""Keeps one observer for each target, and starts another if that one is killed."""

from __future__ import annotations

from backspec._records.observation import Observation, Outcome
from backspec._records.plan import Plan
from backspec_tools._run.observer import Observer
from backspec_tools._run.targets import Target, Unavailable


class Pool:
    """Threads may use it at once, each for other targets."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._observers: dict[Target, Observer] = {}
        self._answered: set[Target] = set()
        self._refusals: dict[Target, str] = {}
        self._closed = False

    def observe(self, target: Target, plan: Plan) -> Observation:
        if self._closed or target in self._refusals:
            return not_run(plan, target, self._refusals.get(target, "the run was stopped"))
        try:
            if target not in self._observers:
                self._observers[target] = Observer(target)
            if self._closed:
                self._observers[target].interrupt()
            observation = self._observers[target].observe(plan, self._timeout)
        except Unavailable as error:
            if observer := self._observers.pop(target, None):
                observer.close()
            # One that has worked before was killed, and a new one may do better.
            if target not in self._answered:
                self._refusals[target] = str(error)
            return not_run(plan, target, str(error))
        self._answered.add(target)
        return observation

    def interrupt(self) -> None:
        """Makes each `observe` that is under way return."""
        self._closed = True
        for observer in list(self._observers.values()):
            observer.interrupt()

    def close(self) -> None:
        while self._observers:
            self._observers.popitem()[1].close()


def not_run(plan: Plan, target: Target, reason: str) -> Observation:
    runs = ((case.name, mode) for case in plan.cases for mode in case.modes)
    outcomes = tuple(Outcome(case, mode, "not-run", reason) for case, mode in runs)
    return Observation(target.backend, target.device, {}, outcomes)
