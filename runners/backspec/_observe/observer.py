"""Turns plans into observations, on one backend that is already imported."""

from __future__ import annotations

import gc
import importlib
import importlib.metadata
import sys
from pathlib import Path

from backspec._observe.process import hardware, overlay, recorder, resources, slots, starters
from backspec._observe.process.janitor import Janitor
from backspec._observe.process.supervisor import Supervisor
from backspec._records import moves, store
from backspec._records.observation import Observation
from backspec._records.plan import Plan
from backspec._records.reach import Reach
from backspec.adapter import Adapter

# The distributions that a framework reaches a GPU through.
_DEVICE_LIBRARIES = ("nvidia", "jax-cuda", "jax-mps", "tensorflow-metal", "triton")


class Observer:
    def __init__(
        self,
        adapter: Adapter,
        compiler: str,
        gpus: list[hardware.Gpu],
        slot_folder: Path,
        janitor: Janitor,
    ) -> None:
        self._adapter, self._gpus, self._slot_folder = adapter, gpus, slot_folder
        self._versions = adapter._versions() | (_device_libraries() if gpus else {})
        self._versions |= overlay.proof(Path.home())
        importlib.import_module(adapter._cases)  # Once, and not in each fork.
        forks = _can_fork(adapter)
        if adapter.device == "cuda" and hardware.cuda_is_open():
            self._gpus = gpus[:1]  # A spare's import starts the driver too, before it has a job.
        starter = starters.Forks(adapter) if forks else starters.Spares(adapter, compiler)
        self._supervisor = Supervisor(starter.start, janitor, resources.memory_limit())
        # Otherwise each fork's first collection would touch, and so copy, the whole heap.
        gc.freeze()
        gc.set_threshold(50_000)  # Compilers make many objects and little garbage.
        if forks:
            resources.merge_pages()

    def observe(self, plan: Plan, timeout: float) -> Observation:
        """Leaves out the modes that move, as each takes two observers."""
        with slots.take(self._gpus, self._slot_folder) as gpu:
            outcomes, ran = self._supervisor.observe(moves.staying(plan), gpu, timeout)
        versions = self._versions | ({"gpu": gpu.name, "driver": gpu.driver} if gpu else {})
        name, device = self._adapter.name, self._adapter.device
        reach = Reach(recorder.at_startup(), ran).packed() if recorder.is_on() else ""
        return Observation(name, device, versions, outcomes, store.digest(plan), reach)


def _can_fork(adapter: Adapter) -> bool:
    # macOS's system libraries, Metal and Accelerate among them, do not survive a fork.
    if sys.platform != "linux" or (adapter.device == "cuda" and hardware.cuda_is_open()):
        return False
    return adapter.can_fork()


def _device_libraries() -> dict[str, str]:
    found = {
        (library.metadata["Name"] or "").lower().replace("_", "-"): library.version
        for library in importlib.metadata.distributions()
    }
    return {name: found[name] for name in sorted(found) if name.startswith(_DEVICE_LIBRARIES)}
