"""Says who differs in one case and mode.

The diff looks only at outputs and masks, and skips what a spec leaves open. The page also shows
gradients, variables, changed inputs and random draws, so its headline needs a closer look.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from backspec._judge import compare, messages, pairs, tolerances
from backspec._judge.diff import Comparison
from backspec._judge.verdict import Verdict
from backspec_tools._report import arrays
from backspec_tools._report.arrays import Array, Attempt, Item

# `open`: unequal, in something that is not compared. `allowed`: further apart than the tolerance,
# and yet each is close enough to what the contract wants of it.
_Relation = Literal["same", "open", "allowed", "differs"]
_Pairs = dict[tuple[int, int], _Relation]  # By the positions of two sides.
# The sides that stand out, the others, and whether it could as well be the other way round.
_Split = tuple[tuple[int, ...], tuple[int, ...], bool]
_MAX_LISTED = 4


@dataclass(frozen=True)
class Headline:
    sentences: list[str]
    differing: set[int]  # The positions of the sides that stand out.


def headline(
    sides: Sequence[Verdict], attempts: Sequence[Attempt], shown: Sequence[Array], diff: Comparison
) -> Headline:
    def names(positions: Iterable[int]) -> str:
        return _listed([sides[n].target for n in positions])

    splits, unequal = _compare_all(sides, attempts, shown)
    sentences, differing = [], set[int]()
    for (odd, usual, is_tie), subjects in splits.items():
        verb = "differ" if len(odd) > 1 else "differs"
        sentences.append(f"{names(odd)} {verb} from {names(usual)} in {_some_of(subjects)}.")
        differing |= {*odd, *usual} if is_tie else {*odd}

    taking_part = [n for n, side in enumerate(sides) if side.outcome.ending != "unsupported"]
    with_result = [n for n in taking_part if _has_result(sides[n])]
    breaking = [n for n in with_result if sides[n].breaks_contract]
    if breaking:
        is_all = breaking == with_result
        verb = "break" if len(breaking) > 1 else "breaks"
        sentences.append(f"{'' if is_all else 'Only '}{names(breaking)} {verb} the contract.")
        differing |= set() if is_all else set(breaking)
    if lost := [n for n in taking_part if n not in with_result]:
        sentences.append(f"There is no result from {names(lost)}.")

    if diff.status == "stale" or (diff.status in ("differs", "explained") and not splits):
        sentences.append(f"The diff finds that {messages.cause(diff)}.")
        differing = differing or set(with_result)
    elif diff.status == "explained" and not breaking:
        sentences.append("The spec has an entry for this.")
    if unread := [name for side in sides for part in side.parts for name in pairs.unread(part)]:
        sentences.append(f"Too large to compare, or unreadable: {_some_of(unread)}.")
    if unequal["open"]:
        sentences.append(f"Not compared, and not equal: {_some_of(unequal['open'])}.")
    if unequal["allowed"]:
        sentences.append(f"Apart, but as the contract allows: {_some_of(unequal['allowed'])}.")

    if len(with_result) < 2:
        sentences.append("There is nothing to compare, as fewer than two backends have a result.")
    elif not sentences:
        last = [x for parts in attempts[-1].runs.values() for x in parts if x]
        have_raised = last and all(part.outcome.ending == "raised" for part in last)
        sentences.append(f"{names(with_result)} {'each raise' if have_raised else 'agree'}.")
    return Headline(sentences, differing)


def _compare_all(
    sides: Sequence[Verdict], attempts: Sequence[Attempt], shown: Sequence[Array]
) -> tuple[dict[_Split, list[str]], dict[_Relation, list[str]]]:
    """What each split of the sides is about, and what is unequal without being a difference."""
    splits: dict[_Split, list[str]] = {}
    unequal: dict[_Relation, list[str]] = {"open": [], "allowed": []}
    for subject, relations in itertools.chain(*map(_of_endings, attempts), *map(_of_array, shown)):
        if "differs" in relations.values():
            splits.setdefault(_split(sides, relations), []).append(subject)
        else:
            for relation in unequal.keys() & relations.values():
                unequal[relation].append(subject)
    return splits, unequal


def _of_endings(attempt: Attempt) -> Iterator[tuple[str, _Pairs]]:
    for run, parts in attempt.runs.items():
        endings = {n: part.outcome.ending for n, part in enumerate(parts) if part}
        both = itertools.combinations(endings, 2)
        yield (
            attempt.raising(run),
            {(a, b): "same" if endings[a] == endings[b] else "differs" for a, b in both},
        )


def _of_array(array: Array) -> Iterator[tuple[str, _Pairs]]:
    items = {n: item for n, item in enumerate(array.items) if item and item.has_returned}
    # Every pair: two sides may each be close to a third, and not to each other.
    both = list(itertools.combinations(items, 2))
    for aspect in (*arrays.ASPECTS, "storage"):
        relations = {(a, b): _relate(aspect, items[a], items[b], array) for a, b in both}
        is_missing = not all(item.got for item in items.values())
        is_whole = aspect == "values" or (aspect == "shape" and is_missing)
        yield array.label if is_whole else f"the {aspect} of {array.label}", relations


def _relate(aspect: str, a: Item, b: Item, array: Array) -> _Relation:
    is_stated = any(getattr(x.wanted, aspect) is not None or x.wanted.is_absent for x in (a, b))
    unequal: _Relation = "differs" if is_stated or aspect in array.compared else "open"
    if a.got is None or b.got is None:
        if aspect != "shape" or a.got is b.got:
            return "same"
        return "differs" if array.kind == "output" else unequal
    if aspect != "values":
        return "same" if getattr(a.got, aspect) == getattr(b.got, aspect) else unequal
    x, y = a.got.values, b.got.values
    if x is None or y is None:
        return "same" if x is y else unequal
    if x.shape != y.shape:
        return "same" if a.got.shape != b.got.shape else unequal  # The shape has said it.
    if x.dtype == y.dtype and x.tobytes() == y.tobytes():
        return "same"
    apart = _apart(a, b)
    if not apart.any():
        return "same"
    if all(_is_hidden(apart, item.wanted.where) for item in (a, b)):
        return "open"
    want_the_same = a.wanted.values is b.wanted.values
    return "allowed" if want_the_same and _holds(a) and _holds(b) else unequal


def _is_hidden(apart: np.ndarray, counted: np.ndarray | None) -> bool:
    return counted is not None and counted.shape == apart.shape and not (apart & counted).any()


def _apart(a: Item, b: Item) -> np.ndarray:
    """By the tolerance of either side, at every position."""
    assert a.got
    assert b.got
    precision = tolerances.loosest(a.got.dtype, b.got.dtype)
    one, other = (
        compare.mismatches(
            replace(own, values=base.values, where=None, precision=own.precision or precision), got
        )
        for own, base, got in ((a.wanted, a.got, b.got), (b.wanted, b.got, a.got))
    )
    return np.asarray(one | other)


def _holds(item: Item) -> bool:
    assert item.got
    fits = item.wanted.values is not None and item.wanted.values.shape == item.got.shape
    return fits and not compare.mismatches(item.wanted, item.got).any()


def _split(sides: Sequence[Verdict], relations: _Pairs) -> _Split:
    """The usual sides are the largest group that is alike, and one with no bug if there is any."""
    groups: list[list[int]] = []
    for n in sorted({n for pair in relations for n in pair}):
        alike = (x for x in groups if all(relations[member, n] != "differs" for member in x))
        if group := next(alike, None):
            group.append(n)
        else:
            groups.append([n])

    def weight(group: list[int]) -> tuple[bool, int]:
        is_sound = (not sides[n].breaks_contract and not sides[n].has_known_bug for n in group)
        return any(is_sound), len(group)

    usual, *others = sorted(groups, key=weight, reverse=True)
    odd = sorted(n for group in others for n in group)
    return tuple(odd), tuple(usual), weight(usual) == weight(others[0])


def _has_result(side: Verdict) -> bool:
    return all(part.outcome.ending in ("returned", "raised") for part in side.parts)


def _some_of(subjects: list[str]) -> str:
    subjects = list(dict.fromkeys(subjects))
    rest = len(subjects) - _MAX_LISTED
    return _listed([*subjects[:_MAX_LISTED], f"{rest} more"] if rest > 1 else subjects)


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))
