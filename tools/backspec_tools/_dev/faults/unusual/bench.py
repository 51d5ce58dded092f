"""Runs a spec with a fault and without it, to tell what the fault has turned red."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from pathlib import Path

from backspec._judge.diff import diff_modes, diff_verdicts
from backspec._judge.verdicts import Verdict, judge
from backspec_tools._dev.faults.source import reach
from backspec_tools._dev.faults.unusual.faults import Fault
from backspec_tools._engine import compiling
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec

_SECONDS = 120  # Of CPU time for one case in one mode. It ends an endless loop.

_ByBackend = list[list[Verdict]]


class Bench:
    """The edited function is swapped into the spec's process, so one observer serves all faults."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler

    def shows(self, fault: Fault, spec: Spec) -> bool:
        """Whether it is red with the fault, in a way that it is not on the pinned Keras."""
        return self._is_newly_red(fault, spec, self._run(fault, spec, fault.edited()))

    def flaws(self, fault: Fault) -> Iterator[str]:
        """What keeps a fault from being real, or from needing an unusual input."""
        witness = Spec.from_text(fault.witness, f"{fault.name}.yaml")
        pinned = self._run(fault, witness, fault.file.text)
        if any(verdict.status != "pass" for own in pinned for verdict in own):
            yield "its witness does not pass on the pinned Keras"
        elif not self.shows(fault, witness):
            yield "its witness is not red with the fault"
        spec = compiling.compile_one(fault.spec)
        faulty = self._run(fault, spec, fault.edited())
        if any(x.red for own in faulty for x in own) or self._is_newly_red(fault, spec, faulty):
            yield "the catalogue's spec is red with the fault"

    def _is_newly_red(self, fault: Fault, spec: Spec, faulty: _ByBackend) -> bool:
        ways = set(_ways_red(faulty))
        return bool(ways and ways - set(_ways_red(self._run(fault, spec, fault.file.text))))

    def _run(self, fault: Fault, spec: Spec, text: str) -> _ByBackend:
        """The unedited text is swapped in too, so a swap that fails cannot pass for the fault."""
        with tempfile.TemporaryDirectory() as folder:
            # The adapters know Keras's files by the ends of their paths.
            source, marker = Path(folder, "keras/src", fault.file.path), Path(folder, "swapped")
            source.parent.mkdir(parents=True)
            source.write_text(text, "utf-8")
            given = (fault.file.path, fault.first_line, str(source), str(marker), _SECONDS)
            observations = [
                reach.observe(self._scheduler, spec, backend, lambda _: f"swap{given!r}")
                for backend in fault.backends
            ]
        return [list(judge(spec.contract, observation)) for observation in observations]


def _ways_red(by_backend: _ByBackend) -> Iterator[tuple[str, ...]]:
    """By `run`, `diff` and `diff --modes`. A known bug that a fault hides is luck, and left out."""
    comparisons = list(diff_verdicts(by_backend))
    for verdicts in by_backend:
        comparisons += diff_modes(verdicts)
        for verdict in verdicts:
            if verdict.status in ("fail", "crash", "timeout"):
                for check in verdict.failed or [verdict.status]:
                    yield *_place(verdict), check
    for comparison in comparisons:
        if comparison.status == "differs":
            places = [word for side in comparison.sides for word in _place(side)]
            yield from ((*places, aspect) for aspect in comparison.aspects)


def _place(verdict: Verdict) -> tuple[str, str, str]:
    return verdict.target, verdict.outcome.case, verdict.outcome.mode
