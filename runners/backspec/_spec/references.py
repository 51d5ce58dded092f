"""Works out expected values with NumPy and SciPy."""

from __future__ import annotations

import contextlib
import warnings
from collections.abc import Iterator
from typing import Any

import numpy as np
import scipy

from backspec import _reference
from backspec._records.contract import PLAIN_NAMES
from backspec._spec import dtypes, expressions, tensors
from backspec._spec.cases import Written
from backspec._spec.errors import Place, Shortage, unknown

_NAMES = {**PLAIN_NAMES, "scipy": scipy, "ref": _reference}
MAX_RESULT_ELEMENTS = 50_000_000
_STEP = 1e-6
_MAX_DIFFERENCES = 2_000


class Scope:
    """What one case's reference expressions see."""

    def __init__(self, arrays: dict[str, np.ndarray], params: dict[str, Any]) -> None:
        self.arrays = arrays
        self.params = params

    def evaluate(self, text: str, place: Place) -> np.ndarray | list[np.ndarray]:
        """One array, or a list where the expression gives a tuple or a list of arrays."""
        names = self._names()
        source = expressions.parse(text, place, names).source
        with _failing_at(place):
            result = eval(source, names)
            return _arrays(result) if _is_several(result) else _array(result)

    def tensor(self, value: Any, place: Place, name: str, dtype: str | None = None) -> np.ndarray:
        """What is written where a tensor is expected: its values, or an expression for them."""
        if not isinstance(value, str) or dtype == "string":
            return tensors.literal(value, place, name, dtype)
        if isinstance(result := self.evaluate(value, place), list):
            raise place.error(f"{name}: the expression gives {len(result)} arrays, not one")
        return result

    def dtype(self, text: str, place: Place) -> str:
        """A dtype's name, or an expression that gives one."""
        if text in dtypes.ALL:
            return text
        names = PLAIN_NAMES | {name: name for name in dtypes.ALL} | {"floating": _floating}
        names |= self.params
        source = expressions.parse(text, place, names).source
        with _failing_at(place):
            result = eval(source, names)
        if result not in dtypes.ALL:
            raise place.error(unknown("dtype", result, dtypes.ALL))
        return str(result)

    def derivative(self, reference: Written | None, name: str, place: Place) -> np.ndarray:
        """Of the sum of the reference's float outputs, by central differences."""
        if reference is None:
            raise place.error("`numeric` needs a `reference` to differentiate")
        point = tensors.widened(self.arrays[name])
        if point.size > _MAX_DIFFERENCES:
            raise place.error(f"`numeric` takes at most {_MAX_DIFFERENCES:,} elements")
        source = expressions.parse(*reference, self._names()).source
        code = compile(source, "<reference>", "eval")

        def outputs(index: tuple[int, ...], step: float) -> np.ndarray:
            moved = point.copy()
            moved[index] += step
            arrays = _arrays(eval(code, self._names() | {name: moved}))
            return np.concatenate([[], *(a.ravel() for a in arrays if a.dtype.kind == "f")])

        slopes = np.zeros(point.shape)
        with _failing_at(place):
            for index in np.ndindex(point.shape):
                step = _STEP * max(1.0, abs(float(point[index])))
                slopes[index] = np.sum(outputs(index, step) - outputs(index, -step)) / (2 * step)
        if not np.isfinite(slopes).all():
            raise place.error(f"the reference has no finite derivative for {name} at these inputs")
        return slopes

    def _names(self) -> dict[str, Any]:
        # Copies, so that no expression can change what the next one sees.
        return _NAMES | self.params | {key: tensors.widened(a) for key, a in self.arrays.items()}


def _floating(dtype: str) -> str:
    return dtype if dtype in dtypes.FLOATS else "float32"


@contextlib.contextmanager
def _failing_at(place: Place) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
            yield
    except AttributeError as error:
        public = [name for name in dir(error.obj) if not name.startswith("_")]
        cause = unknown("name", error.name, public) if error.name else str(error)
        raise place.error(f"the reference failed: {cause}") from None
    except (MemoryError, TimeoutError) as error:
        raise Shortage(f"{place}: the reference failed: {type(error).__name__}: {error}") from None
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
    if array.size > MAX_RESULT_ELEMENTS:
        raise ValueError(f"it gives more than the limit of {MAX_RESULT_ELEMENTS:,} elements")
    return tensors.widened(array)
