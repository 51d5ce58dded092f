"""The records of the bugs that the catalogue knows, one file for each."""

from __future__ import annotations

import functools
from typing import Annotated, Literal

from pydantic import Field

from backspec._records.backends import SHIPPED
from backspec._spec import catalogue, model, validation

Basis = Literal["backend", "mode", "documentation", "reference", "crash", "invariant"]
Release = Annotated[str, Field(pattern=r"^\d+\.\d+\.\d+$")]
USERS = ("most", "many", "few")


class Trigger(model.Section):
    at: model.Texts  # Each is Keras's file, a colon and a function.
    when: model.Text = "True"
    backends: model.Backends | None = None


class Bug(model.Section):
    """docs/baselines.md explains the keys."""

    title: model.Text
    rule: model.Text = ""
    basis: dict[Basis, model.Text] = Field({})
    because: model.Text
    notes: list[model.Text] = Field([])  # How the cause acts in other places.
    place: list[model.Text] = Field([])  # Each is a file of Keras or a plugin, and a function.
    severity: model.Severity
    silent: bool = False
    hurts: model.Text = ""
    users: Literal["most", "many", "few"] | None = None
    owner: model.Owner
    since: Release | None = None
    held_in: Release | None = None  # The release before `since`, if the bug is a regression.
    issue: model.Urls | None = None
    symbols: list[model.Text] = Field([])
    # With these, `update` knows the bug in a failure that no baseline has.
    fails: model.Checks | None = None
    match: model.Regex | None = None
    backend: model.Backend | None = None  # The one that the script needs, unless any will do.
    script: str = ""
    workaround: model.Text = ""
    trigger: list[Trigger] = Field([])
    twin: dict[str, str] = Field({})  # Edits to the script, after which the trigger is silent.
    also_in: dict[str, model.Text] = Field({})  # Cases that hold although they meet it, and why.

    @property
    def exports(self) -> bool:
        """Then its script needs the toolchain that has the converters."""
        return ".export(" in self.script

    @property
    def is_on_a_plugin(self) -> bool:
        """Then none of Keras's own backends shows it."""
        return self.backend not in (None, *SHIPPED)

    @property
    def plugin(self) -> str | None:
        """The backend whose plugin or framework must change, if it is not one of Keras's."""
        return self.backend if self.is_on_a_plugin and self.owner != "keras" else None

    @property
    def is_in_shared_code(self) -> bool:
        """Whether the whole fix lies in code that every backend runs."""
        own = tuple(f"keras/src/backend/{name}/" for name in SHIPPED)
        return self.owner == "keras" and not any(place.startswith(own) for place in self.place)

    @property
    def history(self) -> str:
        if self.held_in:
            return f"{self.since}, a regression: its case holds on {self.held_in}"
        if self.since in (None, "3.0.0"):
            return self.since or "not known"
        return f"{self.since} or earlier: before that its case cannot run, or fails in another way"

    @property
    def whole_script(self) -> str:
        choice = f'import os\nos.environ["KERAS_BACKEND"] = "{self.backend}"\n'
        return choice * bool(self.backend and self.script) + self.script


@functools.cache
def names() -> frozenset[str]:
    return frozenset(file.stem for file in catalogue.BUGS.glob("*.yaml"))


@functools.cache
def named(name: str) -> Bug:
    file = catalogue.BUGS / f"{name}.yaml"
    return validation.load(Bug, file, catalogue.shown(file))[0]
