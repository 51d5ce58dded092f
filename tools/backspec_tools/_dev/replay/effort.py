"""Chooses the backends for a fix, and as many of its cases as the effort allows on each."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence

from backspec._records import routes
from backspec._records.backends import BACKENDS
from backspec._records.modes import MODES
from backspec._records.plan import CasePlan
from backspec_tools._dev.replay.candidates import Candidate
from backspec_tools._dev.replay.history import Change
from backspec_tools._engine.specs import Spec

Run = tuple[str, str, str]  # A spec's path, a case and a mode.

# Guesses at the CPU-seconds of one call, uncompiled and compiled. A clock would make the choice
# depend on the machine. The backend that is cheapest to import comes first.
_SECONDS = {
    "numpy": (0.004, 0),
    "jax": (0.03, 0.08),
    "tensorflow": (0.008, 0.08),
    "torch": (0.005, 0.4),
}
_COST_OF_A_LAYER = 3
_SECONDS_TO_TRAIN = 0.2
_MENTIONS = {"jax": r"\bjax\b", "tensorflow": r"\b(tf|tensorflow)\b", "torch": r"torch"}
_NEEDS_TRAINING = ("optimizers", "callbacks", "training", "distribution")
_MOVES_MODELS = ("saving", "export", "quantizers")
_OTHER_MOVES = (("numpy", "to_next"), ("jax", "from_3.5"))
_SECONDS_TO_MOVE = 0.05
_REPEAT_OTHERS = ("predict", "train")  # They seldom show more than `eager` and `train_eager`.


def backends(change: Change, is_quick: bool = False) -> list[str]:
    folders = [re.match(r"src/backend/(\w+)/", file) for file in change.definitions]
    own = {found[1] if found else "" for found in folders}
    if own - _SECONDS.keys():  # Shared code changed.
        own |= {"jax"} if change.family in _NEEDS_TRAINING else {"numpy", "jax"}
        own |= {x for x, word in _MENTIONS.items() if re.search(word, change.in_source, re.I)}
        own |= _SECONDS.keys() if is_quick else set()  # Its cases are spread over them.
        own |= {"tensorflow"} if change.needs_tensorflow or change.family == "export" else set()
    return [name for name in _SECONDS if name in own]


def has_own_change(change: Change, backend: str) -> bool:
    return any(file.startswith(f"src/backend/{backend}/") for file in change.definitions)


def batches(
    ranked: Sequence[Candidate],
    backend: str,
    allowed: float,
    done: Collection[Run],
    family: str = "",
    is_quick: bool = False,
) -> Iterator[Spec]:
    """Half of the effort goes to the cheap modes, and then half to the others."""
    can_compile = bool(BACKENDS[backend].compiler)
    tiers: dict[str, set[tuple[str, str]]] = {}
    for is_dear in (False, True):
        chosen: dict[str, tuple[Spec, set[tuple[str, str]]]] = {}
        left = allowed / 2
        for one in ranked:
            path = one.spec.contract.path
            if is_quick and path not in tiers:
                tiers[path] = one.spec.in_quick_tier(backend).runs
            for mode in one.case.modes:
                if is_quick and (one.case.name, mode) not in tiers[path]:
                    continue
                compiled = MODES[mode].compiled
                fits = (compiled or mode in _REPEAT_OTHERS) == is_dear and can_compile >= compiled
                if (
                    fits
                    and _is_worth_a_partner(mode, backend, family)
                    and (path, one.case.name, mode) not in done
                ):
                    chosen.setdefault(path, (one.spec, set()))[1].add((one.case.name, mode))
                    left -= seconds(one.case, mode, backend)
            if left <= 0:
                break
        yield from (spec.only(runs) for spec, runs in chosen.values())


def _is_worth_a_partner(name: str, backend: str, family: str) -> bool:
    """The other side of a move must import Keras too, before the fix and after it."""
    move = MODES[name].move
    if not move or family not in _MOVES_MODELS:
        return not move
    if move.format:
        return family == "export" and backend in routes.FORMATS[move.format].converters
    return move.partner == backend or (backend, name) in _OTHER_MOVES


def seconds(case: CasePlan, name: str, backend: str) -> float:
    mode = MODES[name]
    call = _SECONDS["numpy" if mode.symbolic else backend][mode.compiled] * len(mode.runs)
    call *= _COST_OF_A_LAYER if case.layers else 1
    return (
        call * len(case.calls)
        + _SECONDS_TO_TRAIN * mode.trains
        + _SECONDS_TO_MOVE * bool(mode.move)
    )
