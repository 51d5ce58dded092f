"""Turns the arguments into specs and targets, and gets their observations, live or saved."""

from __future__ import annotations

import argparse
import contextlib
import os
from collections.abc import Generator, Sequence
from pathlib import Path

from backspec._observe.adapters import BACKENDS, PLUGINS
from backspec._records import modes
from backspec._records.observation import Observation
from backspec._spec import model
from backspec._spec.errors import SpecError, unknown
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import UsageError
from backspec_tools._provision import keras_source
from backspec_tools._run import compiling, specs
from backspec_tools._run.saved import Saved
from backspec_tools._run.scheduler import Observed, Scheduler
from backspec_tools._run.specs import Spec
from backspec_tools._run.targets import Target, Unavailable, installed_backends, pinned_backends

_MOST_JOBS = 8  # Each holds a framework, which takes up to a gigabyte.


class Selection:
    def __init__(
        self, arguments: argparse.Namespace, display: Display, like: Saved | None = None
    ) -> None:
        self._arguments, self._display = arguments, display
        check_names("device", arguments.device or [], model.DEVICES)
        check_names("mode", arguments.mode or [], modes.ALL)
        self._saved = Saved.load(arguments.sources) if arguments.sources else None
        self.targets = (
            self._saved_targets(self._saved) if self._saved else live_targets(arguments, like)
        )
        self.specs: list[Spec] = []
        self.errors: list[str] = []
        self.paths: list[str] = []  # Of the specs, before any is left out for its modes.

    @property
    def labels(self) -> list[str]:
        return [target.label for target in self.targets]

    def choose_specs(self) -> None:
        if self._saved and not self._arguments.paths:
            self.specs, self.errors = self._saved.specs, list(self._saved.errors)
            for error in self.errors:
                self._display.complain(error)
            for note in self._saved.missing_shards():
                self._display.complain(f"backspec: {note}")
        else:
            paths, jobs = self._arguments.paths, self._arguments.jobs
            self.specs, self.errors = compile_specs(paths, self._display, jobs)
        self.paths = [spec.contract.path for spec in self.specs]
        if wanted := self._arguments.mode:
            narrowed = (spec.in_modes(wanted) for spec in self.specs)
            self.specs = [spec for spec in narrowed if spec.plan.cases]
            if not self.specs and not self.errors:
                raise UsageError(f"no case has the mode {' or '.join(wanted)}")

    def observe(self) -> Generator[Observed]:
        arrivals = self._recall(self._saved) if self._saved else self._schedule()
        totals = dict.fromkeys(self.labels, len(self.specs))
        with self._display.progress(totals) as advance, contextlib.closing(arrivals):
            for arrival in arrivals:
                advance(arrival.target.label)
                yield arrival

    def position(self, observation: Observation) -> int:
        return self.labels.index(f"{observation.backend}/{observation.device}")

    def _schedule(self) -> Generator[Observed]:
        arguments, plans = self._arguments, [spec.plan for spec in self.specs]
        scheduler = Scheduler(plans, self.targets, arguments.timeout, arguments.reobserve)
        return scheduler.run(arguments.jobs or default_jobs())

    def _recall(self, saved: Saved) -> Generator[Observed]:
        for index, spec in enumerate(self.specs):
            for target in self.targets:
                yield Observed(index, target, saved.find(spec, target))

    def _saved_targets(self, saved: Saved) -> list[Target]:
        arguments = self._arguments
        for flag in ("python", "keras", "reobserve", "inductor"):
            if getattr(arguments, flag):
                raise UsageError(f"--from observes nothing, so --{flag} cannot go with it")
        targets = list(saved.targets)
        for kind in ("backend", "device"):
            if wanted := getattr(arguments, kind):
                targets = [target for target in targets if getattr(target, kind) in wanted]
        for kind in ("backend", "device"):
            for name in getattr(arguments, kind) or []:
                if name not in {getattr(target, kind) for target in targets}:
                    there = ", ".join(target.label for target in saved.targets)
                    raise Unavailable(f"nothing was saved for {name}; there is {there}")
        return targets


def live_targets(arguments: argparse.Namespace, like: Saved | None = None) -> list[Target]:
    """Unless the arguments name others, they are those of `like`."""
    named = list(dict.fromkeys(arguments.backend or []))
    check_backends(named, arguments.python)
    own = installed_backends(arguments.python) if arguments.python and not named else []
    # An environment's plugins run only when they are named, or are all that it has.
    own = [name for name in own if name in BACKENDS] or own
    compiler = "inductor" if arguments.inductor else "aot_eager"
    keras = chosen_keras(arguments.keras)
    if like and not named and not own and not arguments.device:
        settings = arguments.python, compiler, keras
        return [Target(one.backend, one.device, *settings) for one in like.targets]
    targets = []
    for device in dict.fromkeys(arguments.device or ["cpu"]):
        able = [name for name in own if device == "cpu" or name != "numpy"]
        for backend in named or able or pinned_backends(device):
            targets.append(Target(backend, device, arguments.python, compiler, keras))
    return targets


def compile_specs(
    paths: Sequence[Path], display: Display, jobs: int | None = None
) -> tuple[list[Spec], list[str]]:
    """A bad spec is reported, and does not stop the others."""
    files = specs.find(paths or [specs.catalogue()], display.complain)
    good, errors = [], []
    with (
        compiling.compiled(files, jobs or default_jobs()) as found,
        display.progress({"reading": len(files)}) as advance,
    ):
        for spec in found:
            if isinstance(spec, SpecError):
                display.complain(str(spec))
                errors.append(str(spec))
            else:
                good.append(spec)
            advance("reading")
    return good, errors


def chosen_keras(choice: str | None, flag: str = "--keras") -> keras_source.KerasSource | None:
    try:
        return None if choice is None else keras_source.choose(choice)
    except keras_source.BadChoice as error:
        raise UsageError(f"{flag}: {error}") from None


def default_jobs() -> int:
    # A container may be held to fewer cores than the machine has.
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, _MOST_JOBS)


def check_names(kind: str, names: Sequence[str], valid: Sequence[str]) -> None:
    for name in names:
        if name not in valid:
            raise UsageError(unknown(kind, name, valid))


def check_backends(names: Sequence[str], python: str | None) -> None:
    """An environment of the user's own may have a backend that backspec has never heard of."""
    valid = [*BACKENDS, *PLUGINS]
    strangers = [name for name in names if name not in valid and name.isidentifier()]
    if python and strangers:
        with contextlib.suppress(Unavailable):
            valid += installed_backends(python, strangers)
    check_names("backend", names, list(dict.fromkeys(valid)))
