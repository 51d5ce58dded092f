"""Says whether what a plan did on one state of Keras's source still holds for a target's."""

from __future__ import annotations

import functools
import threading
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec._records.reach import Reach
from backspec_tools._provision import keras_source
from backspec_tools._provision.cache import ProvisionError
from backspec_tools._provision.keras_source import KerasSource
from backspec_tools._reach import callers, trees
from backspec_tools._reach.changes import Changes


class _HasKeras(Protocol):
    """All that is needed here of the engine's Target."""

    @property
    def keras(self) -> KerasSource | None: ...


_Target = TypeVar("_Target", bound=_HasKeras)


class Comparer(Generic[_Target]):
    """Threads may use it at once."""

    def __init__(self, import_keras: Callable[[_Target], Observation]) -> None:
        self._import_keras, self._lock = import_keras, threading.Lock()
        self._changes: dict[tuple[str, str], Changes] = {}
        self._startups: dict[_Target, frozenset[str] | None] = {}

    def why(self, plan: Plan, reach: Reach, recorded_on: str, target: _Target) -> str | None:
        """None if nothing can make it differ. `recorded_on` is the name of a KerasSource."""
        source = keras_of(target)
        if recorded_on == source.name:
            return None
        if recorded_on.partition("+")[0] != source.version:
            return f"Keras is {source.version} now, and a spec's verdict may depend on the version"
        try:
            with self._lock:
                key = recorded_on, source.name
                if key not in self._changes:
                    self._changes[key] = Changes(trees.named(recorded_on), trees.of(source))
                caller = callers.of(plan)
                return self._changes[key].why(reach, caller, lambda: self._startup(target))
        except (trees.Missing, ProvisionError):
            return "the source that it last ran on is not at hand"

    def _startup(self, target: _Target) -> frozenset[str] | None:
        if target not in self._startups:
            reach = reach_of(self._import_keras(target))
            self._startups[target] = reach.startup if reach else None
        return self._startups[target]


def keras_of(target: _HasKeras) -> KerasSource:
    return target.keras or pinned()


@functools.cache
def pinned() -> KerasSource:
    return keras_source.choose(keras_source.releases()[-1])


def reach_of(observation: Observation) -> Reach | None:
    if not observation.reach:
        return None
    reach = Reach.unpacked(observation.reach)
    return Reach(*(frozenset(map(trees.wheel_path, own)) for own in (reach.startup, reach.own)))
