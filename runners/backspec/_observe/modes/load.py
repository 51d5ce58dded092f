"""The reader of a case that has no `write`: the model that another observer saved.

The file may be a stranger's, so it is loaded in Keras's safe mode, which runs no Python that the
file holds. The file can still call Keras's own layers and ops, and the public functions and classes
of the spec's Python, with arguments of its choice.

A case that has `write` is NOT safe in this way. Its reader is the spec's own code, which may pass
`safe_mode=False` or unpickle.
"""

from __future__ import annotations

import json
from pathlib import Path

from backspec._observe.modes import functional, reload, save
from backspec._observe.step import Attempt, Step


def prepare(step: Step) -> Attempt:
    model = reload.loaded(step, save.MODEL, safe_mode=True)
    # Backwards, so that of two layers with one name the outer one stays.
    parts = {layer.name: layer for layer in reversed(model._flatten_layers())}
    for name, theirs in json.loads(Path(save.LAYER_NAMES).read_text()).items():
        if theirs in parts:
            step.program.layers[name] = parts[theirs]
    return functional.calling(step, model)
