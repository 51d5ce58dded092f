"""Writes small folders of texts, images and sounds, and reads datasets back as arrays."""

import wave
from pathlib import Path
from typing import Any

import keras
import numpy as np


def _files(suffix: str, counts: list[int]) -> list[Path]:
    """The classes are `a`, `b` and so on. The files are numbered from 1, through all of them."""
    classes = [name for name, count in zip("abc", counts, strict=False) for _ in range(count)]
    for name in classes:
        Path("data", name).mkdir(parents=True, exist_ok=True)
    return [Path("data", name, f"{n}{suffix}") for n, name in enumerate(classes, 1)]


def texts(*counts: int) -> str:
    for file in _files(".txt", list(counts)):
        file.write_text(f"text {file.stem}")
    return "data"


def images(*counts: int) -> str:
    """Each has 2 rows of 4 pixels. Its channels are 10, 20 and 30 times its number."""
    from PIL import Image

    for file in _files(".png", list(counts)):
        Image.new("RGB", (4, 2), tuple(int(file.stem) * n for n in (10, 20, 30))).save(file)
    return "data"


def sounds(*counts: int) -> str:
    """Each has as many samples as its number, and they are all a half."""
    for file in _files(".wav", list(counts)):
        with wave.open(str(file), "wb") as sound:
            sound.setparams((1, 2, 8000, 0, "NONE", ""))
            sound.writeframes(np.full(int(file.stem), 2**14, "<i2").tobytes())
    return "data"


def joined(dataset: Any) -> Any:
    return keras.tree.map_structure(lambda *parts: np.concatenate(parts), *dataset)


def stacked(dataset: Any) -> Any:
    return keras.tree.map_structure(lambda *parts: np.stack(parts), *dataset)


def tensorflow_dataset(data: Any) -> Any:
    import tensorflow

    return tensorflow.data.Dataset.from_tensor_slices(data)


def torch_dataset(*arrays: np.ndarray) -> Any:
    import torch

    torch.manual_seed(0)  # So that a wrong shuffle is the same in each run.
    return torch.utils.data.TensorDataset(*map(torch.tensor, arrays))
