"""Finds the fixes that came with a test in a clone of Keras, and reads what each one changed."""

from __future__ import annotations

import hashlib
import re
import subprocess
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from backspec_tools._dev.replay import families
from backspec_tools._provision.keras_source import git
from backspec_tools._reach import outline

# Changing either pattern makes figures incomparable.
_FIX = re.compile(
    r"\b(fix(e[sd]|ing)?|bug(s|fix)?|validate|reject|disallow|prevent|avoid|fail (fast|closed))\b"
    r"|^(\W*\w+[]:] *)?(raise|respect|honou?r|ensures?|handle|correct|resolve|save|preserve"
    r"|only|do not|don't|make .* work)\b",
    re.IGNORECASE,
)
_NOT_OF_BEHAVIOUR = re.compile(
    r"^revert|\b(docstrings?|documentation|typos?|flaky)\b"
    r"|\bfix\w* ((?!and |add |with )[^\s,]+ ){0,5}`?test(s|case)?\b",
    re.IGNORECASE,
)
_HELD_OUT_DIGIT = 9  # The tenth.


@dataclass(frozen=True)
class Fix:
    commit: str
    family: str
    # Kept out of any message, as held-out commits must stay unread.
    subject: str = field(repr=False)
    paths: tuple[str, ...] = field(repr=False)

    @property
    def part(self) -> str:
        return "odd" if int(self.commit[_HELD_OUT_DIGIT], 16) % 2 else "even"

    @property
    def is_covered(self) -> bool:
        return self.family in families.COVERED


@dataclass(frozen=True)
class Change:
    """What a fix did, as far as that helps to choose specs."""

    family: str
    # By file below `keras/`, the functions and classes that differ, as in `Dense.build`.
    definitions: dict[str, frozenset[str]] = field(repr=False)
    in_source: str = field(repr=False)  # The subject, and the lines that were added or removed.
    in_tests: str = field(repr=False)
    needs_tensorflow: bool = False  # As the text and lookup layers do, on any backend.


def fixes(clone: Path, revisions: str, since: str | None) -> Iterator[Fix]:
    log = git(
        clone,
        revisions,
        *("log", "--first-parent", "--diff-merges=first-parent", "--min-parents=1", "--numstat"),
        *("--no-renames", "--format=%x00%H %s"),
        *([f"--since={since}T00:00:00Z"] if since else []),
        *("--end-of-options", revisions, "--"),
    )
    for entry in log.decode(errors="replace").split("\0")[1:]:
        head, _, rest = entry.partition("\n")
        commit, _, subject = head.partition(" ")
        counts = re.findall(r"^(\d+)\t(\d+)\t(.*\.py)$", rest, re.MULTILINE)
        lines = {path: int(added) + int(removed) for added, removed, path in counts}
        is_tested = any(map(families.is_test, lines)) and any(map(families.is_source, lines))
        if is_tested and says_fix(subject):
            yield Fix(commit, families.of_change(lines), subject, tuple(lines))


def says_fix(subject: str) -> bool:
    return bool(_FIX.search(subject)) and not _NOT_OF_BEHAVIOUR.search(subject)


def shuffled(found: Iterable[Fix], seed: int) -> list[Fix]:
    """Any start of the list is a random sample, so a sample can grow without being drawn again."""
    return sorted(found, key=lambda fix: hashlib.sha256(f"{seed} {fix.commit}".encode()).digest())


def change_of(clone: Path, fix: Fix) -> Change:
    def edited_lines(paths: Iterable[str]) -> str:
        sides = f"{fix.commit}^", fix.commit
        diff = git(clone, fix.commit, "diff", "--no-color", "-U0", *sides, "--", *paths)
        return "\n".join(re.findall(r"(?m)^[+-](?![+-]{2})(.*)", diff.decode(errors="replace")))

    sources = [x for x in fix.paths if families.is_source(x) and "/openvino/" not in x]
    definitions, needs_tensorflow = {}, False
    for path in sources:
        old, new = (_content(clone, f"{fix.commit}{step}:{path}") for step in ("^", ""))
        definitions[path.removeprefix("keras/")] = _differing(outline.of(old), outline.of(new))
        needs_tensorflow |= "/layers/" in path and b"import tensorflow as tf" in new
    in_source = f"{fix.subject}\n{edited_lines(sources)}"
    in_tests = edited_lines(filter(families.is_test, fix.paths))
    return Change(fix.family, definitions, in_source, in_tests, needs_tensorflow)


def _differing(old: outline.Outline, new: outline.Outline) -> frozenset[str]:
    bodies = {name for name, _ in old.functions.items() ^ new.functions.items()}
    before, after = (
        {(one.digest, one.binds) for one in side.statements if not one.imports}
        for side in (old, new)
    )
    return frozenset(bodies.union(*(binds for _, binds in before ^ after)))


def _content(clone: Path, name: str) -> bytes:
    """Empty for a file that the fix added or removed."""
    return subprocess.run(["git", "-C", clone, "show", name], capture_output=True).stdout
