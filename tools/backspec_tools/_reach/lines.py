"""Moves the line numbers in a reused observation to where those lines are after an edit."""

from __future__ import annotations

import dataclasses
import difflib
import functools
import posixpath
import re

from backspec._records.observation import Observation, Origin, Outcome
from backspec_tools._reach import trees
from backspec_tools._reach.trees import Tree

_PLACE = re.compile(r'(?<=File ")([^"]+)", line (\d+)')


class Lines:
    def __init__(self, old: Tree, new: Tree) -> None:
        # By a file's name in a frame.
        self._changed = {
            posixpath.normpath(f"keras/{file}"): (digest, new[file])
            for file, digest in old.items()
            if new.get(file, digest) != digest
        }

    def moved(self, observation: Observation) -> Observation:
        """The same object, if no line of its has moved."""
        outcomes = self._outcomes(observation.outcomes)
        is_same = outcomes is observation.outcomes
        return observation if is_same else dataclasses.replace(observation, outcomes=outcomes)

    def _outcomes(self, outcomes: tuple[Outcome, ...]) -> tuple[Outcome, ...]:
        moved = tuple(map(self._outcome, outcomes))
        return outcomes if all(a is b for a, b in zip(moved, outcomes, strict=True)) else moved

    def _outcome(self, one: Outcome) -> Outcome:
        steps, others = self._outcomes(one.steps), self._outcomes(one.others)
        origin = one.origin and self._origin(one.origin)
        if steps is one.steps and others is one.others and origin == one.origin:
            return one
        return dataclasses.replace(one, steps=steps, others=others, origin=origin)

    def _origin(self, origin: Origin) -> Origin:
        text = _PLACE.sub(
            lambda x: f'{x[1]}", line {self._line(x[1], int(x[2]))}', origin.traceback
        )
        if frame := origin.frame:
            frame = dataclasses.replace(frame, line=self._line(frame.file, frame.line))
        return dataclasses.replace(origin, frame=frame, traceback=text)

    def _line(self, file: str, line: int) -> int:
        return _moves(*self._changed[file]).get(line, line) if file in self._changed else line


@functools.cache
def _moves(old: str, new: str) -> dict[int, int]:
    before, after = (trees.content(digest).splitlines() for digest in (old, new))
    blocks = difflib.SequenceMatcher(None, before, after).get_matching_blocks()
    return {a + n: b + n for a, b, size in blocks for n in range(1, size + 1)}
