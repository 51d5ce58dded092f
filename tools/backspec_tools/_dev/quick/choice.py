"""Chooses the quick tier: first what it must have, and then the most lines for the time."""

from __future__ import annotations

import collections
import dataclasses
import heapq
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from backspec._records.backends import BACKENDS, SHIPPED
from backspec._records.contract import CaseContract, quick_tier_of
from backspec._records.modes import MODES
from backspec._spec import quick
from backspec_tools._catalogue import causes, uses
from backspec_tools._dev.quick.survey import SURVEYED, Traced
from backspec_tools._dev.replay import effort
from backspec_tools._engine.specs import Spec

SECONDS = 560  # For all runs, by the estimates below. Reading specs and judging come on top.
# What a process costs before its first run and after its last.
_SECONDS_TO_FORK = {"jax": 0.06, "tensorflow": 0.06, "torch": 0.04, "numpy": 0.03}
_RUNS_TO_A_FORK = 8
# A survey finds XLA's code on disk, and each run profits from those before it.
_ALONE = {"jax": 2.5, "tensorflow": 1.5, "torch": 1.2, "numpy": 1.2}
# Of a mode that is not surveyed: one run in so many, and at least a few.
_SAMPLE, _FEWEST = 300, 2


class Key(NamedTuple):
    spec: int
    case: str
    mode: str
    backend: str


@dataclasses.dataclass
class _Run:
    case: CaseContract
    seconds: float
    # What it covers: each line, each line on its backend, and its case. Empty if not surveyed.
    covers: np.ndarray
    has_values: bool = False


