"""Turns 64-bit dtypes on for the length of one call."""

from collections.abc import Callable
from typing import TypeVar

import keras

T = TypeVar("T")


def in_64_bits(call: Callable[[], T]) -> T:
    before = keras.config.x64_mode()
    keras.config.set_x64_mode("explicit_x64")
    try:
        return call()
    finally:
        keras.config.set_x64_mode(before)
