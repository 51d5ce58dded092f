"""Runs the trials of one spec, and puts them to the oracles."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from backspec._records.contract import Contract
from backspec_tools._engine.targets import Target
from backspec_tools._hunt import oracles, rounding, writing
from backspec_tools._hunt.origin import Origin
from backspec_tools._hunt.running import Result, Runner
from backspec_tools._hunt.suspicion import Suspicion
from backspec_tools._hunt.trial import Trial


@dataclass(frozen=True)
class Examined:
    trial: Trial
    result: Result
    suspicions: list[Suspicion]


@dataclass(frozen=True)
class Examiner:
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
        trials = [replace(x, modes=tuple(dict.fromkeys((x.modes[0], found.mode)))) for x in trials]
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
        return writing.spec_text(trial, python=self.origin.python_file)
