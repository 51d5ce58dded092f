"""Keeps the caller's settings and the network away from the backend."""

from __future__ import annotations

import ctypes
import fcntl
import os
import signal
import socket
import struct
import sys
import tempfile
import warnings
from pathlib import Path
from typing import Any

# What finds programs, libraries and GPUs, or works around a processor. Everything else is dropped.
_KEPT = (
    "PATH",
    "CC",
    "CXX",
    "LD_LIBRARY_PATH",
    "CUDA_VISIBLE_DEVICES",
    "CUDA_DEVICE_ORDER",
    "CUDA_CACHE_PATH",
    "OPENBLAS_CORETYPE",
    "OPENBLAS_L2_SIZE",
)
# Specs are tiny and run side by side, so thread pools only fight. Threads also make a fork unsafe.
_ONE_THREAD = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")

_CLONE_NEWUSER, _CLONE_NEWNET = 0x10000000, 0x40000000
_PR_SET_PDEATHSIG = 1
_SIOCSIFFLAGS, _IFF_UP = 0x8914, 1
_FIRST_PARENT = os.getppid()


def enter(home: Path) -> None:
    kept = {name: os.environ[name] for name in _KEPT if name in os.environ}
    os.environ.clear()
    os.environ.update({"PATH": os.defpath, **kept, **dict.fromkeys(_ONE_THREAD, "1")})
    os.environ.update(KERAS_HOME=str(home / ".keras"), USER="backspec")
    # The driver keeps the kernels that it compiles below the home, and each spec gets a new one.
    os.environ.setdefault("CUDA_CACHE_PATH", str(home / "cuda-kernels"))
    move_into(home)
    warnings.simplefilter("ignore")
    _leave_network()


def move_into(folder: Path) -> None:
    """Makes `folder` this process's home, and its place for temporary files."""
    os.environ.update(HOME=str(folder), TMPDIR=str(folder))
    tempfile.tempdir = str(folder)


def die_with_parent() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def is_orphan() -> bool:
    return os.getppid() != _FIRST_PARENT


def _leave_network() -> None:
    # An empty network namespace stops native code too, but not every kernel grants one.
    kinds = (_CLONE_NEWNET, _CLONE_NEWUSER | _CLONE_NEWNET) if sys.platform == "linux" else ()
    if kind := next(filter(_works_in_a_fork, kinds), None):
        _enter_namespace(kind)

    def refuse(*arguments: Any, **options: Any) -> Any:
        raise OSError("a spec may not use the network")

    socket.getaddrinfo = refuse
    for method in ("connect", "connect_ex", "sendto"):
        setattr(socket.socket, method, refuse)


def _works_in_a_fork(kind: int) -> bool:
    """A process cannot leave a namespace again, and Ubuntu 24.04 grants any user one whose loopback
    it then refuses to bring up."""
    if (pid := os.fork()) == 0:
        status = 1
        try:
            status = 0 if _enter_namespace(kind) else 1
        finally:
            os._exit(status)
    return os.waitpid(pid, 0)[1] == 0


def _enter_namespace(kind: int) -> bool:
    if ctypes.CDLL(None).unshare(kind) != 0:
        return False
    # Torch's replicas are processes, which talk over the namespace's own loopback.
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, _SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", _IFF_UP))
    return True
