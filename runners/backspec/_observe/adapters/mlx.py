"""MLX, through the keras-mlx plugin."""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import keras
import mlx.core as mx

from backspec.adapter import Adapter, Function, Watch, _Proof

# What each kernel for the CPU includes, and the flags with which MLX compiles it.
_PREAMBLE = "mlx/backend/cpu/compiled_preamble.h"
_FLAGS = ("-std=c++17", "-O3", "-fPIC")


class MlxAdapter(Adapter):
    libraries = ("mlx-cpu", "mlx-metal")
    _left_the_gpu = False

    def _prepare(self) -> None:
        """Lets this observer's specs share the kernels that MLX compiles, as a user's programs do.

        Parsing the preamble is most of a kernel's cost. g++ looks beside the source for a
        precompiled one, and passes over any that does not fit its flags.
        """
        kernels, headers = Path.home() / "mlx-kernels", Path(mx.__file__).with_name("include")
        os.environ["MLX_CPU_CACHE_DIR"] = str(kernels)
        parsed = kernels / f"{_PREAMBLE}.gch"
        is_gcc = self.device == "cpu" and sys.platform == "linux" and shutil.which("g++")
        if is_gcc and not parsed.parent.exists():
            parsed.parent.mkdir(parents=True, exist_ok=True)
            draft = parsed.with_name(f"draft{os.getpid()}")
            source = ["-I", str(headers), "-x", "c++-header", str(headers / _PREAMBLE)]
            command = ["g++", *_FLAGS, *source, "-o", str(draft)]
            if not subprocess.run(command, capture_output=True).returncode:
                draft.replace(parsed)

    def open_device(self) -> None:
        if self.device == "cpu":
            mx.set_default_device(mx.cpu)
        elif self.device == "metal" and mx.metal.is_available():
            mx.set_default_device(mx.gpu)
            self._notice_cpu_streams()
        else:
            raise LookupError(f"MLX finds no {self.device} device")

    def _notice_cpu_streams(self) -> None:
        # Memory is unified, so an array has no device to read. Work leaves the GPU only where the
        # plugin names `mx.cpu`, and so it is that name which is watched.
        cpu = vars(mx).pop("cpu")

        def look_up(name: str) -> Any:
            if name != "cpu":
                raise AttributeError(f"module 'mlx.core' has no attribute '{name}'")
            self._left_the_gpu = True
            return cpu

        vars(mx)["__getattr__"] = look_up

    @contextlib.contextmanager
    def _placing(self, on_device: bool = True) -> Iterator[None]:
        if on_device:
            self._left_the_gpu = False
        yield

    @contextlib.contextmanager
    def _building(self) -> Iterator[None]:
        # The orthogonal initializer's `qr` runs on the CPU. The mark is put back and not cleared,
        # because `grad` and `fit` build again after their first run.
        before = self._left_the_gpu
        try:
            yield
        finally:
            self._left_the_gpu = before

    def device_of(self, value: Any) -> str | None:
        if not isinstance(value, mx.array):
            return None
        return "metal" if mx.default_device() == mx.gpu and not self._left_the_gpu else "cpu"

    def finish(self, value: Any) -> None:
        mx.eval(value)

    def inside_compiler(self, argument: Any) -> bool:
        # With no C++ compiler, mx.compile runs the function eagerly and says nothing. A traced
        # array looks like any other, except that it cannot be evaluated.
        try:
            mx.eval(argument)
        except ValueError as error:
            return "during function transformations" in str(error)
        return False

    @contextlib.contextmanager
    def _watch_compiler(self) -> Iterator[Watch]:
        is_lacking = self.device == "cpu" and not shutil.which("g++")
        reason = "MLX compiles with g++, which is not on PATH" if is_lacking else ""
        yield lambda inside, error: _Proof(inside, escaped="" if inside else reason)

    def jit(self, function: Function, arguments: list[Any], variables: list[Any]) -> Any:
        def pure(arguments: list[Any], state: list[Any]) -> tuple[Any, list[Any]]:
            with keras.StatelessScope(list(zip(variables, state, strict=True))) as scope:
                result = function(arguments)
            return result, [scope.get_current_value(variable) for variable in variables]

        result, state = mx.compile(pure)(arguments, [variable.value for variable in variables])
        for variable, value in zip(variables, state, strict=True):
            variable.assign(value)
        return result

    def gradients(
        self, total: Function, arguments: list[Any], positions: list[int], compiled: bool
    ) -> list[Any]:
        def pure(sources: list[Any], arguments: list[Any]) -> Any:
            replaced = dict(zip(positions, sources, strict=True))
            with keras.StatelessScope():
                return total([replaced.get(n, argument) for n, argument in enumerate(arguments)])

        gradient = mx.compile(mx.grad(pure)) if compiled else mx.grad(pure)
        return list(gradient([arguments[position] for position in positions], arguments))


ADAPTER = MlxAdapter
