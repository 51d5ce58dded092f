"""Holds Keras's trainers to a training mode, and watches what they run."""

from __future__ import annotations

import contextlib
import functools
import sys
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import keras

from backspec._records.modes import Mode
from backspec.adapter import Adapter, Watch, _Proof

_KINDS = ("train", "test", "predict")


@dataclass
class _ModelStep:
    """What is known of one model's `train_step`, `test_step` or `predict_step`."""

    # Since the last proof. They are only ever set, so that dynamo has nothing to guard on.
    ran_inside: bool = False
    ran_outside: bool = False
    has_graph: bool | None = None  # Whether its own runs gave the compiler any work.
    is_proven: bool = False


class Trainers:
    """Those of one case in one mode. A step that is compiled once may run in several calls."""

    def __init__(self, adapter: Adapter, mode: Mode, watch: Watch) -> None:
        self._adapter, self._flags, self._watch = adapter, dict(mode.compile_flags), watch
        self._models: list[Any] = []
        self._steps: list[_ModelStep] = []
        self._breaks = 0
        self.results: list[Any] = []  # Of the last batch, before Keras makes arrays of them.

    def follow(self, model: Any) -> bool:
        """Says whether it is a model that was not followed yet."""
        if not isinstance(model, keras.Model) or any(model is one for one in self._models):
            return False
        self._models.append(model)
        if not model.compiled:  # `predict` needs no `compile`.
            for name, value in self._flags.items():
                setattr(model, name, value)
        self._adapter._place_steps(model)
        for kind in (kind for kind in _KINDS if hasattr(model, f"{kind}_step")):
            self._steps.append(step := _ModelStep())
            setattr(model, f"{kind}_step", self._noting(getattr(model, f"{kind}_step"), step))
            setattr(model, f"make_{kind}_function", self._keeping(model, kind, step))
        return True

    def proof(self, error: BaseException | None, is_last: bool) -> _Proof | None:
        """For what ran since the last proof. None if there was nothing to compile."""
        ran = [step for step in self._steps if step.ran_inside or step.ran_outside]
        found = self._watch(any(step.ran_inside for step in ran), error)
        breaks, self._breaks = found.graph_breaks - self._breaks, found.graph_breaks
        for step in ran:
            step.is_proven = not step.ran_outside and step.has_graph is not False
            step.ran_inside = step.ran_outside = False
        if ran:
            is_compiled = found.compiled and all(step.is_proven for step in ran)
            return _Proof(is_compiled, breaks, found.escaped)
        if is_last and not error and not any(step.is_proven for step in self._steps):
            return _Proof(False, escaped="no model ran a step")
        return None

    def _noting(self, real: Callable[..., Any], step: _ModelStep) -> Callable[..., Any]:
        inside_compiler = self._adapter.inside_compiler

        def noting(*arguments: Any) -> Any:
            if inside_compiler(_first(arguments[-1])):
                step.ran_inside = True
            else:
                step.ran_outside = True
            return real(*arguments)

        return noting

    def _keeping(self, model: Any, kind: str, step: _ModelStep) -> Callable[..., Any]:
        make, name = getattr(model, f"make_{kind}_function"), f"{kind}_function"

        def run(function: Callable[..., Any], *arguments: Any) -> Any:
            before = self._watch(False, None)
            with self._adapter._placing():
                results = function(*arguments)
            after = self._watch(False, None)
            if after.graphs != before.graphs:
                step.has_graph = True
            elif step.has_graph is None:  # An identity is traced whole, and leaves no graph.
                step.has_graph = after.graph_breaks == before.graph_breaks
            # Trainers that keep no state of their own return it beside the outputs.
            self.results = [results[0] if isinstance(results, tuple) else results]
            return results

        def making(*arguments: Any, **options: Any) -> Any:
            made = make(*arguments, **options)
            if getattr(function := getattr(model, name), "func", None) is not run:
                setattr(model, name, functools.partial(run, function))
            return made

        return making


@contextlib.contextmanager
def watching(adapter: Adapter, mode: Mode) -> Iterator[Trainers]:
    def compile_in_mode(real: Any, model: Any, *arguments: Any, **options: Any) -> Any:
        result = real(model, *arguments, **dict(mode.compile_flags) | options)
        trainers.follow(model)
        return result

    def make_in_mode(real: Any, model: Any, *arguments: Any, **options: Any) -> Any:
        """For a model that a step makes, and never compiles."""
        if trainers.follow(model):
            return model.make_predict_function(*arguments, **options)
        return real(model, *arguments, **options)

    restart_names()
    # An uncompiled mode has no compiler to watch.
    watcher = adapter._watch_training() if mode.compiled else Adapter._watch_compiler(adapter)
    with (
        watcher as watch,
        _wrapping("compile", compile_in_mode),
        _wrapping("make_predict_function", make_in_mode),
    ):
        yield (trainers := Trainers(adapter, mode, watch))


def restart_names() -> None:
    """Otherwise a metric's key in the logs would depend on how many were made before it."""
    sys.modules[keras.Layer.__module__.replace("layers.layer", "utils.naming")].reset_uids()


@contextlib.contextmanager
def _wrapping(name: str, wrapper: Callable[..., Any]) -> Iterator[None]:
    # On any other class, Keras would take it for an override, and load models uncompiled.
    owner = next(kind for kind in keras.Model.__mro__ if name in vars(kind))
    real = getattr(owner, name)
    setattr(owner, name, lambda *arguments, **options: wrapper(real, *arguments, **options))
    try:
        yield
    finally:
        setattr(owner, name, real)


def lacking(adapter: Adapter, error: Exception) -> str | None:
    """Says so if the error shows that this environment cannot run the case at all."""
    frames = [frame.name for frame in traceback.extract_tb(error.__traceback__)]
    is_training = frames[-1] in ("fit", "train_on_batch")
    if isinstance(error, NotImplementedError) and is_training:
        return None if adapter._declares("SUPPORTS_GRADIENT") else f"{adapter.name} does not train"
    is_for_data = isinstance(error, ModuleNotFoundError) and frames[-1] == "batches"
    name = getattr(error, "name", None)
    return f"these data need {name}, which is not installed" if is_for_data else None


def _first(data: Any) -> Any:
    """A tensor of a batch. Keras's own `tree` would break a graph."""
    if isinstance(data, dict):
        data = list(data.values())
    if not isinstance(data, (list, tuple)):
        return data
    for item in data:
        if (found := _first(item)) is not None:
            return found
    return None
