"""Makes a spec's tensor sparse or ragged."""

from __future__ import annotations

import dataclasses
import zlib

import numpy as np

from backspec._records.modes import MODES
from backspec._records.plan import CasePlan, Tensor
from backspec._spec.errors import Place
from backspec._spec.model import TensorSpec


def as_written(tensor: Tensor, name: str, spec: TensorSpec, place: Place, seed: int) -> Tensor:
    if not spec.sparse and not spec.ragged:
        return tensor
    if sum([spec.sparse, bool(spec.ragged), tensor.mask is not None]) > 1:
        raise place.error(f"{name}: give only one of `sparse`, `ragged` and `mask`")
    values = tensor.values
    if spec.ragged:
        if values.shape[:2] != (len(spec.ragged), max(spec.ragged)):
            cause = f"{len(spec.ragged)} rows, the longest of {max(spec.ragged)}, do not fit"
            raise (place / "ragged").error(f"{name}: {cause} shape {list(values.shape)}")
        shape = (tensor.shape[0], None, *tensor.shape[2:])
        tensor = dataclasses.replace(tensor, shape=shape, storage="ragged", lengths=(*spec.ragged,))
        kept = tensor.stored
    else:
        if not values.ndim:
            raise (place / "sparse").error(f"{name}: a sparse tensor needs an axis")
        tensor, kept = dataclasses.replace(tensor, storage="sparse"), np.ones(values.shape, bool)
        if spec.values is None:  # Random values have no zeros, so half of them are dropped.
            generator = np.random.Generator(np.random.PCG64(zlib.crc32(name.encode(), seed + 1)))
            kept = generator.random(values.shape).argsort(axis=None).reshape(values.shape) % 2 == 0
    return dataclasses.replace(tensor, values=np.where(kept, values, np.zeros_like(values)))


def refuse_unfit_modes(plan: CasePlan, place: Place) -> None:
    for name, tensor in (plan.inputs | (plan.writing or plan).inputs).items():
        for mode in (MODES[mode] for mode in plan.modes if tensor.storage):
            if mode.exports or mode.needs_batch:
                raise place.error(
                    f"`{mode.name}` takes dense inputs, and {name} is {tensor.storage}"
                )
            is_scipy = (mode.trains or plan.writing) and tensor.storage == "sparse"
            if is_scipy and tensor.values.ndim != 2:
                raise place.error(f"in `{mode.name}`, {name} is a SciPy matrix and needs two axes")
