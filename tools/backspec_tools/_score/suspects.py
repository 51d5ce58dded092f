"""Guesses the function behind a failure that names none, from what each spec ran of the backend."""

from __future__ import annotations

import collections
import posixpath
from collections.abc import Collection, Mapping

from backspec._records.reach import Reach
from backspec._spec import symbols
from backspec_tools._score.sources import Function, Sources

_MOST = 3


class Suspects:
    def __init__(self, reaches: Mapping[str, str], failing: Collection[str], sources: Sources):
        """`reaches` has the packed reach of each spec that has one."""
        self._ran = {spec: _functions(packed, sources) for spec, packed in reaches.items()}
        every = collections.Counter(x for own in self._ran.values() for x in own)
        failed = collections.Counter(x for spec in failing for x in self._ran.get(spec, ()))
        # Among equals, an op is likelier than the code that every layer runs.
        self._guilt = {
            one: (failed[one] / count, f"ops.{one.name}" in symbols.by_name())
            for one, count in every.items()
        }

    def behind(self, specs: Collection[str]) -> list[Function]:
        """What they all ran, and the passing specs ran least. Nothing, unless few stand out."""
        common = set.intersection(*(self._ran.get(spec, set()) for spec in specs))
        most = max(map(self._guilt.__getitem__, common), default=None)
        found = [function for function in common if self._guilt[function] == most]
        return sorted(found, key=lambda one: one.name) if len(found) <= _MOST else []


def _functions(packed: str, sources: Sources) -> set[Function]:
    units = (unit.partition(":") for unit in Reach.unpacked(packed).own)
    found = (Function(name, posixpath.normpath(f"keras/{file}")) for file, _, name in units)
    return {one for one in found if sources.owns(one.file) and sources.line(one)}
