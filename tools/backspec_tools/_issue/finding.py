"""Chooses the run that an issue is about."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from backspec._judge.diff import Comparison, diff_verdicts
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec._records.contract import SILENT_CHECKS, Clauses, Contract, Mask
from backspec._records.observation import Output
from backspec._spec.bugs import Bug
from backspec_tools._catalogue import causes
from backspec_tools._catalogue.causes import Sighting


@dataclass(frozen=True)
class Finding:
    verdict: Verdict  # It breaks its contract.
    others: tuple[Verdict, ...]  # The same case and mode on the other targets.
    known: tuple[Sighting, ...]
    # Where the contract leaves the result open: the target whose result was taken for expected.
    held_against: str = ""

    @property
    def record(self) -> Bug | None:
        """If it shows one bug of the catalogue, and no other."""
        return self.known[0].record if len({x.bug.cause for x in self.known}) == 1 else None


def choose(
    by_target: Sequence[Sequence[Verdict]], subjects: Collection[str], cause: str = ""
) -> Finding | None:
    """The clearest finding on one of the targets named in `subjects`, with that cause if given."""
    found = (
        finding
        for comparison, sides in zip(
            diff_verdicts(by_target), zip(*by_target, strict=True), strict=True
        )
        for finding in (*_broken(sides), *_differing(sides, comparison))
        if finding.verdict.target in subjects
        and cause in ("", *(one.bug.cause for one in finding.known))
    )
    return min(found, key=_rank, default=None)


def is_reportable(verdict: Verdict) -> bool:
    """A case that cannot be set up shows a mistake in the spec, and nothing of the call."""
    return verdict.breaks_contract and "setup" not in verdict.failed


def _rank(finding: Finding) -> tuple[int, ...]:
    """A new bug before a known one, one bug before a mix, a silent one before a loud one."""
    verdict = finding.verdict
    return (
        len({one.bug.cause or one.bug.because for one in finding.known}),
        bool(finding.held_against),
        not SILENT_CHECKS & set(verdict.failed),
        verdict.mode.name != "eager",  # It has the shortest script.
    )


def _broken(sides: Sequence[Verdict]) -> Iterator[Finding]:
    for side in filter(is_reportable, sides):
        others = tuple(other for other in sides if other is not side)
        yield Finding(side, others, tuple(causes.shown_by(side)))


def _differing(sides: Sequence[Verdict], comparison: Comparison) -> Iterator[Finding]:
    """Backends that keep the contract, and differ in what it leaves to `compare`.

    The result that most of them share stands in for the expected one, so that the script fails.
    """
    if comparison.status not in ("differs", "explained") or any(x.failures for x in sides):
        return
    models = [
        side
        for side in comparison.sides
        if side.outcome.ending == "returned" and not side.terms.by_design
    ]
    trials = {}
    for model in sorted(models, key=lambda side: side.has_known_bug):
        contract = _expecting(sides[0], model, comparison.aspects)
        trials[model.target] = [next(judge(contract, side.observation)) for side in sides]
    if not trials:
        return
    # Of results that are equally common, this takes the first: one with no known bug, if any.
    usual = min(trials, key=lambda name: sum(side.breaks_contract for side in trials[name]))
    for side, held in zip(sides, trials[usual], strict=True):
        is_by_design = any(part.terms.by_design for part in side.parts)
        is_excused = comparison.status == "explained" and not side.has_known_bug
        if is_reportable(held) and not is_by_design and not is_excused:
            others = tuple(other for other in trials[usual] if other is not held)
            yield Finding(held, others, tuple(causes.shown_by(side)), usual)


def _expecting(run: Verdict, model: Verdict, aspects: Collection[str]) -> Contract:
    """A contract for that one run, which also expects these aspects of the model's outputs."""
    step, outputs = model.case, model.outcome.outputs
    stated = step.expect.outputs or [Clauses()] * len(outputs)
    clauses = tuple(_like(*pair, aspects) for pair in zip(stated, outputs, strict=True))
    step = replace(step, expect=replace(step.expect, outputs=clauses))
    steps = tuple(step if one.step == step.step else one for one in run.case.steps)
    expect = (steps[-1] if steps else step).expect
    case = replace(run.case, modes=(run.mode.name,), expect=expect, steps=steps, known=(), pins=())
    return replace(run.contract, cases=(case,))


def _like(clauses: Clauses, output: Output, aspects: Collection[str]) -> Clauses:
    if "shape" in aspects:
        clauses = replace(clauses, shape=output.shape)
    if "dtype" in aspects:
        clauses = replace(clauses, dtype=output.dtype)
    if "values" in aspects and (values := output.values) is not None:
        # A contract holds its floats as float64.
        values = values.astype("float64") if values.dtype.kind == "f" else values
        clauses = replace(clauses, values=values)
    # A symbolic mask has no values to expect.
    if "mask" in aspects and (output.mask is None or output.mask.values is not None):
        clauses = replace(clauses, mask=Mask(output.mask.values if output.mask else None))
    return clauses
