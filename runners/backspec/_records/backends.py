"""One record for each backend and device. All else that lists them is read from here.

A backend's adapter is `_observe/adapters/<name>.py`, and `<name>.jinja` beside that is its part of
a script. Its toolchain on a device is the lock `<name>-<device>`.
"""

from __future__ import annotations

from dataclasses import dataclass, field

Settings = dict[str, str]  # Environment variables that affect results. A script sets them too.


@dataclass(frozen=True)
class Device:
    platforms: tuple[str, ...]  # The folders of third_party/locks that have its toolchains.
    settings: Settings = field(default_factory=dict)


# A GPU's libraries would otherwise round float32 operands to TF32's 10 bits. jax-mps runs on mlx.
DEVICES = {
    "cpu": Device(("linux-64", "osx-arm64")),
    "cuda": Device(("linux-64",), {"NVIDIA_TF32_OVERRIDE": "0"}),
    "metal": Device(("osx-arm64",), {"MLX_ENABLE_TF32": "0"}),
}


@dataclass(frozen=True)
class Backend:
    name: str
    module: str  # What an environment must have for it.
    devices: dict[str, Settings]
    compiler: str | None = None
    offers_compilers: bool = False  # Whether a run may name another.
    no_compiler_on: tuple[str, ...] = ()
    is_plugin: bool = False  # Keras does not ship it. It runs only when it is asked for.
    traces_by_running: bool = False  # Keras finds a layer's output shapes by calling it on arrays.
    exports_through: tuple[str, ...] = ()  # Other frameworks in its toolchain `<name>-export`.
    quirks: tuple[str, ...] = ()  # The bugs of Keras's on it that `check` tells from a user's.
    slowness: int = 4  # Its rank by the time of a first eager call. The quickest has 0.
    share_compiled: float = 0.1  # Of `hunt`'s trials. It is low where compiling takes far longer.

    def settings(self, device: str) -> Settings:
        own = self.devices.get(device, {})
        # Keras imports only the plugins that it lists, unless it is told otherwise.
        allowed = {"KERAS_ALLOW_UNOFFICIAL_BACKEND": "1"} if self.is_plugin else {}
        return {"KERAS_BACKEND": self.name, **allowed, **DEVICES[device].settings, **own}

    def compiler_on(self, device: str, chosen: str | None) -> str | None:
        if device in self.no_compiler_on:
            return None
        return chosen if chosen and self.offers_compilers else self.compiler


_NO_CUDA = {"CUDA_VISIBLE_DEVICES": ""}
# By default oneDNN depends on the processor, and with it which calls are refused.
_NO_ONEDNN = {"TF_ENABLE_ONEDNN_OPTS": "0"}
_RECORDS = (
    Backend(
        "jax",
        module="jax",
        # The first platform is the default, and callbacks need the CPU. JAX passes over `cuda` in
        # silence if it sees no GPU, which the trial sum before each spec catches.
        devices={
            "cpu": {"JAX_PLATFORMS": "cpu"},
            "cuda": {"JAX_PLATFORMS": "cuda,cpu", "JAX_DEFAULT_MATMUL_PRECISION": "highest"},
            "metal": {"JAX_PLATFORMS": "mps,cpu"},
        },
        compiler="xla",
        exports_through=("tensorflow",),
        quirks=("rnn-state",),
        slowness=3,
        share_compiled=0.8,  # It compiles eager ops too.
    ),
    Backend(
        "tensorflow",
        module="tensorflow",
        devices={"cpu": _NO_ONEDNN | _NO_CUDA, "cuda": _NO_ONEDNN, "metal": _NO_ONEDNN},
        compiler="xla",
        no_compiler_on=("metal",),  # XLA does not run on Apple's GPUs, and Keras turns it off.
        quirks=("repeated-ids",),
        slowness=2,
    ),
    Backend(
        "torch",
        module="torch",
        devices={
            # On AVX-512 oneDNN's gelu(inf) is NaN, so that verdict would depend on the processor.
            "cpu": {"KERAS_TORCH_DEVICE": "cpu", "ONEDNN_MAX_CPU_ISA": "AVX2", **_NO_CUDA},
            "cuda": {"KERAS_TORCH_DEVICE": "cuda"},
            "metal": {"KERAS_TORCH_DEVICE": "mps", "PYTORCH_ENABLE_MPS_FALLBACK": "0"},
        },
        compiler="aot_eager",
        offers_compilers=True,
        quirks=("traced-dtype",),
        slowness=1,
    ),
    Backend(
        "numpy",
        module="jax",  # It borrows some ops from JAX.
        devices={"cpu": {"JAX_PLATFORMS": "cpu"}},
        traces_by_running=True,
        slowness=0,
        share_compiled=1.0,  # It has no such mode, so that costs nothing.
    ),
    Backend(
        "mlx", "keras_mlx", devices={"cpu": {}, "metal": {}}, compiler="mx.compile", is_plugin=True
    ),
    Backend("openvino", "keras_openvino", devices={"cpu": {}}, is_plugin=True),
)
BACKENDS = {backend.name: backend for backend in _RECORDS}
SHIPPED = tuple(backend.name for backend in _RECORDS if not backend.is_plugin)


def named(name: str) -> Backend:
    """Any name that is not listed here is someone's own plugin, which may run on any device."""
    outside = Backend(name, f"keras_{name}", {device: {} for device in DEVICES}, is_plugin=True)
    return BACKENDS.get(name, outside)
