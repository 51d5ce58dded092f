"""Puts an exception into an outcome's words. It needs no Keras, so runtimes use it too."""

from __future__ import annotations

import re

_HEAD, _TAIL = 4_000, 1_500  # When loading fails, Keras gives the cause after the whole config.
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")


def message(error: Exception) -> str:
    said = _COLOURS.sub("", str(error)).strip()
    return said if len(said) <= _HEAD + _TAIL else f"{said[:_HEAD]} ... {said[-_TAIL:]}"


def classes(error: Exception) -> tuple[str, ...]:
    return tuple(base.__name__ for base in type(error).__mro__[:-1])
