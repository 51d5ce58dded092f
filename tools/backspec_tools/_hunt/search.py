"""Goes round the specs, and tries some variations of each in turn."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from backspec._records import backends
from backspec._spec.errors import SpecError
from backspec_tools._engine import specs
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.targets import Target
from backspec_tools._hunt import origin, trial_text, variation
from backspec_tools._hunt.examiner import Examined, Examiner, OutOfTime, Runner
from backspec_tools._hunt.findings import Report
from backspec_tools._hunt.triage import Triage

_AT_ONCE = 40  # Trials of one spec, before it is the next one's turn.


@dataclass(frozen=True)
class Request:
    files: Sequence[Path]
    targets: Sequence[Target]
    seed: int
    seconds: float
    timeout: float
    jobs: int
    trials: int | None = None  # For each spec.


def search(request: Request, report: Report, tick: Callable[[float], None]) -> None:
    """`tick` hears how many seconds have passed."""
    names = specs.identities(map(str, request.files))
    files = sorted(request.files, key=lambda file: names[str(file)])
    Random(request.seed).shuffle(files)
    with (
        Scheduler(request.timeout, request.jobs, "off", keep_observers=True) as scheduler,
        contextlib.suppress(OutOfTime),
    ):
        runner = Runner(scheduler, request.jobs, request.seconds, tick)
        going = [_turns(file, request, runner, report) for file in files]
        while going:
            going = [turns for turns in going if next(turns, False)]


def _turns(file: Path, request: Request, runner: Runner, report: Report) -> Iterator[bool]:
    """Yields after each turn, and ends when the spec has nothing new to try."""
    runner.watch_clock()
    try:
        source = origin.read(file)
    except SpecError as error:
        report.note_error(str(error))
        return
    # Shrinking runs on the first backend that shows a suspicion, so the quickest comes first.
    targets = sorted(request.targets, key=lambda one: backends.named(one.backend).slowness)
    share = min(backends.named(one.backend).share_compiled for one in targets)
    examiner = Examiner(runner, source, targets)
    triage, tried = Triage(examiner, report), set[int]()
    numbers = range((request.trials or 2**62) if source.starts else 0)
    for first in numbers[::_AT_ONCE]:
        keys = (f"{request.seed} {file.name} {n}" for n in numbers[first : first + _AT_ONCE])
        fresh = []
        for varied, trial in filter(None, (variation.draw(source, key, share) for key in keys)):
            if (mark := hash(trial_text.spec_text(trial))) not in tried:
                tried.add(mark)
                fresh.append((varied, trial))
        if not fresh:
            return
        examined = examiner.examine([trial for _, trial in fresh])
        pairs = [(varied, one) for (varied, _), one in zip(fresh, examined, strict=True) if one]
        for _, one in pairs:
            _count(one, file, report)
        triage.follow([pair for pair in pairs if pair[1].suspicions])
        yield True


def _count(examined: Examined, file: Path, report: Report) -> None:
    """A symbolic call computes nothing, and a call that is refused everywhere shows nothing."""
    verdicts = examined.result.verdicts
    if any(one.outcome.ending == "timeout" for one in verdicts):
        report.counts["timeouts"] += 1
        report.slow.add(file)
    elif examined.suspicions or any(
        one.outcome.ending == "returned" and not one.mode.symbolic for one in verdicts
    ):
        report.counts["trials"] += 1
        report.specs.add(file)
