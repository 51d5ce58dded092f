"""A PyDataset with more batches than its workers can read ahead."""

import time

import keras
import numpy as np


class Numbered(keras.utils.PyDataset):
    """Four batches of one sample, whose input is the batch's number and whose target is zero."""

    num_batches = 4

    def __init__(self) -> None:
        super().__init__(workers=2, max_queue_size=1)

    def __getitem__(self, index: int) -> tuple[np.ndarray, np.ndarray]:
        if index == 0:
            time.sleep(0.3)  # So the queue is always full when the first batch arrives.
        return np.full((1, 1), index, "float32"), np.zeros((1, 1), "float32")
