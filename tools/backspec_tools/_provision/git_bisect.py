"""What `git bisect run` makes of an exit status. To git, our own 2 and 3 would both mean "bad".

It lives here because the installer may fail before there is a command line to ask.
"""

from __future__ import annotations

import subprocess
from collections.abc import Sequence
from pathlib import Path

SKIP, ABORT = 125, 128


def is_step(arguments: Sequence[str]) -> bool:
    """Whether a command line, valid or not, is one for git to run."""
    names_keras = any(word.partition("=")[0] == "--keras" for word in arguments)
    return list(arguments[:1]) == ["bisect"] and (names_keras or is_under_way())


def translate(status: int) -> int:
    return {2: ABORT, 3: SKIP}.get(status, status)


def is_under_way(folder: Path = Path()) -> bool:
    return _state(folder, "BISECT_START") is not None and (folder / "keras").is_dir()


def seeks_fix(folder: Path) -> bool:
    """As after `git bisect start --term-new=fixed`."""
    return (_state(folder, "BISECT_TERMS") or "").startswith("fix")


def _state(folder: Path, name: str) -> str | None:
    command = ["git", "rev-parse", "--git-path", name]
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
        return (folder / done.stdout.rstrip("\n")).read_text()
    except (OSError, ValueError, subprocess.CalledProcessError):
        return None
