"""Says where two arrays differ, and by how much."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Element:
    index: tuple[int, ...]
    left: str
    right: str
    # Infinite if only one side is finite, and None for text. `relative` is to the left side.
    error: float | None
    relative: float | None

    def __str__(self) -> str:
        said = f"{list(self.index)}: {self.left} against {self.right}"
        if self.error is None or not math.isfinite(self.error):
            return said
        has_scale = self.relative is not None and math.isfinite(self.relative)
        return f"{said}, off by {self.error:.3g}" + (
            f" (relative {self.relative:.3g})" if has_scale else ""
        )


@dataclass(frozen=True)
class Gap:
    count: int
    size: int
    first: Element
    worst: Element


def errors(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The distance at each position. Text is 0 or 1 apart, and NaN is infinitely far off."""
    kinds = {left.dtype.kind, right.dtype.kind}
    if "U" in kinds:
        return np.asarray(left.astype(str) != right.astype(str), float)
    if kinds <= set("biu"):  # As Python numbers, which neither wrap nor round.
        return np.asarray(abs(left.astype(object) - right.astype(object)), float)
    wide = np.complex128 if "c" in kinds else np.float64
    with np.errstate(all="ignore"):
        left, right = left.astype(wide), right.astype(wide)
        distance = np.nan_to_num(abs(left - right), nan=np.inf, posinf=np.inf)
        return np.where((left == right) | (np.isnan(left) & np.isnan(right)), 0.0, distance)


def measure(left: np.ndarray, right: np.ndarray, wrong: np.ndarray) -> Gap:
    """`wrong` marks the positions that differ, of which there is at least one."""
    distance = errors(left, right)

    def element(position: np.intp) -> Element:
        at = tuple(map(int, np.unravel_index(position, wrong.shape)))
        if "U" in (left.dtype.kind, right.dtype.kind):
            return Element(at, repr(left[at].item()), repr(right[at].item()), None, None)
        error, scale = float(distance[at]), float(abs(left[at].item()))
        relative = error / scale if 0 < scale < math.inf else math.inf
        return Element(at, str(left[at]), str(right[at]), error, relative)

    worst = np.argmax(np.where(wrong, distance, -1))
    return Gap(int(wrong.sum()), wrong.size, element(np.argmax(wrong)), element(worst))


def describe(gap: Gap) -> list[str]:
    if gap.first == gap.worst:
        return [f"{'at' if gap.count == 1 else 'first and worst at'} {gap.first}"]
    return [f"first at {gap.first}", f"worst at {gap.worst}"]
