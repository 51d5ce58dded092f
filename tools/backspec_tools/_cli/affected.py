"""The commands `affected` and `changes`, which compare a checkout of Keras with its base."""

from __future__ import annotations

import argparse
import dataclasses
from collections.abc import Iterator
from pathlib import Path

from backspec._judge import messages
from backspec._judge.diff import Comparison, diff_runs
from backspec._judge.text import printable
from backspec._judge.verdicts import Verdict, judge
from backspec_tools._cli import status
from backspec_tools._cli.display import Display
from backspec_tools._engine import affected as selection
from backspec_tools._engine import results
from backspec_tools._engine.choice import Choice
from backspec_tools._engine.errors import UsageError
from backspec_tools._engine.rows import ComparisonRow
from backspec_tools._engine.run import compile_specs
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import keras_source
from backspec_tools._reach import comparer
from backspec_tools._report import markdown

_Pair = tuple[int, Target]  # A spec's position, and a target with the checkout's Keras.
_MOST_SECTIONS = 30  # A pull request's comment has room for about this many.
_ORDER = {"broke": 0, "changed": 1, "fixed": 2}


def affected(arguments: argparse.Namespace, display: Display) -> int:
    branch = _Branch(arguments, display)
    with Scheduler(arguments.timeout) as scheduler:
        reasons = branch.affected(scheduler)
    for n, spec in enumerate(branch.specs):
        own = {x.backend: reasons[n, x] for x in branch.targets if (n, x) in reasons}
        path = spec.contract.path
        for line in _labels(path, own) if arguments.labels else [path] * bool(own):
            display.show(printable(line))
        for backend, reason in own.items() if arguments.why else ():
            display.show(printable(f"  {backend}: {reason}"))
    if unknown := {n for (n, _), why in reasons.items() if why == selection.NOTHING_KNOWN}:
        display.complain(
            f"backspec: {len(unknown)} of these count only because nothing is known of what they "
            "run on the base; `backspec changes` records that"
        )
    return status.first_that_applies(branch.errors, False, False)


def changes(arguments: argparse.Namespace, display: Display) -> int:
    branch = _Branch(arguments, display)
    named = arguments.backend or ()
    with Scheduler(
        arguments.timeout, arguments.jobs, longest_first=True, named_backends=named
    ) as scheduler:
        chosen = set(branch.affected(scheduler))
        # The base comes first: what it records can spare the branch the specs that were unknown.
        before, after = (branch.verdicts(scheduler, chosen, is_base) for is_base in (True, False))
    pairs = sorted(chosen, key=lambda pair: (pair[0], branch.targets.index(pair[1])))
    found = [one for pair in pairs for one in diff_runs(before[pair], after[pair])]
    gaps = {
        f"{label}: {side.note}": None
        for one in found
        for label, side in zip(("on the base", "on the branch"), one.sides, strict=True)
        if side.status == "not-run" or (side.status == "timeout" and one.status == "incomplete")
    }
    ran = (one for one in found if messages.change(one))
    changed = sorted(ran, key=lambda one: _ORDER[messages.change(one) or ""])
    rows = list(map(ComparisonRow.of, found))
    reached = f"{len({n for n, _ in chosen})} of {len(branch.specs)} specs can be reached"
    tally = results.tally(reached, (row.change or row.status for row in rows))
    if arguments.format == "markdown":
        display.show("\n\n".join(_markdown(tally, changed, [*gaps, *branch.errors])))
    else:
        for one in changed:
            style = "bold green" if messages.change(one) == "fixed" else "bold red"
            display.show(messages.explain_comparison(one), style)
        display.show(tally)
    for gap in gaps:
        display.complain(f"backspec: {gap}")
    if arguments.json:
        sections = {"comparisons": rows, "incomplete": list(gaps), "errors": branch.errors}
        results.write(arguments.json, sections)  # type: ignore[arg-type]
    is_red = any(messages.change(one) != "fixed" for one in changed)
    return status.first_that_applies(branch.errors, gaps, is_red)


class _Branch:
    def __init__(self, arguments: argparse.Namespace, display: Display) -> None:
        self._display = display
        self.targets = Choice(arguments.backend or [], keras=arguments.keras).targets()
        checkout = comparer.keras_of(self.targets[0]).checkout
        if checkout is None:
            raise UsageError(f"--keras: {arguments.command} needs a checkout, not a release")
        self._base = comparer.pinned()
        try:
            if arguments.base is not None:
                self._base = keras_source.at_revision(checkout, arguments.base)
        except keras_source.BadChoice as error:
            raise UsageError(f"--base: {error}") from None
        self.specs: list[Spec]
        self.specs, self.errors = compile_specs(arguments.paths, display, arguments.jobs, False)

    def affected(self, scheduler: Scheduler) -> dict[_Pair, str]:
        return selection.affected(self.specs, self.targets, self._base, scheduler)

    def verdicts(
        self, scheduler: Scheduler, chosen: set[_Pair], is_base: bool
    ) -> dict[_Pair, list[Verdict]]:
        base = self._base if self._base.checkout else None  # The toolchains have the pinned one.
        theirs = {dataclasses.replace(x, keras=base) if is_base else x: x for x in self.targets}
        plans, title, found = [x.plan for x in self.specs], "base" if is_base else "branch", {}
        with self._display.progress({title: len(chosen)}) as advance:
            for batch in scheduler.batches(
                plans, list(theirs), lambda n, x: (n, theirs[x]) in chosen
            ):
                for one in batch:
                    verdicts = judge(self.specs[one.index].contract, one.observation)
                    found[one.index, theirs[one.target]] = list(verdicts)
                    advance(title)
        return found


def _labels(path: str, backends: dict[str, str]) -> Iterator[str]:
    """The tests that Bazel makes of a spec, for a path from the root of its repository."""
    file = Path(path)
    package = next((one for one in file.parents if any(one.glob("BUILD*"))), None)
    if package is None or file.is_absolute():
        raise UsageError(f"--labels: run it at the root of the Bazel repository that has {path}")
    label = f"//{'/'.join(package.parts)}:{file.relative_to(package).with_suffix('').as_posix()}"
    yield from (f"{label}_{backend}_cpu" for backend in backends)


def _markdown(tally: str, changed: list[Comparison], problems: list[str]) -> Iterator[str]:
    yield f"## {tally}"
    yield from (f"**Not run:** {markdown.plain(problem)}" for problem in problems)
    yield from map(markdown.section, changed[:_MOST_SECTIONS])
    if rest := changed[_MOST_SECTIONS:]:
        names = dict.fromkeys(one.sides[0].contract.name for one in rest)
        yield f"And {len(rest)} more, in {', '.join(map(markdown.code, names))}."
