"""Comparisons as Markdown, for an issue or a pull request."""

from __future__ import annotations

import re

from backspec._judge import messages
from backspec._judge.diff import Comparison
from backspec._judge.text import printable


def section(comparison: Comparison) -> str:
    head, *body = messages.table(comparison)
    rows = [head, ["---"] * len(head)]
    rows += [[code(cell).replace("|", r"\|") for cell in _spread(row, len(head))] for row in body]
    findings = [
        f"{'  ' if line[0] == ' ' else ''}- {plain(line)}" for line in messages.findings(comparison)
    ]
    parts = [
        f"### {plain(messages.headline(comparison))}",
        code(messages.source(comparison.sides[0])),
        "\n".join(f"| {' | '.join(row)} |" for row in rows),
        "\n".join(findings),
    ]
    return "\n\n".join(filter(None, parts))


def plain(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&~|#$]", r"\\\g<0>", _one_line(text))


def code(text: str) -> str:
    text = _one_line(text)
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " if "`" in text else ""
    return text and f"{fence}{padding}{text}{padding}{fence}"


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _spread(row: tuple[str, ...], width: int) -> list[str]:
    """What is said in place of a result goes in the last column, which is the wide one."""
    return [*row[:-1], *[""] * (width - len(row)), row[-1]]
