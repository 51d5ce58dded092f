"""The command `score`."""

from __future__ import annotations

import argparse
import collections
import contextlib
import dataclasses
import functools
import shlex
import typing
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from backspec._judge import messages
from backspec._judge.verdict import Verdict
from backspec._records.modes import MODES
from backspec_tools._cli import requests
from backspec_tools._cli.display import Display
from backspec_tools._cli.run import finish
from backspec_tools._cli.status import Ending
from backspec_tools._engine import results
from backspec_tools._engine.errors import UsageError, check_writable
from backspec_tools._engine.request import Request
from backspec_tools._engine.results import Results
from backspec_tools._engine.run import Run
from backspec_tools._report import score_text
from backspec_tools._score import shares
from backspec_tools._score.card import Card, Row
from backspec_tools._score.sources import Sources

_MOST = 10
_SPECS_IN_A_LINE = 100


class _Aside(Display):
    """What the engine says must not land in the Markdown."""

    def show(self, message: str, style: str = "") -> None:
        self.complain(message)

    @contextlib.contextmanager
    def progress(self, totals: dict[str, int]) -> Iterator[Callable[[str], None]]:
        """A terminal has a bar, and a log would stay empty for minutes."""
        done: collections.Counter[str] = collections.Counter()
        with super().progress(totals) as move_bar:

            def advance(name: str) -> None:
                move_bar(name)
                done[name] += 1
                if done[name] % _SPECS_IN_A_LINE == 0 and not self._terminal:
                    self.complain(f"backspec: {name}: {done[name]} of {totals[name]} specs")

            yield advance


def score(arguments: argparse.Namespace, display: Display) -> Ending:
    if arguments.compiled and arguments.mode:
        raise UsageError("--compiled adds to the usual modes, so --mode cannot go with it")
    check_writable(arguments.badge)
    compiled = [name for name, mode in MODES.items() if mode.compiled and arguments.compiled]
    usual = [*shares.QUICK_MODES, *compiled]
    request = dataclasses.replace(requests.request(arguments), usual_modes=usual, without_laws=True)
    started = Run(request, _Aside())
    if len(started.targets) != 1:
        raise UsageError(f"score takes one device, and there is {', '.join(started.labels)}")
    (target,) = started.targets

    @functools.cache
    def sources() -> Sources:
        # A saved run may be someone else's, so no interpreter that it names is started.
        return Sources(target.backend, None) if request.sources else Sources.of(target)

    card, reds = Card(sources, _flags(request)), []

    def on_spec(index: int, by_target: list[list[Verdict]]) -> None:
        uncounted = set(map(id, card.add(started.specs[index], by_target[0])))
        for verdict in by_target[0]:
            # With no file of expectations every failure is red, and the lists say it better.
            is_news = (
                request.expectations or not verdict.breaks_contract or id(verdict) in uncounted
            )
            if verdict.red and verdict.status != "not-run" and is_news:
                reds.append(messages.explain_verdict(verdict, request.flags))

    found = started.results(on_spec=on_spec)
    counts = card.share.counts
    ending = Ending(
        done=counts["pass"] + counts["fail"] + counts["shared"],
        if_none="nothing was scored: every run is unsupported, or is one that Keras decides alone",
        red=found.red,
        gaps=found.reasons_not_run,
        bad_input=bool(found.errors),
    )
    if any(standing != "not-run" for standing in card.standings.values()):
        screen = score_text.Screen(
            target.backend,
            _headline(target.label, card),
            list(card.rows()),
            "".join({table.target.release for table in card.built_in}),
            card.versions.get("keras", ""),
            card.unsupported,
            card.shared_bugs,
            card.tasks(silent=False),
            card.tasks(silent=True),
            sorted(reds),
            _verdict(found, request),
            None if arguments.verbose else _MOST,
        )
        write = score_text.as_markdown if arguments.format == "markdown" else score_text.as_text
        display.show(write(screen))
        if arguments.json:
            results.write(arguments.json, _sections(screen, found))
    if arguments.badge and not (ending.reasons or ending.bad_input):
        scope = [*(path.name for path in arguments.paths), *request.modes]
        label = " ".join(["backspec", *scope])
        results.write_output(arguments.badge, score_text.badge(label, card.share))
    finish(None, display, found)
    return ending


def _flags(request: Request) -> str:
    """With no expectations, which would hide the failure that the command is to show."""
    sources = (word for source in request.sources for word in ("--from", str(source)))
    return shlex.join([*request.choice.flags, *sources, "--verbose"])


def _headline(label: str, card: Card) -> str:
    share, backend = card.share, label.partition("/")[0]
    names = (name for name in ("keras", f"keras-{backend}", backend) if name in card.versions)
    versions = ", ".join(f"{name} {card.versions[name]}" for name in names)
    return f"{label} passes {share}: {share.counts['pass']:,} of {share.total:,} runs ({versions})"


def _verdict(found: Results, request: Request) -> str:
    counts = collections.Counter(row.status for row in found.rows)
    red = sum(row.red for row in found.rows) - counts["not-run"]
    said = f"Red runs: {red:,}." if red else "Nothing is red."
    if counts["not-run"]:
        said = f"Red runs: {red:,}. Not run: {counts['not-run']:,}."
    if moved := counts["fixed"] + counts["changed"]:
        said += f" Listed failures that are fixed or have changed: {moved:,}."
    if not request.expectations:
        return said + " --expectations FILE --update records today's failures." * bool(red)
    return said + " --update records that." * bool(moved)


def _sections(screen: score_text.Screen, found: Results) -> dict[str, Sequence[Any]]:
    return {
        "shares": [one for row in screen.rows for one in _shares(screen.backend, row)],
        "next": list(map(dataclasses.asdict, screen.next)),
        "silent": list(map(dataclasses.asdict, screen.silent)),
        "shared": [{"bug": name, "runs": n} for name, n in sorted(screen.shared_bugs.items())],
        "unsupported": [{"reason": x, "runs": n} for x, n in sorted(screen.unsupported.items())],
        "errors": found.errors,
    }


def _shares(backend: str, row: Row) -> Iterator[dict[str, Any]]:
    for n, (name, share) in enumerate([(backend, row.own), *row.others.items()]):
        if share:
            subject = {"backend": name, "from": "baseline" if n else "run"}
            counts = {
                "runs": share.total,
                "percent": share.percent,
            }
            counts |= {one: share.counts[one] for one in typing.get_args(shares.Standing)}
            yield {"group": row.group, "name": row.name, **subject, **counts}
