"""Runs many trials at once until the time is up, and puts their results to the oracles."""

from __future__ import annotations

import collections
import contextlib
import functools
import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec._records.contract import Contract
from backspec._records.plan import Plan
from backspec._spec import budget
from backspec._spec.errors import SpecError
from backspec_tools._engine import forks
from backspec_tools._engine.errors import Unavailable
from backspec_tools._engine.scheduler import Observed, Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._hunt import oracles, rounding, trial_text
from backspec_tools._hunt.oracles import Suspicion
from backspec_tools._hunt.origin import Origin, clauses_of
from backspec_tools._hunt.trial import Trial

_SECONDS_TO_COMPILE = 3  # Of processor time, for one trial.
_MOST_ELEMENTS = 200_000  # In an expected result.
_WORTH_A_JOB = 8  # Trials.


class OutOfTime(Exception):
    pass


@dataclass(frozen=True)
class Result:
    spec: Spec
    verdicts: list[Verdict]  # By target, and then by mode.


class Runner:
    """Serves all specs. `tick` hears how many seconds have passed."""

    def __init__(
        self, scheduler: Scheduler, jobs: int, seconds: float, tick: Callable[[float], None]
    ) -> None:
        self._scheduler, self._jobs, self._tick = scheduler, jobs, tick
        self._working: set[Target] = set()
        self._start, self._seconds = time.monotonic(), seconds

    def watch_clock(self) -> None:
        self._tick(passed := time.monotonic() - self._start)
        if passed > self._seconds:
            raise OutOfTime

    def compile(self, texts: Sequence[str], path: Path) -> list[Spec | None]:
        """None where the reference refuses the call. `path` says where Python files lie.

        On odd inputs NumPy may crash or never return, so this runs in a fork.
        """
        found: list[Spec | None] = []
        while len(found) < len(texts):
            jobs = [(text, path) for text in texts[len(found) :]]
            try:
                with forks.mapped(_compile, jobs, 1) as compiled:
                    for spec in compiled:
                        found.append(spec)
                        self.watch_clock()
            except forks.Died:
                found.append(None)
        return found

    def run(
        self, texts: Sequence[str], path: Path, targets: Sequence[Target]
    ) -> list[Result | None]:
        """Each text is a spec of one case. They share processes, so one may affect the next."""
        specs = self.compile(texts, path)
        cases = [replace(x.plan.cases[0], name=str(n)) for n, x in enumerate(specs) if x]
        # With fewer targets than jobs, the scheduler needs many plans to keep them all busy.
        count = 1 if self._jobs <= len(targets) else max(len(cases) // _WORTH_A_JOB, 1)
        plans = [Plan(tuple(cases[n::count])) for n in range(count) if cases]
        verdicts: dict[tuple[int, Target], list[Verdict]] = {}
        with contextlib.closing(self._scheduler.batches(plans, targets)) as batches:
            for batch in batches:
                for arrival in batch:
                    self._require_target(arrival)
                    by_case = collections.defaultdict(list)
                    for outcome in arrival.observation.outcomes:
                        by_case[int(outcome.case)].append(replace(outcome, case="default"))
                    for n, outcomes in by_case.items():
                        own = replace(arrival.observation, outcomes=tuple(outcomes))
                        spec = specs[n]
                        assert spec
                        verdicts[n, arrival.target] = list(judge(spec.contract, own))
                self.watch_clock()
        return [
            Result(spec, [x for target in targets for x in verdicts[n, target]]) if spec else None
            for n, spec in enumerate(specs)
        ]

    def _require_target(self, arrival: Observed) -> None:
        """An observer that has worked and then dies is replaced, and only its trials are lost."""
        if arrival.observation.versions:
            self._working.add(arrival.target)
        elif arrival.target not in self._working:
            raise Unavailable(arrival.observation.outcomes[0].detail)


def _compile(job: tuple[str, Path]) -> Spec | None:
    text, path = job
    # LAPACK complains on both streams. A timer with no handler also ends a loop in native code.
    with open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), 1)
        os.dup2(nowhere.fileno(), 2)
    try:
        with budget.limited(str(path)):
            signal.signal(signal.SIGPROF, signal.SIG_DFL)
            signal.setitimer(signal.ITIMER_PROF, _SECONDS_TO_COMPILE)
            spec = Spec.from_text(text, str(path))
    except SpecError:
        return None
    clauses = clauses_of(spec.contract.cases[0])
    size = sum(one.values.size for one in clauses if one.values is not None)
    return spec if size <= _MOST_ELEMENTS else None


@dataclass(frozen=True)
class Examined:
    trial: Trial
    result: Result
    suspicions: list[Suspicion]


@dataclass(frozen=True)
class Examiner:
    """Of the trials of one spec."""

    runner: Runner
    origin: Origin
    targets: Sequence[Target]

    def examine(self, trials: Sequence[Trial]) -> list[Examined | None]:
        """None for a trial that its reference refuses."""
        results = self.runner.run(list(map(self._text, trials)), self.origin.path, self.targets)
        return [
            Examined(trial, result, self._suspicions(trial, result)) if result else None
            for trial, result in zip(trials, results, strict=True)
        ]

    def showing(self, found: Suspicion, trials: Sequence[Trial]) -> Iterator[Suspicion | None]:
        """What each shows of the same kind. Only the targets and modes that it takes run."""
        needed = [one for one in self.targets if one.label in (found.targets[0], found.witness)]
        trials = [trial.only_in(found.mode) for trial in trials]
        results = self.runner.run(list(map(self._text, trials)), self.origin.path, needed)
        for trial, result in zip(trials, results, strict=True):
            own = self._suspicions(trial, result) if result else []
            yield next((one for one in own if one.is_like(found)), None)

    def _suspicions(self, trial: Trial, result: Result) -> list[Suspicion]:
        @functools.cache
        def near(dtype: str) -> list[Contract]:
            texts = [self._text(one.without("dtype")) for one in rounding.neighbours(trial, dtype)]
            return [spec.contract for spec in self.runner.compile(texts, self.origin.path) if spec]

        return oracles.suspicions(trial, result.verdicts, near)

    def _text(self, trial: Trial) -> str:
        return trial_text.spec_text(trial, python=self.origin.python_file)
