"""The adapter for keras-tinygrad 0.1.0, which runs on Keras 3.15. See docs/plugins.md."""

from __future__ import annotations

import importlib
import os
from collections.abc import Callable
from typing import Any

from backspec.adapter import Adapter

# tinygrad would otherwise take the best device that it finds.
os.environ["DEV"] = os.environ["BACKSPEC_DEVICE"].upper()
# Keras 3.15 has no plugins. This import patches it as it loads, and so must come first.
importlib.import_module("keras_tinygrad")


class Tinygrad(Adapter):
    def gradients(
        self,
        total: Callable[[list[Any]], Any],
        arguments: list[Any],
        positions: list[int],
        compiled: bool,
    ) -> list[Any]:
        """Keras 3.15 has no `ops.grad`, so this does what the plugin's `train_step` does."""
        core = importlib.import_module("keras.src.backend.tinygrad.core")
        with core.custom_gradient_tape() as blocks:
            result = total(arguments)
        return list(core.compute_gradients(result, [arguments[n] for n in positions], blocks))
