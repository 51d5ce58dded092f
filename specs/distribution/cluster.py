"""Shows what Keras tells a backend about its cluster. No connection is made."""

import os
from collections.abc import Callable
from typing import Any
from unittest import mock

import keras

HOST = "127.0.0.1"


def addresses(*ports: int) -> str:
    return ",".join(f"{HOST}:{port}" for port in ports)


def joins(initialize: Callable[[], None], **environment: str) -> Any:
    """The coordinator's port, the number of processes, and this one's number."""
    told = []

    def as_jax(coordinator_address: str, num_processes: int, process_id: int) -> None:
        told.append((*coordinator_address.split(":"), num_processes, process_id))

    def as_torch(backend: str, rank: int, world_size: int) -> None:
        told.append((os.environ["MASTER_ADDR"], os.environ["MASTER_PORT"], world_size, rank))

    stand_ins = {
        "jax": ("jax.distributed.initialize", as_jax),
        "torch": ("torch.distributed.init_process_group", as_torch),
    }
    with mock.patch.dict(os.environ, environment):
        if stand_in := stand_ins.get(keras.backend.backend()):
            with mock.patch(*stand_in):
                initialize()
        elif keras.backend.backend() in ("tensorflow", "numpy"):  # They have nothing to call.
            initialize()
        else:
            raise NotImplementedError("this backend would really connect")
    ((host, port, processes, number),) = told
    if host != HOST:
        raise AssertionError(f"the coordinator is said to be on {host}")
    return keras.ops.array([int(port), processes, number])
