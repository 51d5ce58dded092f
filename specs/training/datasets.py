"""PyDatasets that have no end, are slow, change between epochs, or tell where they were read."""

import multiprocessing.dummy
import os
import threading
import time

import keras
import numpy as np

Batch = tuple[np.ndarray, np.ndarray]


class Endless(keras.utils.PyDataset):
    """Batches of two samples, round and round."""

    num_batches = None

    def __init__(self, x: np.ndarray, y: np.ndarray, **options: int) -> None:
        super().__init__(**options)
        self.x, self.y = x, y

    def __getitem__(self, index: int) -> Batch:
        start = 2 * index % len(self.x)
        return self.x[start : start + 2], self.y[start : start + 2]


class SlowStart(keras.utils.PyDataset):
    """Batches of two samples. The first takes so long that a second worker overtakes it."""

    def __init__(self, x: np.ndarray, y: np.ndarray, **options: int) -> None:
        super().__init__(**options)
        self.x, self.y = x, y

    def __len__(self) -> int:
        return (len(self.x) + 1) // 2

    def __getitem__(self, index: int) -> Batch:
        if index == 0:
            time.sleep(0.1)
        return self.x[2 * index : 2 * index + 2], self.y[2 * index : 2 * index + 2]


class Counting(keras.utils.PyDataset):
    """One sample of zeros, whose target is the number of calls to the named method so far."""

    def __init__(self, method: str) -> None:
        super().__init__()
        self.method = method
        self.calls = {"on_epoch_begin": 0, "on_epoch_end": 0}

    def __len__(self) -> int:
        return 1

    def __getitem__(self, index: int) -> Batch:
        return np.zeros((1, 2), "float32"), np.full((1, 1), self.calls[self.method], "float32")

    def on_epoch_begin(self) -> None:
        self.calls["on_epoch_begin"] += 1

    def on_epoch_end(self) -> None:
        self.calls["on_epoch_end"] += 1


class Whereabouts(keras.utils.PyDataset):
    """One sample, which says whether a pool's thread read it, and whether another process did."""

    def __init__(self, **options: int) -> None:
        super().__init__(**options)
        self.process = os.getpid()

    def __len__(self) -> int:
        return 1

    def __getitem__(self, index: int) -> tuple[np.ndarray]:
        pooled = isinstance(threading.current_thread(), multiprocessing.dummy.DummyProcess)
        return (np.array([[pooled, os.getpid() != self.process]], "float32"),)
