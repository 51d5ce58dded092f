"""Works out what a baseline must say of one spec for a run to be green, and names the bugs."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from backspec._judge import pairs, symptoms
from backspec._judge.diff import Comparison, diff_verdicts
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import Joined, judge
from backspec._records.contract import Baseline, Contract
from backspec._records.observation import Observation
from backspec._spec import baselines, bugs
from backspec._spec.baselines import Entry, Finding, Findings, Symptom
from backspec_tools._engine import moving, pin_blocks
from backspec_tools._engine.specs import Spec

_MOST_ROUNDS = 20  # Each settles one step of a case, in one aspect.


@dataclass
class Side:
    """One case in one mode, on one target."""

    baseline: Baseline
    contract: Contract  # Of that case and mode alone.
    observation: Observation
    verdict: Verdict
    finding: Finding | None = None

    @property
    def run(self) -> tuple[str, str]:
        return self.verdict.case.name, self.verdict.outcome.mode

    def judged(self, finding: Finding | None) -> Verdict:
        found = {self.baseline: {self.run: finding} if finding else {}}
        return next(judge(baselines.with_findings(self.contract, found), self.observation))

    def take(self, finding: Finding | None) -> None:
        self.finding, self.verdict = finding, self.judged(finding)

    def pin(self, known: Sequence[Entry], replaces: bool) -> None:
        """Takes these entries, with the pins of what it does now."""
        self.take(Finding(known=list(known), replaces=replaces) if known or replaces else None)
        if self.finding and self.verdict.has_known_bug:
            found = map(symptoms.condensed, symptoms.of_verdict(self.verdict))
            pins = [Symptom(**pin_blocks.written(one)) for one in found]
            self.take(Finding(known=list(known), replaces=replaces, pins=pins))


def release_of(observation: Observation) -> str:
    return observation.versions.get("keras", "")


def is_observed(verdict: Verdict) -> bool:
    return verdict.status != "not-run" and not moving.is_left_out(verdict.outcome)


def settle(
    spec: Spec,
    by_target: Sequence[Sequence[Verdict]],
    earlier: dict[Baseline, Findings],
) -> tuple[list[Side], list[Comparison]]:
    """A side for each run that was observed, and the comparisons that no finding can explain."""
    symbols = {case.name: set(case.symbols) for case in spec.plan.cases}
    by_run: dict[tuple[str, str], list[Side]] = {}
    for side in (side for verdicts in by_target for side in _sides(spec.contract, verdicts)):
        _explain(side, earlier, symbols[side.run[0]])
        by_run.setdefault(side.run, []).append(side)
    compared = list(map(_explain_differences, by_run.values()))
    return [side for own in by_run.values() for side in own], [x for x in compared if x.red]


def _sides(contract: Contract, verdicts: Sequence[Verdict]) -> Iterator[Side]:
    cases = {case.name: case for case in contract.cases}
    eager = {one.case.name: one.observation for one in verdicts if one.outcome.mode == "eager"}
    for verdict in filter(is_observed, verdicts):
        run, name, modes = verdict.observation, verdict.case.name, (verdict.outcome.mode,)
        if release_of(run):
            baseline = Baseline(release_of(run), run.backend, run.device, modes)
            alone = replace(contract, cases=(replace(cases[name], modes=modes),))
            runs = eager.get(name, run), run  # A case may be held to its eager result.
            joined = Joined(run.backend, run.device, run.versions, (), runs=runs)
            yield Side(baseline, alone, joined, verdict)


def _explain(side: Side, earlier: dict[Baseline, Findings], symbols: set[str]) -> None:
    if not side.verdict.case.known and not side.verdict.red:
        return
    side.take(None)
    unaided = side.verdict
    candidates = list(_candidates(side, earlier, unaided.red))
    for finding in candidates:
        verdict = side.judged(finding)
        is_needed = unaided.red or (verdict.has_known_bug and finding.known)
        if is_needed and not verdict.red:
            return side.take(finding) if finding.pins else side.pin(finding.known, finding.replaces)
    if not unaided.red:
        # A difference that only the diff sees has changed. Only the diff can say if it is gone.
        for finding in (one for one in candidates[:1] if side.judged(one).has_changed):
            side.pin([x.model_copy(update={"bug": None}) for x in finding.known], finding.replaces)
        return None
    fails = [str(unaided.status)] if unaided.status in ("crash", "timeout") else unaided.failed
    for entry in (*_recognised(fails, symbols), Entry(bug=None, fails=fails)):
        side.pin([entry] * bool(fails), replaces=bool(unaided.bugs))
        if not side.verdict.red:
            break
    return None


def _candidates(side: Side, earlier: dict[Baseline, Findings], is_red: bool) -> Iterator[Finding]:
    """The likeliest first. Their pins decide whether the symptom is the same."""
    own, (case, _) = side.baseline, side.run

    def distance(one: Baseline) -> tuple[object, ...]:
        is_later = one.numbers > own.numbers
        order = one.numbers if is_later else tuple(-number for number in one.numbers)
        return one.backend != own.backend, one.device != own.device, is_later, order

    tables = [(one, earlier[one]) for one in sorted(earlier, key=distance)]
    for baseline, findings in tables:
        found = findings.get(side.run)
        # A difference that only the diff sees says nothing of another backend.
        if found and (baseline.backend == own.backend or (is_red and _is_exact(found))):
            yield found
    others = [x for _, findings in tables for x in findings.items() if is_red and _is_exact(x[1])]
    alike = [found for (name, _), found in others if name == case]
    # A wrong dtype in another case may have any cause, but an exception's words are its own.
    alike += [x for _, x in others if all("raises" in pin.of for pin in x.pins)]
    yield from {id(one): one for one in alike}.values()


def _is_exact(finding: Finding) -> bool:
    """Otherwise it would fit a failure elsewhere that has another cause, and excuse too much."""
    return bool(finding.pins) and not any(entry.unstable for entry in finding.known)


def _recognised(fails: list[str], symbols: set[str]) -> Iterator[Entry]:
    for name in sorted(bugs.names()):
        bug = bugs.named(name)
        if bug.match and set(bug.fails or ()) == set(fails) and symbols & set(bug.symbols):
            yield Entry(bug=name, fails=fails, match=bug.match)


def _explain_differences(sides: list[Side]) -> Comparison:
    """Where the contract leaves an aspect open, the backends that differ from most get an entry."""
    for _ in range(_MOST_ROUNDS):
        (comparison,) = diff_verdicts([[side.verdict] for side in sides])
        before = [side.finding for side in sides]
        if comparison.status in ("differs", "stale"):
            by_label = {side.verdict.target: side for side in sides}
            for part, known in _mended(comparison, by_label):
                side = by_label[part.target]
                side.pin(known, bool(side.finding and side.finding.replaces))
        if before == [side.finding for side in sides]:
            break
    return comparison


def _mended(
    comparison: Comparison, sides: dict[str, Side]
) -> Iterator[tuple[Verdict, list[Entry]]]:
    aspect = comparison.aspects[0]
    returned = [part for part in comparison.sides if part.outcome.ending == "returned"]
    bound = [part for part in returned if aspect not in pairs.excused(part)]
    groups = (x for n in range(len(bound), 0, -1) for x in itertools.combinations(bound, n))
    usual = next((one for one in groups if pairs.all_agree(aspect, one)), ())
    for part in returned if aspect in comparison.sides[0].case.compare else ():
        finding = sides[part.target].finding
        known = finding.known if finding else []
        if comparison.status == "stale":
            if aspect in part.terms.left_to_diff and usual and pairs.agree(aspect, part, usual[0]):
                rests = ([check for check in x.fails if check != aspect] for x in known)
                pairs_ = zip(known, rests, strict=True)
                yield part, [x.model_copy(update={"fails": rest}) for x, rest in pairs_ if rest]
        elif any(part is one for one in bound) and all(part is not one for one in usual):
            entry = Entry(bug=None, fails=[aspect], step=part.case.step or None)
            # An aspect that the contract states is not the diff's to excuse.
            if aspect not in part.terms.expect.stated():
                yield part, [*known, entry]
