"""Puts an exception into an outcome's words. It needs no Keras, so runtimes use it too."""

from __future__ import annotations

import re

_MAX_MESSAGE = 4_000
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")


def message(error: Exception) -> str:
    said = _COLOURS.sub("", str(error)).strip()
    return said if len(said) <= _MAX_MESSAGE else f"{said[:_MAX_MESSAGE]} ..."


def classes(error: Exception) -> tuple[str, ...]:
    return tuple(base.__name__ for base in type(error).__mro__[:-1])
