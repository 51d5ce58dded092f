"""Runs `audit`'s watcher inside the trials, to learn which known bugs the layer meets."""

from __future__ import annotations

import collections
import dataclasses
import json
from pathlib import Path

from backspec._records.plan import CasePlan
from backspec_tools._audit import findings as audit
from backspec_tools._audit import program
from backspec_tools._check import trials
from backspec_tools._check.findings import Report
from backspec_tools._check.trials import Trial
from backspec_tools._engine.targets import Target

# The batch size and the dtype policy are check's idea. A bug there only explains a difference.
_CONTRIVED = (trials.ONE, trials.MIXED)


class Watch:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._logs: dict[tuple[Target, str], Path] = {}

    def case(self, trial: Trial, target: Target) -> CasePlan:
        """A case's Python runs anew before each of its runs, and so can start a watcher."""
        log = self._logs[target, trial.name] = self._folder / str(len(self._logs))
        log.touch()
        start = f"{program.prelude(audit.INDEX, log)}.narrow(_is_the_layers_doing)"
        return dataclasses.replace(trial.case, python=f"{trial.case.python}\n{start}")

    def tell(self, report: Report) -> None:
        """Adds the bugs, and to each difference between releases those that only one meets."""
        met: dict[tuple[Target, str], set[str]] = collections.defaultdict(set)
        for (target, trial), log in self._logs.items():
            for event in map(json.loads, log.read_text().splitlines()):
                met[target, trial] |= {event["met"]} if "met" in event else set()
                if trial not in _CONTRIVED and event not in report.bugs.events:
                    report.bugs.events.append(event)
        for finding in report.findings:
            if other := finding.other_release:
                trial = finding.trial or trials.PLAIN
                for one, spared in ((finding.target, other), (other, finding.target)):
                    names = sorted(met[one, trial] - met[spared, trial])
                    finding.explained_by |= dict.fromkeys(names, one.release)
