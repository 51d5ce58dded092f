"""From a request to results: chooses the targets and specs, observes or reads, and judges."""

from __future__ import annotations

import collections
import contextlib
import dataclasses
import shlex
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Sequence
from pathlib import Path

from backspec._judge.diff import Comparison, diff_verdicts
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec._records.modes import MODES
from backspec._records.observation import Observation
from backspec._spec.errors import SpecError
from backspec._spec.expectation_file import Expectations
from backspec._spec.laws import files as laws
from backspec_tools._engine import compile_cache, moving, saved_models, slow, specs
from backspec_tools._engine.choice import Choice, check_names
from backspec_tools._engine.errors import Unavailable, UsageError, check_writable
from backspec_tools._engine.expectation_writer import update
from backspec_tools._engine.results import Results
from backspec_tools._engine.rows import ComparisonRow, VerdictRow
from backspec_tools._engine.saved import Saved
from backspec_tools._engine.scheduler import TIMEOUT, Observed, Scheduler, default_jobs
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target


@dataclasses.dataclass(frozen=True)
class Request:
    # Files, folders, names in the catalogue, or specs from memory. By default, the catalogue.
    specs: Sequence[Path | Spec] = ()
    choice: Choice = dataclasses.field(default_factory=Choice)
    modes: Sequence[str] = ()
    # Those that run if `modes` is empty. By default, all. `update` leaves the others alone.
    usual_modes: Sequence[str] = ()
    laws: Sequence[str] = ()  # If any are named, only their cases run.
    without_laws: bool = False  # `update` then leaves their cases alone.
    sources: Sequence[Path] = ()  # Saved runs to read, in place of observing.
    expectations: Path | None = None
    update: bool = False
    save: Path | None = None
    timeout: float = TIMEOUT
    jobs: int | None = None
    reobserve: bool = False
    runs_timeouts: bool = False  # Those that a baseline lists. `reobserve` runs them too.
    regressions_only: bool = False
    reads_files: bool = False  # Those that a saved run wrote, and had no reader for.

    @property
    def flags(self) -> str:
        """What a second command must repeat to get the same verdict."""
        listed = ["--expectations", str(self.expectations)] if self.expectations else []
        return shlex.join(
            [*self.choice.flags, *listed, *["--regressions-only"] * self.regressions_only]
        )


class Listener:
    """Hears how a run is going. This one says nothing."""

    def show(self, message: str, style: str = "") -> None:
        """A result."""

    def complain(self, message: str) -> None:
        """A problem."""

    @contextlib.contextmanager
    def progress(self, totals: dict[str, int]) -> Iterator[Callable[[str], None]]:
        """Yields a function that counts one more towards the total of that name."""
        yield lambda name: None


