"""Writes the page of known bugs from the baselines and the specs' `known` entries."""

from __future__ import annotations

import collections
import html
import itertools
import re
from collections.abc import Iterable
from pathlib import PurePath
from urllib.parse import quote

from backspec._records.contract import Contract
from backspec_tools._catalogue import causes
from backspec_tools._catalogue.causes import Cause

_INTRODUCTION = f"""# Known bugs

The bugs that the specs find in the pinned Keras on the CPU, with one row for each
and the worst first. Their [causes, severities and owners](baselines.md#a-bugs-record) are
{causes.MODEL_LABELLED}.
A bug with no report here may still have one.
A row stands under its worst symptom. In a [moving mode](moving.md) it names the side that has the
bug, or both, as in `torch to jax`, where neither has it alone.

`backspec issue CAUSE` prints [an issue to paste](from-red-to-fix.md#an-issue-to-paste).
`tools/generate` writes this page. Adding a spec does not require that, so it may lag behind."""
_HEAD = ("Cause", "Severity", "Owner", "What happens, and in which modes", "Specs", "Report")


def page(contracts: Iterable[Contract]) -> str:
    """The contracts' paths must be relative to the repository's root."""
    ranked = causes.ranked(causes.written_in(contracts))
    parts = [_INTRODUCTION, _totals(ranked)]
    for heading, group in itertools.groupby(ranked, lambda cause: cause.heading):
        rows = list(map(_row, group))
        parts += [f"## {heading} ({len(rows)})", _table(_HEAD, rows)]
    return "\n\n".join(parts) + "\n"


def _totals(ranked: list[Cause]) -> str:
    def tally(labels: Iterable[str]) -> str:
        counts = collections.Counter(filter(None, labels)).most_common()
        return ", ".join(f"{count} {_text(label)}" for label, count in counts)

    severities = tally(cause.worst.bug.severity for cause in ranked)
    owners = tally(cause.owner for cause in ranked)
    reported = sum(bool(cause.reports) for cause in ranked)
    row = (str(len(ranked)), severities, owners, str(reported))
    return _table(("Causes", "By severity", "By owner", "With a report"), [row])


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


def _table(head: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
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
