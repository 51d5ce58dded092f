"""Makes meshes and layouts, and shows where they put a tensor."""

import warnings
from collections.abc import Callable
from typing import Any

import keras
import numpy as np
from devices import BACKEND, agreed, in_each_process, local_shards


def cpus(count: int) -> list[str]:
    return [f"cpu:{number}" for number in range(count)]


def on_devices(count: int, work: Callable[[], Any]) -> Any:
    """Calls `work` where there are at least `count` devices. Every process must give the same."""
    return agreed("results", in_each_process(count, lambda: _as_arrays(work())))


def shards(tensor: Any) -> np.ndarray:
    """The part of a tensor that each device holds, in whichever process. For `on_devices`."""
    parts = [local_shards(tensor)]
    if BACKEND == "torch":
        import torch

        own, parts = parts[0], [[]] * torch.distributed.get_world_size()
        torch.distributed.all_gather_object(parts, own)
    return np.concatenate(parts)


def grid(batch: int, model: int) -> keras.distribution.DeviceMesh:
    return keras.distribution.DeviceMesh((batch, model), ["batch", "model"], cpus(batch * model))


def layout_map(mesh: keras.distribution.DeviceMesh, *entries: dict[str, Any]) -> Any:
    made = keras.distribution.LayoutMap(mesh)
    for layouts in entries:
        made.update(layouts)
    return made


def numbers(devices: Any) -> Any:
    """Of devices such as "cpu:2", in the same arrangement. Any other name is an error."""
    names = devices.tolist() if hasattr(devices, "tolist") else devices
    return keras.ops.array(keras.tree.map_structure(cpus(8).index, names))


def within(distribution: Any, work: Callable[[], Any]) -> Any:
    with distribution.scope():
        return work()


def after_an_error_within(distribution: Any, work: Callable[[], Any]) -> Any:
    try:
        within(distribution, lambda: 1 / 0)
    except ZeroDivisionError:
        return work()
    raise AssertionError("the scope swallowed the error")


def warns(text: str, work: Callable[[], Any]) -> Any:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        work()
    return keras.ops.array(any(text in str(warning.message) for warning in caught))


def _as_arrays(result: Any) -> Any:
    def convert(leaf: Any) -> np.ndarray:
        return keras.ops.convert_to_numpy(leaf) if keras.ops.is_tensor(leaf) else np.asarray(leaf)

    return tuple(map(convert, result)) if isinstance(result, tuple) else convert(result)
