"""A backend's score as text, as Markdown and as a badge."""

from __future__ import annotations

import collections
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from xml.etree import ElementTree

from backspec._judge.text import printable, shortened
from backspec_tools._report import markdown
from backspec_tools._score.card import Row, Task
from backspec_tools._score.shares import Share, Standing

_GROUPS = {"family": "By family", "kind": "By kind of mode", "unscored": "Not in the score"}
_MOST_FAMILIES = 6
_COLOURS = ((90, "#2e7d32"), (70, "#946f00"), (0, "#c62828"))


@dataclass(frozen=True)
class Screen:
    backend: str
    headline: str
    rows: Sequence[Row]
    release: str  # Of the built-in backends' baselines.
    keras: str  # The version that ran.
    unsupported: collections.Counter[str]
    shared_bugs: collections.Counter[str]
    next: Sequence[Task]
    silent: Sequence[Task]
    reds: Sequence[str]  # Each is a whole message.
    verdict: str
    most: int | None  # How long a list may be.

    @property
    def lists(self) -> dict[str, Sequence[Task]]:
        both = {"What to write next": self.next, "Silent wrong answers": self.silent}
        return {title: tasks for title, tasks in both.items() if tasks}


def as_text(screen: Screen) -> str:
    table = list(_table(screen, indent="  "))
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = [screen.headline, ""]
    for name, *cells in table:
        lines.append(
            "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
        )
    lines += ["", *_notes(screen)]
    for title, tasks in screen.lists.items():
        lines += ["", title]
        for task in tasks[: screen.most]:
            what = "  ".join(filter(None, [task.function, task.problem, _place(task)]))
            lines.append(f"{_count(task.runs, 'run'):>11}  {what}")
            said = [_example(task)] * (task.problem != "missing")
            lines += [f"{'':13}{line}" for line in (*said, task.command)]
        lines += [f"{'':13}{line}" for line in _more(screen, tasks)]
    lines += ["", *screen.reds[: screen.most], *_more(screen, screen.reds), screen.verdict]
    return printable("\n".join(lines))


def as_markdown(screen: Screen) -> str:
    head, *body = _table(screen, indent="")
    rows = [[f"**{x[0]}**" if not x[1] else markdown.plain(x[0]), *x[1:]] for x in body]
    parts = [
        f"## {markdown.plain(screen.headline)}",
        markdown.plain(screen.verdict),
        *(markdown.fenced(printable(red), "text") for red in screen.reds[: screen.most]),
        *_more(screen, screen.reds),
        _grid([*map(markdown.plain, head)], ["---", *["--:"] * len(head[1:])], *rows),
        "\n".join(f"- {markdown.plain(note)}" for note in _notes(screen)),
    ]
    for title, tasks in screen.lists.items():
        rows = [_task_cells(task) for task in tasks[: screen.most]]
        head = ["Runs", "Function", "Place", "Problem", "For example", "To see it"]
        parts += [f"### {title}", _grid(head, ["--:", *["---"] * 5], *rows), *_more(screen, tasks)]
    return "\n\n".join(parts)


def badge(label: str, share: Share) -> bytes:
    """An SVG that loads nothing."""
    label, value = printable(label).encode("utf-8", "replace").decode(), str(share)
    left, right = (7 * len(text) + 12 for text in (label, value))
    colour = next(one for least, one in _COLOURS if (share.percent or 0) >= least)
    size = {"width": str(left + right), "height": "20"}
    svg = ElementTree.Element("svg", size, xmlns="http://www.w3.org/2000/svg", role="img")
    ElementTree.SubElement(svg, "title").text = f"{label}: {value}"
    font = {"font-family": "Verdana,DejaVu Sans,sans-serif", "font-size": "11"}
    for x, width, fill, text in ((0, left, "#555", label), (left, right, colour, value)):
        ElementTree.SubElement(svg, "rect", x=str(x), width=str(width), height="20", fill=fill)
        place = {"x": str(x + width // 2), "y": "14", "text-anchor": "middle", "fill": "#fff"}
        ElementTree.SubElement(svg, "text", place | font).text = text
    return f"{ElementTree.tostring(svg, 'unicode')}\n".encode()


def _table(screen: Screen, indent: str) -> Iterator[list[str]]:
    others = [name for name in screen.rows[0].others if any(x.others[name] for x in screen.rows)]
    standings: list[Standing] = ["fail", "unsupported"]
    if any(row.own.counts["not-run"] for row in screen.rows):
        standings.append("not-run")
    yield (head := ["", "runs", *standings, screen.backend, *others])
    group = "all"
    for row in _folded(screen.rows) if screen.most else screen.rows:
        if row.group != group:
            yield [_GROUPS[group := row.group], *[""] * len(head[1:])]
        counts = (row.own.total, *(row.own.counts[one] for one in standings))
        shares = (row.own, *(row.others[name] or "-" for name in others))
        name = "All" if row.group == "all" else indent + row.name
        yield [name, *(f"{count:,}" for count in counts), *map(str, shares)]


def _folded(rows: Sequence[Row]) -> list[Row]:
    """With the small families in one row, so that the table fits a screen."""
    small = [row for row in rows if row.group == "family"][_MOST_FAMILIES:]
    if len(small) < 2:
        return list(rows)

    def joined(shares: Sequence[Share | None]) -> Share | None:
        whole = Share.of(one for share in shares if share for one in share.counts.elements())
        return whole if all(shares) else None

    others = {name: joined([row.others[name] for row in small]) for name in small[0].others}
    own = Share.of(one for row in small for one in row.own.counts.elements())
    start = rows.index(small[0])
    rest = Row("family", f"{len(small)} others", own, others)
    return [*rows[:start], rest, *rows[start + len(small) :]]


def _notes(screen: Screen) -> Iterator[str]:
    if any(any(row.others.values()) for row in screen.rows):
        yield f"The built-in backends' shares are from their baselines for Keras {screen.release}."
        if screen.keras != screen.release:
            yield f"A bug of Keras {screen.keras} that no baseline has counts against yours."
    for title, counts in (
        ("Unsupported, and so not passed", screen.unsupported),
        ("Bugs in Keras's shared code, left out of the score", screen.shared_bugs),
    ):
        found = sorted(counts.items(), key=lambda one: (-one[1], one[0]))
        shown = [f"{name} ({count:,})" for name, count in found[: screen.most and 3]]
        more = [f"and {len(found) - len(shown)} more"] * (len(found) > len(shown))
        if found:
            yield f"{title}: {'; '.join(shown + more)}"


def _more(screen: Screen, whole: Sequence[object]) -> list[str]:
    left = len(whole) - len(whole[: screen.most])
    return [f"and {left:,} more, which --verbose lists"] * bool(left)


def _place(task: Task) -> str:
    if task.suspects:
        return f"perhaps in {' or '.join(task.suspects)}"
    return f"{task.file}:{task.line}" if task.line else task.file


def _example(task: Task) -> str:
    return shortened(f"case {task.case}: {task.cause}")


def _count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' if count != 1 else ' '}"


def _task_cells(task: Task) -> list[str]:
    said = (task.function, _place(task), task.problem, _example(task), task.command)
    return [str(task.runs), *map(_cell, said)]


def _cell(text: str) -> str:
    return markdown.code(text).replace("|", r"\|")


def _grid(*rows: Sequence[str]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
