"""Reads the laws' files. docs/laws.md explains each key."""

from __future__ import annotations

import functools
import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from backspec._records.contract import BESIDE_OUTPUTS, OF_OUTPUTS, PLAIN_NAMES
from backspec._spec import arguments, catalogue, companion, model, validation
from backspec._spec.errors import Place
from backspec._spec.model import Section, Text

FUNCTIONS = ("ops", "activations")
CLASSES = (
    *("layers", "losses", "metrics", "optimizers"),
    *("initializers", "regularizers", "constraints"),
)
TRAINING = "training"  # Any case that has `compile`.
_NAMES = PLAIN_NAMES | {"axes_in": arguments.axes_in, "from_other_end": arguments.from_other_end}
_HOLE = re.compile(r"\$\{([^{}]*)\}")


class InputChange(Section):
    values: Text | None = None
    mask: Text | None = None
    dtype: Text | None = None
    shape: Text | None = None


class Change(Section):
    inputs: dict[Text, InputChange] = Field(default={})
    arguments: dict[Text, Text] = Field(default={})
    tensors: dict[Text, Text] = Field(default={})
    subject: Text | None = None
    call: Text | None = None
    config: dict[Text, Text] = Field(default={})


class Written(Section):
    title: Text
    for_: list[Literal[*FUNCTIONS, *CLASSES, TRAINING]] = Field(alias="for")  # type: ignore[valid-type]
    when: model.Texts = Field(default=[])
    most: Annotated[int, Field(ge=1)] = 1
    define: dict[model.Name, Text] = Field(default={})
    each: dict[model.Name, Text] = Field(default={})
    python: Text | None = None
    change: Change = Field(default_factory=Change)
    keeps: list[model.Aspect] = Field(default=[*OF_OUTPUTS, *BESIDE_OUTPUTS])
    values: Text | None = None
    expect: model.Expect = Field(default_factory=model.Expect)
    across: Literal["modes"] | None = None
    compare: list[model.Aspect] = Field(default=[])
    except_: list[model.Except] = Field(default=[], alias="except")
    modes: model.Modes
    backends: model.Backends | None = None


@dataclass(frozen=True)
class Law:
    name: str
    text: Written
    place: Place
    python: companion.Companion


@functools.cache
def every() -> dict[str, Law]:
    found = {}
    for file in sorted(catalogue.LAWS.glob("*.yaml")):
        text, root = validation.load(Written, file, catalogue.shown(file))
        python = companion.read(text.python, file, root / "python")
        found[file.stem] = Law(file.stem, text, root, python)
    return found


def evaluate(expression: str, facts: dict[str, Any]) -> Any:
    return eval(_compiled(expression), _NAMES | facts)


def filled(template: str, facts: dict[str, Any]) -> str:
    """With each `${EXPRESSION}` replaced by its value."""
    return _HOLE.sub(lambda hole: str(evaluate(hole[1], facts)), template)


def named(mapping: dict[str, Any], facts: dict[str, Any]) -> dict[str, Any]:
    """A key is a name, or `${EXPRESSION}` for a list of names."""
    found: dict[str, Any] = {}
    for key, value in mapping.items():
        hole = _HOLE.fullmatch(key)
        found |= dict.fromkeys(evaluate(hole[1], facts) if hole else [key], value)
    return found


@functools.cache
def _compiled(expression: str) -> Any:
    return compile(f"({expression}\n)", "<law>", "eval")
