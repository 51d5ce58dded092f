"""Works out expected values with NumPy and SciPy."""

from __future__ import annotations

import builtins
import warnings
from typing import Any

import numpy as np
import scipy

from backspec._spec import expressions, tensors
from backspec._spec.errors import Place, unknown

_NAMES = {
    "np": np,
    "scipy": scipy,
    "nan": np.nan,
    "inf": np.inf,
    **{name: getattr(builtins, name) for name in expressions.BUILTINS},
}


class Scope:
    """What one case's reference expressions see."""

    def __init__(self, arrays: dict[str, np.ndarray], params: dict[str, Any]) -> None:
        self.arrays = arrays
        self.params = params

    def evaluate(self, text: str, place: Place) -> np.ndarray | list[np.ndarray]:
        """One array, or a list where the expression gives a tuple or a list of arrays."""
        names = _NAMES | self.params | {key: tensors.widened(a) for key, a in self.arrays.items()}
        expression = expressions.parse(text, place, names)
        try:
            with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
                result = eval(expression.source, names)
                return _arrays(result) if _is_several(result) else _array(result)
        except AttributeError as error:
            public = [name for name in dir(error.obj) if not name.startswith("_")]
            cause = unknown("name", error.name, public) if error.name else str(error)
            raise place.error(f"the reference failed: {cause}") from None
        except (Exception, SystemExit) as error:
            raise place.error(f"the reference failed: {type(error).__name__}: {error}") from None


def _is_several(result: Any) -> bool:
    if isinstance(result, list):
        return bool(result) and all(isinstance(item, np.ndarray) for item in result)
    return isinstance(result, tuple | dict)


def _arrays(result: Any) -> list[np.ndarray]:
    if not _is_several(result):
        return [_array(result)]
    items = [result[key] for key in sorted(result)] if isinstance(result, dict) else result
    return [array for item in items for array in _arrays(item)]


def _array(result: Any) -> np.ndarray:
    array = np.asarray(result)
    if array.dtype.kind not in "biufcU":
        raise TypeError(f"it gives {result!r:.60}, which is not an array")
    return tensors.widened(array)
