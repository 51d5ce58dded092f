"""Shows a run's first reds in full, and groups them by cause if there are many."""

from __future__ import annotations

import collections
import re
from collections.abc import Iterator
from dataclasses import dataclass

from backspec._judge import text
from backspec._judge.verdict import Verdict
from backspec_tools._cli.display import Display

_SHOWN_AT_ONCE = 5
_MOST_IN_FULL = 30
_MOST_SPECS = 6
# What differs between two exceptions that have one cause: names in quotes, and numbers.
_PARTICULARS = re.compile(r"\"[^\"]*\"|'[^']*'|\[[^\]]*\]|\d+")
_OF_ONE_KIND = ("device", "compiled", "setup", "crash", "timeout")


@dataclass(frozen=True)
class _Red:
    """Not the verdict itself, which holds arrays."""

    spec: str
    message: str


class Reds:
    def __init__(self, display: Display, shows_all: bool) -> None:
        self._display, self._shows_all = display, shows_all
        self._groups: dict[tuple[str, str], list[_Red]] = collections.defaultdict(list)
        self._held: list[str] = []
        self._count = 0

    def add(self, verdict: Verdict, message: str) -> None:
        self._count += 1
        self._groups[verdict.target, _cause(verdict)].append(_Red(verdict.contract.path, message))
        if self._shows_all or self._count <= _SHOWN_AT_ONCE:
            self._display.show(message, "bold red")
        else:
            self._held.append(message)

    def finish(self) -> None:
        if self._count <= _MOST_IN_FULL:
            for message in self._held:
                self._display.show(message, "bold red")
        elif self._held:
            self._display.show(f"\n{self._count} reds by cause; --verbose shows each in full")
            for group in sorted(self._groups.values(), key=len, reverse=True):
                self._display.show("\n".join(_lines(group)), "bold red")


def _cause(verdict: Verdict) -> str:
    """Wrong values in two specs may have any two causes, so they are kept apart."""
    if verdict.status == "stale":
        return f"stale {sorted({bug.cause or bug.source for bug in verdict.bugs})}"
    first = verdict.failures[0] if verdict.failures else None
    if first and first.raised and first.raised.exception:
        return _PARTICULARS.sub("", text.cause_of(first.raised))
    if first and first.check not in _OF_ONE_KIND:
        return f"{first.check} in {verdict.contract.path}"
    said = first.cause.removeprefix(f"step {first.step}: ") if first else verdict.note
    return _PARTICULARS.sub("", said.partition("\n")[0])


def _lines(group: list[_Red]) -> Iterator[str]:
    headline, source = group[0].message.split("\n")[:2]
    yield f"{len(group)}x {headline}"
    yield text.shortened(source)
    others = list(dict.fromkeys(one.spec for one in group))[1:]
    if others:
        more = f" and {len(others) - _MOST_SPECS} more" * (len(others) > _MOST_SPECS)
        yield text.printable(f"  also in {', '.join(others[:_MOST_SPECS])}{more}")
