"""Stand-ins for the packages through which two callbacks report. Nothing is sent or written."""

import json
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any
from unittest import mock

import counting
import keras
import numpy as np


def counter() -> Any:
    return counting.counter()


class _RequestError(Exception):
    pass


def with_requests(posts: list[Any] | None, function: Callable[[], Any], fail: bool = False) -> Any:
    """Adds each POST to `posts`. With None, it is as if `requests` were not installed."""

    def post(url: str, data: Any = None, json: Any = None, headers: Any = None) -> None:
        if fail:
            raise _RequestError
        posts.append({"url": url, "form": data, "json": json, "headers": headers})

    requests = SimpleNamespace(
        post=post, exceptions=SimpleNamespace(RequestException=_RequestError)
    )
    module = sys.modules[keras.callbacks.RemoteMonitor.__module__]
    with mock.patch.object(module, "requests", None if posts is None else requests):
        return function()


def parse(text: str) -> Any:
    return json.loads(text)


class _Writer:
    """What Keras uses of tensorboardX's SummaryWriter."""

    def __init__(self, lines: list[str], folder: str) -> None:
        self.lines, self.folder = lines, folder.replace("\\", "/")

    def add_scalar(self, tag: str, value: float, step: int) -> None:
        is_time = tag.endswith("per_second") and value > 0
        self._add(tag, step, "positive" if is_time else f"{value:.4g}")

    def add_histogram(self, tag: str, values: Any, step: int, bins: Any) -> None:
        self._add(tag, step, f"{np.mean(values):.4g}")

    def add_images(self, tag: str, images: Any, step: int, dataformats: str) -> None:
        self._add(tag, step, "x".join(map(str, images.shape)))

    def flush(self) -> None:
        pass

    close = flush

    def _add(self, tag: str, step: int, value: str) -> None:
        self.lines.append(f"{self.folder}/{tag} step {step} is {value}")


def summaries(function: Callable[[], Any], containing: str = "") -> np.ndarray:
    """What `function` hands to tensorboardX, sorted, as if TensorFlow were not installed."""
    lines: list[str] = []
    with mock.patch.multiple(
        sys.modules[keras.callbacks.TensorBoard.__module__],
        tensorflow=SimpleNamespace(available=False),
        tensorboardx=SimpleNamespace(SummaryWriter=lambda folder, **_: _Writer(lines, folder)),
    ):
        function()
    return np.array(sorted(line for line in lines if containing in line))
