"""How a command ends."""

from __future__ import annotations

from pathlib import Path

GREEN, RED, BAD_INPUT, UNAVAILABLE = 0, 1, 2, 3


class UsageError(Exception):
    pass


def first_that_applies(bad_input: object, unavailable: object, red: object) -> int:
    return BAD_INPUT if bad_input else UNAVAILABLE if unavailable else RED if red else GREEN


def check_writable(*files: Path | None) -> None:
    # Found out now, this does not cost a whole run.
    for file in files:
        if file and (file.is_dir() or not file.parent.is_dir()):
            raise UsageError(f"cannot write {file}: it must be a file in a folder that exists")
