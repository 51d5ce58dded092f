"""Tells a failure that a bug in Keras's shared code explains from one of the backend's own."""

from __future__ import annotations

import collections
import functools
from collections.abc import Sequence
from pathlib import Path

from packaging.version import Version

from backspec._judge.verdict import Verdict
from backspec._records.backends import SHIPPED
from backspec._records.contract import Contract
from backspec._spec import baselines, catalogue
from backspec._spec.baselines import Findings, Table
from backspec_tools._engine import triage
from backspec_tools._score import shares


class SharedBugs:
    """Of one spec's verdicts. An expectation file changes none of its answers."""

    def __init__(
        self, contract: Contract, verdicts: Sequence[Verdict], tables: Sequence[Table]
    ) -> None:
        self._contract, self._verdicts, self._tables = contract, verdicts, tables

    def behind(self, verdict: Verdict) -> list[str]:
        return self._recorded(verdict) or self._fixed_later(verdict)

    def _fixed_later(self, verdict: Verdict) -> list[str]:
        """An older release's bugs have no records, but one that four backends show alike is not
        theirs. A nightly may still have those of the release before it."""
        run = verdict.case.name, verdict.outcome.mode
        own = Version(verdict.observation.versions["keras"])
        by_release = collections.defaultdict(list)
        for table, (backend, findings) in zip(self._tables, self._findings, strict=True):
            if backend in SHIPPED and table.target.device == "cpu":
                by_release[Version(table.target.release)].append(findings.get(run))
        before = max((one for one in by_release if one <= own), default=None)
        if not before or len(by_release[before]) < len(SHIPPED) or any(by_release[max(by_release)]):
            return []
        fits = (
            one and one.pins and self._sides[run].judged(one).status == "known"
            for one in by_release[before]
        )
        return [f"those of Keras {before} that are now fixed"] if all(fits) else []

    def _recorded(self, verdict: Verdict) -> list[str]:
        """The bugs that another baseline, or its own, has for a failure with just this symptom."""
        run = verdict.case.name, verdict.outcome.mode
        case = next(one for one in self._contract.cases if one.name == run[0])
        listed = [bug for bug in case.known if run[1] in (bug.when.modes or run[1:])]
        if not any(shares.is_shared(bug.cause) for bug in listed):
            return []
        on_all = {bug.cause for bug in listed if bug.is_shared}
        # Each framework has its own words for an exception, and its own random numbers.
        is_its_own = case.draws or all(one.raised for one in verdict.failures)
        for backend, findings in self._findings:
            if not (finding := findings.get(run)):
                continue
            names = [x.bug or "" for x in finding.known if set(x.fails) & set(verdict.failed)]
            if not names or not all(map(shares.is_shared, names)):
                continue
            if on_all >= set(names) and is_its_own:
                known = [x.model_copy(update={"match": None}) for x in finding.known]
                finding = baselines.Finding(known=known)
            elif not finding.pins and backend != verdict.observation.backend:
                continue  # It would fit any failure of those checks.
            if self._sides[run].judged(finding).status == "known":
                return list(dict.fromkeys(names))
        return []

    @functools.cached_property
    def _findings(self) -> list[tuple[str, Findings]]:
        name = catalogue.name_of(Path(self._contract.path)) or ""
        return [(table.target.backend, table.findings(name)) for table in self._tables]

    @functools.cached_property
    def _sides(self) -> dict[tuple[str, str], triage.Side]:
        plain = baselines.with_findings(self._contract, {})
        return {side.run: side for side in triage.sides(plain, self._verdicts, "a baseline:1")}
