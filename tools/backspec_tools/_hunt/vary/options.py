"""Other values for an argument: from the spec's cases, by its name, or near the one it has."""

from __future__ import annotations

import math
import re
from random import Random
from typing import Any

from backspec_tools._hunt import calls
from backspec_tools._hunt.origin import Origin
from backspec_tools._hunt.trial import Trial

# What Keras documents for arguments that many symbols have, where a default does not suggest it.
_BY_NAME: dict[str, list[Any]] = {
    "data_format": ["channels_first", "channels_last"],
    "padding": ["same", "valid"],
    "activation": ["relu", "tanh", "sigmoid"],
    "reduction": ["sum", "mean", "none", "sum_over_batch_size", "mean_with_sample_weight"],
    "fill_mode": ["constant", "nearest", "wrap", "reflect"],
    "interpolation": ["nearest", "bilinear"],
    "dtype": ["float32", "float16", "int32"],
    "strides": [1, 2, 3],
    "output_padding": [0, 1],
    "weight_decay": [0.1, 0.5],
    "clipnorm": [0.01, 0.5, 100.0],
    "clipvalue": [0.01, 0.5, 100.0],
    "global_clipnorm": [0.01, 0.5, 100.0],
    "loss_scale_factor": [0.5, 8.0],
    "ema_overwrite_frequency": [1, 2, 3],
    "gradient_accumulation_steps": [2, 3, 4],
    "ignore_class": [0, 1, -1],
    "class_id": [0, 1],
    "top_k": [1, 2],
}
_AXIS = re.compile(r"axis\d?|axis[abc]|axes|source|destination")
_MAY_BE_NEGATIVE = re.compile(r"k|offset|shift|decimals|.*value.*|start|stop")


def other(key: str, old: Any, trial: Trial, draw: Random, origin: Origin) -> Any:
    seen = [*origin.arguments.get(key, ()), *_BY_NAME.get(key, ())]
    if key == "padding" and not isinstance(old, str):
        seen = origin.arguments.get(key, [])
    if _AXIS.fullmatch(key) and draw.random() < 0.85:
        may_be_several = any("keepdims" in x.symbol.parameters for x in calls.in_trial(trial))
        may_be_several |= any(isinstance(one, tuple | list) for one in seen)
        return _axis(old, key == "axis", may_be_several, trial, draw)
    if isinstance(old, bool):
        return not old
    if seen and (isinstance(old, str | dict | None) or draw.random() < 0.3):
        old = draw.choice(seen)
        if draw.random() < 0.7:
            return old
    return _near(old, bool(_MAY_BE_NEGATIVE.fullmatch(key)), trial, draw)


def _axis(old: Any, may_be_none: bool, may_be_several: bool, trial: Trial, draw: Random) -> Any:
    rank = max((len(array.shape) for array in trial.inputs.values()), default=0) or 1
    is_several = isinstance(old, tuple | list)
    count = len(old) if is_several and draw.random() < 0.6 else draw.randint(1, rank)
    axes = [n - rank * (draw.random() < 0.4) for n in draw.sample(range(rank), min(count, rank))]
    if is_several and draw.random() < 0.8:
        return type(old)(axes)
    if may_be_several and draw.random() < 0.3:
        return tuple(axes)
    if may_be_none and draw.random() < 0.1:
        return None
    return axes[0] if axes else 0


def _near(old: Any, may_be_negative: bool, trial: Trial, draw: Random) -> Any:
    new: float
    if isinstance(old, bool):
        return not old
    if isinstance(old, int):
        sizes = [size + more for x in trial.inputs.values() for size in x.shape for more in (0, 1)]
        new = draw.choice([old + 1, old + 2, old - 1, 2 * old, 1, 2, 3, draw.choice([1, *sizes])])
        new = max(new, 1) if old > 0 and draw.random() < 0.7 else new
        return (
            -new if (may_be_negative or old < 0) and draw.random() < 0.4 else max(new, min(old, 0))
        )
    if isinstance(old, float) and math.isfinite(old):
        new = draw.choice(
            [0.0, 0.0, 0.0, 1.0, 0.5, 0.1, 0.25, 0.9, old * 10, old / 10, old * 2, old + 1]
        )
        # What lies between 0 and 1 is mostly a share, and invalid outside.
        new = min(new, 1.0) if 0 <= old < 1 and draw.random() < 0.8 else new
        new = -new if (may_be_negative or old < 0) and draw.random() < 0.4 else new
        return float(f"{new:.3g}")
    if isinstance(old, tuple | list) and old:
        items, n = list(old), draw.randrange(len(old))
        items[n] = _near(items[n], may_be_negative, trial, draw)
        ways = [items, items, items, old[::-1], [old[n]] * len(old)]
        changed = draw.choice(ways)
        # Such as boundaries, or the ends of a range.
        is_rising = all(isinstance(x, float) for x in old) and list(old) == sorted(set(old))
        return type(old)(sorted(changed) if is_rising else changed)
    return old
