"""Why a request cannot be met, apart from a bad spec."""

from __future__ import annotations

from pathlib import Path


class UsageError(Exception):
    """The request is wrong."""


class Unavailable(Exception):
    """The backend or the device cannot be used."""


def check_writable(*files: Path | None) -> None:
    # Found out now, this does not cost a whole run.
    for file in files:
        if file and (file.is_dir() or not file.parent.is_dir()):
            raise UsageError(f"cannot write {file}: it must be a file in a folder that exists")
