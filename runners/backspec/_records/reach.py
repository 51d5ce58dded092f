"""A reach says which parts of Keras's source, and a plugin's, an observation depends on."""

from __future__ import annotations

import base64
import functools
import zlib
from dataclasses import dataclass

MODULE = "<module>"  # In place of a function's name: the file was imported.
TEXT = "<text>"  # In place of a function's name: any edit to the file may matter.
UNKNOWN = "*"  # In place of a unit: something ran that was not recorded.
# In place of a unit, before a string by which Keras looked something up, as in `'Multiply`.
LOOKED_UP = "'"
OPENED = "@"  # In place of a unit, before the path of a file or folder that no cache's key covers.


@dataclass(frozen=True)
class Watch:
    """What to record in a user's own environment. A folder's path ends with a slash."""

    # The plugin's packages and modules: for each path, what stands for it in a unit.
    plugin: dict[str, str]
    covered: list[str]  # Folders in which it does not matter what is opened.


@dataclass(frozen=True)
class Reach:
    """Each unit is a file's path from `keras/` and a function, as in `src/ops/numpy.py:Sum.call`
    or `../keras_toy/src/rnn.py:gru`."""

    startup: frozenset[str]  # What ran before the spec's process began.
    own: frozenset[str]

    def packed(self) -> str:
        start, compressor = _compressed(self.startup)
        compressor = compressor.copy()
        rest = compressor.compress(b"\0" + _lines(self.own)) + compressor.flush()
        return base64.b64encode(start + rest).decode()

    @classmethod
    def unpacked(cls, packed: str) -> Reach:
        parts = zlib.decompress(base64.b64decode(packed)).decode().split("\0")
        return cls(*(frozenset(part.splitlines()) for part in parts))


@functools.lru_cache(maxsize=1)  # An observer has one startup, which is most of each reach.
def _compressed(startup: frozenset[str]) -> tuple[bytes, zlib._Compress]:
    compressor = zlib.compressobj()
    return compressor.compress(_lines(startup)) + compressor.flush(zlib.Z_SYNC_FLUSH), compressor


def _lines(units: frozenset[str]) -> bytes:
    return "\n".join(sorted(units)).encode()
