"""Writes values for people to read."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np

from backspec._records.observation import Observation, Outcome, Output
from backspec._records.plan import Shape

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
# Keras, dynamo and autograph put lines such as these before the message that matters.
_PREAMBLE = re.compile(
    r"Exception encountered when calling |Could not automatically infer the output shape"
    r"|in user code:|File \"|Graph execution error|backend="
)
# Dynamo names the cause last, after the operation and all of its arguments.
_FROM_DYNAMO = re.compile(r"with fake tensors: .*: got (\w+)\((['\"]?)(.*?)\2\)$", re.MULTILINE)
_NOT_LOADED = "could not be deserialized"
# Keras names the cause last too, after the config that it could not load.
_FROM_LOADING = re.compile(r"^Exception encountered: (.*)", re.MULTILINE)
_MOST_CHARACTERS = 270


def printable(text: str) -> str:
    """Escapes what would drive a terminal or break XML."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def values(array: np.ndarray, as_float: bool = False) -> str:
    if as_float and array.dtype.kind in "iu":
        array = array.astype(float)
    shown = np.array2string(array, precision=7, threshold=48, edgeitems=3, max_line_width=10**6)
    return re.sub(r"(?<=\[) | (?=\])", "", " ".join(shown.split()))


def shape(sizes: Shape) -> str:
    return str(list(sizes)).replace("None", "null")


def mask(output: Output | None) -> str:
    if output is None:
        return "no mask"
    if output.values is None:
        return f"a mask of shape {shape(output.shape)}"
    return values(output.values)


def versions(observation: Observation) -> str:
    found, shown = observation.versions, ("keras", observation.backend, "gpu", "driver")
    said = [f"{name} {found[name]}" for name in shown if name in found]
    if said and "keras-from" in found:
        said[0] += f" from {found['keras-from']}"
    return ", ".join(said)


def journey(outcome: Outcome) -> str:
    """The writer and the reader of a moving mode, and which of them did what."""
    sides = outcome.journey
    assert sides
    side = "writer" if sides.writer_failed else "reader"
    doing = f", {outcome.raised_while}" * bool(outcome.raised_while)
    return f"from {sides.writer} to {sides.reader}, in the {side}{doing}"


def exception(outcome: Outcome) -> str:
    return shortened(cause_of(outcome))


def cause_of(outcome: Outcome) -> str:
    """The exception's class, and the line of its message that gives the cause."""
    lines = (line.strip() for line in outcome.detail.splitlines())
    first = next((line for line in lines if line and not _PREAMBLE.match(line)), "")
    if inner := _FROM_DYNAMO.search(outcome.detail):
        first = f"{inner[1]}: {inner[3]}"
    if _NOT_LOADED in first and (causes := _FROM_LOADING.findall(outcome.detail)):
        first = causes[-1]
    return f"{outcome.exception[0]}: {first}".removesuffix(": ")


def headline(outcome: Outcome) -> str:
    """For a failure to load, what the message says before its cause."""
    start = outcome.detail.partition("\nException encountered: ")[0]
    return cause_of(replace(outcome, detail=start)) if _NOT_LOADED in start else ""


def shortened(said: str) -> str:
    return f"{said[:_MOST_CHARACTERS]} ..." if len(said) > _MOST_CHARACTERS else said
