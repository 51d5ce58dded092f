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
        folded("Exceptions", "\n".join(messages.exceptions(comparison, with_traceback=True))),
    ]
    return "\n\n".join(filter(None, parts))


def plain(text: str) -> str:
    return _escaped(_one_line(text))


def prose(text: str) -> str:
    """Keeps what is between backticks as code. So is an `@name`, which would notify someone."""
    words = re.split(r"(`[^`]+`|@[\w/-]+)", _one_line(text))
    # Two spans that touch would read as one with other backticks, and leave the rest unescaped.
    return "".join(
        code(word.strip("`")) if n % 2 else _escaped(word) or " " for n, word in enumerate(words)
    ).strip()


def fenced(text: str, language: str) -> str:
    """No line of the text can close the fence, as it is longer than any backticks in there."""
    fence = "`" * max(3, 1 + _most_backticks(text))
    return f"{fence}{language}\n{text}\n{fence}"


def folded(summary: str, text: str) -> str:
    """Without the folders that libraries are installed in, which are nobody else's business."""
    text = printable(re.sub(r"(?<![\w./])/\S*?/site-packages/", "", text))
    return text and f"<details><summary>{summary}</summary>\n\n{fenced(text, 'text')}\n\n</details>"


def code(text: str) -> str:
    text = _one_line(text)
    fence = "`" * (1 + _most_backticks(text))
    padding = " " if "`" in text else ""
    return text and f"{fence}{padding}{text}{padding}{fence}"


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&~|#$]", r"\\\g<0>", text)


def _most_backticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _spread(row: tuple[str, ...], width: int) -> list[str]:
    """What is said in place of a result goes in the last column, which is the wide one."""
    return [*row[:-1], *[""] * (width - len(row)), row[-1]]
