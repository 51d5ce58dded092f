"""Values as Python source, each on one line."""

from __future__ import annotations

import json
from typing import Any

import numpy as np

_FEW = 6


def text(value: str) -> str:
    return json.dumps(value) if value.isascii() else ascii(value)


def keywords(values: dict[str, Any]) -> str:
    return ", ".join(f"{k}={text(v) if isinstance(v, str) else v}" for k, v in values.items())


def array(values: np.ndarray, dtype: str | None = None, digits: int | None = None) -> str:
    """A nested list or, given a dtype, an array. Without `digits`, it reads back exactly."""
    typed = f', "{dtype}"' if dtype else ""
    if not values.size:
        return f"np.zeros({values.shape}{typed})"
    items = [_item(item, digits) for item in values.flat]
    if len(items) > _FEW and len(set(items)) == 1:
        return f"np.full({values.shape}, {items[0]}{typed})"
    nested = _nest(items, values.shape)
    return f"np.array({nested}{typed})" if dtype else nested


def _nest(items: list[str], shape: tuple[int, ...]) -> str:
    if not shape:
        return items[0]
    step = len(items) // shape[0]
    rows = (_nest(items[n : n + step], shape[1:]) for n in range(0, len(items), step))
    return f"[{', '.join(rows)}]"


def _item(item: Any, digits: int | None) -> str:
    if isinstance(item, np.str_):
        return text(str(item))
    if isinstance(item, np.complexfloating):
        return f"complex({_item(item.real, digits)}, {_item(item.imag, digits)})"
    if isinstance(item, np.floating) and not np.isfinite(item):
        return str(item).replace("nan", "np.nan").replace("inf", "np.inf")
    if digits and isinstance(item, np.floating) and not float(item).is_integer():
        # Against an integer result, which is compared exactly, 2.99999999999 is not 3.
        rounded = float(f"{item:.{digits}g}")
        return repr(float(item) if rounded.is_integer() else rounded)
    return str(item)
