"""Gives a spec several CPU devices, and shows what each of them holds.

JAX and TensorFlow divide the processor into logical devices, which they allow only before their
first tensor. On torch each device is a process.
"""

import contextlib
import datetime
import multiprocessing
import os
import re
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection, wait
from typing import Any

import keras
import numpy as np

BACKEND = keras.backend.backend()
_LOGICAL_DEVICES = 4
# How long a process waits for the others, in seconds. Only a deadlock takes that long.
PATIENCE = 120
# Which of these gloo says, and with which port, is a matter of timing.
_WAITED_IN_VAIN = re.compile(r"(?i)timed? ?out|by peer|broken pipe")
# How long a process stays after its work, so that the others can read its last messages. Its end
# then stops any process that still expects something from it.
_STAY = 3

# It is too late for this in a run on a GPU, which starts with a trial sum. Cases that need no
# devices still work there.
if BACKEND == "jax":
    import jax

    if hasattr(jax.config, "jax_num_cpu_devices"):
        with contextlib.suppress(RuntimeError):
            jax.config.update("jax_num_cpu_devices", _LOGICAL_DEVICES)
    else:  # The JAX of older Keras releases.
        os.environ["XLA_FLAGS"] = f"--xla_force_host_platform_device_count={_LOGICAL_DEVICES}"
elif BACKEND == "tensorflow":
    import tensorflow as tf

    with contextlib.suppress(RuntimeError):
        tf.config.set_logical_device_configuration(
            tf.config.list_physical_devices("CPU")[0],
            [tf.config.LogicalDeviceConfiguration()] * _LOGICAL_DEVICES,
        )
elif BACKEND == "torch":
    import torch
    import torch.distributed


def in_each_process(count: int, work: Callable[[], Any], patience: int = PATIENCE) -> list[Any]:
    """What `work` returns: once, or on torch once for each device. It leaves no distribution."""
    devices = keras.distribution.list_devices()
    if not devices[0].startswith("cpu"):
        raise NotImplementedError("these replicas are CPUs")
    if BACKEND == "torch":
        return _in_forks(count, work, patience)
    if len(devices) < count:
        raise RuntimeError(
            f"{count} devices are needed, and there are {len(devices)}. There can be "
            f"{_LOGICAL_DEVICES}, unless a case that does not use the Python file ran first"
        )
    try:
        return [work()]
    finally:
        keras.distribution.set_distribution(None)


def agreed(what: str, copies: list[Any]) -> Any:
    first, *others = copies
    for other in others:
        pairs = zip(keras.tree.flatten(first), keras.tree.flatten(other), strict=True)
        if not all(np.array_equal(one, two, equal_nan=True) for one, two in pairs):
            raise AssertionError(f"the replicas end with different {what}")
    return first


def local_shards(tensor: Any) -> list[np.ndarray]:
    """The part of a tensor that each of this process's devices holds, in their order."""
    if BACKEND == "jax":
        in_order = sorted(tensor.addressable_shards, key=lambda shard: shard.device.id)
        return [np.asarray(shard.data) for shard in in_order]
    if BACKEND == "torch" and hasattr(tensor, "to_local"):
        return [tensor.to_local().detach().numpy()]
    if BACKEND == "tensorflow" and isinstance(tensor, tf.distribute.DistributedValues):
        return [copy.numpy() for copy in tensor.values]
    return [keras.ops.convert_to_numpy(tensor)]


def _in_forks(count: int, work: Callable[[], Any], patience: int) -> list[Any]:
    """This process joins no group, so a replica that aborts or hangs cannot harm the next case."""
    forks = multiprocessing.get_context("fork")
    processes, ranks, results = [], {}, {}
    with tempfile.TemporaryDirectory() as folder:
        try:
            for rank in range(count):
                receiver, sender = forks.Pipe(duplex=False)
                arguments = (rank, count, os.path.join(folder, "store"), patience, work, sender)
                process = forks.Process(target=_be_replica, args=arguments)
                process.start()
                sender.close()
                processes.append(process)
                ranks[receiver] = rank
            while ranks:
                receiver = wait(list(ranks))[0]
                try:
                    result = receiver.recv()
                except EOFError:
                    raise RuntimeError("a replica died") from None
                if isinstance(result, Exception):
                    raise result
                results[ranks.pop(receiver)] = result
        finally:
            for process in processes:
                process.kill()
                process.join()
    return [results[rank] for rank in range(count)]


def _be_replica(
    rank: int, count: int, store: str, patience: int, work: Callable[[], Any], parent: Connection
) -> None:
    # Otherwise gloo would look up the host's name, and listen on that address.
    os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    try:
        torch.distributed.init_process_group(
            "gloo",
            store=torch.distributed.FileStore(store, count),
            rank=rank,
            world_size=count,
            timeout=datetime.timedelta(seconds=patience),
        )
        parent.send(work())
    except Exception as error:
        traceback.print_exc()
        # Not every exception can be pickled.
        kind = next(kind for kind in type(error).__mro__ if kind.__module__ == "builtins")
        is_stuck = kind is RuntimeError and _WAITED_IN_VAIN.search(str(error))
        parent.send(kind("a replica waited for another in vain" if is_stuck else str(error)))
    time.sleep(_STAY)
    os._exit(0)
