"""Draws a variation: a case of the spec and a few edits to it."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from backspec._spec.errors import SpecError
from backspec_tools._hunt import calls, structure
from backspec_tools._hunt.origin import Origin, Start
from backspec_tools._hunt.trial import ABOUT_VALUES, Trial
from backspec_tools._hunt.vary import arguments, chains, contents, dtypes, shapes, spelling

Edit = Callable[[Trial, Random, Origin], Trial | None]

# With how often each is drawn. They apply in this order, as the later ones go by the tensors.
_EDITS: dict[Edit, int] = {
    shapes.rank: 10,
    shapes.sizes: 20,
    dtypes.dtypes: 12,
    dtypes.policy: 2,
    contents.swap: 2,
    contents.values: 22,
    contents.masks: 6,
    shapes.unknown_sizes: 7,
    arguments.arguments: 30,
    spelling.spelling: 7,
    spelling.kind_of_tensor: 4,
    chains.chain: 3,
}
_COUNTS = (1, 1, 1, 2, 2, 2, 2, 3, 3, 4)
_TRIES = 30
_SHARE_OF_ARGUMENTS_ALONE = 0.2  # Many bugs need two or three arguments together.
_SHARE_THAT_LOSE_THE_REFERENCE = 0.4  # Of the edits that would. Such a trial can show less.
_MOVES_THE_MASK = re.compile(r"argument:.*(mask|return_|keep|axis)|rank|scalar|chain")


@dataclass(frozen=True)
class Variation:
    origin: Origin
    start: Start
    edits: tuple[tuple[Edit, int], ...]  # Each with the seed of its own choices.
    is_compiled: bool

    def trial(self) -> Trial | None:
        """None if an edit does not apply."""
        trial: Trial | None = self.start.trial
        try:
            for edit, seed in self.edits:
                trial = trial and edit(trial, Random(seed), self.origin)
            return trial and self._finished(trial)
        except SpecError:  # A dtype cannot hold the values.
            return None

    def _finished(self, trial: Trial) -> Trial:
        inputs = structure.kept(trial, self.start.trial, self.origin.structures)
        modes = tuple(mode for mode in trial.modes if mode != "jit" or self.is_compiled)
        is_open = _may_order_ties_freely(replace(trial, inputs=inputs))
        trial = trial.without(*ABOUT_VALUES) if is_open else trial
        is_open |= not trial.has_reference and (
            self.origin.has_open_values or _may_be_random(trial)
        )
        compare = tuple(x for x in trial.compare if not is_open or x in ("shape", "dtype", "mask"))
        if not trial.has_reference:  # Nothing then says how many outputs have that dtype.
            trial = trial.without("dtype")
        settings = dict(trial.settings)
        hides = any(x.mask is not None and not x.mask.all() for x in inputs.values())
        if not hides or ("consumes" in settings.get("masking", ()) and not trial.has_reference):
            settings.pop("masking", None)
        elif "masking" in settings and any(map(_MOVES_THE_MASK.match, trial.labels)):
            settings["masking"] = [word for word in settings["masking"] if word == "consumes"]
        return replace(trial, inputs=inputs, modes=modes, compare=compare, settings=settings)


def draw(origin: Origin, key: str, share_compiled: float = 0) -> tuple[Variation, Trial] | None:
    """The same key gives the same variation."""
    choices = Random(key)
    # A case with a large matrix must not crowd out the others.
    names = [start.contract.name.partition("[")[0] for start in origin.starts]
    weights = [
        (1 + 2 * start.trial.has_reference) * (1 + 2 * bool(start.plan.masked)) / names.count(name)
        for start, name in zip(origin.starts, names, strict=True)
    ]
    (start,) = choices.choices(origin.starts, weights)
    variation = Variation(origin, start, (), choices.random() < share_compiled)
    count, trial = choices.choice(_COUNTS), None
    often = _EDITS | ({contents.masks: 60} if start.plan.masked else {})
    drawn = choices.choices(list(often), list(often.values()), k=_TRIES)
    if choices.random() < _SHARE_OF_ARGUMENTS_ALONE:
        count = choices.randint(2, 4)
        drawn[:0] = [contents.masks] * bool(start.plan.masked) + [arguments.arguments] * 8
    for edit in drawn:
        edits = (*variation.edits, (edit, choices.getrandbits(32)))
        in_order = sorted(edits, key=lambda one: list(_EDITS).index(one[0]))
        longer = replace(variation, edits=tuple(in_order))
        may_lose = choices.random() < _SHARE_THAT_LOSE_THE_REFERENCE
        may_lose |= not (trial or start.trial).has_reference
        if (edited := longer.trial()) and (edited.has_reference or may_lose):
            variation, trial = longer, edited
        if len(variation.edits) == count:
            break
    return (variation, trial) if trial else None


def _may_be_random(trial: Trial) -> bool:
    """A recurrent or attention layer has a seed too, and uses it only in training."""
    return any(
        "seed" in call.symbol.parameters
        and ("dropout" not in call.symbol.parameters or "training" in " ".join(trial.code))
        for call in calls.in_trial(trial)
    )


def _may_order_ties_freely(trial: Trial) -> bool:
    sources = " ".join([*trial.references, *trial.code])
    if "stable" in sources or not ("argsort" in sources or "argpartition" in sources):
        return False
    return any(len(np.unique(x.values)) < x.values.size for x in trial.inputs.values())
