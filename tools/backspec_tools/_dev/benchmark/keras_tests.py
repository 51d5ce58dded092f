"""Runs Keras's own op tests under pytest, and prints how many assertions they made.

It runs in the backend's environment: `keras_tests.py UNPACKED_KERAS PYTESTS_SITE_PACKAGES CLASS`.
"""

import functools
import sys
from collections.abc import Callable
from typing import Any

_seen = {"assertions": 0, "depth": 0}


def _counting(check: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(check)
    def counted(*arguments: Any, **options: Any) -> Any:
        _seen["assertions"] += not _seen["depth"]
        _seen["depth"] += 1
        try:
            return check(*arguments, **options)
        finally:
            _seen["depth"] -= 1

    return counted


if __name__ == "__main__":
    source, libraries, suite = sys.argv[1:]
    sys.path = [source, *sys.path, libraries]
    import pytest
    from keras.src.testing import TestCase

    for name in dir(TestCase):
        if name.startswith("assert"):
            setattr(TestCase, name, _counting(getattr(TestCase, name)))
    status = pytest.main(["-q", f"{source}/keras/src/ops/numpy_test.py::{suite}"])
    print(f"\nassertions {_seen['assertions']}")
    sys.exit(status)
