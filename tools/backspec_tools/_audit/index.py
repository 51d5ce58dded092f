"""Gathers what a watcher needs from the records, as reading them all would take seconds."""

from __future__ import annotations

import collections
import json
from collections.abc import Iterable
from typing import Any

from backspec._records.backends import SHIPPED
from backspec._spec import baselines, bugs, keras_api
from backspec_tools._engine import baseline_files
from backspec_tools._provision import keras_source


def dumps(names: Iterable[str] | None = None) -> str:
    """A line for each bug of Keras's own backends."""
    shown_on = collections.defaultdict(set)
    for table in baselines.tables():
        if table.target.release == keras_api.pinned_release() and table.target.backend in SHIPPED:
            for finding in baseline_files.read(table).values():
                for one in finding.known:
                    shown_on[one.bug].add(table.target.backend)
    lines = []
    for name in sorted(bugs.names() if names is None else names):
        if (bug := bugs.named(name)).is_on_a_plugin:
            continue
        entry: dict[str, Any] = {"since": bug.since or keras_api.pinned_release(), "triggers": []}
        # A trigger says which backends have the bug. In a move, those that show it may be innocent.
        having = {backend for one in bug.trigger for backend in one.backends or SHIPPED}
        entry["backends"] = sorted(having or shown_on[name])
        if bug.trigger:
            entry["triggers"] = [one.model_dump() for one in bug.trigger]
            entry |= bug.model_dump(include={"title", "workaround", "held_in"})
        lines.append(f"{json.dumps(name)}: {json.dumps(entry)}")
    rows = ",\n".join(lines)
    head = f'"releases": {json.dumps(keras_source.releases())}, "backends": {json.dumps(SHIPPED)}'
    return f'{{{head},\n"bugs": {{\n{rows}\n}}}}\n'
