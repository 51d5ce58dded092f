"""The commands `changes`, which compares a checkout of Keras with its base, and `base`."""

from __future__ import annotations

import argparse
import collections
import contextlib
import dataclasses
import signal
from collections.abc import Iterable, Iterator
from pathlib import Path

from backspec._judge import messages
from backspec._judge.diff import Comparison
from backspec._judge.text import printable
from backspec_tools._catalogue import fates
from backspec_tools._cli import requests
from backspec_tools._cli.checkout import Checkout
from backspec_tools._cli.display import Display
from backspec_tools._cli.status import Ending
from backspec_tools._engine import base_file, compile_cache, moving, results, specs
from backspec_tools._engine.branch import Branch, Finding
from backspec_tools._engine.compiling import compile_specs
from backspec_tools._engine.rows import ComparisonRow
from backspec_tools._engine.scheduler import Observed, Scheduler, default_jobs
from backspec_tools._engine.specs import Spec
from backspec_tools._report import markdown

_MOST_SECTIONS = 30  # A pull request's comment has room for about this many.
_MOST_NAMES = 5  # Of specs, in one line.
_ORDER = {"broke": 0, "changed": 1, "fixed": 2}
_TO_FINISH = 0.05  # Of --minutes, for starting, ending the observers and the summary.
_MOST_KEPT_OBSERVERS = 8


class _OutOfTime(BaseException):  # So that it passes wherever Ctrl-C does.
    pass


def changes(arguments: argparse.Namespace, display: Display) -> Ending:
    checkout = Checkout(arguments, display)
    targets, jobs = checkout.targets, arguments.jobs or default_jobs()
    scheduler = Scheduler(
        arguments.timeout,
        jobs,
        keep_observers=jobs * len(targets) <= _MOST_KEPT_OBSERVERS,
        named_backends=arguments.backend or (),
    )
    branch = Branch(
        _chosen(arguments, display),
        targets,
        checkout.base,
        checkout.shared,
        scheduler,
        display,
        jobs,
        arguments.run_base,
        arguments.quick,
    )
    findings: list[Finding] = []
    with scheduler, contextlib.closing(branch.findings()) as live, _within(arguments.minutes):
        for finding in live:
            findings.append(finding)
            for one in [x for x in _changed(finding.comparisons) if _is_red(x)][:1]:
                display.complain(messages.explain_comparison(one))
    findings.sort(key=lambda one: (one.path, targets.index(one.target)))
    return _summary(arguments, display, branch, findings)


def base(arguments: argparse.Namespace, display: Display) -> Ending:
    checkout = Checkout(arguments, display)
    chosen = _chosen(arguments, display)
    keys = {str(x): compile_cache.plan_key(x) for x in chosen if isinstance(x, Path)}
    compiled, errors = compile_specs(chosen, display, arguments.jobs, False)
    targets = [dataclasses.replace(one, keras=checkout.base) for one in checkout.targets]
    scheduler = Scheduler(
        arguments.timeout,
        arguments.jobs,
        longest_first=True,
        named_backends=arguments.backend or (),
    )
    ran, unrun = [], dict[str, None]()
    with scheduler, display.progress({"base": len(compiled) * len(targets)}) as advance:

        def arrivals() -> Iterator[Observed]:
            for one in scheduler.observe_all([spec.plan for spec in compiled], targets):
                outcomes = one.observation.outcomes
                ran.append(sum(x.ending not in ("unsupported", "not-run") for x in outcomes))
                unrun.update({x.detail: None for x in outcomes if x.ending == "not-run"})
                advance("base")
                yield one

        content = base_file.dumps(compiled, arrivals(), checkout.base, checkout.commit, keys)
    if sum(ran):
        results.write_output(arguments.output, content)
        said = f"{arguments.output}: {sum(ran)} runs of {len(compiled)} specs at {checkout.commit}"
        display.show(printable(said))
    return Ending(done=sum(ran), gaps=list(unrun), bad_input=bool(errors))


def _chosen(arguments: argparse.Namespace, display: Display) -> list[Path | Spec]:
    given = requests.specs(arguments) or [specs.catalogue()]
    files = specs.find([one for one in given if isinstance(one, Path)], display.complain)
    return [*(one for one in given if isinstance(one, Spec)), *files]


@contextlib.contextmanager
def _within(minutes: float | None) -> Iterator[None]:
    def stop(*_: object) -> None:
        raise _OutOfTime

    handler = signal.signal(signal.SIGALRM, stop)
    with contextlib.suppress(_OutOfTime):
        try:
            # It rings again, as an exception is lost if it lands in a finalizer.
            signal.setitimer(signal.ITIMER_REAL, (minutes or 0) * 60 * (1 - _TO_FINISH), 30)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, handler)


def _changed(found: Iterable[Comparison]) -> list[Comparison]:
    return sorted(filter(messages.change, found), key=lambda x: _ORDER[messages.change(x) or ""])


def _is_red(changed: Comparison) -> bool:
    return messages.change(changed) != "fixed"


def _summary(
    arguments: argparse.Namespace, display: Display, branch: Branch, findings: list[Finding]
) -> Ending:
    found = [one for finding in findings for one in (*finding.comparisons, *finding.alone)]
    gaps, passed_over = _not_compared(found)
    changed, bugs = _changed(found), list(fates.lines(found))
    rows = [ComparisonRow.of(one) for x in findings for one in x.comparisons]
    alone = (one.status for x in findings for one in x.alone)
    statuses = [row.change or row.status for row in rows]
    statuses += ["pass on the branch alone" if one == "same" else one for one in alone]
    reached = len({path for path, _ in branch.reached})
    tally = results.tally(f"{reached} of {branch.examined} specs can be reached", statuses)
    quick = [specs.quick_summary(branch.parts)] if arguments.quick else []
    compared = sum(one.status in ("same", "differs") for one in found)
    ending = Ending(
        done=compared if reached else branch.examined,  # To reach none is an answer too.
        if_none="nothing was compared, as no case that it reaches has a result on both sides",
        red=any(map(_is_red, changed)),
        gaps=[*_left(branch, findings), *gaps],
        bad_input=bool(branch.errors),
    )
    if arguments.format == "markdown":
        problems = [*quick, *ending.reasons, *passed_over, *branch.errors]
        display.show("\n\n".join(_markdown(tally, bugs, changed, problems)))
    else:
        for line in bugs:
            display.show(printable(line), "bold")
        for one in changed:
            style = "bold red" if _is_red(one) else "bold green"
            display.show(messages.explain_comparison(one), style)
        display.show("\n".join([tally, *quick]))
    for note in passed_over:
        display.complain(f"backspec: {note}")
    if arguments.json:
        sections = {"comparisons": rows, "incomplete": ending.reasons, "errors": branch.errors}
        sections |= {"quick": quick} if quick else {}
        results.write(arguments.json, sections)  # type: ignore[arg-type]
    return ending


def _left(branch: Branch, findings: list[Finding]) -> list[str]:
    pairs = branch.reached - {(one.path, one.target) for one in findings}
    counts = collections.Counter(target for _, target in pairs)
    left = [f"{counts[x]} specs to run on {x.backend}" for x in branch.targets if counts[x]]
    if unread := len(branch.specs) - branch.examined:
        left.append(f"{unread} specs to look at")
    said = f"time ran out with {', '.join(left)}; the same command goes on from here"
    return [said] * bool(left)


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
