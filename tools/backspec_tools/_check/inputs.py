"""The tensors that `check` passes."""

from __future__ import annotations

import dataclasses
import itertools
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from backspec._records.observation import LayerFacts
from backspec._records.plan import Tensor
from backspec._spec import dtypes, model, reader, tensors, validation
from backspec._spec.errors import Place, SpecError
from backspec_tools._check.source import BadSubject

_SIZE = r"(?:\d+|None|null|\?)"
_SHAPE = re.compile(rf"\(?({_SIZE}(?:\s*[,x]\s*{_SIZE})*),?\)?(?::(\w+))?", re.ASCII)
_USUAL_INTEGERS = 5


@dataclasses.dataclass(frozen=True)
class Input:
    keyword: str | None
    given: Tensor | None = None
    random: model.TensorSpec | None = None  # Drawn once more is known about the layer.
    name: str = ""  # What the model or its `call` names it.
    vocabulary: int = 0  # Of the Embedding that reads it, where that is known.

    def tensor(
        self, name: str, layer: LayerFacts, sizes: Mapping[int, int] | None = None
    ) -> Tensor:
        """`sizes` are those of unknown axes, by their position. Any other is 2."""
        if self.given:
            return self.given
        spec = self.random
        assert spec
        declared = tuple(spec.shape or ())
        if sizes and spec.mask is None:
            shape = [sizes.get(n) if size is None else size for n, size in enumerate(declared)]
            spec = spec.model_copy(update={"shape": shape})
        is_whole = spec.dtype in dtypes.INTEGERS
        is_padding = (is_whole or spec.dtype == "bool") and not spec.range and len(declared) == 2
        is_padding &= "mask" in (self.keyword or self.name).lower()
        if is_whole and not spec.range:  # Most are indices.
            highest = (self.vocabulary or layer.vocabulary or _USUAL_INTEGERS + 1) - 1
            highest = min(highest, 127) if spec.dtype not in ("int32", "int64") else highest
            spec = spec.model_copy(update={"range": [0, highest]})
        drawn = dataclasses.replace(tensors.make_tensor(name, spec, _place()), shape=declared)
        fill = (0,) * layer.masks_zero if is_whole else layer.mask_values * (drawn.dtype != "bool")
        if is_padding:
            drawn.values[...], fill = 1, (0,)
        if fill and drawn.values.ndim > 1 and drawn.values.size:
            # Chance would hardly ever give a masked step, and then a lost mask would not show.
            drawn.values[-1, (drawn.values.shape[1] + 1) // 2 :] = fill[0]
        return drawn


def distinct_sizes(inputs: Sequence[Input]) -> dict[int, int]:
    """A size for each position at which some input has an unknown one. No other axis has that size.
    Inputs share them, as their batches and sequences must match."""
    shapes = [
        tuple(x.random.shape or ()) if x.random else x.given.shape if x.given else ()
        for x in inputs
    ]
    axes = sorted({n for shape in shapes for n, size in enumerate(shape) if size is None})
    taken = {size for shape in shapes for size in shape}
    # A batch of 2 would not do: batch normalization turns it into 1 and -1, whatever it holds.
    return dict(zip(axes, (size for size in itertools.count(3) if size not in taken), strict=False))


def first_sample(tensor: Tensor) -> Tensor:
    """As a batch of one, if its batch size is unknown."""
    if tensor.shape[:1] != (None,):
        return tensor
    mask = tensor.mask[:1] if tensor.mask is not None and tensor.mask.ndim else tensor.mask
    return dataclasses.replace(tensor, values=tensor.values[:1], mask=mask)


def parse(text: str, flag: str = "--input") -> Input:
    try:
        return _parse(text)
    except BadSubject as error:
        raise BadSubject(str(error).replace("--input", flag)) from None


def _parse(text: str) -> Input:
    keyword, text = re.fullmatch(r"(?:([^\W\d]\w*)=)?\s*(.*?)\s*", text, re.DOTALL).groups()  # type: ignore[union-attr]
    if text.endswith(".npy"):
        try:
            return from_value(keyword, np.load(text, allow_pickle=False))
        except (OSError, ValueError, EOFError) as error:
            raise BadSubject(f"{text}: cannot read it as an array: {error}") from None
    if shape := _SHAPE.fullmatch(text):
        sizes = [int(size) if size.isdecimal() else None for size in re.findall(_SIZE, shape[1])]
        return from_value(keyword, {"shape": sizes, "dtype": shape[2]})
    try:
        return from_value(keyword, reader.parse(text, "--input")[0])
    except SpecError as error:
        raise BadSubject(error) from None


def from_value(keyword: str | None, value: Any) -> Input:
    """An array, a tuple for a shape, or a tensor as a spec writes it."""
    if isinstance(value, np.ndarray):
        # As most backends would narrow them, and TensorFlow would not.
        dtype = {"float64": "float32", "int64": "int32"}.get(value.dtype.name, value.dtype.name)
        dtype = "string" if value.dtype.kind == "U" else dtype
        if dtype not in dtypes.ALL:
            raise BadSubject(f"Keras has no dtype {dtype}")
        values = tensors.rounded(value, dtype, _place(), "the array")
        return Input(keyword, Tensor(values, dtype, values.shape))
    if not isinstance(value, dict):
        value = {"shape": list(value)} if isinstance(value, tuple) else {"values": value}
    try:
        spec = validation.check(model.TensorSpec, value, _place())
        tensor = tensors.make_tensor(keyword or "the input", spec, _place())
    except SpecError as error:
        raise BadSubject(str(error).replace("--input:1:", "--input:")) from None
    return Input(keyword, None, spec) if spec.values is None else Input(keyword, tensor)


def with_other_sizes(tensor: Tensor) -> Tensor:
    """The same, but one longer along each axis whose size is unknown."""
    values, mask = tensor.values, tensor.mask
    for axis, size in enumerate(tensor.shape):
        if size is None and values.shape[axis]:
            longer = np.arange(values.shape[axis] + 1)
            values = values.take(longer, axis, mode="wrap")
            mask = (
                mask.take(longer, axis, mode="wrap")
                if mask is not None and axis < mask.ndim
                else mask
            )
    return dataclasses.replace(tensor, values=values, mask=mask)


def _place() -> Place:
    return Place("--input", {})
