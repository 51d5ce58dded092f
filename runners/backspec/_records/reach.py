"""A reach says which parts of Keras's source an observation depends on."""

from __future__ import annotations

import base64
import zlib
from dataclasses import dataclass

MODULE = "<module>"  # In place of a function's name: the file was imported.
UNKNOWN = "*"  # In place of a unit: something ran that was not recorded.
# In place of a unit, before a string by which Keras looked something up, as in `'Multiply`.
LOOKED_UP = "'"


@dataclass(frozen=True)
class Reach:
    """Each unit is a file below `keras/` and a function, as in `src/ops/numpy.py:Sum.call`."""

    startup: frozenset[str]  # What ran before the spec's process began.
    own: frozenset[str]

    def packed(self) -> str:
        text = "\0".join("\n".join(sorted(units)) for units in (self.startup, self.own))
        return base64.b64encode(zlib.compress(text.encode())).decode()

    @classmethod
    def unpacked(cls, packed: str) -> Reach:
        parts = zlib.decompress(base64.b64decode(packed)).decode().split("\0")
        return cls(*(frozenset(part.splitlines()) for part in parts))
