"""Goes round the specs, tries variations of each, and follows up what looks wrong."""

from __future__ import annotations

import collections
import contextlib
import itertools
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from backspec._judge.diff import diff_verdicts
from backspec._judge.verdicts import judge
from backspec._spec.errors import SpecError
from backspec_tools._engine import specs
from backspec_tools._engine.run import Listener
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.targets import Target
from backspec_tools._hunt import findings, origin, shrinking, variation, writing
from backspec_tools._hunt.examining import Examined, Examiner
from backspec_tools._hunt.findings import Finding
from backspec_tools._hunt.known import Known
from backspec_tools._hunt.origin import Start
from backspec_tools._hunt.running import OutOfTime, Runner
from backspec_tools._hunt.suspicion import Suspicion
from backspec_tools._hunt.variation import Variation

# Shrinking runs on the first backend that shows a suspicion, so the quickest comes first.
_COST = {"numpy": 0, "torch": 1, "tensorflow": 2, "jax": 3}
# Of the trials, how many also run in `jit`. For jax that costs little more, as it compiles eager
# ops too, and numpy has no such mode. For the others it takes far longer than all else.
_SHARE_COMPILED = {"numpy": 1.0, "jax": 0.8}
_AT_ONCE = 40  # Trials of one spec, before it is the next one's turn.


@dataclass(frozen=True)
class Request:
    files: Sequence[Path]
    targets: Sequence[Target]
    output: Path
    seed: int
    seconds: float
    timeout: float
    jobs: int
    trials: int | None = None  # For each spec.


@dataclass
class Report:
    """It is filled in as the hunt goes, so that it is there after an interruption too."""

    findings: dict[Path, Finding] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)
    specs: set[Path] = field(default_factory=set)  # Those of which some trial ran.
    counts: collections.Counter[str] = field(default_factory=collections.Counter)


@dataclass
class _Ground:
    """One spec, and what has been seen of it."""

    examiner: Examiner
    known: Known
    drawn: int = 0
    tried: set[object] = field(default_factory=set)
    # For each kind of suspicion and target, the sets of labels that are enough to show it.
    settled: dict[tuple[object, ...], list[set[str]]] = field(default_factory=dict)


