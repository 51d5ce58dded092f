"""Tries one edit against the specs, the likeliest and cheapest first, until one turns red."""

from __future__ import annotations

import ast
import itertools
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from backspec._judge.verdicts import Verdict, judge
from backspec._records.modes import MODES
from backspec._records.plan import CasePlan
from backspec_tools._dev.faults.source import reach
from backspec_tools._dev.faults.source.draw import Fault
from backspec_tools._dev.faults.source.operators import last_name
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec

# A known bug that the edit happens to hide is `stale`. That is red too, but it is luck.
_CATCHES = ("fail", "crash", "timeout")
_SECONDS = 15  # Of CPU time for one case in one uncompiled mode. It ends an endless loop.
_SECONDS_COMPILED = 120
_MOST_AT_ONCE = 8  # Cases in one process, which cannot be stopped at the first red.
_MOST_COMPILED = 3  # Cases, for an edit that has already survived in uncompiled modes.

_Case = tuple[str, str]  # A spec's path, and the name of a case.


class Bench:
    def __init__(self, scheduler: Scheduler, specs: Iterable[Spec]) -> None:
        self._scheduler, self._reach = scheduler, reach.Reach(scheduler)
        self._parts: list[Spec] = []  # Uncompiled runs.
        self._dear: dict[_Case, Spec] = {}  # Each case's other runs.
        for spec in specs:
            # The cases that train are a part of their own, as they matter to every family.
            for trains in (False, True):
                runs = {run for x in spec.plan.cases if _trains(x) == trains for run in _cheap(x)}
                self._parts += [spec.only(runs)] if runs else []
            for case in filter(_trains, spec.plan.cases):
                if rest := {(case.name, mode) for mode in case.modes} - _cheap(case):
                    self._dear[spec.contract.path, case.name] = spec.only(rest)
        self._with_cheap_runs = {(x.contract.path, name) for x in self._parts for name, _ in x.runs}
        self.reached = 0  # The cases that ran the last edit.

    def trial(self, fault: Fault) -> Verdict | None:
        """The verdict that catches it. An edit that no case reaches survives like any other."""
        self.reached = 0
        for spec, backend in itertools.chain(self._uncompiled(fault), self._compiled(fault)):
            for red in self._run(spec, backend, fault, fault.edited()):
                if red.status in _CATCHES and self._is_green_unedited(spec, red, fault):
                    return red
        return None

    def _uncompiled(self, fault: Fault) -> Iterator[tuple[Spec, str]]:
        for part, names, backend in self._reaching(fault):
            while names:
                count = min(self.reached + 1, _MOST_AT_ONCE)
                chosen, names = names[:count], names[count:]
                self.reached += len(chosen)
                yield part.in_modes([x for x in MODES if not MODES[x].move], chosen), backend

    def _reaching(self, fault: Fault) -> Iterator[tuple[Spec, list[str], str]]:
        """Each case comes once, with the cheapest backend on which it reaches the edit."""
        taken: set[_Case] = set()
        for group, backend in itertools.product(self._likeliest(fault), fault.file.backends):
            ways, later = _Ways(fault.file.path), []
            for part in group:
                path = part.contract.path
                left = [x.name for x in part.plan.cases if (path, x.name) not in taken]
                marks = self._reach.of(part, backend) if left else {}
                names = [name for name in left if fault.marks & marks.get(name, set())]
                taken |= {(path, name) for name in names}
                first = [name for name in names if ways.is_new(marks[name])]
                later.append((part, [name for name in names if name not in first], backend))
                yield part, first, backend
            yield from later

    def _compiled(self, fault: Fault) -> Iterator[tuple[Spec, str]]:
        """Only trainers have code that depends on compiling. What it reaches is not recorded."""
        backend = fault.file.backends[0] if fault.file.is_one_trainer else "jax"
        if fault.file.folders != ("training",) or backend == "numpy":
            return
        marks = {
            (part.contract.path, name): found
            for part in itertools.chain(*self._likeliest(fault)[:2])
            for name, found in self._reach.of(part, backend).items()
        }
        dear = {key: spec for key, spec in self._dear.items() if _is_in(spec, fault.file.folders)}
        known = [key for key in marks if key in dear]
        chosen = [key for key in known if fault.marks & marks[key]][:_MOST_COMPILED]
        if not chosen and fault.file.is_one_trainer and not fault.edit.argument:
            # The line may run only when compiled. Try each way that cases take through its file.
            ways = _Ways(fault.file.path)
            chosen = [key for key in known if ways.is_new(marks[key])]
        only_compiled = [key for key in dear if key not in self._with_cheap_runs]
        yield from ((dear[key], backend) for key in (*chosen, *only_compiled))

    def _likeliest(self, fault: Fault) -> list[list[Spec]]:
        """Specs named after what is edited, then the family's, then all other cases that train."""
        words = (fault.owner, fault.function.name, fault.edit.argument, Path(fault.file.path).stem)
        edited = map(last_name, ast.walk(fault.edit.about))
        own_names = {_loosely(word.removeprefix("Base")) for word in (*words, *edited)}
        own: list[Spec] = []
        family: list[Spec] = []
        others: list[Spec] = []
        for part in self._parts:
            if _is_in(part, fault.file.folders):
                is_own = _loosely(Path(part.contract.path).stem) in own_names
                (own if is_own else family).append(part)
            elif _trains(part.plan.cases[0]):
                others.append(part)
        return [own, family, others]

    def _is_green_unedited(self, spec: Spec, red: Verdict, fault: Fault) -> bool:
        run, backend = (red.case.name, red.outcome.mode), red.observation.backend
        (control,) = self._run(spec.only({run}), backend, fault, fault.file.text)
        if control.red:
            where = " ".join((spec.contract.path, *run, backend))
            print(f"not counted: {where} is red with no edit", file=sys.stderr)
        return not control.red

    def _run(self, spec: Spec, backend: str, fault: Fault, text: str) -> list[Verdict]:
        is_dear = any(MODES[mode].compiled for _, mode in spec.runs)
        with tempfile.TemporaryDirectory() as folder:
            # The adapters know Keras's files by the ends of their paths.
            source, marker = Path(folder, "keras/src", fault.file.path), Path(folder, "swapped")
            source.parent.mkdir(parents=True)
            source.write_text(text, "utf-8")
            seconds = _SECONDS_COMPILED if is_dear else _SECONDS
            given = (fault.file.path, fault.first_line, str(source), str(marker), seconds)
            observation = reach.observe(self._scheduler, spec, backend, lambda _: f"swap{given!r}")
            if not marker.exists():  # An error of ours must not pass for a fault that was caught.
                raise SystemExit(f"cannot plant {fault}: {observation.outcomes[0].detail}")
            return list(judge(spec.contract, observation))


class _Ways:
    """Most cases take the same way through a file. A new way is likelier to catch an edit."""

    def __init__(self, path: str) -> None:
        self._path, self._seen = path, set[str]()

    def is_new(self, marks: frozenset[str]) -> bool:
        new = {mark for mark in marks - self._seen if mark.startswith(self._path)}
        self._seen |= new
        return bool(new)


def _trains(case: CasePlan) -> bool:
    return any(MODES[mode].trains for mode in case.modes)


def _cheap(case: CasePlan) -> set[tuple[str, str]]:
    """Its uncompiled runs. Of the modes that train, one is enough."""
    modes = {mode for mode in case.modes if not MODES[mode].compiled}
    return {(case.name, mode) for mode in modes - ({"train"} if "train_eager" in modes else set())}


def _is_in(spec: Spec, folders: tuple[str, ...]) -> bool:
    """Schedules are one level further down."""
    return not set(folders).isdisjoint(Path(spec.contract.path).parent.parts[-2:])


def _loosely(name: str) -> str:
    return name.replace("_", "").lower()
