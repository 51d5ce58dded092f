"""Finds the first release that has each bug, by running its cases on older ones."""

from __future__ import annotations

import collections
import difflib
import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from backspec._judge import symptoms
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec._records import backends, store
from backspec._records.contract import Baseline
from backspec._records.modes import MODES
from backspec._spec import baselines, catalogue, keras_api
from backspec_tools._engine import baseline_files
from backspec_tools._engine.compiling import compile_all
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import keras_source

_MOST_WITNESSES = 6
_AT_ONCE = 2
_ALIKE = 0.6  # The share of two messages that must agree, as frameworks reword theirs.

State = Literal["bad", "good", "unclear"]


@dataclass(frozen=True, eq=False)
class Witness:
    """One case in one mode, in which a bug shows on the pinned release."""

    spec: Spec  # Narrowed to that.
    backend: str


# It asks for a witness to run on a release, and ends with the first bad release and a good one.
Search = Generator[tuple[Witness, str], State, tuple[str, str | None]]


def write(names: Sequence[str]) -> None:
    releases = keras_source.releases()
    searches = {name: search(own, releases) for name, own in _witnesses(names).items()}
    for name in (one for one in names if one not in searches):
        print(f"{name}: no history, as it shows only in an export, on a GPU or on a plugin")
    asked = {name: next(one) for name, one in searches.items()}
    with Scheduler() as scheduler:
        while asked:
            for name, state in _states(_busiest(asked), scheduler).items():
                try:
                    asked[name] = searches[name].send(state)
                except StopIteration as end:
                    del asked[name]
                    _record(name, *end.value)


def _busiest(asked: dict[str, tuple[Witness, str]]) -> dict[str, tuple[Witness, str]]:
    """Importing a Keras costs more than dozens of cases, so the rarely asked ones wait for more."""
    counts = collections.Counter((one.backend, release) for one, release in asked.values())
    most = {place for place, _ in counts.most_common(_AT_ONCE)}
    return {name: one for name, one in asked.items() if (one[0].backend, one[1]) in most}


def search(witnesses: Sequence[Witness], releases: Sequence[str]) -> Search:
    """The first witness is bisected. If another shows the bug even earlier, that one goes on.
    Two are tried, and all before the bug is called a regression."""
    first, before = len(releases) - 1, list[State]()
    for n, witness in enumerate(witnesses):
        if first == 0 or (n > 1 and "good" not in before):
            break
        if (state := (yield witness, releases[first - 1])) == "bad":
            first, state = yield from _bisect(witness, releases, first - 1)
            before = []
        before.append(state)
    return releases[first], releases[first - 1] if first and "good" in before else None


def _bisect(
    witness: Witness, releases: Sequence[str], bad: int
) -> Generator[tuple[Witness, str], State, tuple[int, State]]:
    """Gives the first bad release, and the state of the one before. Patch releases come last."""
    low, before = -1, "unclear"
    while between := list(range(low + 1, bad)):
        minors = [n for n in between if releases[n].endswith(".0")]
        middle = minors[len(minors) // 2] if minors else between[-1]
        if (state := (yield witness, releases[middle])) == "bad":
            bad = middle
        else:
            low, before = middle, state
    return bad, "good" if before == "good" else "unclear"


def _witnesses(names: Sequence[str]) -> dict[str, list[Witness]]:
    """The cheapest first, and then one for each further backend and spec. Exports are left out,
    as their converters are locked for the pinned release alone, and so are the plugins."""
    runs = collections.defaultdict(list)
    for table in baselines.tables():
        if (table.target.release, table.target.device) == (keras_api.pinned_release(), "cpu"):
            for (spec, case, mode), finding in baseline_files.read(table).items():
                for name in {one.bug for one in finding.known} & set(names):
                    if not MODES[mode].exports and table.target.backend in backends.SHIPPED:
                        cost = _cost(table.target, mode, len(finding.known))
                        runs[name].append((cost, table.target, spec, case, mode))
    files = sorted({run[2] for own in runs.values() for run in own})
    specs = dict(
        zip(files, compile_all([catalogue.SPECS / f"{x}.yaml" for x in files]), strict=True)
    )
    found = {}
    for name, own in runs.items():
        chosen, seen = [], set[str]()
        for _, target, spec, case, mode in sorted(own, key=lambda run: (run[0], run[2:])):
            if not {target.backend, spec} <= seen:
                seen |= {target.backend, spec}
                chosen.append(
                    Witness(_held_to(target, specs[spec].only({(case, mode)})), target.backend)
                )
        found[str(name)] = chosen[:_MOST_WITNESSES]
    return found


def _cost(target: Baseline, mode: str, bugs: int) -> tuple[object, ...]:
    record = MODES[mode]
    return bugs, bool(record.move), record.compiled, backends.named(target.backend).slowness


def _held_to(target: Baseline, spec: Spec) -> Spec:
    own = tuple(one for one in spec.contract.baselines if one.name == target.name)
    return replace(spec, contract=replace(spec.contract, baselines=own))


def _states(asked: dict[str, tuple[Witness, str]], scheduler: Scheduler) -> dict[str, State]:
    names, sources = list(asked), {x: keras_source.choose(x) for _, x in asked.values()}
    places = [Target(one.backend, "cpu", keras=sources[x]) for one, x in asked.values()]
    plans = [one.spec.plan for one, _ in asked.values()]
    found = {}
    for batch in scheduler.batches(plans, [*dict.fromkeys(places)], lambda n, x: places[n] == x):
        for one in batch:
            name = names[one.index]
            found[name] = state_of(next(judge(asked[name][0].spec.contract, one.observation)))
    return found


def state_of(verdict: Verdict) -> State:
    """A release that lacks the API, or fails in another way, says nothing of the bug."""
    if verdict.has_known_bug:
        return "bad"
    if verdict.status == "pass":
        is_stated = all(not part.terms.left_to_diff for part in verdict.parts)
        return (
            "good" if is_stated and not verdict.case.across and _is_judged(verdict) else "unclear"
        )
    if not verdict.has_changed:
        return "unclear"
    then = {pin.symptom.of: pin.symptom.says for pin in symptoms.pins_of(verdict)}
    raised = (one for one in symptoms.of_verdict(verdict) if "raises" in one.of)
    ratios = (difflib.SequenceMatcher(None, then.get(x.of, ""), x.says).ratio() for x in raised)
    return "bad" if all(ratio > _ALIKE for ratio in ratios) else "unclear"


def _is_judged(verdict: Verdict) -> bool:
    """Whether the judge would see the bug. Some show only in the diff."""
    (case,) = verdict.contract.cases
    listed = [x for x in case.known if x.source == verdict.contract.baselines[0].source]
    checks = {x for bug in listed if verdict.mode.name in (bug.when.modes or ()) for x in bug.fails}
    stated = set[str]().union(*(part.expect.stated() for part in case.parts))
    return bool(checks - set(case.compare) or checks & stated)


def _record(name: str, since: str, held_in: str | None) -> None:
    file = catalogue.BUGS / f"{name}.yaml"
    text = re.sub(r"(?m)^(since|held_in): .*\n", "", file.read_text())
    lines = f"since: {since}\n" + f"held_in: {held_in}\n" * bool(held_in)
    store.write_atomically(file, re.sub(r"(?m)^owner: .*\n", rf"\g<0>{lines}", text).encode())
    print(f"{name}: since {since}" + f", and {held_in} holds" * bool(held_in), flush=True)
