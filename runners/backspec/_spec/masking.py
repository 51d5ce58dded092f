"""`masking`: what a call does with a mask, in one line.

For `consumes`, the masked positions get other values. The expected values come from the inputs as
written, so a call that reads one of those positions cannot give them. One other value would not
do: a large one hides behind a minimum, for example.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from backspec._records.contract import Expectation, Mask
from backspec._records.plan import Tensor
from backspec._spec import tensors
from backspec._spec.cases import Written
from backspec._spec.errors import Place

Arrays = dict[str, np.ndarray]
_FAR = 1000
_FAR_IN_HALF = 30  # Its square must fit in float16.


def constrain(expect: Expectation, masking: Written, inputs: dict[str, Tensor]) -> Expectation:
    """Adds what the words imply about the output. A mask that `expect` writes out stands."""
    words, place = masking
    if expect.raises:
        raise place.error("a call that raises has no masking")
    if len(set(words) - {"consumes"}) > 1:
        raise place.error("a call does only one of makes, passes and drops")
    given = [tensor.mask for tensor in inputs.values() if tensor.mask is not None]
    if set(words) != {"makes"} and all(mask.all() for mask in given):
        raise place.error("this needs an input whose mask hides at least one position")
    stated = [c.mask for c in (expect.every, *(expect.outputs or ())) if c.mask is not None]
    has_mask = any(mask.values is not None for mask in stated)
    if "makes" in words and not has_mask:
        raise place.error("say in `expect.mask` which mask it makes")
    if ("drops" in words and has_mask) or ("passes" in words and stated and not has_mask):
        raise place.error("this contradicts `expect.mask`")
    if not stated and {"passes", "drops"} & set(words):
        implied = Mask(given[0] if "passes" in words else None)
        expect = replace(expect, every=replace(expect.every, mask=implied))
    if "consumes" not in words:
        return expect
    if "values" not in expect.stated():
        raise place.error("`consumes` needs the expected values, from `reference` or `values`")
    return replace(expect, every=replace(expect.every, only_unmasked=True))


def shifted(inputs: dict[str, Tensor], place: Place) -> dict[str, Tensor]:
    """The inputs that every mode gets first."""
    return inputs | {
        name: replace(x, values=_fill(name, x, _shifted(name, x, place), place))
        for name, x in _masked(inputs).items()
    }


def further(
    inputs: dict[str, Tensor], place: Place, is_ignored: Callable[[Arrays], bool]
) -> dict[str, Arrays]:
    """`is_ignored` says whether the reference takes such inputs and gives what it gave before."""
    masked = _masked(inputs)

    def filled(kind: str, is_index: bool) -> Arrays:
        extremes = {name: _extremes(name, x, is_index)[kind] for name, x in masked.items()}
        return {name: _fill(name, masked[name], other, place) for name, other in extremes.items()}

    # An integer may be an index, and must then stay in range. The reference tells whether it is.
    has_integers = any(x.values.dtype.kind in "iu" for x in masked.values())
    is_index = has_integers and not is_ignored(filled("very large", is_index=False))
    return {kind: filled(kind, is_index) for kind in ("very large", "very low", "near zero")}


def _masked(inputs: dict[str, Tensor]) -> dict[str, Tensor]:
    return {name: x for name, x in inputs.items() if x.mask is not None and not x.mask.all()}


def _shifted(name: str, tensor: Tensor, place: Place) -> np.ndarray:
    values = tensor.values
    if values.dtype.kind in "fc":
        finite = np.nan_to_num(values, posinf=0, neginf=0)
        return np.asarray(finite * 2 + tensors.generator(name).uniform(3, 6, values.shape))
    if values.dtype.kind == "b":
        return ~values
    # Another of the input's own values, so that an index stays in range.
    pool, positions = np.unique(values, return_inverse=True)
    if len(pool) < 2:
        raise place.error(f"`consumes` needs {name} to hold two different values")
    return np.asarray(pool[(positions.reshape(values.shape) + 1) % len(pool)])


def _extremes(name: str, tensor: Tensor, is_index: bool) -> Arrays:
    values, generator = tensor.values, tensors.generator(name)
    high: np.ndarray
    if values.dtype.kind in "fc":
        sizes = abs(values[np.isfinite(values) & (values != 0)]).astype(float)
        spread = generator.uniform(1, 2, values.shape)
        far = _FAR_IN_HALF if tensor.dtype == "float16" or "float8" in tensor.dtype else _FAR
        high = spread * far * sizes.max(initial=1)
        low, small = -high, spread * sizes.min(initial=1) / _FAR
        small = small * generator.choice([-1, 1], values.shape)
    elif values.dtype.kind in "iu":
        limits, lowest, highest = np.iinfo(values.dtype), int(values.min()), int(values.max())
        if not is_index:
            lowest, highest = max(lowest - _FAR, limits.min), min(highest + _FAR, limits.max)
        high, low, small = (np.array(x, values.dtype) for x in (highest, min(lowest, 0), 0))
    else:
        pool = np.array([False, True]) if values.dtype.kind == "b" else np.unique(values)
        high, low, small = pool[-1], pool[0], pool[len(pool) // 2]
    return {"very large": high, "very low": low, "near zero": small}


def _fill(name: str, tensor: Tensor, other: np.ndarray, place: Place) -> np.ndarray:
    assert tensor.mask is not None
    kept = tensor.mask.reshape(tensor.mask.shape + (1,) * (tensor.values.ndim - tensor.mask.ndim))
    return tensors.rounded(np.where(kept, tensor.values, other), tensor.dtype, place, name)
