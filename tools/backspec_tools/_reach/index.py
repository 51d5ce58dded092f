"""The reach of the catalogue's plans on the pinned Keras, which a fresh clone starts from."""

from __future__ import annotations

import contextlib
import json
import lzma
from collections.abc import Iterable

from backspec._records.backends import SHIPPED
from backspec._records.observation import Observation
from backspec._records.reach import Reach
from backspec_tools._engine import sources
from backspec_tools._provision import environments
from backspec_tools._provision.layout import DATA
from backspec_tools._reach import comparer

FILE = DATA / "specs" / "reach.json.xz"
_DIGITS = 16  # Of a plan's digest.


class Index:
    def __init__(self, even_if_stale: bool = False) -> None:
        """A stale index proves nothing, and is still a good guess at what a plan runs."""
        self._units: list[str] = []
        self._backends: dict[str, dict[str, list[int]]] = {}
        with contextlib.suppress(OSError, lzma.LZMAError):
            found = json.loads(lzma.decompress(FILE.read_bytes()))
            # Another observer may call other functions.
            if even_if_stale or found["recorded with"] == _recorder():
                self._units, self._backends = found["units"], found["backends"]

    def reach(self, backend: str, plan: str) -> Reach | None:
        own = self._backends.get(backend, {})
        if plan[:_DIGITS] not in own:
            return None
        return Reach(*(frozenset(self._units[n] for n in own[x]) for x in ("", plan[:_DIGITS])))

    def startup(self, backend: str) -> frozenset[str]:
        return frozenset(self._units[n] for n in self._backends[backend][""])


def dumps(observations: Iterable[Observation]) -> bytes:
    """Of those that today's observer made on the pinned Keras. A plan's moving modes come after
    its others, and add what both of their sides ran."""
    found: dict[str, dict[str, frozenset[str]]] = {}
    for one in observations:
        reach = comparer.reach_of(one)
        if reach and "keras-archive" not in one.versions:
            own = found.setdefault(one.backend, {"": reach.startup})
            earlier = own.get(one.plan[:_DIGITS], frozenset())
            own[one.plan[:_DIGITS]] = earlier | reach.own | (reach.startup - own[""])
    units = sorted({unit for own in found.values() for some in own.values() for unit in some})
    numbers = {unit: n for n, unit in enumerate(units)}
    backends = {
        backend: {plan: sorted(numbers[unit] for unit in some) for plan, some in own.items()}
        for backend, own in found.items()
    }
    document = {"recorded with": _recorder(), "units": units, "backends": backends}
    return lzma.compress(json.dumps(document, sort_keys=True, separators=(",", ":")).encode())


def _recorder() -> str:
    locks = [f"{name}-{kind}" for name in SHIPPED for kind in ("cpu", "export")]
    toolchains = [
        environments.environment_digest(x, "linux-64") for x in locks if environments.locked(x)
    ]
    return sources.digest(sources.of("observe"), toolchains)
