"""Finds this machine's accelerators, with no framework. Run as a script, it asks CUDA's driver.

The installer uses it too, before anything is installed, so it keeps to the standard library.
"""

from __future__ import annotations

import contextlib
import ctypes
import json
import os
import platform
import subprocess
import sys
from dataclasses import dataclass

_PROBE_SECONDS = 120


class NoDevice(Exception):
    """This machine lacks the device, or cannot use it."""


@dataclass(frozen=True)
class Gpu:
    id: str  # As CUDA_VISIBLE_DEVICES names it.
    name: str
    driver: str
    memory: int = 0  # In bytes, or 0 where it has none of its own.


def find(device: str) -> list[Gpu]:
    """The GPUs of that kind, of which there is at least one. `cpu` has none."""
    if device == "cpu":
        return []
    return _cuda() if device == "cuda" else _metal()


def cuda_is_open() -> bool:
    """Whether this process has started the driver, which none of its forks could then use."""
    not_initialized = 3
    count = ctypes.c_int()
    return bool(_cuda_driver().cuDeviceGetCount(ctypes.byref(count)) != not_initialized)


def _metal() -> list[Gpu]:
    if (platform.system(), platform.machine()) != ("Darwin", "arm64"):
        here = f"{platform.system()} {platform.machine()}"
        raise NoDevice(f"Metal needs macOS on Apple silicon, and this machine is {here}")
    command = ["/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string"]
    chip = subprocess.run(command, capture_output=True, text=True).stdout.strip()
    # Metal's driver is part of the system, and has no version of its own.
    return [Gpu("metal", chip or "Apple silicon", f"macOS {platform.mac_ver()[0]}")]


def _cuda() -> list[Gpu]:
    # In another process, because asking starts the driver.
    command = [sys.executable, "-I", __file__]
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=_PROBE_SECONDS)
    except subprocess.TimeoutExpired:
        raise NoDevice(f"NVIDIA's driver did not answer in {_PROBE_SECONDS} s") from None
    if done.returncode:
        raise NoDevice(done.stderr.strip() or f"NVIDIA's driver crashed ({done.returncode})")
    return [Gpu(**found) for found in json.loads(done.stdout)]


def _cuda_driver() -> ctypes.CDLL:
    try:
        return ctypes.CDLL("libcuda.so.1")
    except OSError:
        raise NoDevice("this machine has no NVIDIA driver (libcuda.so.1 is missing)") from None


def _ask_cuda() -> list[Gpu]:
    cuda = _cuda_driver()
    count, version, handle = ctypes.c_int(), ctypes.c_int(), ctypes.c_int()
    status = cuda.cuInit(0) or cuda.cuDeviceGetCount(ctypes.byref(count))
    if status or not count.value:
        raise NoDevice(f"NVIDIA's driver finds no usable GPU (CUDA error {status})")
    cuda.cuDriverGetVersion(ctypes.byref(version))
    driver = f"CUDA {version.value // 1000}.{version.value % 1000 // 10}"
    text = ctypes.create_string_buffer(256)
    with contextlib.suppress(OSError):
        nvml = ctypes.CDLL("libnvidia-ml.so.1")
        if not (nvml.nvmlInit_v2() or nvml.nvmlSystemGetDriverVersion(text, len(text))):
            driver = f"{text.value.decode()}, {driver}"
    visible = os.environ.get("CUDA_VISIBLE_DEVICES")
    gpus, memory = [], ctypes.c_size_t()
    for ordinal in range(count.value):
        cuda.cuDeviceGet(ctypes.byref(handle), ordinal)
        cuda.cuDeviceGetName(text, len(text), handle)
        cuda.cuDeviceTotalMem_v2(ctypes.byref(memory), handle)
        name = visible.split(",")[ordinal].strip() if visible else str(ordinal)
        gpus.append(Gpu(name, text.value.decode(errors="replace"), driver, memory.value))
    return gpus


if __name__ == "__main__":
    try:
        print(json.dumps([vars(gpu) for gpu in _ask_cuda()]))
    except NoDevice as error:
        sys.exit(str(error))
