"""Lists every fault that could be planted, and shuffles them by seed."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from backspec_tools._catalogue.symbols import Symbol

KINDS = (
    "drop_argument",
    "shift_axis",
    "change_dtype",
    "lose_mask",
    "mishandle_nan",
    "wrong_under_jit",
)
_AXES = ("axis", "axes", "axis1", "axis2", "axisa", "axisb", "axisc")
# These name a thing, or choose among implementations of one result. Dropping one changes nothing.
_INERT = ("name", "unroll", "use_cudnn", "flash_attention")


@dataclass(frozen=True)
class Fault:
    symbol: Symbol
    kind: str
    argument: str = ""

    def __str__(self) -> str:
        return f"{self.symbol.name}: {self.kind} {self.argument}".rstrip()


def shuffled(symbols: Iterable[Symbol], seed: int) -> Iterator[Fault]:
    """The kinds take turns, until each runs out, so that none of them swamps the score."""
    pools: dict[str, list[Fault]] = {kind: [] for kind in KINDS}
    # The families about training get edits to their source instead. Those about moving have
    # tests with faults of their own, and drawing them would change what each seed gives.
    for symbol in (one for one in symbols if not (one.is_about_training or one.is_about_moving)):
        for fault in _faults(symbol):
            pools[fault.kind].append(fault)
    generator = random.Random(seed)
    for pool in pools.values():
        generator.shuffle(pool)
    return filter(None, itertools.chain.from_iterable(itertools.zip_longest(*pools.values())))


def _faults(symbol: Symbol) -> Iterator[Fault]:
    yield from (Fault(symbol, "drop_argument", p) for p in symbol.optional if p not in _INERT)
    yield from (Fault(symbol, "shift_axis", p) for p in symbol.parameters if p in _AXES)
    yield from (
        Fault(symbol, kind) for kind in ("change_dtype", "mishandle_nan", "wrong_under_jit")
    )
    if symbol.mask_aware:
        yield Fault(symbol, "lose_mask")
