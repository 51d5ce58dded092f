"""Puts an op or a layer before or after the call, and its definition around the reference."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from backspec_tools._hunt.origin import Origin
from backspec_tools._hunt.trial import Layer, Trial, substituted

# Each gives the same values in another layout of memory, or from another kind of op.
_BEFORE = (
    "ops.flip(ops.flip({0}, -1), -1)",
    "ops.transpose(ops.transpose({0}) + ops.zeros_like(ops.transpose({0})))",
    "ops.stack([{0}, {0}], -1)[..., 1]",
    "ops.concatenate([{0}[..., :1], {0}[..., 1:]], -1)",
    "ops.where({0} == {0}, {0}, {0})",
)
# The call, NumPy's definition, and the layer that the call needs. These trust the result's shape
# and dtype, and are so plain that what goes wrong is the fault of the call that feeds them.
_AFTER = (
    ("ops.transpose({0})", "np.transpose({0})", ""),
    ("ops.reshape({0}, (-1,))", "np.reshape({0}, -1)", ""),
    ("ops.expand_dims({0}, -1)", "np.expand_dims({0}, -1)", ""),
    ("ops.stack([{0}] * 2)", "np.stack([{0}] * 2)", ""),
    ("ops.flip({0}, -1)", "np.flip({0}, -1)", ""),
    ("after({0})", "({0})", "layers.Identity()"),
    ("after({0})", "np.reshape({0}, (len({0}), -1))", "layers.Flatten()"),
    ("after({0})", "({0}) * 2.0 + 1", "layers.Rescaling(2, 1)"),
)


def chain(trial: Trial, draw: Random, origin: Origin) -> Trial | None:
    plain = [x for x in trial.inputs.values() if x.shape and x.values.size and x.mask is None]
    if len(trial.steps) > 1 or not 0 < len(plain) == len(trial.inputs) or "chain" in trial.labels:
        return None
    if not (names := [name for name, x in trial.inputs.items() if x.dtype == "float32"]):
        return None
    name, (step,), layers = draw.choice(names), trial.steps, trial.layers
    reference, way = step.expect.get("reference"), draw.choice(("before", "after", "twice"))
    if way == "before" or not trial.has_one_output:
        call = substituted(step.call, name, draw.choice(_BEFORE).format(name))
        return trial.noting("chain", steps=(replace(step, call=call),))
    if way == "twice" and reference and len(trial.inputs) == 1 and not trial.define:
        call, reference = (substituted(source, name, source) for source in (step.call, reference))
    else:
        after, definition, make = draw.choice(_AFTER)
        call, reference = after.format(step.call), reference and definition.format(f"({reference})")
        layers = layers | {"after": Layer(make)} if make else layers
    expect = {"tolerance": step.expect.get("tolerance"), "reference": reference}
    step = replace(step, call=call, expect={key: x for key, x in expect.items() if x})
    return trial.noting("chain", steps=(step,), layers=layers)
