"""Pairs a spec's inputs and outputs with those of an exported file."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterable, Iterator
from typing import Any


class CannotConvert(Exception):
    """Values did not get to the runtime or back. That says nothing of the file."""


@contextlib.contextmanager
def converting(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise CannotConvert(f"cannot convert {what}: {type(error).__name__}: {error}") from error


def feed(names: list[str], inputs: dict[str, Any], by_name: bool) -> dict[str, Any]:
    """By name if the file has the spec's names, and else in order."""
    if set(names) == set(inputs):
        return inputs
    if by_name or len(names) != len(inputs):
        raise ValueError(f"the file's inputs are {names}, and the model's were {list(inputs)}")
    return dict(zip(names, inputs.values(), strict=True))


def require_dtype(name: str, taken: str, given: str) -> None:
    """For the runtimes that accept an input of any dtype."""
    if taken != given:
        raise TypeError(f"the file takes {name} as {taken}, and the model took it as {given}")


def in_order(names: Iterable[str]) -> list[str]:
    """Where a file keeps no order. `args_10` comes after `args_9`."""
    return sorted(names, key=lambda name: re.sub(r"\d+", lambda found: found[0].zfill(9), name))


def outputs_in_order(outputs: dict[str, Any]) -> list[Any]:
    """TensorFlow numbers the items of a list. Any other names are the keys of a dict, which are
    sorted as text, as they are in every other mode."""
    numbered = [f"output_{n}" for n in range(len(outputs))]
    return [outputs[name] for name in (numbered if {*numbered} == {*outputs} else sorted(outputs))]
