"""Tells whether a call gives a warning."""

import warnings
from collections.abc import Callable


def warns(text: str, call: Callable[[], object]) -> bool:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        call()
    return any(text in str(warning.message) for warning in caught)