class Chooser:
    def __init__(
        self, specs: Sequence[Spec], surveys: Mapping[str, Iterable[Sequence[Traced]]]
    ) -> None:
        self._specs, self._runs = specs, dict[Key, _Run]()
        numbers: dict[object, int] = collections.defaultdict(lambda: len(numbers))
        for backend, survey in surveys.items():
            for n, (spec, traced) in enumerate(zip(specs, survey, strict=True)):
                found = {(one.case, one.mode): one for one in traced}
                for plan, case in zip(spec.plan.cases, spec.contract.cases, strict=True):
                    for mode in plan.modes:
                        run = _Run(case, effort.seconds(plan, mode, backend), np.zeros(0, "i4"))
                        if (one := found.get((case.name, mode))) and one.ending != "unsupported":
                            lines = [(file, x) for file, own in one.lines.items() for x in own]
                            covers = [*lines, *((backend, x) for x in lines), (n, case.name)]
                            run.covers = np.array([numbers[x] for x in covers], "i4")
                            run.seconds = one.seconds * _ALONE[backend]
                            run.has_values = one.ending == "returned" and not MODES[mode].symbolic
                        self._runs[Key(n, case.name, mode, backend)] = run
        self._times_covered = np.zeros(len(numbers))
        self._forks: set[tuple[int, bool, str]] = set()
        self.chosen: set[Key] = set()
        self.seconds = 0.0

    def choose(self, seconds: float = SECONDS) -> None:
        for needed in (self._of_symbols, self._of_serious_bugs, self._of_specs):
            for keys in needed():
                if self.chosen.isdisjoint(keys):
                    self._add(max(keys, key=self._worth))
        for key in self._sample():
            self._add(key)
        self._fill(seconds)

    def by_spec(self) -> list[dict[str, set[quick.Run]]]:
        found = [{name: set[quick.Run]() for name in SHIPPED} for _ in self._specs]
        for key in self.chosen:
            found[key.spec][key.backend].add((key.case, key.mode))
        return found

    def _of_symbols(self) -> Iterator[list[Key]]:
        """For each symbol and backend, the runs in its own spec that best show it at work."""
        found: dict[tuple[str, str], list[Key]] = collections.defaultdict(list)
        for n, spec in enumerate(self._specs):
            for plan in spec.without_laws.plan.cases:
                called = {symbol for symbol, _ in (*uses.calls(plan), *uses.exports(plan))}
                for symbol in (x for x in called if x.is_subject_of(spec.contract.path)):
                    for name in SHIPPED:
                        found[symbol.name, name] += (Key(n, plan.name, x, name) for x in plan.modes)
        for _, keys in sorted(found.items()):
            yield [key for key in keys if self._runs[key].has_values] or keys

    def _of_serious_bugs(self) -> Iterator[list[Key]]:
        """For each, the runs that show it: on the CPU, unless it takes a GPU or a plugin."""
        found: dict[str, dict[bool, list[Key]]] = {}
        for key, run in self._runs.items():
            for bug in causes.current(run.case, with_gpus=True) if run.case.known else ():
                tiers = set(map(quick_tier_of, bug.when.backends or SHIPPED))
                fits = key.backend in tiers and key.mode in (bug.when.modes or [key.mode])
                if bug.severity == "serious" and fits:
                    is_here = bug.source.endswith(f"/{key.backend}-cpu")
                    found.setdefault(bug.cause, {}).setdefault(is_here, []).append(key)
        return (own[max(own)] for _, own in sorted(found.items()))

    def _of_specs(self) -> Iterator[list[Key]]:
        found = collections.defaultdict(list)
        for key in filter(self._can_run, self._runs):
            found[key.spec].append(key)
        return iter(found.values())

    def _sample(self) -> Iterator[Key]:
        found = collections.defaultdict(list)
        for key in filter(self._can_run, self._runs):
            if key.mode not in SURVEYED and not self._needs_more(key):
                # A move runs on every backend or on none.
                found[key.mode, "" if MODES[key.mode].move else key.backend].append(key)
        for (mode, _), keys in sorted(found.items()):
            count = _FEWEST if MODES[mode].move else max(_FEWEST, len(keys) // _SAMPLE)
            yield from random.Random(0).sample(keys, min(count, len(keys)))

    def _fill(self, seconds: float) -> None:
        """A run's worth only ever falls, so one that still leads after a new look is the best."""
        rest = (key for key, run in self._runs.items() if run.covers.size)
        heap = [(-self._worth(key), key) for key in rest if not self._needs_more(key)]
        heapq.heapify(heap)
        while heap and self.seconds < seconds:
            _, key = heapq.heappop(heap)
            if key not in self.chosen:
                if (worth := self._worth(key)) >= (-heap[0][0] if heap else 0):
                    self._add(key)
                else:
                    heapq.heappush(heap, (-worth, key))

    def _worth(self, key: Key) -> float:
        """For each second. A line counts for less each time, as other inputs may still break it."""
        gain = 1e-6 + ((1 + self._times_covered[self._runs[key].covers]) ** -2).sum()
        seconds = sum(
            self._runs[one].seconds + _SECONDS_TO_FORK[one.backend] / _RUNS_TO_A_FORK
            for one in self._companions(key)
        )
        return float(gain / seconds)

    def _add(self, key: Key) -> None:
        for one in (one for one in self._companions(key) if one not in self.chosen):
            run = self._runs[one]
            fork = one.spec, bool(run.case.law), one.backend
            self.seconds += run.seconds + _SECONDS_TO_FORK[one.backend] * (fork not in self._forks)
            self._times_covered[run.covers] += 1
            self._forks.add(fork)
            self.chosen.add(one)

    def _companions(self, key: Key) -> list[Key]:
        found = quick.with_companions(self._runs[key].case, key.mode, key.backend)
        return [Key(key.spec, key.case, mode, backend) for backend, mode in found]

    def _can_run(self, key: Key) -> bool:
        if key.mode in SURVEYED:
            return bool(self._runs[key].covers.size)
        plan = next(x for x in self._specs[key.spec].plan.cases if x.name == key.case)
        is_plain = not (MODES[key.mode].compiled or MODES[key.mode].trains)
        is_for_it = key.backend in (plan.backends or SHIPPED)
        return is_for_it and (is_plain or bool(BACKENDS[key.backend].compiler))

    def _needs_more(self, key: Key) -> bool:
        """Another toolchain, whose import costs as much as a thousand runs."""
        return bool(self._specs[key.spec].plan.cases[0].needs)
