"""Follows up what looks wrong in one spec's trials, and hands on what is new."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from backspec._judge.terms import terms_for
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec_tools._hunt import shrinker
from backspec_tools._hunt.examiner import Examined, Examiner
from backspec_tools._hunt.findings import Finding, Report
from backspec_tools._hunt.known import Known
from backspec_tools._hunt.oracles import Suspicion
from backspec_tools._hunt.origin import Start
from backspec_tools._hunt.variation import Variation


class Triage:
    def __init__(self, examiner: Examiner, report: Report) -> None:
        self._examiner, self._report = examiner, report
        self._known = Known(examiner.origin, examiner.runner.watch_clock)
        self._unedited: set[tuple[str, bool]] = set()
        self._refused: set[tuple[str, str]] = set()  # Cases, each with a target.
        # For each kind of suspicion and target, the sets of labels that are enough to show it.
        self._settled: dict[tuple[object, ...], list[set[str]]] = {}

    def follow(self, suspects: Sequence[tuple[Variation, Examined]]) -> None:
        self._try_unedited([varied for varied, _ in suspects])
        for varied, examined in sorted(suspects, key=lambda suspect: len(suspect[0].edits)):
            for found in examined.suspicions:
                self._follow_one(varied, examined, found)

    def _try_unedited(self, variations: Sequence[Variation]) -> None:
        """What a case shows as it stands is not the doing of any edit."""
        plain = {(x.start.plan.name, x.is_compiled): replace(x, edits=()) for x in variations}
        new = (one for key, one in plain.items() if key not in self._unedited)
        fresh = [(one, trial) for one in new if (trial := one.trial())]
        self._unedited |= plain.keys()
        results = self._examiner.examine([trial for _, trial in fresh])
        for (varied, _), examined in zip(fresh, results, strict=True):
            if not examined:
                continue
            # A backend that refuses the case by design has nothing to show in its variations.
            listed = (x for x in examined.result.verdicts if _is_refused_by_design(varied.start, x))
            self._refused |= {(_label(varied.start), verdict.target) for verdict in listed}
            for found in examined.suspicions:
                if _is_as_the_spec_says(varied.start, examined, found):
                    self._settle(found, {_label(varied.start)})
                else:
                    self._follow_one(varied, examined, found)

    def _follow_one(self, varied: Variation, examined: Examined, found: Suspicion) -> None:
        labels = {_label(varied.start), *examined.trial.labels}
        new = (target for target in found.targets if not self._is_settled(found, target, labels))
        if not (found := replace(found, targets=tuple(new))).targets:
            return
        trial = shrinker.fewest_edits(self._examiner, varied, found)
        # One message is one cause, whatever has led to it.
        self._settle(found, set() if found.error else set(trial.labels) or {_label(varied.start)})
        left = self._known.unexplained(found, varied.start.plan.name, trial.labels, examined.result)
        if not left:
            self._report.counts["known"] += 1
        elif not self._report.groups(whole := Finding(varied.origin, trial, left)):
            small = Finding(varied.origin, *shrinker.smallest(self._examiner, trial, left))
            is_added = any(self._report.confirms(one, self._examiner) for one in (small, whole))
            self._report.counts["unconfirmed"] += not is_added

    def _settle(self, found: Suspicion, labels: set[str]) -> None:
        for target in found.targets:
            self._settled.setdefault((found.kind, target), []).append(labels)

    def _is_settled(self, found: Suspicion, target: str, labels: set[str]) -> bool:
        if any((label, target) in self._refused for label in labels):
            return True
        return any(enough <= labels for enough in self._settled.get((found.kind, target), ()))


def _label(start: Start) -> str:
    """What an unedited case shows settles only its own variations."""
    return f"case {start.plan.name}"


def _is_refused_by_design(start: Start, verdict: Verdict) -> bool:
    terms = terms_for(start.contract, verdict.observation, verdict.outcome.mode)
    is_plain = verdict.outcome.mode == start.trial.modes[0]
    return is_plain and any(one.expect.raises and one.by_design for one in terms)


def _is_as_the_spec_says(start: Start, unedited: Examined, found: Suspicion) -> bool:
    """A trial lacks some of what its case says, such as that a size cannot be known."""
    if found.oracle != "contract" or found.mode not in start.contract.modes:
        return False
    case = replace(start.contract, name="default", modes=(found.mode,))
    contract = replace(unedited.result.spec.contract, cases=(case,))
    own = (x.observation for x in unedited.result.verdicts if x.target in found.targets)
    return not any(verdict.red for observation in own for verdict in judge(contract, observation))
