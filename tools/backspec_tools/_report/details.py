"""What the report knows of one spec: a summary for the matrix, and everything for its own pages."""

from __future__ import annotations

import itertools
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from backspec._judge import messages, origins, text
from backspec._judge.diff import Comparison, diff_verdicts
from backspec._judge.text import printable
from backspec._judge.verdict import Verdict
from backspec._records.contract import OF_OUTPUTS
from backspec._records.observation import Outcome
from backspec._records.plan import CasePlan
from backspec_tools._catalogue import causes
from backspec_tools._engine.specs import Spec
from backspec_tools._report import arrays, grids, standings
from backspec_tools._report.headline import Headline, headline
from backspec_tools._report.panels import Json, Panels
from backspec_tools._report.standings import Standing


@dataclass(frozen=True)
class Flags:
    """What each command that the page offers must repeat, to get the same result."""

    run: str = ""  # For `diff` too.
    repro: str = ""  # For `issue` too.


class Kind(NamedTuple):
    """All that the page's filters ask about one side of a run."""

    mode: str
    target: int
    status: str
    silent: bool
    differs: bool

    def as_json(self) -> Json:
        return {name: value for name, value in self._asdict().items() if value is not False}


Seen = tuple[causes.Sighting, Kind]
_LONGEST_CAUSE = 240  # Characters. The message has the rest.


@dataclass(frozen=True)
class _Run:
    """One case in one mode, on every target."""

    sides: Sequence[Verdict]
    comparison: Comparison
    arrays: list[arrays.Array]
    headline: Headline
    standings: list[Standing]

    def kinds(self) -> Iterator[tuple[Kind, Standing]]:
        for n, side in enumerate(self.standings):
            mode, differs = side.verdict.outcome.mode, n in self.headline.differing
            yield Kind(mode, n, side.status, side.is_silent, differs), side


class Details:
    def __init__(self, spec: Spec, by_target: Sequence[Sequence[Verdict]], flags: Flags) -> None:
        self._spec, self._flags = spec, flags
        self.comparisons = list(diff_verdicts(by_target))
        self._panels = Panels([first.target for first, *_ in by_target])
        self._runs = []
        for sides, diff in zip(zip(*by_target, strict=True), self.comparisons, strict=True):
            tried = list(arrays.attempts_of(sides))
            shown = list(arrays.shown(tried))
            said = headline(sides, tried, shown, diff)
            standing = standings.of(sides, diff, said.differing)
            self._runs.append(_Run(sides, diff, shown, said, standing))

    @property
    def standings(self) -> list[Standing]:
        return [standing for run in self._runs for standing in run.standings]

    def bugs(self) -> Iterator[Seen]:
        for run in self._runs:
            for kind, side in run.kinds():
                yield from ((one, kind) for one in _bugs(side))

    def summary(self) -> Json:
        """How many sides there are of each kind. Those that are red or known are counted by case,
        so that a search finds only its own."""
        groups: dict[tuple[Kind, str | None], Json] = {}
        plans = {plan.name: plan for plan in self._spec.plan.cases}
        for run in self._runs:
            for kind, side in run.kinds():
                name = None if side.status in ("pass", "unsupported") else side.verdict.case.name
                group = groups.setdefault((kind, name), kind.as_json() | {"count": 0})
                group["count"] += 1
                if name is not None:
                    bugs = (one.bug.cause for one in _bugs(side))
                    group |= {"case": printable(name), "terms": [*plans[name].symbols, *bugs]}
                if side.status in standings.RED:
                    group["cause"] = _first_line(_cause(side, run.comparison))
        return {
            "title": printable(self._spec.contract.title),
            "symbols": sorted({name for plan in plans.values() for name in plan.symbols}),
            "cases": [printable(name) for name in plans if name != "default"],
            "groups": list(groups.values()),
        }

    def whole(self) -> Json:
        contract = self._spec.contract
        steps = {case.name: [part.step for part in case.parts] for case in contract.cases}
        cases = {plan.name: self._case(plan, steps[plan.name]) for plan in self._spec.plan.cases}
        for run in self._runs:
            case = run.sides[0].case
            cases[case.name]["line"] = case.line
            cases[case.name]["runs"].append(self._run(run))
        sources = (
            x for case in self._spec.plan.cases for x in (case.python, *case.modules.values())
        )
        return {
            "issues": contract.issues,
            "python": [printable(source) for source in dict.fromkeys(sources) if source],
            "cases": list(cases.values()),
            "grids": self._panels.grids,
        }

    def _case(self, plan: CasePlan, steps: list[str]) -> Json:
        def given(label: str, values: np.ndarray) -> Json:
            return {"label": printable(label), "grid": self._panels.keep(grids.grid(values))}

        inputs = []
        for name, tensor in plan.inputs.items():
            kind = f"{tensor.storage} {tensor.dtype} {text.shape(tensor.shape)}".lstrip()
            rows = f", rows of {list(tensor.lengths)}" if tensor.lengths else ""
            inputs.append(given(f"{name}: {kind}{rows}", tensor.values))
            if tensor.mask is not None:
                inputs.append(given(f"mask of {name}", tensor.mask))
        weights = [
            given(f"{layer.name}.weights[{n}]: {text.shape(values.shape)}", values)
            for layer in plan.layers
            for n, values in enumerate(layer.weights)
        ]
        settings = plan.config | plan.params | {layer.name: layer.make for layer in plan.layers}
        code = [f"{name} = {value}" for name, value in settings.items()]
        code += [source for layer in plan.layers for source in layer.then]
        for call, step in zip(plan.calls, steps, strict=True):
            code.append(f"{call}  # {step}" if step else call)
        return {
            "name": printable(plan.name),
            "symbols": plan.symbols,
            "code": printable("\n".join(code)),
            "inputs": inputs,
            "weights": weights,
            "runs": [],
        }

    def _run(self, run: _Run) -> Json:
        passing = frozenset(n for n, side in enumerate(run.standings) if side.status == "pass")
        return {
            "mode": run.sides[0].outcome.mode,
            "headline": printable(" ".join(run.headline.sentences)),
            "sides": [self._side(kind, side, run.comparison) for kind, side in run.kinds()],
            "panels": [self._panels.panel(array, passing) for array in run.arrays],
        }

    def _side(self, kind: Kind, side: Standing, diff: Comparison) -> Json:
        found = kind.as_json() | {"notes": list(map(printable, _notes(side.verdict)))}
        if side.status != "pass":
            found["cause"] = _first_line(_cause(side, diff))
            bugs = dict.fromkeys((x.bug.cause, printable(x.bug.because)) for x in _bugs(side))
            found["bugs"] = [{"name": name, "because": because} for name, because in bugs]
            paragraphs = [self._of_diff(side, diff)] * bool(side.aspects)
            paragraphs += [self._of_verdict(side)] * (side.verdict.status != "pass")
            lines = itertools.chain(*paragraphs, _entries(side))
            found["message"] = printable("\n  ".join(lines))
            found["exceptions"] = list(_exceptions(side.verdict))
        return found

    def _of_verdict(self, side: Standing) -> Iterator[str]:
        # The page folds each exception's details below the message.
        failures = tuple(replace(failure, raised=None) for failure in side.verdict.failures)
        yield messages.explain_verdict(replace(side.verdict, failures=failures), self._flags.run)
        if side.verdict.status != "unsupported":
            yield f"as a script: {self._about_the_case('repro', side.verdict)}"

    def _of_diff(self, side: Standing, diff: Comparison) -> Iterator[str]:
        """`run` and `repro` would pass, as the contract holds."""
        verdict, cause = side.verdict, _cause(side, diff)
        yield f"{side.status.upper()} {verdict.target}  {verdict.outcome.mode}: {cause}"
        yield messages.source(verdict)
        yield f"left open by the contract, so only the diff sees: {', '.join(sorted(side.aspects))}"
        if diff.sides[1:]:
            yield f"compare again: {messages.command('diff', diff.sides, self._flags.run)}"
        if side.status != "stale" and side.aspects & set(OF_OUTPUTS):
            yield f"as an issue, with a script: {self._about_the_case('issue', verdict)}"

    def _about_the_case(self, verb: str, side: Verdict) -> str:
        name = side.case.name
        case = [f"--case={name}"] * (name != "default")  # One word, as it may start with a dash.
        return messages.command(verb, [side], f"{shlex.join(case)} {self._flags.repro}".strip())


