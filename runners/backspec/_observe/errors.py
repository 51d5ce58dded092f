"""Tells what the step under test raised from everything else that can go wrong."""

from __future__ import annotations

import contextlib
import traceback
from collections.abc import Iterator

from backspec._observe import tensors


class Raised(Exception):
    """Only `under_test` makes one, and only this can become the outcome `raised`."""

    def __init__(self, error: Exception, doing: str, expression: str) -> None:
        self.error, self.doing, self.expression = error, doing, expression


class SetupError(Exception):
    """Says which part of setting up or reading back went wrong."""


@contextlib.contextmanager
def under_test(doing: str = "", expression: str = "") -> Iterator[None]:
    """Surrounds the spec's own code. With `doing`, it surrounds something else that a mode tests,
    whose exception fails the case and can never be the one that a spec expects. `expression`
    is given where the spec's code is not the call."""
    try:
        yield
    except Exception as error:
        # Some converting has to happen inside a compiled function, and so inside this block.
        frames = traceback.walk_tb(error.__traceback__)
        if any(frame.f_globals is vars(tensors) for frame, _ in frames):
            raise
        raise Raised(error, doing, expression) from error


@contextlib.contextmanager
def setting_up(doing: str) -> Iterator[None]:
    """Only improves the message: outside `under_test`, any exception is a failure to set up."""
    try:
        yield
    except SetupError:
        raise
    except Exception as error:
        raise SetupError(f"cannot {doing}: {type(error).__name__}: {error}") from error
