"""Shows which samples each batch holds, and what the source of the batches is asked for."""

from collections.abc import Iterator

import keras
import numpy as np


class Keeper(keras.Model):
    """Keeps its last batch of six numbers in a weight, and counts its batches in another."""

    def __init__(self) -> None:
        super().__init__()
        self.shift = self.add_weight(shape=(), initializer="zeros", name="shift")
        self.last = self.add_weight(shape=(6,), initializer="zeros", trainable=False, name="last")
        self.count = self.add_weight(shape=(), initializer="zeros", trainable=False, name="count")
        self.built = True

    def call(self, x: keras.KerasTensor) -> keras.KerasTensor:
        self.last.assign(x[:, 0])
        self.count.assign_add(1)
        return x + self.shift


class Kept(keras.callbacks.Callback):
    """Has a row for each batch that a Keeper trains on."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[float]] = []

    def on_train_batch_end(self, batch: int, logs: object = None) -> None:
        self.rows.append(self.model.last.numpy().tolist())


class Rotating:
    """A sampler for a DataLoader. Each epoch starts one sample later than the one before."""

    def __init__(self) -> None:
        self.epoch = 0

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def __len__(self) -> int:
        return 6

    def __iter__(self) -> Iterator[int]:
        return iter(np.roll(np.arange(6), -self.epoch).tolist())


class Listed(keras.utils.PyDataset):
    """Has the given batches, and like any list refuses an index past its end."""

    def __init__(self, *batches: np.ndarray) -> None:
        super().__init__()
        self.batches = batches

    def __len__(self) -> int:
        return len(self.batches)

    def __getitem__(self, index: int) -> tuple[np.ndarray]:
        return (self.batches[index],)
