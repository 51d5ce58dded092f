"""Chooses the specs that CI runs on every backend, as it has no time for all of them."""

from __future__ import annotations

import datetime
import hashlib
import re
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

# A spec takes 8 CPU-seconds on average, and those that get edited often take several times that.
SLICES = 16
MOST_TOUCHED = 40
RECENT_COMMITS = 50


@dataclass(frozen=True)
class History:
    seed: str  # It chooses the slice.
    commits: Sequence[Sequence[str]] = ()  # The files that each one changed, newest first.


@dataclass(frozen=True)
class Selection:
    touched: list[str]
    slice: list[str]
    left_out: list[str]  # Touched too, but beyond the limit.


def history(root: Path) -> History:
    """With no git, the slice changes by the day."""

    def git(*arguments: str) -> str:
        command = ["git", "-C", str(root), "-c", "core.quotePath=false", *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    # The oldest commit of a shallow clone has no parent, and would seem to add every file.
    recent = (f"--max-count={RECENT_COMMITS}", "--min-parents=1")
    try:
        log = git("log", *recent, "--format=%x00", "--name-only", "--relative")
        commits = [files.strip().splitlines() for files in log.split("\0")[1:]]
        return History(git("rev-parse", "HEAD").strip(), commits)
    except (OSError, subprocess.CalledProcessError):
        return History(datetime.date.today().isoformat())


def select(texts: Mapping[str, str], history: History) -> Selection:
    """`texts` has the catalogue's YAML and Python files, by their paths."""
    specs = sorted(path for path in texts if path.endswith(".yaml"))
    turn = _number(history.seed) % SLICES
    # By a hash of the path, so that the slices are alike in cost and a new spec shifts none.
    in_slice = [spec for spec in specs if _number(spec) % SLICES == turn]
    by_commit = [
        {user for file in files for user in _users(file, texts) if user.endswith(".yaml")}
        for files in history.commits
    ]
    # Small commits come first, so that an edit to hundreds of specs does not crowd them out.
    touched = dict.fromkeys(
        spec
        for some in sorted(by_commit, key=len)
        for spec in sorted(some, key=lambda spec: _number(history.seed + spec))
    )
    others = [spec for spec in touched if spec not in in_slice]
    return Selection(others[:MOST_TOUCHED], in_slice, others[MOST_TOUCHED:])


def label(spec: str) -> str:
    """Of the suite that holds its tests. `:all` is Bazel's wildcard, so that suite is `:all_`."""
    path = PurePosixPath(spec)
    return f"//{path.parent}:{'all_' if path.stem == 'all' else path.stem}"


def _users(file: str, texts: Mapping[str, str]) -> set[str]:
    """The file, and those beside it that name or import it, directly or not."""
    found, waiting = set(), [file] if file in texts else []
    while waiting:
        found.add(name := waiting.pop())
        path = PurePosixPath(name)
        if path.suffix == ".py":
            stem = re.escape(path.stem)
            uses = re.compile(rf"\b{stem}\.py\b|\b(from|import) {stem}\b")
            beside = (other for other in texts if other.rpartition("/")[0] == str(path.parent))
            waiting += [x for x in beside if x not in found and uses.search(texts[x])]
    return found


def _number(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "big")