class Run:
    """A caller may narrow `targets` before it asks for the results."""

    def __init__(
        self, request: Request, listener: Listener | None = None, like: Collection[Target] = ()
    ) -> None:
        if request.update and (request.modes or not request.expectations):
            raise UsageError("--update needs --expectations FILE, and every mode")
        if request.laws and (request.update or request.without_laws):
            raise UsageError("--law cannot go with --update or --no-laws")
        check_names("law", request.laws, laws.every() if request.laws else ())
        if request.reads_files and not request.sources:
            raise UsageError("--read-files needs --from")
        check_names("mode", request.modes, MODES)
        self._request, self._listener = request, listener or Listener()
        self._saved = Saved.load(request.sources) if request.sources else None
        self.targets = (
            _saved_targets(self._saved, request) if self._saved else request.choice.targets(like)
        )
        self.specs: list[Spec] = []
        self.paths: list[str] = []  # Of the specs, before any is left out for its modes.
        self.reused = 0  # How many verdicts rest on an observation from an earlier run.

    @property
    def labels(self) -> list[str]:
        return [target.label for target in self.targets]

    def results(
        self,
        on_verdict: Callable[[Verdict], None] | None = None,
        on_spec: Callable[[int, list[list[Verdict]]], None] | None = None,
        on_comparison: Callable[[Comparison], None] = lambda comparison: None,
    ) -> Results:
        """`on_verdict` hears of each verdict as it is made, and `on_spec` of a spec's index and
        its verdicts by target, once all are in. Cases with `across: backends` are then compared."""
        request, file = self._request, self._request.expectations
        check_writable(request.save)
        check_writable(file if request.update else None, may_be_yaml=True)
        listed = Expectations(file) if file and (file.exists() or not request.update) else None
        errors = self._choose_specs()
        saved = Saved(self.targets)
        rows: dict[tuple[int, int], list[VerdictRow]] = {}
        compared: dict[int, list[ComparisonRow]] = collections.defaultdict(list)
        waiting: dict[int, dict[int, list[Verdict]]] = collections.defaultdict(dict)
        with contextlib.closing(self._observe()) as live:
            arrivals: Iterable[Observed] = live
            if request.update and file:
                arrivals = list(live)
                listed = self._update(file, arrivals)
            # The specs stay as they are, so that a saved run can be judged with other expectations.
            contracts = [spec.expecting(listed) for spec in self.specs]
            if request.regressions_only:
                contracts = [dataclasses.replace(x, regressions_only=True) for x in contracts]
            for arrival in arrivals:
                index, position = arrival.index, self.targets.index(arrival.target)
                verdicts = list(judge(contracts[index], arrival.observation))
                rows[index, position] = list(map(VerdictRow.of, verdicts))
                self.reused += len(verdicts) * arrival.is_reused
                if request.save:
                    saved.add(self.specs[index], arrival.observation)
                for verdict in verdicts:
                    if on_verdict and verdict.status != "not-run":
                        on_verdict(verdict)
                waiting[index][position] = [
                    one for one in verdicts if on_spec or one.case.across == "backends"
                ]
                if len(waiting[index]) == len(self.targets):
                    by_target = [found for _, found in sorted(waiting.pop(index).items())]
                    asked = [[x for x in own if x.case.across == "backends"] for own in by_target]
                    for comparison in diff_verdicts(asked):
                        compared[index].append(ComparisonRow.of(comparison))
                        on_comparison(comparison)
                    if on_spec:
                        on_spec(index, by_target)
        if request.save:
            saved.add_specs(self.specs, errors)
            saved.write(request.save)
        comparisons = [row for index in sorted(compared) for row in compared[index]]
        return Results([row for key in sorted(rows) for row in rows[key]], errors, comparisons)

    def _choose_specs(self) -> list[str]:
        request, saved = self._request, self._saved
        if saved and not request.specs:
            self.specs, errors = saved.specs, list(saved.errors)
            for message in [*errors, *(f"backspec: {note}" for note in saved.missing_shards())]:
                self._listener.complain(message)
        else:
            self.specs, errors = compile_specs(request.specs, self._listener, request.jobs)
        self.paths = [spec.contract.path for spec in self.specs]
        if request.laws or request.without_laws:
            narrowed = (spec.of_laws(request.laws) for spec in self.specs)
            self.specs = [spec for spec in narrowed if spec.plan.cases]
            if request.laws and not self.specs and not errors:
                raise UsageError(f"no case is made by the law {' or '.join(request.laws)}")
        if modes := request.modes or request.usual_modes:
            narrowed = (spec.in_modes(modes) for spec in self.specs)
            self.specs = [spec for spec in narrowed if spec.plan.cases]
            if request.modes and not self.specs and not errors:
                raise UsageError(f"no case has the mode {' or '.join(request.modes)}")
        return errors

    def _observe(self) -> Generator[Observed]:
        request, plans = self._request, [spec.plan for spec in self.specs]
        left_out: collections.Counter[str] = collections.Counter()
        with (
            Scheduler(
                request.timeout,
                request.jobs,
                "write only" if request.reobserve else "on",
                longest_first=True,
                named_backends=() if request.modes else request.choice.backends,
            ) as scheduler,
            self._listener.progress(dict.fromkeys(self.labels, len(plans))) as advance,
        ):
            arrivals = slow.observe_all(scheduler, self.specs, self.targets)
            if request.reobserve or request.runs_timeouts:
                arrivals = scheduler.observe_all(plans, self.targets)
            if saved := self._saved:
                pairs = ((n, target) for n in range(len(plans)) for target in self.targets)
                arrivals = (Observed(n, x, self._find(saved, n, x, scheduler)) for n, x in pairs)
            with contextlib.closing(arrivals):
                for arrival in arrivals:
                    advance(arrival.target.label)
                    outcomes = arrival.observation.outcomes
                    left_out.update(x.detail for x in outcomes if moving.is_left_out(x))
                    yield arrival
        for reason, count in sorted(left_out.items()):
            self._listener.complain(f"backspec: {count} not checked, as {reason}")

    def _find(self, saved: Saved, index: int, target: Target, scheduler: Scheduler) -> Observation:
        spec = self.specs[index]
        found = saved.find(spec, target)
        if self._request.reads_files and (
            read := saved_models.read(spec, found, scheduler.observe)
        ):
            saved.add(spec, read)
            return saved.find(spec, target)
        return found

    def _update(self, file: Path, arrivals: list[Observed]) -> Expectations:
        is_partial = self._request.usual_modes or self._request.without_laws
        wholes = [(is_partial and x.whole) or x for x in self.specs]
        if any(spec.is_narrowed for spec in wholes):
            raise UsageError("--update needs every mode, and this run was saved with --mode")
        by_spec: list[list[Observation]] = [[] for _ in self.specs]
        for arrival in sorted(arrivals, key=lambda arrival: self.targets.index(arrival.target)):
            by_spec[arrival.index].append(arrival.observation)
        contracts = (spec.contract for spec in wholes)
        added, removed = update(file, list(zip(contracts, by_spec, strict=True)))
        self._listener.show(f"{file}: {added} entries added, {removed} removed")
        return Expectations(file)


