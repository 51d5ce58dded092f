"""Says whether what a plan did on one state of Keras's source still holds for a target's."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import threading
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec._records.reach import OPENED, TEXT, Reach
from backspec_tools._provision import keras_source
from backspec_tools._provision.cache import ProvisionError
from backspec_tools._provision.keras_source import KerasSource
from backspec_tools._reach import callers, mentions, trees
from backspec_tools._reach.callers import Caller
from backspec_tools._reach.changes import Changes
from backspec_tools._reach.lines import Lines

OTHER_CODE = (
    "+"  # In place of a unit: code ran that may use Keras or the plugin, and is of neither.
)


class _HasKeras(Protocol):
    """All that is needed here of the engine's Target."""

    @property
    def source(self) -> KerasSource | None: ...

    @property
    def adapter(self) -> str | None: ...


_Target = TypeVar("_Target", bound=_HasKeras)


class Comparer(Generic[_Target]):
    """Threads may use it at once."""

    def __init__(self, import_keras: Callable[[_Target], Observation]) -> None:
        self._import_keras, self._lock = import_keras, threading.Lock()
        self._changes: dict[tuple[str, str], Changes] = {}
        self._lines: dict[tuple[str, str], Lines] = {}
        self._startups: dict[_Target, frozenset[str] | None] = {}

    def why(self, plan: Plan, reach: Reach, recorded_on: str, target: _Target) -> str | None:
        """None if nothing can make it differ. `recorded_on` is the name of a KerasSource."""
        source = keras_of(target)
        if recorded_on == source.name:
            return None
        if _era(recorded_on.partition("+")[0]) != _era(source.version):
            return f"Keras is {source.version} now, which runs on other toolchains"
        try:
            with self._lock:
                key = recorded_on, source.name
                if key not in self._changes:
                    self._changes[key] = Changes(trees.named(recorded_on), trees.of(source))
                caller = _caller(plan, reach, target)
                return self._changes[key].why(reach, caller, lambda: self._startup(target))
        except (trees.Missing, ProvisionError):
            return "the source that it last ran on is not at hand"

    def updated(self, found: Observation, recorded_on: str, target: _Target) -> Observation | None:
        """One that no change reaches, as the target's source would give it. If that is no
        different, it is the same object. None if we cannot tell."""
        source = keras_of(target)
        with self._lock, contextlib.suppress(trees.Missing):
            old, new = trees.named(recorded_on), trees.of(source)
            if (key := (recorded_on, source.name)) not in self._lines:
                self._lines[key] = Lines(old, new)
            found = self._lines[key].moved(found)
            if old.keys() == new.keys():
                return found
            if startup := self._startup(target):  # A new file may be part of it.
                reach = Reach(startup, Reach.unpacked(found.reach).own)
                return dataclasses.replace(found, reach=reach.packed())
        return None

    def _startup(self, target: _Target) -> frozenset[str] | None:
        if target not in self._startups:
            reach = reach_of(self._import_keras(target))
            self._startups[target] = reach.startup if reach else None
        return self._startups[target]


@functools.cache
def _era(version: str) -> str:
    return keras_source.era_of(version, version)


def _caller(plan: Plan, reach: Reach, target: _HasKeras) -> Caller:
    caller = callers.of(plan)
    if target.adapter is None:
        return caller
    return dataclasses.replace(
        caller,
        # The observer reads the adapter's attributes, and may call none of its methods.
        words=caller.words | mentions.in_text(target.adapter),
        finds_any_name=caller.finds_any_name or caller.imports_a_library or OTHER_CODE in reach.own,
    )


def keras_of(target: _HasKeras) -> KerasSource:
    return target.source or pinned()


@functools.cache
def pinned() -> KerasSource:
    return keras_source.choose(keras_source.releases()[-1])


def reach_of(observation: Observation) -> Reach | None:
    if not observation.reach:
        return None
    reach = Reach.unpacked(observation.reach)
    return Reach(_in_the_source(reach.startup), _in_the_source(reach.own))


def is_about_a_file(unit: str) -> bool:
    return unit.startswith(OPENED) or unit.endswith(TEXT)


@functools.lru_cache(maxsize=8)  # Most observations share their startup.
def _in_the_source(units: frozenset[str]) -> frozenset[str]:
    return frozenset(trees.wheel_path(unit) for unit in units if not is_about_a_file(unit))
