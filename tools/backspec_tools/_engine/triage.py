"""Decides, run by run, which entries stay, change or go so that the run is green.

`baseline_files` and `expectation_writer` write what it decides, each in its own format.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from backspec._judge import pairs, symptoms
from backspec._judge.diff import Comparison, diff_verdicts
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import Joined, judge
from backspec._records.backends import SHIPPED
from backspec._records.contract import Baseline, Contract, origin_of
from backspec._records.observation import Observation
from backspec._spec import baselines, bugs
from backspec._spec.baselines import Entry, Finding, Findings, Symptom, Table
from backspec_tools._engine import moving, pin_blocks
from backspec_tools._engine.specs import Spec

_MOST_ROUNDS = 20  # Each settles one step of a case, in one aspect.


@dataclass
class Side:
    """One case in one mode, on one target."""

    source: str  # Of the entries that are being written.
    contract: Contract  # That case comes first and alone has a mode. It lacks those entries.
    observation: Observation
    verdict: Verdict
    finding: Finding | None = None

    @property
    def run(self) -> tuple[str, str]:
        return self.verdict.case.name, self.verdict.outcome.mode

    def judged(self, finding: Finding | None) -> Verdict:
        (case, *others), where = (
            self.contract.cases,
            (self.source, self.observation.backend, self.run[1:]),
        )
        if finding:
            known = (*case.known, *finding.as_bugs(*where, is_shared=lambda entry: False))
            case = replace(case, known=known, pins=(*case.pins, *finding.as_pins(*where)))
        return next(judge(replace(self.contract, cases=(case, *others)), self.observation))

    def take(self, finding: Finding | None) -> None:
        self.finding, self.verdict = finding, self.judged(finding)

    def pin(self, known: Sequence[Entry], replaces: bool) -> None:
        """Takes these entries, with the pins of what it does now."""
        self.take(Finding(known=list(known), replaces=replaces) if known or replaces else None)
        if self.finding and self.verdict.has_known_bug:
            found = map(symptoms.condensed, symptoms.of_verdict(self.verdict))
            pins = [Symptom(**pin_blocks.written(one)) for one in found]
            self.take(Finding(known=list(known), replaces=replaces, pins=pins))

    def explain(self, earlier: Iterable[Finding], named: Iterable[Entry]) -> None:
        """Keeps the first of `earlier` that is needed and true. Otherwise a failure takes the first
        of `named` that fits it, or an entry with no name."""
        self.take(None)
        unaided = self.verdict
        for finding in earlier:
            verdict = self.judged(finding)
            is_needed = unaided.red or (verdict.has_known_bug and finding.known)
            if is_needed and not verdict.red:
                self.finding, self.verdict = finding, verdict
                return None if finding.pins else self.pin(finding.known, finding.replaces)
        fails = [str(unaided.status)] if unaided.status in ("crash", "timeout") else unaided.failed
        for entry in (*named, Entry(bug=None, fails=fails)) if unaided.red else ():
            if set(entry.fails) == set(fails):
                known = [entry.model_copy(update={"fails": fails})] * bool(fails)
                self.pin(known, replaces=bool(unaided.bugs))
                if not self.verdict.red:
                    break
        return None


def sides(contract: Contract, verdicts: Sequence[Verdict], source: str) -> Iterator[Side]:
    """`verdicts` are those of one target, and `contract` has no entry from `source`."""
    cases = {case.name: case for case in contract.cases}
    eager = {one.case.name: one.observation for one in verdicts if one.outcome.mode == "eager"}
    # A plugin's refusal is held against what the spec's valid calls do.
    others = [replace(case, modes=(), known=()) for case in contract.cases]
    for verdict in verdicts:
        run, name, modes = verdict.observation, verdict.case.name, (verdict.outcome.mode,)
        alone = replace(contract, cases=(replace(cases[name], modes=modes), *others))
        runs = eager.get(name, run), run  # A case may be held to its eager result.
        joined = Joined(run.backend, run.device, run.versions, (), runs=runs)
        yield Side(source, alone, joined, verdict)


def baseline_of(run: Observation, tables: Sequence[Table] = ()) -> Baseline:
    """A CPU's run on another version of the framework must not replace the pinned toolchain's."""
    usual = Baseline(run.versions.get("keras", ""), run.backend, run.device)
    own = run.versions.get(run.backend, "")
    if run.device == "cpu" and re.fullmatch(r"[\w.+]+", own):
        for table in (one for one in tables if one.target == usual):
            if table.header.versions.get(run.backend, own) != own:
                return replace(usual, device=f"cpu@{own}")
    return usual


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
    plain = baselines.with_findings(spec.contract, {})
    for side in (side for verdicts in by_target for side in sides(plain, verdicts, "")):
        own = replace(baseline_of(side.observation), modes=side.run[1:])
        if is_observed(side.verdict) and own.release:
            side.source, side.contract = own.source, replace(side.contract, baselines=(own,))
            if side.verdict.case.known or side.verdict.red:
                _explain(side, earlier, symbols[side.run[0]])
            by_run.setdefault(side.run, []).append(side)
    compared = list(map(_explain_differences, by_run.values()))
    return [side for own in by_run.values() for side in own], [x for x in compared if x.red]


def _explain(side: Side, earlier: dict[Baseline, Findings], symbols: set[str]) -> None:
    is_red = side.judged(None).red
    candidates = list(_candidates(side, earlier, is_red))
    named = (x for x in _recognised(symbols) if _may_have(side, x))
    side.explain(candidates, named if is_red else ())
    # A difference that only the diff sees has changed. Only the diff can say if it is gone.
    for finding in candidates[:1] if not (is_red or side.finding) else ():
        if side.judged(finding).has_changed:
            side.pin([x.model_copy(update={"bug": None}) for x in finding.known], finding.replaces)


def _candidates(side: Side, earlier: dict[Baseline, Findings], is_red: bool) -> Iterator[Finding]:
    """The likeliest first. Their pins decide whether the symptom is the same."""
    own, (case, _) = baseline_of(side.observation), side.run

    def distance(one: Baseline) -> tuple[object, ...]:
        is_later = one.numbers > own.numbers
        order = one.numbers if is_later else tuple(-number for number in one.numbers)
        return one.backend != own.backend, one.device != own.device, is_later, order

    tables = [(one, earlier[one]) for one in sorted(earlier, key=distance)]
    for n, (baseline, findings) in enumerate(tables):
        if baseline.backend != own.backend and {baseline.backend, own.backend} - {*SHIPPED}:
            kept = (x for x in findings.items() if all(_may_have(side, y) for y in x[1].known))
            tables[n] = baseline, dict(kept)
    for baseline, findings in tables:
        found = findings.get(side.run)
        # A difference that only the diff sees says nothing of another backend.
        if found and (baseline.backend == own.backend or (is_red and _is_exact(found))):
            yield found
    others = [x for _, findings in tables for x in findings.items() if is_red and _is_exact(x[1])]
    alike = [found for (name, _), found in others if name in (case, origin_of(case))]
    # A wrong dtype in another case may have any cause, but an exception's words are its own.
    alike += [x for _, x in others if all("raises" in pin.of for pin in x.pins)]
    yield from {id(one): one for one in alike}.values()


def _may_have(side: Side, entry: Entry) -> bool:
    """A plugin has its own bugs and those of Keras's shared code. If it makes the same mistake as
    another backend, it needs a fix of its own."""
    if not entry.bug:
        return True
    bug, backend = bugs.named(entry.bug), side.observation.backend
    if backend in SHIPPED:
        return not bug.plugin
    is_inferred = side.run[1] == "symbolic" and bug.owner == "keras"  # No backend has a part in it.
    return bug.plugin == backend or bug.is_in_shared_code or is_inferred


def _is_exact(finding: Finding) -> bool:
    """Otherwise it would fit a failure elsewhere that has another cause, and excuse too much."""
    return bool(finding.pins) and not any(entry.unstable for entry in finding.known)


def _recognised(symbols: set[str]) -> Iterator[Entry]:
    for name in sorted(bugs.names()):
        bug = bugs.named(name)
        if bug.match and bug.fails and symbols & set(bug.symbols):
            yield Entry(bug=name, fails=bug.fails, match=bug.match)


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