def _bugs(side: Standing) -> list[causes.Sighting]:
    return [] if side.status == "stale" else causes.shown_by(side.verdict)


def _cause(side: Standing, diff: Comparison) -> str:
    if not side.aspects:
        return messages.cause_of(side.verdict)
    if side.status == "known":
        return "; ".join(dict.fromkeys(one.bug.because for one in _bugs(side)))
    return messages.findings(diff)[-1] if side.status == "incomplete" else messages.cause(diff)


def _first_line(cause: str) -> str:
    line = printable(cause.strip().partition("\n")[0])
    return line if len(line) <= _LONGEST_CAUSE else f"{line[:_LONGEST_CAUSE]} ..."


def _exceptions(side: Verdict) -> Iterator[Json]:
    found = {
        (
            origins.frame(side.contract, one),
            origins.traceback(side.contract, part.case, one) or origins.message(one),
        ): None
        for part in side.parts
        for one in (part.outcome, *part.outcome.others)
    }
    for frame, whole in found:
        if whole:
            yield {"frame": printable(frame), "whole": printable(whole.expandtabs())}


def _entries(side: Standing) -> Iterator[str]:
    for one in causes.shown_by(side.verdict):
        bug = one.bug.cause or "a bug"
        yield f"{one.bug.source} lists this as {bug} on {', '.join(one.culprits)}"


def _notes(side: Verdict) -> Iterator[str]:
    """What no panel shows. The page puts the names of the targets that share a note before it."""
    if side.outcome.ending == "unsupported":
        return
    if sides := side.outcome.journey:
        yield f"written by {sides.writer}, for {sides.reader} to read"
    for part in side.parts:
        step = f"in step {part.case.step}, " if part.case.step else ""
        yield from (step + note for note in _demands(part))
        if part.outcome.ending == "raised":
            yield step + _attempt(part.outcome)
        if others := part.outcome.others:
            yield f"{step}also tried: {'; '.join(map(_attempt, others))}"
    for reason in {entry.because: 0 for part in side.parts for entry in part.terms.by_design}:
        yield f"differs by design: {reason}"


def _demands(part: Verdict) -> Iterator[str]:
    expect = part.terms.expect
    if part.case.law:
        yield f"made by a law: {part.case.law}"
    if raises := expect.raises or expect.or_raises:
        verb = "may" if raises is expect.or_raises else "must"
        yield f"{verb} raise {raises.type}" + f" matching {raises.match}" * bool(raises.match)
    if (properties := expect.properties) and "values" in part.mode.shows:
        for name in ("range", "mean", "std"):
            if (bounds := getattr(properties, name)) is not None:
                yield f"must have the {name} {text.values(bounds)}"
        yield from (f"must hold: {condition}" for condition in properties.holds)


def _attempt(outcome: Outcome) -> str:
    which = ", ".join(filter(None, [outcome.variant, outcome.run and f"{outcome.run} run"]))
    ending = f"raised {text.exception(outcome)}" if outcome.ending == "raised" else outcome.ending
    return f"{ending} ({which})" if which else ending
