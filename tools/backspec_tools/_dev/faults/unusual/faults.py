"""Reads `faults.toml`, and makes each fault's edit to the pinned Keras."""

from __future__ import annotations

import ast
import functools
import shutil
import textwrap
from dataclasses import dataclass
from pathlib import Path

import tomllib

from backspec_tools._dev.faults.source import files
from backspec_tools._engine import specs


@dataclass(frozen=True)
class Fault:
    name: str
    spec: Path  # What the hunt starts from.
    backends: tuple[str, ...]
    file: files.File
    function: str  # Such as `Dense.call`.
    lines: str
    witness: str

    @property
    def kind(self) -> str:
        return self.name.rpartition("-")[0]

    @property
    def first_line(self) -> int:
        """As Python counts it, from the first decorator."""
        return min([self._node.lineno, *(node.lineno for node in self._node.decorator_list)])

    def edited(self) -> str:
        """The text of the file, with the lines at the start of the function."""
        first = self._node.body[0]
        has_docstring = ast.get_docstring(self._node) is not None
        at = (first.end_lineno or first.lineno) if has_docstring else first.lineno - 1
        text = self.file.text.split("\n")
        text.insert(at, textwrap.indent(self.lines.rstrip(), " " * first.col_offset))
        return "\n".join(text)

    def write_keras(self, folder: Path) -> None:
        """Makes `folder` what `--keras` takes: the pinned Keras, with this fault."""
        skipped = shutil.ignore_patterns("__pycache__")
        # Plain copies, as the toolchain's files may be read-only.
        shutil.copytree(
            files.root().parent, folder / "keras", ignore=skipped, copy_function=shutil.copyfile
        )
        (folder / "keras/src" / self.file.path).write_text(self.edited(), "utf-8")

    @functools.cached_property
    def _node(self) -> ast.FunctionDef:
        owner, _, name = self.function.rpartition(".")
        body = self.file.tree.body
        if owner:
            classes = (x for x in body if isinstance(x, ast.ClassDef) and x.name == owner)
            body = [node for one in classes for node in one.body]
        for node in body:
            if isinstance(node, ast.FunctionDef) and node.name == name:
                return node
        raise SystemExit(f"{self.name}: the pinned Keras no longer has the function that it edits")


def read() -> list[Fault]:
    entries = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    file = functools.cache(lambda path: files.File(path, folders=()))
    return [
        Fault(
            name=name,
            spec=specs.CATALOGUE / f"{entry['spec']}.yaml",
            backends=tuple(entry.get("backends", ["numpy"])),
            file=file(entry["file"]),
            function=entry["function"],
            lines=entry["lines"],
            witness=f"title: The witness of {name}\n{entry['witness']}",
        )
        for name, entry in entries.items()
    ]
