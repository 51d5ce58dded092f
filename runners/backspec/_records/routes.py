"""Says where a moving mode writes its files, and where it reads them."""

from __future__ import annotations

from dataclasses import dataclass

from backspec._records.modes import MODES, NEXT, PREVIOUS

RING = ("jax", "tensorflow", "torch", "numpy")
# Every older release writes on it, as its toolchains are by far the smallest.
_WRITES_OLD_FILES = "jax"


@dataclass(frozen=True)
class Runtime:
    """What runs an exported file."""

    module: str
    lock: str
    title: str


RUNTIMES = {
    "tensorflow-runtime": Runtime("tensorflow", "tensorflow-cpu", "TensorFlow"),
    "onnx-runtime": Runtime("onnxruntime", "onnx-runtime", "onnxruntime"),
    "litert-runtime": Runtime("ai_edge_litert", "litert-runtime", "LiteRT"),
    "openvino-runtime": Runtime("openvino", "openvino-runtime", "OpenVINO"),
    "torch-runtime": Runtime("torch", "torch-cpu", "torch"),
}


@dataclass(frozen=True)
class Format:
    file: str
    runtime: str
    converters: dict[str, tuple[str, ...]]  # The modules that each backend which offers it needs.


FORMATS = {
    "tf_saved_model": Format(
        "saved_model",
        "tensorflow-runtime",
        {"jax": ("tensorflow",), "tensorflow": (), "torch": ("torch_xla", "tensorflow")},
    ),
    "onnx": Format(
        "model.onnx",
        "onnx-runtime",
        {"jax": ("jax2onnx",), "tensorflow": ("tf2onnx",), "torch": ("onnx", "onnxscript")},
    ),
    "litert": Format(
        "model.tflite", "litert-runtime", {"tensorflow": (), "torch": ("litert_torch",)}
    ),
    "openvino": Format(
        "model.xml",
        "openvino-runtime",
        {
            "jax": ("openvino", "tensorflow"),
            "tensorflow": ("openvino",),
            "torch": ("openvino",),
            "openvino": (),
        },
    ),
    "torch": Format("model.pt2", "torch-runtime", {"torch": ()}),
}
# No release of these accepts the pinned torch, so no toolchain has them.
UNLOCKED_CONVERTERS = ("torch_xla", "litert_torch")


@dataclass(frozen=True)
class Place:
    name: str  # A backend, or one of RUNTIMES.
    device: str = "cpu"
    lock: str = ""  # Its toolchain, if that is not the backend's usual one.
    release: str = ""  # Its Keras, if that is not the one under test.

    @property
    def has_keras_under_test(self) -> bool:
        return not self.release and self.name not in RUNTIMES


@dataclass(frozen=True)
class Route:
    writer: Place
    reader: Place
    format: str = ""  # Empty unless it exports.
    target_writes: bool = True  # Otherwise the backend under test is the reader.


def of(mode: str, backend: str, device: str) -> Route:
    """The side that is not under test is always on the CPU."""
    move, own = MODES[mode].move, Place(backend, device)
    assert move
    if move.format:
        exported = FORMATS[move.format]
        needs = exported.converters.get(backend, ())
        if needs and device == "cpu" and not set(needs) & set(UNLOCKED_CONVERTERS):
            own = Place(backend, lock=f"{backend}-export")
        return Route(
            own, Place(exported.runtime, lock=RUNTIMES[exported.runtime].lock), move.format
        )
    if move.release:
        return Route(Place(_WRITES_OLD_FILES, release=move.release), own, target_writes=False)
    if move.partner == PREVIOUS:
        return Route(Place(_along_the_ring(backend, -1)), own, target_writes=False)
    return Route(own, Place(_along_the_ring(backend, 1) if move.partner == NEXT else move.partner))


def _along_the_ring(backend: str, steps: int) -> str:
    """A plugin is no part of it, and pairs with its first backend."""
    return RING[(RING.index(backend) + steps) % len(RING)] if backend in RING else RING[0]
