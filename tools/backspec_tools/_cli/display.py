"""Progress on a terminal, and plain text anywhere else."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Callable, Iterator

from rich import progress
from rich.console import Console
from rich.text import Text

from backspec._judge.text import printable
from backspec_tools._engine.compiling import Listener


class Display(Listener):
    def __init__(self) -> None:
        self._terminal = Console(stderr=True) if sys.stderr.isatty() else None

    def show(self, message: str, style: str = "") -> None:
        """Prints a result. `style` colours its first word."""
        if self._terminal and sys.stdout.isatty():
            styled = Text(message)
            styled.stylize(style, 0, message.find(" "))
            self._terminal.print(styled, soft_wrap=True)
        else:
            print(message, flush=True)

    def complain(self, message: str) -> None:
        print(printable(message), file=sys.stderr, flush=True)

    @contextlib.contextmanager
    def progress(self, totals: dict[str, int]) -> Iterator[Callable[[str], None]]:
        """One bar for each key. Yields a function that moves the named bar on by one."""
        if self._terminal is None:
            yield lambda name: None
            return
        bars = progress.Progress(
            progress.TextColumn("{task.description}"),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeElapsedColumn(),
            console=self._terminal,
            transient=True,
            redirect_stdout=False,
        )
        tasks = {name: bars.add_task(name, total=total) for name, total in totals.items()}
        with bars:
            yield lambda name: bars.advance(tasks[name])
