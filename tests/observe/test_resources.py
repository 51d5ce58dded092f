"""A GPU that has run short, in the words of its libraries."""

import ctypes
import struct
import sys
import types

import pytest

from backspec._observe.process import resources

TORCH = "CUDA out of memory. Tried to allocate {}. GPU 0 has a total capacity of 79.10 GiB"
METAL = "[metal::malloc] Attempting to allocate {} bytes which is greater than the maximum allowed"


@pytest.mark.parametrize(
    "said",
    [
        "CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`",
        "cuDNN error: CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED",
        "cuFFT error: CUFFT_ALLOC_FAILED",
        "failed to load a module: CUDA_ERROR_OUT_OF_MEMORY",
        "[malloc] Unable to allocate 4096 bytes.",
        "[metal::malloc] Resource limit (499000) exceeded.",
        METAL.format(10**10),
        TORCH.format("900.00 GiB"),
    ],
)
def test_a_shortage_on_a_gpu_is_one(said):
    assert resources.shortage(RuntimeError(said)) == f"RuntimeError: {said}"


@pytest.mark.parametrize(
    "said",
    [
        "CUDA error: CUBLAS_STATUS_INVALID_VALUE",
        "[malloc] Unable to allocate 4000000000000000 bytes.",
        METAL.format(4 * 10**15),
        TORCH.format("3725290.30 GiB"),
        TORCH.format("more than 1EB memory"),
    ],
)
def test_a_refusal_that_every_machine_would_give_is_none(said):
    assert resources.shortage(RuntimeError(said)) == ""


def test_on_a_mock_of_macos_memory_is_the_footprint(monkeypatch):
    def proc_pid_rusage(pid, flavour, usage):
        # The UUID, seven other figures, ri_phys_footprint and two times.
        ctypes.memmove(usage, struct.pack("16s10Q", b"", *[1] * 7, 5_000, 1, 1), 96)
        return 0 if (pid, flavour) == (7, 0) else -1

    system = types.SimpleNamespace(proc_pid_rusage=proc_pid_rusage)
    monkeypatch.setattr(ctypes, "CDLL", lambda name: system)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert (resources.memory_of(7), resources.memory_of(8)) == (5_000, 0)
