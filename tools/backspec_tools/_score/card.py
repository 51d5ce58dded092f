"""Gathers a run's verdicts into a score, and into lists of what to mend."""

from __future__ import annotations

import collections
import functools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from backspec._judge import messages, terms
from backspec._judge.verdict import Verdict
from backspec._records import backends
from backspec._spec import baselines
from backspec_tools._engine.specs import Spec
from backspec_tools._score import blame, shares
from backspec_tools._score.blame import Blame
from backspec_tools._score.shared_bugs import SharedBugs
from backspec_tools._score.shares import Run, Share, Standing
from backspec_tools._score.sources import Function, Sources
from backspec_tools._score.suspects import Suspects

# What a spec's own line is told. It calls nothing of a backend's directly.
_LACK_OF_KERAS = re.compile(r"unexpected keyword argument|module 'keras\.(?!(src\.)?backend)")


@dataclass(frozen=True)
class Row:
    group: str  # `all`, `family`, `kind` or `unscored`.
    name: str
    own: Share
    others: dict[str, Share | None]  # None where a baseline lacks some of the row's runs.


@dataclass(frozen=True)
class Task:
    """One function to write or mend. docs/plugins.md explains the fields."""

    function: str
    file: str
    line: int | None
    runs: int
    specs: int
    problem: str
    case: str
    cause: str
    command: str
    suspects: list[str]


@dataclass(frozen=True)
class _Failure:
    run: Run
    blame: Blame
    command: str


class Card:
    def __init__(self, sources: Callable[[], Sources], flags: str) -> None:
        """`sources` is called only for a failure, by when the environment is known to work."""
        self._sources, self._flags, self._tables = sources, flags, baselines.tables()
        self._specs: list[Spec] = []
        self._failures: list[_Failure] = []
        self._reaches: dict[str, str] = {}
        self.standings: dict[Run, Standing] = {}
        self.versions: dict[str, str] = {}
        self.shared_bugs: collections.Counter[str] = collections.Counter()
        self.unsupported: collections.Counter[str] = collections.Counter()  # By reason.

    def add(self, spec: Spec, verdicts: Sequence[Verdict]) -> list[Verdict]:
        """Gives back those that it does not count."""
        self._specs.append(spec)
        shared = SharedBugs(spec.contract, verdicts, self._tables)
        by_run = {(one.case.name, one.outcome.mode): one for one in verdicts}
        for run, plan, _ in shares.runs(spec):
            verdict = by_run.pop((run.case, run.mode))
            self.versions = self.versions or verdict.observation.versions
            if verdict.observation.reach:
                self._reaches[run.spec] = verdict.observation.reach
            standing = shares.from_verdict(verdict)
            if _needs_a_later_keras(verdict):
                standing = "shared"
                self.shared_bugs["API that this Keras lacks"] += 1
            elif standing == "fail":
                found = blame.of(verdict, plan, self._sources())
                if names := [] if found.is_unwritten else shared.behind(verdict):
                    standing = "shared"
                    self.shared_bugs.update(names)
                else:
                    # A name in the catalogue is short, and the same from any folder.
                    named = replace(verdict, contract=replace(verdict.contract, path=run.spec))
                    command = messages.command("run", [named], self._flags)
                    self._failures.append(_Failure(run, found, command))
            elif standing == "unsupported" and run.is_scored:
                is_lack = verdict.outcome.ending == "unsupported"
                self.unsupported[verdict.note if is_lack else "as its spec allows"] += 1
            self.standings[run] = standing
        return list(by_run.values())

    @property
    def share(self) -> Share:
        return Share.of(standing for run, standing in self.standings.items() if run.is_scored)

    @property
    def built_in(self) -> list[baselines.Table]:
        """The latest baseline of each on the CPU, as only those are whole and triaged."""
        latest = {x.target.backend: x for x in self._tables if x.target.device == "cpu"}
        return [latest[name] for name in backends.SHIPPED if name in latest]

    def rows(self) -> Iterator[Row]:
        others = {
            table.target.backend: dict(shares.from_baseline(table, self._specs))
            for table in self.built_in
        }
        groups: dict[tuple[str, str], list[Run]] = collections.defaultdict(list)
        for run in self.standings:
            scored = [("all", "all"), ("family", run.family), ("kind", run.kind)]
            for key in scored if run.is_scored else [("unscored", run.kind)]:
                groups[key].append(run)
        families = sorted(
            (key for key in groups if key[0] == "family"), key=lambda x: (-len(groups[x]), x)
        )
        kinds = [("kind", name) for name in shares.SCORED_KINDS]
        unscored = [("unscored", name) for name in (shares.REFUSALS, shares.KERAS_ALONE)]
        for key in (("all", "all"), *families, *kinds, *unscored):
            if runs := groups.get(key):
                theirs = {
                    name: Share.of(own[x] for x in runs) if all(x in own for x in runs) else None
                    for name, own in others.items()
                }
                yield Row(*key, Share.of(self.standings[run] for run in runs), theirs)

    def tasks(self, silent: bool) -> list[Task]:
        """The one that blocks most runs first."""
        groups: dict[Function, list[_Failure]] = collections.defaultdict(list)
        for one in sorted(self._failures, key=lambda one: (one.run.mode != "eager", one.run)):
            if one.blame.is_silent == silent:
                groups[one.blame.function].append(one)
        found = (self._task(function, own) for function, own in groups.items())
        return sorted(found, key=lambda task: (-task.runs, task.function, task.file))

    def _task(self, function: Function, own: list[_Failure]) -> Task:
        ((problem, _),) = collections.Counter(one.blame.problem for one in own).most_common(1)
        # A valid call in the function's own spec shows it with the least around it.
        example = min(
            (one for one in own if one.blame.problem == problem),
            key=lambda one: (not one.run.is_scored, not one.run.spec.endswith(f"/{function.name}")),
        )
        sources, specs = self._sources(), {one.run.spec for one in own}
        suspects = self._suspects.behind(specs) if sources.root and not function.file else []
        return Task(
            function.name,
            sources.shown(function.file),
            sources.line(function) or example.blame.line,
            len(own),
            len(specs),
            problem,
            example.run.case,
            example.blame.cause,
            example.command,
            [f"{x.name} ({sources.shown(x.file)}:{sources.line(x)})" for x in suspects],
        )

    @functools.cached_property
    def _suspects(self) -> Suspects:
        return Suspects(self._reaches, {one.run.spec for one in self._failures}, self._sources())


def _needs_a_later_keras(verdict: Verdict) -> bool:
    """No backend can write a layer or an op that its Keras does not have."""
    causes = (one.cause for one in verdict.failures if one.check == "setup")
    lacks_symbol = any(re.search(r"\bKeras \S+ has no [\w.]+$", cause) for cause in causes)
    # A nightly counts as the release that it leads to, and may not have all of it yet.
    is_early = ".dev" in verdict.observation.versions.get("keras", "") and any(
        _LACK_OF_KERAS.search(one.raised.detail)
        for one in verdict.failures
        if one.raised and one.raised.origin
        if not (frame := one.raised.origin.frame) or frame.is_in_spec
    )
    return lacks_symbol or is_early or terms.predates(verdict.observation, verdict.contract)
