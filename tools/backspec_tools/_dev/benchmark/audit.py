"""Measures what `audit` adds to a training run."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from backspec_tools._dev.benchmark.meter import Failed
from backspec_tools._provision import environments
from backspec_tools._provision.layout import DATA as ROOT

# A small model is the worst case, as most of its time goes to Keras's Python.
_PROGRAM = """
import hashlib, sys, time
import keras, numpy as np
from keras import layers
keras.utils.set_random_seed(0)
model = keras.Sequential([
    keras.Input((16, 16, 3)), layers.RandomFlip(), layers.Conv2D(16, 3),
    layers.BatchNormalization(),
    layers.ReLU(), layers.MaxPool2D(), layers.Flatten(), layers.Dropout(0.2),
    layers.Dense(10, "softmax")])
model.compile("adam", "sparse_categorical_crossentropy", metrics=["accuracy"])
x, y = np.random.rand(3200, 16, 16, 3).astype("float32"), np.random.randint(0, 10, 3200)
start = time.process_time()
model.fit(x, y, epochs=int(sys.argv[1]), verbose=0)
digest = hashlib.sha256(b"".join(one.tobytes() for one in model.get_weights())).hexdigest()
print("RESULT", start, time.process_time() - start, digest)
"""


def cost(backend: str, epochs: int, python: str | None) -> Iterator[str]:
    """The two runs go side by side, so that a busy machine slows both alike."""
    python = python or str(environments.python_environment(f"{backend}-cpu") / "bin/python")
    settings = os.environ | {"KERAS_BACKEND": backend, "OMP_NUM_THREADS": "1"}
    auditing = [sys.executable, str(ROOT / "tools/backspec"), "audit", "--python", python]
    with tempfile.TemporaryDirectory(prefix="backspec-") as folder:
        Path(folder, "train.py").write_text(_PROGRAM)
        Path(folder, "empty.py").touch()
        both = [
            subprocess.Popen(
                [*command, "train.py", str(epochs)],
                cwd=folder,
                env=settings,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
            )
            for command in ([python], auditing)
        ]
        plain, audited = (_result(one.communicate()[0]) for one in both)
        before = os.times()
        subprocess.run([*auditing, "empty.py"], cwd=folder, capture_output=True)
        own = sum(os.times()[2:4]) - sum(before[2:4])
    if plain[2] != audited[2]:
        raise Failed(f"the weights differ on {backend}")
    start, ratio = float(audited[0]) - float(plain[0]), float(audited[1]) / float(plain[1])
    yield f"{backend}: the same weights, in {ratio:.3f} times the {float(plain[1]):.0f} CPU-seconds"
    yield f"at the start: {own:.2f} s for the command, and {start:+.2f} s until training"


def _result(output: str) -> list[str]:
    if "RESULT" not in output:
        raise Failed(output)
    return output.partition("RESULT")[2].split()[:3]
