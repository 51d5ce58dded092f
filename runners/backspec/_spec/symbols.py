"""Keras's public symbols, with their parameters."""

from __future__ import annotations

import ast
import functools
import json
import os
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from backspec._spec import expressions, keras_api

# Each is also a folder of specs. The last two gather symbols from several of Keras's modules.
TRAINING_FAMILIES = (
    *("optimizers", "callbacks", "initializers", "regularizers", "constraints"),
    *("variables", "training"),
)
# So is each of these. All but the last also have methods of `Model`.
MOVING_FAMILIES = ("quantizers", "saving", "export", "distribution")


@dataclass(frozen=True)
class Symbol:
    names: tuple[str, ...]  # Below `keras`. The first is the usual one.
    parameters: tuple[str, ...]
    optional: tuple[str, ...]
    family: str
    defaults: tuple[tuple[str, Any], ...] = ()  # Those that are a number, a boolean or text.

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def is_about_training(self) -> bool:
        return self.family in TRAINING_FAMILIES

    @property
    def is_about_moving(self) -> bool:
        return self.family in MOVING_FAMILIES

    @property
    def is_method(self) -> bool:
        return self.name.startswith("Model.")

    @property
    def places(self) -> list[str]:
        """Where its spec may be, below the folder of specs and with no suffix."""
        if self.name.startswith(f"{self.family}."):
            return [name.replace(".", "/") for name in self.names if "." in name]
        return [f"{self.family}/{name.rpartition('.')[2]}" for name in self.names]

    @property
    def is_layer(self) -> bool:
        name = self.name.partition(".")[2]
        return self.family == "layers" and name[0].isupper() and not name.startswith("Input")

    def is_subject_of(self, path: str) -> bool:
        """Whether a spec is named after it. `losses/LogCosh.yaml` serves `losses.log_cosh` too."""
        file = loosely(PurePath(os.path.abspath(path)).with_suffix("").as_posix())
        return any(file.endswith(loosely(f"/{place}")) for place in self.places)


@functools.cache
def public_symbols() -> tuple[Symbol, ...]:
    return tuple(
        Symbol(
            tuple(row["names"]),
            tuple(row["parameters"]),
            tuple(row["optional"]),
            row.get("family", row["names"][0].partition(".")[0]),
            tuple(row["defaults"].items()),
        )
        for row in json.loads(keras_api.LISTING.read_text())["symbols"]
    )


@functools.cache
def by_name() -> dict[str, Symbol]:
    return {name: symbol for symbol in public_symbols() for name in symbol.names}


def symbol_at(node: ast.expr) -> Symbol | None:
    return by_name().get(".".join(expressions.attribute_chain(node)).removeprefix("keras."))


def loosely(name: str) -> str:
    return name.replace("_", "").lower()
