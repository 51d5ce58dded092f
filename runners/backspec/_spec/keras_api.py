"""Keras's public names, so that a misspelt one is caught with no Keras at hand.

Left to run, `ops.srot(x)` would raise, and so satisfy a contract that expects an exception.
"""

from __future__ import annotations

import functools
import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

from packaging.version import Version

from backspec._spec.errors import Place, unknown
from backspec._spec.expressions import KERAS_NAMES, Expression

LISTING = Path(__file__).with_name("keras_api.json")


@functools.cache
def _listing() -> Any:
    return json.loads(LISTING.read_text())


def pinned_release() -> str:
    return str(_listing()["keras"])


def symbols(
    expression: Expression, place: Place, shadowed: Collection[str], since: str | None
) -> set[str]:
    """The Keras names that an expression uses, each as a path below `keras`."""
    modules, release = _listing()["modules"], _listing()["keras"]
    # A spec for a release that is newer than the listing may use names that it lacks.
    is_newer = since is not None and Version(since) > Version(release)
    found = set()
    for chain in sorted(expression.chains):
        if chain[0] not in KERAS_NAMES or chain[0] in shadowed:
            continue
        path = "keras"
        for name in chain[1:] if chain[0] == "keras" else chain:
            if path not in modules:
                break
            if name not in modules[path] and not is_newer:
                prefix = "" if path == "keras" else f"{path.removeprefix('keras.')}."
                cause = unknown("name", prefix + name, [prefix + other for other in modules[path]])
                hint = f"(If it is newer than Keras {release}, say so with `since`.)"
                raise place.error(f"{cause} {hint}")
            path = f"{path}.{name}"
        if path not in modules:
            found.add(path.removeprefix("keras."))
    return found
