"""A spec as pytest's tests: one for each case, mode and target, and one for each comparison."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from backspec._judge import messages
from backspec._judge.diff import diff_verdicts
from backspec._judge.text import printable
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec._spec.expectation_file import Expectations
from backspec_tools._engine.choice import Choice
from backspec_tools._engine.errors import Unavailable, UsageError
from backspec_tools._engine.request import Request
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target


class _Session:
    def __init__(self, config: pytest.Config) -> None:
        names = ("backend", "device", "python", "keras", "expectations")
        backends, devices, python, keras, file = (config.getoption(f"backspec_{x}") for x in names)
        choice = Choice(backends or [], devices or [], python, keras)
        self.targets = choice.targets()
        self.expectations = Expectations(Path(file)) if file else None
        self.flags = Request(choice=choice, expectations=file and Path(file)).flags
        self.scheduler = Scheduler()
        config.add_cleanup(self.scheduler.__exit__)


_SESSION = pytest.StashKey[_Session]()


class SpecFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        stash = self.config.stash
        try:
            self.shared = stash[_SESSION] = stash.get(_SESSION, None) or _Session(self.config)
            self._spec = Spec(*compile_spec(self.path, os.path.relpath(self.path)))
            self._contract = self._spec.expecting(self.shared.expectations)
        except (SpecError, UsageError, Unavailable) as error:
            raise self.CollectError(printable(str(error))) from None
        self._verdicts: dict[Target, list[Verdict]] = {}
        targets = self.shared.targets
        runs = [(case, mode) for case in self._contract.cases for mode in case.modes]
        for target in (*targets, None):
            for position, (case, mode) in enumerate(runs):
                if not (target or targets[1:] or case.across == "backends"):
                    continue
                where = f"{target.backend}-{target.device}" if target else "diff"
                name = printable(f"{case.name}-{mode}-{where}").replace("\n", " ")
                yield _Run.from_parent(
                    self, name=name, target=target, position=position, line=case.line
                )

    def verdicts(self, target: Target) -> list[Verdict]:
        if target not in self._verdicts:
            observation = self.shared.scheduler.observe(self._spec.plan, target)
            self._verdicts[target] = list(judge(self._contract, observation))
        return self._verdicts[target]

    def teardown(self) -> None:
        self._verdicts.clear()


class _Run(pytest.Item):
    parent: SpecFile
    has_checked, backspec_baseline = False, ""

    def __init__(self, target: Target | None, position: int, line: int, **options: Any) -> None:
        super().__init__(**options)
        self._target, self._position, self._line = target, position, line

    def runtest(self) -> None:
        shared = self.parent.shared
        if self._target is None:
            sides = [[self.parent.verdicts(target)[self._position]] for target in shared.targets]
            (comparison,) = diff_verdicts(sides)
            if comparison.red:
                message = messages.explain_comparison(comparison, with_traceback=True)
                pytest.fail(message, pytrace=False)
            if comparison.status == "skipped":
                pytest.skip("fewer than two backends have this mode")
            self.has_checked = True
            return
        verdict = self.parent.verdicts(self._target)[self._position]
        self.backspec_baseline = str(verdict.baseline or "")
        if verdict.red:
            message = messages.explain_verdict(verdict, shared.flags, with_traceback=True)
            pytest.fail(message, pytrace=False)
        self.has_checked = verdict.is_checked and verdict.case.across != "backends"
        if verdict.status != "pass":
            (pytest.xfail if verdict.status == "known" else pytest.skip)(printable(verdict.note))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._line - 1, f"{self.path.stem} {self.name}"
