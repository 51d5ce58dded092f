"""An outside author's environment: the backend `toy`, which is JAX under another name.

It also has a mock of NVIDIA's driver. That exercises backspec's handling of devices, not a GPU.
"""

import re
import shutil
import subprocess
import textwrap

from backspec_tools._provision import environments
from support import write

_DRIVER = """
import ctypes

class Driver:
    started = False

    def cuInit(self, flags):
        Driver.started = True
        return 0

    def cuDeviceGetCount(self, count):
        count._obj.value = 1
        return 0 if Driver.started else 3

    def cuDriverGetVersion(self, version):
        version._obj.value = 13020

    def cuDeviceGet(self, handle, ordinal):
        return 0

    def cuDeviceGetName(self, text, size, handle):
        text.value = b"Mock GPU"

    def cuDeviceTotalMem_v2(self, size, handle):
        size._obj.value = 16 << 30

class Loader(ctypes.CDLL):
    def __new__(cls, name, *arguments, **options):
        return Driver() if name == "libcuda.so.1" else super().__new__(cls)

ctypes.CDLL = Loader
"""

# Results with three elements are said to fall back to the CPU.
ADAPTER = """
from backspec.adapter import Adapter

class Toy(Adapter):
    compiler = "toy-jit"

    def device_of(self, value):
        return "cpu" if value.size == 3 else self.device

    def inside_compiler(self, argument):
        import jax
        return isinstance(argument, jax.core.Tracer)

    def jit(self, function, arguments, variables):
        import jax
        return jax.jit(function)(arguments)
"""


def make_python(folder, adapter=None):
    base = environments.python_environment("jax-cpu")
    subprocess.run([base / "bin/python", "-m", "venv", "--without-pip", folder], check=True)
    (site,), (borrowed,) = (p.glob("lib/python3.*/site-packages") for p in (folder, base))
    write(site / "borrowed.pth", f"{borrowed}\nimport mock_driver\n")
    write(site / "mock_driver.py", _DRIVER)
    write(site / "keras_toy/__init__.py", "")
    write(site / "keras_toy/src/__init__.py", "from keras.src.backend.jax import *")
    write(
        site / "keras_toy/src/trainer.py",
        "from keras.src.trainers.trainer import BaseTrainer as Trainer",
    )
    info = site / "keras_toy-1.5.dist-info"
    write(info / "METADATA", "Metadata-Version: 2.1\nName: keras-toy\nVersion: 1.5\n")
    if adapter:
        write(site / "toy_adapter.py", textwrap.dedent(adapter))
        write(info / "entry_points.txt", "[backspec.adapters]\ntoy = toy_adapter:Toy\n")
    return folder / "bin/python"


def make_project(folder):
    """`toy` as a copy of the numpy backend in `folder`, installed for editing."""
    python = make_python(folder / ".env")
    (site,) = (folder / ".env").glob("lib/python3.*/site-packages")
    shutil.rmtree(site / "keras_toy")
    write(site / "toy.pth", f"{folder}\n")
    write(folder / "keras_toy/__init__.py", "")
    base = environments.python_environment("jax-cpu")
    (source,) = base.glob("lib/python3.*/site-packages/keras/src/backend/numpy")
    for file in source.rglob("*.py"):
        text = file.read_text().replace("keras.src.backend.numpy", "keras_toy.src")
        text = re.sub(r"class Numpy(Trainer|Layer)\b", r"class \1", text)
        text = text.replace("class Layer", "class BackendLayer")
        write(folder / "keras_toy/src" / file.relative_to(source), text)
    return python
