"""Why a request cannot be met, apart from a bad spec."""

from __future__ import annotations

import tempfile
from pathlib import Path


class UsageError(Exception):
    """The request is wrong."""


class Unavailable(Exception):
    """The backend or the device cannot be used."""


def check_writable(*files: Path | None, may_be_yaml: bool = False) -> None:
    """Found out now, this does not cost a whole run."""
    given = [file for file in files if file]
    for file in given:
        if file.is_dir() or not file.parent.is_dir():
            raise UsageError(f"cannot write {file}: it must be a file in a folder that exists")
        # As after `--json *.yaml`, where the shell hands the first spec to the flag.
        if file.suffix.lower() in (".yaml", ".yml", ".py") and not may_be_yaml:
            raise UsageError(f"cannot write {file}: that is a name for a spec or its Python")
        if sum(file.resolve() == other.resolve() for other in given) > 1:
            raise UsageError(f"cannot write two outputs to {file}")
        try:
            if file.is_file() or not file.exists():  # Such as /dev/stdout is written in place.
                tempfile.TemporaryFile(dir=file.resolve().parent).close()
        except OSError as error:
            raise UsageError(f"cannot write {file}: {error.strerror}") from None
