"""The commands `affected` and `changes`, which compare a checkout of Keras with its base."""

from __future__ import annotations

import argparse
import collections
import dataclasses
from collections.abc import Collection, Iterator
from pathlib import Path

from backspec._judge import messages
from backspec._judge.diff import Comparison, diff_runs
from backspec._judge.text import printable
from backspec._judge.verdict import Verdict
from backspec._judge.verdicts import judge
from backspec._records import moves
from backspec._records.backends import SHIPPED
from backspec_tools._catalogue import fates
from backspec_tools._cli import requests
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import affected as selection
from backspec_tools._engine import moving, results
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
_MOST_NAMES = 5  # Of specs, in one line.
_ORDER = {"broke": 0, "changed": 1, "fixed": 2}


def affected(arguments: argparse.Namespace, display: Display) -> Ending:
    branch = _Branch(arguments, display)
    with Scheduler(arguments.timeout) as scheduler:
        reasons = branch.affected(scheduler)
        partners = branch.affected_partners(scheduler) if arguments.labels else {}
    for n, spec in enumerate(branch.specs):
        own = {x.backend: reasons[n, x] for x in branch.targets if (n, x) in reasons}
        path = spec.contract.path
        lines = _labels(spec, own, partners.get(n, [])) if arguments.labels else [path] * bool(own)
        for line in lines:
            display.show(printable(line))
        for backend, reason in own.items() if arguments.why else ():
            display.show(printable(f"  {backend}: {reason}"))
    if unknown := {n for (n, _), why in reasons.items() if why == selection.NOTHING_KNOWN}:
        display.complain(
            f"backspec: {len(unknown)} of these count only because nothing is known of what they "
            "run on the base; `backspec changes` records that"
        )
    return Ending(done=len(branch.specs), bad_input=bool(branch.errors))


def changes(arguments: argparse.Namespace, display: Display) -> Ending:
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
    gaps, passed_over = _not_compared(found)
    ran = (one for one in found if messages.change(one))
    changed = sorted(ran, key=lambda one: _ORDER[messages.change(one) or ""])
    rows = list(map(ComparisonRow.of, found))
    reached = f"{len({n for n, _ in chosen})} of {len(branch.specs)} specs can be reached"
    tally = results.tally(reached, (row.change or row.status for row in rows))
    ending = Ending(
        # That an edit can reach no spec is an answer too.
        done=sum(x.status in ("same", "differs") for x in found) if chosen else len(branch.specs),
        if_none="nothing was compared, as no case that it reaches has a result on both sides",
        red=any(messages.change(one) != "fixed" for one in changed),
        gaps=gaps,
        bad_input=bool(branch.errors),
    )
    if arguments.format == "markdown":
        problems = [*ending.reasons, *passed_over, *branch.errors]
        display.show("\n\n".join(_markdown(tally, [*fates.lines(found)], changed, problems)))
    else:
        for line in fates.lines(found):
            display.show(printable(line), "bold")
        for one in changed:
            style = "bold green" if messages.change(one) == "fixed" else "bold red"
            display.show(messages.explain_comparison(one), style)
        display.show(tally)
    for note in passed_over:
        display.complain(f"backspec: {note}")
    if arguments.json:
        sections = {"comparisons": rows, "incomplete": ending.reasons, "errors": branch.errors}
        results.write(arguments.json, sections)  # type: ignore[arg-type]
    return ending


def _not_compared(found: list[Comparison]) -> tuple[list[str], list[str]]:
    """A line for each reason: those that another run could remove, and those that none could."""
    by_reason: dict[tuple[bool, str], list[str]] = collections.defaultdict(list)
    for one in (one for one in found if one.status in ("skipped", "incomplete")):
        where = collections.defaultdict(list)
        for label, side in zip(("the base", "the branch"), one.sides, strict=True):
            if side.focus.outcome.ending not in ("returned", "raised"):
                is_gap = side.status in ("not-run", "timeout") or moving.is_left_out(side.outcome)
                where[is_gap, side.note or side.focus.outcome.detail].append(label)
        for (is_gap, why), labels in where.items():
            said = why if labels[1:] else f"on {labels[0]}: {why}"
            by_reason[is_gap, said].append(one.sides[0].contract.name)
    lines: dict[bool, list[str]] = {True: [], False: []}
    for (is_gap, why), names in by_reason.items():
        own = list(dict.fromkeys(names))
        more = f" and {len(own) - _MOST_NAMES} more" * (len(own) > _MOST_NAMES)
        specs = ", ".join(own[:_MOST_NAMES]) + more
        lines[is_gap].append(f"{len(names)} reached and not checked, in {specs}: {why}")
    return lines[True], lines[False]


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
        self.specs, self.errors = compile_specs(
            requests.specs(arguments), display, arguments.jobs, False
        )

    def affected(self, scheduler: Scheduler) -> dict[_Pair, str]:
        return selection.affected(self.specs, self.targets, self._base, scheduler)

    def affected_partners(self, scheduler: Scheduler) -> dict[int, list[str]]:
        """By a spec's position, the other backends that move a model to or from a chosen one."""
        chosen, found = {x.backend for x in self.targets}, collections.defaultdict(list)
        for name in (name for name in SHIPPED if name not in chosen):
            other = dataclasses.replace(self.targets[0], backend=name)
            own = [
                n for n, x in enumerate(self.specs) if chosen & selection.partners(x.plan, other)
            ]
            specs = [self.specs[n] for n in own]
            for n, _ in selection.affected(specs, [other], self._base, scheduler) if own else ():
                found[own[n]].append(name)
        return found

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


def _labels(spec: Spec, backends: Collection[str], partners: list[str]) -> list[str]:
    """The tests that backspec_suite makes of a spec, and that run it on those backends."""
    tests = [f"{name}_cpu" for name in backends]
    if moves.modes_of(spec.plan):
        tests += [f"{name}_cpu_moves" for name in (*backends, *partners)]
    return [f"{_label(Path(spec.contract.path))}_{x}" for x in (*tests, "diff") if tests]


def _label(file: Path) -> str:
    """For a path from the root of its repository."""
    packages = (x for x in file.parents if (x / "BUILD").is_file() or (x / "BUILD.bazel").is_file())
    package = next(packages, None)
    if package is None or file.is_absolute() or ".." in file.parts:
        raise UsageError(f"--labels: run it at the root of the Bazel repository that has {file}")
    name = file.relative_to(package)
    is_second = file.suffix == ".yml" and file.with_suffix(".yaml").exists()
    return f"//{'/'.join(package.parts)}:{f'{name}_' if is_second else name.with_suffix('')}"


def _markdown(
    tally: str, bugs: list[str], changed: list[Comparison], problems: list[str]
) -> Iterator[str]:
    yield f"## {tally}"
    yield from ["\n".join(f"- {markdown.plain(line)}" for line in bugs)] * bool(bugs)
    yield from (f"**Not run:** {markdown.plain(problem)}" for problem in problems)
    yield from map(markdown.section, changed[:_MOST_SECTIONS])
    if rest := changed[_MOST_SECTIONS:]:
        names = dict.fromkeys(one.sides[0].contract.name for one in rest)
        yield f"And {len(rest)} more, in {', '.join(map(markdown.code, names))}."
