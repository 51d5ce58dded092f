"""The quick tier: the runs of each spec that `--quick` makes on each backend.

A line of its file has a spec's key, a mask for each backend and, for people, the spec's name. A
mask has a bit for each run, in the contract's order. A spec with no line is in the tier whole.
"""

from __future__ import annotations

import functools
import hashlib
import re
from collections.abc import Collection, Mapping

from backspec._records.backends import SHIPPED
from backspec._records.contract import CaseContract, Contract
from backspec._records.modes import MODES
from backspec._spec import catalogue
from backspec._spec.errors import SpecError

FILE = catalogue.KERAS / "quick.txt"
HEADER = f"# `tools/generate --quick` writes this. Key, {', '.join(SHIPPED)}, spec."
_LINE = re.compile(rf"(\w+)((?: [0-9a-f]+){{{len(SHIPPED)}}}) .+")
Run = tuple[str, str]  # A case and a mode.


def left_out(contract: Contract) -> dict[str, tuple[Run, ...]]:
    """Of a whole spec, by backend. It is empty for one that is new, or whose runs have changed."""
    masks = _masks(FILE.stat().st_mtime_ns).get(_key(contract))
    runs = list(enumerate(_runs(contract)))
    return {
        backend: tuple(run for n, run in runs if not mask >> n & 1)
        for backend, mask in (zip(SHIPPED, masks, strict=True) if masks else ())
    }


def line(contract: Contract, name: str, chosen: Mapping[str, Collection[Run]]) -> str:
    runs = list(enumerate(_runs(contract)))
    masks = (sum(1 << n for n, run in runs if run in chosen.get(x, ())) for x in SHIPPED)
    return " ".join([_key(contract), *(f"{mask:x}" for mask in masks), name])


def with_companions(case: CaseContract, mode: str, backend: str) -> list[tuple[str, str]]:
    """The backends and modes of the case that must run if this one does. Under Bazel, backends
    share the writer of a move."""
    is_shared = case.across == "backends" or MODES[mode].move
    modes = dict.fromkeys([mode, *["eager"] * (case.across == "modes")])
    return [(name, one) for name in (SHIPPED if is_shared else [backend]) for one in modes]


def _runs(contract: Contract) -> list[Run]:
    return [(case.name, mode) for case in contract.cases for mode in case.modes]


def _key(contract: Contract) -> str:
    cases = [(case.name, case.call, case.modes, case.across) for case in contract.cases]
    return hashlib.sha256(ascii((contract.name, cases)).encode()).hexdigest()[:12]


@functools.cache
def _masks(state: int) -> dict[str, list[int]]:
    """`state` is there for the cache's key."""
    found = {}
    for number, text in enumerate(FILE.read_text("utf-8", "replace").splitlines()[1:], 2):
        if not (parts := _LINE.fullmatch(text)):
            cause = "this line is damaged; `tools/generate --quick` writes the file again"
            raise SpecError(f"{catalogue.shown(FILE)}:{number}: {cause}")
        found[parts[1]] = [int(mask, 16) for mask in parts[2].split()]
    return found