def compile_specs(
    given: Sequence[Path | Spec], listener: Listener, jobs: int | None = None, warns: bool = True
) -> tuple[list[Spec], list[str]]:
    """A bad spec is reported, and does not stop the others."""
    paths = [one for one in given if isinstance(one, Path)] if given else [specs.catalogue()]
    files = specs.find(paths, listener.complain)
    good, errors = [one for one in given if isinstance(one, Spec)], []
    with (
        compile_cache.compiled(files, jobs or default_jobs()) as found,
        listener.progress({"reading": len(files)}) as advance,
    ):
        for spec in found:
            if isinstance(spec, SpecError):
                listener.complain(str(spec))
                errors.append(str(spec))
            else:
                good.append(spec)
                for warning in spec.contract.warnings if warns else ():
                    listener.complain(f"warning: {warning}")
            advance("reading")
    return good, errors


def compile_all(files: Sequence[Path], jobs: int | None = None) -> list[Spec]:
    """A bad spec is an error."""
    good, errors = compile_specs(files, Listener(), jobs) if files else ([], [])
    if errors:
        raise SpecError("\n".join(errors))
    return good


def _saved_targets(saved: Saved, request: Request) -> list[Target]:
    choice = request.choice
    for flag in [*choice.flags[:1], *["--reobserve"] * request.reobserve]:
        raise UsageError(f"--from observes nothing, so {flag} cannot go with it")
    targets = [
        target
        for target in saved.targets
        if target.backend in (choice.backends or [target.backend])
        and target.device in (choice.devices or [target.device])
    ]
    for name in (*choice.backends, *choice.devices):
        if all(name not in (target.backend, target.device) for target in targets):
            there = ", ".join(target.label for target in saved.targets)
            raise Unavailable(f"nothing was saved for {name}; there is {there}")
    return targets
