"""Finds the files beside a spec that its code names, so that its plan can carry them."""

from __future__ import annotations

import functools
import glob
import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path, PurePath

import numpy as np

from backspec._records.plan import CasePlan
from backspec._spec.errors import Place

_MOST_BYTES = 100_000_000
# Specs and their Python reach a plan in other ways, and other code does not.
_NOT_DATA = (".yaml", ".yml", ".py", ".pyc", ".so", ".dylib")
_BUILD_FILES = ("BUILD", "BUILD.bazel")


def with_data(case: CasePlan, folder: Path, place: Place) -> CasePlan:
    if case.writing:
        case = replace(case, writing=with_data(case.writing, folder, place))
    files = find(names_in(case), folder)
    try:
        if sum(file.stat().st_size for file in files) > _MOST_BYTES:
            largest = max(files, key=lambda file: file.stat().st_size).relative_to(folder)
            limit = f"the limit of {_MOST_BYTES:,} bytes"
            raise place.error(f"the files that it names, such as {largest}, are over {limit}")
        data = {x.relative_to(folder).as_posix(): np.fromfile(x, np.uint8) for x in files}
    except OSError as error:
        raise place.error(f"cannot read {error.filename}: {error.strerror}") from None
    return replace(case, data=data) if data else case


def names_in(case: CasePlan) -> set[str]:
    """Each string that may name a file, or a pattern of files. One that may name a folder also
    stands there with a slash at its end."""
    names = {text for text in case.strings if _is_relative_path(text)}
    if any("__file__" in source for source in case.sources):
        names |= {f"{name}/" for name in names if "*" not in name}
    return names


def find(names: Iterable[str], folder: Path) -> list[Path]:
    try:
        present = set(os.listdir(folder))
    except OSError:  # A spec that is given as text may have no folder.
        return []
    found: set[Path] = set()
    for name in names:
        if "*" in name:
            found.update(folder / x for x in glob.glob(name, root_dir=folder, recursive=True))
        elif _first_part(name) in present:
            found.update(_below(folder / name) if name.endswith("/") else [folder / name])
    return sorted(file for file in found if _is_data(file, folder))


def _below(folder: Path) -> Iterator[Path]:
    return (folder / name for name in glob.iglob("**", root_dir=folder, recursive=True))


@functools.lru_cache(maxsize=10_000)
def _first_part(name: str) -> str:
    return PurePath(name).parts[0]


@functools.lru_cache(maxsize=10_000)
def _is_relative_path(text: str) -> bool:
    path = PurePath(text)
    is_below = bool(path.parts) and not path.is_absolute() and ".." not in path.parts
    # A pattern needs an extension or a folder, or a sign for a product would take every file.
    is_narrow = "*" not in text or path.suffix[1:].isalnum() or "*" not in path.parts[0]
    return is_below and is_narrow and text.isprintable()


def _is_data(file: Path, folder: Path) -> bool:
    if not os.path.isfile(file) or file.suffix.lower() in _NOT_DATA or file.name in _BUILD_FILES:
        return False
    # Bazel cannot see into another package, and both ways to run a spec must agree.
    between = (folder / parent for parent in file.relative_to(folder).parents[:-1])
    return not any((parent / name).exists() for parent in between for name in _BUILD_FILES)
