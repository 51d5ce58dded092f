"""`masking`: what a call does with a mask, in one line."""

from __future__ import annotations

import dataclasses

from backspec._records.contract import Clauses, Expectation, Mask
from backspec._records.plan import Tensor
from backspec._spec.cases import Written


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
        expect = dataclasses.replace(expect, every=dataclasses.replace(expect.every, mask=implied))
    if "consumes" not in words:
        return expect
    if "values" not in expect.stated():
        raise place.error("`consumes` needs the expected values, from `reference` or `values`")
    return dataclasses.replace(expect, every=_only_unmasked(expect.every))


def _only_unmasked(clauses: Clauses) -> Clauses:
    return dataclasses.replace(clauses, only_unmasked=True)
