"""Puts an exception into an outcome's words. It needs no Keras, so runtimes use it too."""

from __future__ import annotations

import re

_COLOURS = re.compile(r"\x1b\[[0-9;]*m")


def message(error: BaseException) -> str:
    return _COLOURS.sub("", str(error)).strip()


def classes(error: Exception) -> tuple[str, ...]:
    return tuple(base.__name__ for base in type(error).__mro__[:-1])
