"""The records of the bugs that the catalogue knows, one file for each."""

from __future__ import annotations

import functools

from pydantic import Field

from backspec._spec import catalogue, model, validation


class Bug(model.Section):
    title: model.Text
    because: model.Text
    notes: list[model.Text] = Field([])  # How the cause acts in other places.
    severity: model.Severity
    owner: model.Owner
    issue: model.Urls | None = None
    symbols: list[model.Text] = Field([])
    # With these, `update` knows the bug in a failure that no baseline has.
    fails: model.Checks | None = None
    match: model.Regex | None = None


@functools.cache
def names() -> frozenset[str]:
    return frozenset(file.stem for file in catalogue.BUGS.glob("*.yaml"))


@functools.cache
def named(name: str) -> Bug:
    file = catalogue.BUGS / f"{name}.yaml"
    return validation.load(Bug, file, catalogue.shown(file))[0]
