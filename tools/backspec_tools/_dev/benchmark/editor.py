"""Edits the pinned Keras's source, and gives the result as `--keras` gives a checkout."""

from __future__ import annotations

import ast
import contextlib
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from backspec_tools._provision import keras_source
from backspec_tools._provision.keras_source import KerasSource
from backspec_tools._reach import comparer, trees

Position = tuple[int, int]  # A line, and a byte in it.


@dataclass(frozen=True)
class Edit:
    file: str  # Below `keras/`.
    text: str | None  # None deletes the file.
    span: tuple[Position, Position] | None = None  # What `text` replaces, or else the whole file.


def files() -> list[str]:
    return [file for file in trees.of(comparer.pinned()) if file.endswith(".py")]


def source(file: str, edits: Iterable[Edit] = ()) -> bytes | None:
    """The file after those of the edits that are to it, or None if there is no such file."""
    digest = trees.of(comparer.pinned()).get(file)
    content = trees.content(digest) if digest else None
    # The last comes first, so that the positions of the others still hold.
    for edit in sorted((x for x in edits if x.file == file), key=lambda x: x.span or ())[::-1]:
        new = None if edit.text is None else edit.text.encode()
        if edit.span and content is not None and new is not None:
            (first, start), (last, end) = edit.span
            lines = content.splitlines(keepends=True)
            lines[first - 1 : last] = [lines[first - 1][:start] + new + lines[last - 1][end:]]
            new = b"".join(lines)
        content = new
    return content


def parse(file: str) -> ast.Module:
    return ast.parse(source(file) or b"")


@contextlib.contextmanager
def edited(edits: Sequence[Edit]) -> Iterator[KerasSource]:
    with tempfile.TemporaryDirectory(prefix="backspec-") as scratch:
        with zipfile.ZipFile(comparer.pinned().archive()) as wheel:
            wheel.extractall(scratch)
        for file in {edit.file for edit in edits}:
            path, content = Path(scratch, "keras", file), source(file, edits)
            if content is None:
                path.unlink()
            else:
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(content)
        yield keras_source.choose(scratch)
