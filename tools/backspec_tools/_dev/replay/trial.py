"""Runs cases just before a fix and just after it, and says whether one of them sees the fix."""

from __future__ import annotations

import dataclasses
import functools
import re
from collections.abc import Sequence
from pathlib import Path

from backspec._judge import checks
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec_tools._dev.replay import effort
from backspec_tools._dev.replay.candidates import Candidate
from backspec_tools._dev.replay.figures import Result
from backspec_tools._dev.replay.history import Change
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import keras_source
from backspec_tools._provision.cache import ProvisionError
from backspec_tools._provision.keras_source import KerasSource

_TIMEOUT = 120  # Seconds, for one case in one mode.
_NO_SUCH_API = re.compile(
    r"module '[\w.]+' has no attribute|unexpected keyword argument|Unrecognized keyword arguments"
    r"|No module named|cannot import name|ImportError"
)


def is_sighting(before: Verdict, after: Verdict) -> bool:
    """Whether a check that failed holds now. A `known` entry cannot hide that, or fake it."""
    if not (_is_evidence(before) and _has_ended(after)):
        return False
    was, now = _failing(before), _failing(after)
    # A new failure may only hide the old one, as an exception hides a wrong value.
    return now < was or bool(was - now and before.red and after.status == "known")


def _has_ended(verdict: Verdict) -> bool:
    return verdict.outcome.ending in ("returned", "raised", "broken")


def _is_evidence(verdict: Verdict) -> bool:
    return _has_ended(verdict) and bool(verdict.failures) and not _lacks_api(verdict)


def _lacks_api(verdict: Verdict) -> bool:
    said = " ".join(" ".join((*x.exception, x.detail)) for x in verdict.outcome.parts)
    # An attribute that only Keras's own code asks for is a bug, and no new API.
    asked = re.findall(r"\.(\w+)", " ".join(part.call for part in verdict.case.parts))
    return bool(_NO_SUCH_API.search(said)) or any(f"no attribute '{x}'" in said for x in asked)


def _failing(verdict: Verdict) -> set[tuple[str, str]]:
    return {(one.step, checks.symptom_of(one).of) for one in verdict.failures}


class Trial:
    def __init__(self, clone: Path, commit: str) -> None:
        self._clone, self._commit = clone, commit
        self._done: set[effort.Run] = set()
        self._is_incomplete = False

    def result(
        self, change: Change, ranked: Sequence[Candidate], seconds: float, is_quick: bool = False
    ) -> Result:
        try:
            for backend in effort.backends(change, is_quick):
                # What shared code did on one backend, it most likely does on the next.
                done = () if effort.has_own_change(change, backend) else frozenset(self._done)
                with Scheduler(_TIMEOUT, caching="off") as scheduler:
                    batches = effort.batches(
                        ranked, backend, seconds, done, change.family, is_quick
                    )
                    if any(self._sees(scheduler, backend, spec) for spec in batches):
                        return "seen"
        except ProvisionError:
            return "not run"
        return "not run" if self._is_incomplete else "missed"

    def _sees(
        self, scheduler: Scheduler, backend: str, spec: Spec, is_repeat: bool = False
    ) -> bool:
        before = self._verdicts(scheduler, backend, spec, self._parent)
        self._done |= {
            (spec.contract.path, *run)
            for run, verdict in before.items()
            if verdict.status == "pass" and "ImportError" not in verdict.outcome.exception
        }
        if not (red := [run for run, verdict in before.items() if _is_evidence(verdict)]):
            return False
        after = self._verdicts(scheduler, backend, spec.only(red), self._fixed)
        seen = (run for run in red if is_sighting(before[run], after[run]))
        # It must happen again with the case alone, so that chance and its neighbours play no part.
        return any(is_repeat or self._sees(scheduler, backend, spec.only([x]), True) for x in seen)

    def _verdicts(
        self, scheduler: Scheduler, backend: str, spec: Spec, keras: KerasSource
    ) -> dict[tuple[str, str], Verdict]:
        observation = scheduler.observe(spec.plan, Target(backend, "cpu", keras=keras))
        self._is_incomplete |= any(x.ending in ("not-run", "timeout") for x in observation.outcomes)
        return {(x.case.name, x.outcome.mode): x for x in judge(spec.contract, observation)}

    @functools.cached_property
    def _parent(self) -> KerasSource:
        return keras_source.at_revision(self._clone, f"{self._commit}^")

    @functools.cached_property
    def _fixed(self) -> KerasSource:
        """On its parent's toolchain, so that only Keras differs."""
        source = keras_source.at_revision(self._clone, self._commit)
        return dataclasses.replace(source, era=self._parent.era)
