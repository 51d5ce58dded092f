"""Writes the page of known bugs from the baselines and the specs' `known` entries."""

from __future__ import annotations

import html
import itertools
import re
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from urllib.parse import quote

from backspec._records.contract import SEVERITIES, Contract, release_numbers
from backspec._spec import bugs, keras_api
from backspec._spec.bugs import Bug
from backspec_tools._catalogue import causes
from backspec_tools._catalogue.causes import Cause

_LEADING = 25
_RECORDS = "../third_party/keras/bugs"
_ABOUT = f"""Each name leads to a record, with the broken rule, its basis, its place and a script.
The records are {causes.MODEL_LABELLED}.
A regression's case holds on the release before.
`backspec issue NAME` prints [an issue to paste](from-red-to-fix.md#an-issue-to-paste).

For the bugs that are not serious, search [the records]({_RECORDS}), or a
[report](from-red-to-fix.md#a-page-of-the-results), which finds a bug by its symbol or its release.
`tools/generate` writes this page, so it may lag behind."""
_HEAD = ("Bug", "Who is hurt", "Backends", "Since")
_OF_ENTRIES = ("Cause", "Severity", "Owner", "What happens, and in which modes", "Specs", "Report")


def page(contracts: Iterable[Contract]) -> str:
    """The contracts' paths must be relative to the repository's root."""
    ranked = causes.ranked(causes.written_in(contracts, with_gpus=True))
    every = [(cause, record) for cause in ranked if (record := cause.record)]
    recorded = [one for one in every if not one[1].plugin]
    serious = sorted((x for x in recorded if x[1].severity == "serious"), key=_harm)
    leading = sorted(serious[:_LEADING], key=lambda x: _regression(x[1]), reverse=True)
    parts = [f"# Known bugs\n\nThe {len(leading)} that matter most, with regressions first."]
    parts += [_table(_HEAD, [_line(*one) for one in leading]), _ABOUT, _totals(recorded)]
    parts += ["## The other serious bugs", _table(_HEAD, [_line(*x) for x in serious[_LEADING:]])]
    for plugin in sorted({record.plugin for _, record in every if record.plugin}):
        parts += _of_plugin(plugin, [one for one in every if one[1].plugin == plugin])
    others = (cause for cause in ranked if not cause.record)
    for heading, group in itertools.groupby(others, lambda cause: cause.heading):
        rows = list(map(_row, group))
        parts += [f"## With no record yet: {heading} ({len(rows)})", _table(_OF_ENTRIES, rows)]
    return "\n\n".join(parts) + "\n"


def _of_plugin(plugin: str, own: list[tuple[Cause, Bug]]) -> list[str]:
    """They are not Keras's, so none of the counts above has them."""
    counts = (f"{sum(bug.severity == x for _, bug in own)} {x}" for x in SEVERITIES)
    said = f"{', '.join(counts)}. {sum(bug.silent for _, bug in own)} are silent."
    rows = [(_line(cause, bug)[0], bug.severity, _text(bug.owner)) for cause, bug in own]
    heading = f"## Bugs of the {plugin} plugin ({len(own)})"
    return [heading, said, _table(("Bug", "Severity", "Owner"), rows)]


def _harm(found: tuple[Cause, Bug]) -> tuple[object, ...]:
    """The most first. What an upgrade to the pinned release brings is the most urgent."""
    cause, record = found
    is_new = bool(record.held_in) and record.since == keras_api.pinned_release()
    people = (*bugs.USERS, None).index(record.users)
    harm = record.silent + bool(record.held_in) - people
    return not is_new, -harm, not record.silent, cause.culprits != [causes.ALL]


def _regression(record: Bug) -> tuple[int, ...]:
    return release_numbers(record.since or "") if record.held_in else ()


def _line(cause: Cause, record: Bug) -> tuple[str, ...]:
    name = cause.worst.bug.cause
    links = [f"[`{name}`]({_RECORDS}/{name}.yaml)", *map(_report, cause.reports)]
    since = f"**{record.since}**, a regression" if record.held_in else record.since or ""
    title = _text(record.title) + " (silent)" * record.silent
    return f"{title}<br>{' '.join(links)}", _text(record.hurts), ", ".join(cause.culprits), since


def _totals(recorded: list[tuple[Cause, Bug]]) -> str:
    def row(label: str, own: list[tuple[Cause, Bug]]) -> tuple[str, ...]:
        regressions = [bug.since for _, bug in own if bug.held_in]
        counts = (
            len(own),
            sum(bug.silent for _, bug in own),
            len(regressions),
            regressions.count(keras_api.pinned_release()),
            sum(bug.owner == "keras" for _, bug in own),
            sum(all("/" in name for name in cause.culprits) for cause, _ in own),
            sum(bool(cause.reports) for cause, _ in own),
        )
        return label, *map(str, counts)

    history = "Regressions", f"Regressions in {keras_api.pinned_release()}"
    head = "Severity", "Bugs", "Silent", *history, "Keras's own", "Only in a GPU's run", "Reported"
    rows = [row(x, [one for one in recorded if one[1].severity == x]) for x in SEVERITIES]
    return _table(head, [*rows, row("all", recorded)])


def _row(cause: Cause) -> tuple[str, ...]:
    bug = cause.worst.bug
    paths = sorted({one.contract.path for one in cause.sightings})
    return (
        (f"`{bug.cause}`<br>" if bug.cause else "") + _text(bug.because),
        bug.severity,
        _text(cause.owner),
        "<br>".join(f"{one.summary} ({', '.join(one.modes)})" for one in cause.effects),
        ", ".join(f"[{_text(_short(path))}](../{quote(path)})" for path in paths),
        ", ".join(map(_report, cause.reports)),
    )


def _table(head: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> str:
    first, *others = (f"| {' | '.join(row)} |" for row in (head, *rows))
    return "\n".join([first, "|---" * len(head) + "|", *others])


def _report(url: str) -> str:
    thread = re.match(r"https://github\.com/[\w.-]+/([\w.-]+)/(?:issues|pull)/(\d+)", url)
    name = _text(f"{thread[1]}#{thread[2]}") if thread else "report"
    return f"[{name}]({quote(url, ':/?#=&%')})"


def _short(path: str) -> str:
    return PurePath(path).with_suffix("").as_posix().removeprefix("specs/")


def _text(text: str) -> str:
    """Keeps what is between backticks as code, and the rest as plain text."""
    pieces = re.split(r"(`[^`]+`)", " ".join(text.split()))
    plain = (re.sub(r"([\\`*\[\]~]|\b_|_\b)", r"\\\1", html.escape(p, False)) for p in pieces[::2])
    pieces[::2] = plain
    return "".join(pieces).replace("|", r"\|")
