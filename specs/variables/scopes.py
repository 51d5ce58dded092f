"""The `with` statement as a function, and layers that show which scope they run in."""

import contextlib
from collections.abc import Callable
from typing import Any

import keras
from keras import ops


def inside(scope: Any, function: Callable[[Any], Any]) -> Any:
    with scope as entered:
        return function(entered)


def fail_inside(scope: Any) -> None:
    with contextlib.suppress(ZeroDivisionError), scope:
        raise ZeroDivisionError


class Penalised(keras.Layer):
    """Adds the sum of its input as a loss."""

    def call(self, x: Any) -> Any:
        self.add_loss(ops.sum(x))
        return x


def is_symbolic() -> bool:
    # Backends read this flag. It has no public name.
    from keras.src.backend.common.symbolic_scope import in_symbolic_scope

    return in_symbolic_scope()


class Widens(keras.Layer):
    """Its output has two columns in a SymbolicScope, and one outside."""

    def call(self, x: Any) -> Any:
        return x[:, : 2 if is_symbolic() else 1]