class Search:
    def __init__(self, request: Request, report: Report, listener: Listener) -> None:
        self._request, self._report, self._listener = request, report, listener
        self._names = specs.identities(map(str, request.files))
        self._causes: dict[tuple[object, ...], Finding] = {}

    def run(self, tick: Callable[[float], None]) -> None:
        """`tick` hears how many seconds have passed."""
        request, start = self._request, time.monotonic()
        files = sorted(request.files, key=lambda file: self._names[str(file)])
        Random(request.seed).shuffle(files)
        with (
            Scheduler(request.timeout, request.jobs, "off", keep_observers=True) as scheduler,
            contextlib.suppress(OutOfTime),
        ):
            runner = Runner(
                scheduler, request.jobs, request.seconds, lambda: tick(time.monotonic() - start)
            )
            unread = (self._ground(file, runner) for file in files)
            grounds = [ground for ground in unread if ground and self._take_turn(ground)]
            while grounds:
                grounds = [ground for ground in grounds if self._take_turn(ground)]

    def _ground(self, file: Path, runner: Runner) -> _Ground | None:
        runner.watch_clock()
        try:
            found = origin.read(file)
        except SpecError as error:
            self._report.errors.append(str(error))
            self._listener.complain(str(error))
            return None
        targets = sorted(self._request.targets, key=lambda one: _COST.get(one.backend, len(_COST)))
        examiner = Examiner(runner, found, targets)
        return _Ground(examiner, Known(found)) if found.starts else None

    def _take_turn(self, ground: _Ground) -> bool:
        """Says whether the spec has more to try."""
        request, source = self._request, ground.examiner.origin
        count = min(_AT_ONCE, (request.trials or 2**63) - ground.drawn)
        name = self._names[str(source.path)].rpartition("/")[2]
        keys = (f"{request.seed} {name} {ground.drawn + n}" for n in range(count))
        ground.drawn += count
        fresh, share = [], min(_SHARE_COMPILED.get(one.backend, 0.1) for one in request.targets)
        for drawn in filter(None, (variation.draw(source, key, share) for key in keys)):
            if (mark := hash(writing.spec_text(drawn[1]))) not in ground.tried:
                ground.tried.add(mark)
                fresh.append(drawn)
        examined = ground.examiner.examine([trial for _, trial in fresh])
        suspects = []
        for (varied, _), one in zip(fresh, examined, strict=True):
            self._count(one, source.path)
            suspects += [(varied, one, found) for found in one.suspicions] if one else []
        self._try_unedited(ground, [varied for varied, _, _ in suspects])
        for suspect in sorted(suspects, key=lambda suspect: len(suspect[0].edits)):
            self._follow_up(ground, *suspect)
        return bool(fresh) and ground.drawn != request.trials

    def _try_unedited(self, ground: _Ground, variations: Sequence[Variation]) -> None:
        """What a case shows as it stands is not the doing of any edit."""
        plain = {(x.start.plan.name, x.is_compiled): replace(x, edits=()) for x in variations}
        fresh = [(x, t) for key, x in plain.items() if key not in ground.tried and (t := x.trial())]
        ground.tried |= plain.keys()
        examined = ground.examiner.examine([trial for _, trial in fresh])
        for (varied, _), one in zip(fresh, examined, strict=True):
            for found in one.suspicions if one else ():
                assert one
                if _is_as_the_spec_says(varied.start, one, found):
                    for target in found.targets:
                        own = ground.settled.setdefault((found.kind, target), [])
                        own.append({_label(varied.start)})
                else:
                    self._follow_up(ground, varied, one, found)

    def _count(self, one: Examined | None, path: Path) -> None:
        endings = {verdict.outcome.ending for verdict in one.result.verdicts} if one else set()
        has_run = bool(endings & {"returned", "raised", "crash"})
        self._report.counts.update(["trials"] * has_run + ["timeouts"] * ("timeout" in endings))
        self._report.specs.update([path] * has_run)

    def _follow_up(
        self, ground: _Ground, varied: Variation, examined: Examined, found: Suspicion
    ) -> None:
        case = _label(varied.start)
        labels = {case, *examined.trial.labels}
        settled = {x: ground.settled.setdefault((found.kind, x), []) for x in found.targets}
        new = (x for x, own in settled.items() if not any(one <= labels for one in own))
        if not (found := replace(found, targets=tuple(new))).targets:
            return
        trial = shrinking.fewest_edits(ground.examiner, varied, found)
        for target in found.targets:  # One message is one cause, whatever has led to it.
            settled[target].append(set() if found.error else set(trial.labels) or {case})
        plan, verdicts = examined.result.spec.plan.cases[0], examined.result.verdicts
        if not (left := ground.known.unexplained(found, trial.labels, plan, verdicts)):
            self._report.counts["known"] += 1
            return
        finding = Finding(varied.origin, trial, left)
        if first := next(filter(None, map(self._causes.get, finding.causes)), None):
            self._causes = dict.fromkeys(finding.causes, first) | self._causes
            first.also_in += [str(varied.origin.path)] * (first.origin is not varied.origin)
            return
        for one, shown in (shrinking.smallest(ground.examiner, trial, left), (trial, left)):
            if self._confirm_and_write(ground, replace(finding, trial=one, suspicion=shown)):
                return
        self._report.counts["unconfirmed"] += 1

    def _confirm_and_write(self, ground: _Ground, finding: Finding) -> bool:
        """Alone in a new process, the very text that is written must be red as `run` judges it."""
        request, found, runner = self._request, finding.suspicion, ground.examiner.runner
        file = request.output / f"{finding.name}.yaml"
        text = finding.text(findings.write_python(finding.trial, request.output), request.seed)
        needed = [one for one in request.targets if one.label in (*found.targets, found.witness)]
        if not (result := runner.run([text], file, needed)[0]):
            return False
        if found.oracle == "backends":
            by_target = [
                list(own) for _, own in itertools.groupby(result.verdicts, lambda x: x.target)
            ]
            is_red = any(one.status == "differs" for one in diff_verdicts(by_target))
        else:
            own = (one for one in result.verdicts if one.outcome.mode == found.mode)
            is_red = any(found.check in (*one.failed, one.status) for one in own)
        if is_red:
            findings.write_new(file, text)
            self._causes |= dict.fromkeys(finding.causes, finding)
            self._report.findings[file] = finding
            self._listener.show(f"FOUND {file}  {finding.summary}", "bold red")
        return is_red


def _label(start: Start) -> str:
    """What an unedited case shows settles only its own variations."""
    return f"case {start.plan.name}"


def _is_as_the_spec_says(start: Start, unedited: Examined, found: Suspicion) -> bool:
    """A trial lacks some of what its case says, such as that a size cannot be known."""
    if found.oracle != "contract" or found.mode not in start.contract.modes:
        return False
    case = replace(start.contract, name="default", modes=(found.mode,))
    contract = replace(unedited.result.spec.contract, cases=(case,))
    own = (x.observation for x in unedited.result.verdicts if x.target in found.targets)
    return not any(verdict.red for observation in own for verdict in judge(contract, observation))
