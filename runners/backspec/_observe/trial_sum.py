"""A small sum that shows whether a GPU works. After a kernel has failed, CUDA fails every call."""

from __future__ import annotations

import sys
from typing import Any

from backspec.adapter import Adapter


def wait_for_kernels(adapter: Adapter) -> None:
    """A kernel fails after its call has returned. This raises that failure, as the call's own."""
    if adapter.device != "cpu":
        _add()


def trouble(adapter: Adapter) -> str:
    """Why the device cannot be used, or nothing."""
    if adapter.device == "cpu":
        return ""
    try:
        with adapter._placing():
            result, values = _add()
            found = adapter.device_of(result)
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    if found is None:
        return "its adapter cannot tell which device holds a result"
    if found != adapter.device:
        return f"a trial sum ended up on {found}"
    return "" if values == [2, 2] else f"1 + 1 gave {values[0]}"


def _add() -> tuple[Any, list[float]]:
    ops = sys.modules["keras"].ops  # A spare process imports Keras after this module.
    result = ops.add(ops.ones((2,), "float32"), 1.0)
    return result, ops.convert_to_numpy(result).tolist()
