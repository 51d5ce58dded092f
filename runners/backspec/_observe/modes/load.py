"""The reader of a case that has no `write`: the model that another observer saved."""

from __future__ import annotations

import json
from pathlib import Path

from backspec._observe.modes import functional, reload, save
from backspec._observe.step import Attempt, Step


def prepare(step: Step) -> Attempt:
    model = reload.loaded(step, save.MODEL)
    # Backwards, so that of two layers with one name the outer one stays.
    parts = {layer.name: layer for layer in reversed(model._flatten_layers())}
    for name, theirs in json.loads(Path(save.LAYER_NAMES).read_text()).items():
        if theirs in parts:
            step.program.layers[name] = parts[theirs]
    return functional.calling(step, model)
