"""Edits the pinned Keras's source, and gives the result as `--keras` gives a checkout."""

from __future__ import annotations

import ast
import contextlib
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from backspec_tools._provision import keras_source
from backspec_tools._provision.keras_source import KerasSource
from backspec_tools._reach import comparer, trees

Edit = dict[str, str | None]  # The new text of each file below `keras/`. None deletes it.


def files() -> list[str]:
    return [file for file in trees.of(comparer.pinned()) if file.endswith(".py")]


def source(file: str) -> str:
    return trees.content(trees.of(comparer.pinned())[file]).decode()


def parse(file: str) -> ast.Module:
    return ast.parse(source(file))


@contextlib.contextmanager
def edited(edit: Edit) -> Iterator[KerasSource]:
    with tempfile.TemporaryDirectory(prefix="backspec-") as scratch:
        with zipfile.ZipFile(comparer.pinned().archive()) as wheel:
            wheel.extractall(scratch)
        for file, text in edit.items():
            path = Path(scratch, "keras", file)
            if text is None:
                path.unlink()
            else:
                path.parent.mkdir(exist_ok=True)
                path.write_text(text, "utf-8")
        yield keras_source.choose(scratch)
