"""Works out expected values with NumPy and SciPy."""

from __future__ import annotations

import contextlib
import functools
import warnings
from collections.abc import Iterator
from typing import Any

import numpy as np
import scipy

from backspec import _reference
from backspec._records.contract import PLAIN_NAMES, Scale
from backspec._records.plan import cotangent
from backspec._spec import dtypes, expressions, tensors
from backspec._spec.cases import Written
from backspec._spec.errors import Place, Shortage, SpecError, unknown

_NAMES = {**PLAIN_NAMES, "scipy": scipy, "ref": _reference}
MAX_RESULT_ELEMENTS = 50_000_000
_STEP = 1e-6
_MAX_DIFFERENCES = 2_000
_SMALL = 0.1  # No default atol is a large share of a value above this.
_NUDGE, _ROUNDING = 1e-7, 1e-14


class Scope:
    """What one case's reference expressions see."""

    def __init__(
        self, arrays: dict[str, np.ndarray], params: dict[str, Any], defined: dict[str, Written]
    ) -> None:
        self.arrays = arrays
        self.params = params
        self._defined = defined

    def evaluate(self, text: str, place: Place) -> np.ndarray | list[np.ndarray]:
        """One array, or a list where the expression gives a tuple or a list of arrays."""
        result = self._value(text, place, self._names())
        with _failing_at(place):
            return _arrays(result) if _is_several(result) else _array(result)

    def keys_of(self, text: str, place: Place) -> list[str | int] | None:
        """The keys or positions in what an expression gives, unless that is one array."""
        result = self._value(text, place, self._names())
        if not _is_several(result):
            return None
        return list(result) if isinstance(result, dict) else list(range(len(result)))

    def _value(self, text: str, place: Place, names: dict[str, Any], depth: int = -1) -> Any:
        """Adds the definitions that it uses to `names`. It sees only the first `depth`."""
        defined = list(self._defined)[: depth if depth >= 0 else None]
        expression = expressions.parse_expected(text, place, [*names, *defined])
        for n, name in enumerate(defined):
            if name in expression.names and name not in names:
                names[name] = self._value(*self._defined[name], names, n)
        with _failing_at(place):
            return eval(_compiled(expression.source), names)

    def ignores(self, reference: Written | None, changed: dict[str, np.ndarray]) -> bool:
        """Whether there is a reference, which gives the same result for those other arrays."""
        if reference is None:
            return False
        try:
            other = Scope(self.arrays | changed, self.params, self._defined).evaluate(*reference)
            np.testing.assert_equal(other, self.evaluate(*reference))
        except (SpecError, AssertionError):
            return False
        return True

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
        source = expressions.parse_expected(text, place, names).source
        with _failing_at(place):
            result = eval(source, names)
        if result not in dtypes.ALL:
            raise place.error(unknown("dtype", result, dtypes.ALL))
        return str(result)

    def scale(self, values: np.ndarray, source: Written | None, output: int = 0) -> Scale:
        """`source` is where the values came from, of which they are that output."""
        sizes = abs(values[np.isfinite(values)]) if values.dtype.kind in "fc" else np.zeros(0)
        largest = float(sizes.max(initial=0))
        if not 0 < largest < _SMALL or source is None or not isinstance(source.value, str):
            return Scale(largest)
        generator = np.random.default_rng(0)
        nudged = {
            name: tensors.widened(x) * (1 + _NUDGE * generator.uniform(-1, 1, x.shape))
            for name, x in self.arrays.items()
            if x.dtype.kind in "fc"
        }
        try:
            other = Scope(self.arrays | nudged, self.params, self._defined).evaluate(*source)
            with np.errstate(all="ignore"):
                moved = abs((other[output] if isinstance(other, list) else other) - values)
        except (SpecError, ValueError, IndexError):  # It holds at these inputs only.
            return Scale(0)
        # What is left of float64's own rounding stands for zero.
        sensitivity = float(np.nan_to_num(moved, nan=0, posinf=0).max(initial=0)) / _NUDGE
        return Scale(largest, sensitivity) if sensitivity or largest > _ROUNDING else Scale(0)

    def derivative(
        self, reference: Written | None, name: str, place: Place
    ) -> tuple[np.ndarray, np.ndarray | None]:
        """Of the sum of the reference's float outputs, by central differences. Then of their sum
        with the random cotangent, unless there is only one number to sum."""
        if reference is None:
            raise place.error("`numeric` needs a `reference` to differentiate")
        point = tensors.widened(self.arrays[name])
        if point.size > _MAX_DIFFERENCES:
            raise place.error(f"`numeric` takes at most {_MAX_DIFFERENCES:,} elements")

        def outputs(moved: np.ndarray) -> dict[int, np.ndarray]:
            arrays = _arrays(self._value(*reference, self._names() | {name: moved}))
            return {n: array for n, array in enumerate(arrays) if array.dtype.kind == "f"}

        def flat(index: tuple[int, ...], step: float) -> np.ndarray:
            moved = point.copy()
            moved[index] += step
            return np.concatenate([[], *map(np.ravel, outputs(moved).values())])

        slopes = np.zeros((2, *point.shape))
        with _failing_at(place):
            drawn = (cotangent(n, x.shape).ravel() for n, x in outputs(point.copy()).items())
            weights = np.concatenate([[], *drawn])
            for index in np.ndindex(point.shape):
                step = _STEP * max(1.0, abs(float(point[index])))
                change = (flat(index, step) - flat(index, -step)) / (2 * step)
                slopes[:, *index] = change.sum(), change @ weights
        if not np.isfinite(slopes).all():
            raise place.error(f"the reference has no finite derivative for {name} at these inputs")
        return np.asarray(slopes[0]), np.asarray(slopes[1]) if weights.size > 1 else None

    def _names(self) -> dict[str, Any]:
        # Copies, so that no expression can change what the next one sees.
        shared = {name: value for name, value in _NAMES.items() if name not in self._defined}
        return shared | self.params | {key: tensors.widened(a) for key, a in self.arrays.items()}


@functools.lru_cache(maxsize=256)
def _compiled(source: str) -> Any:
    return compile(source, "<reference>", "eval")


def _floating(dtype: str) -> str:
    return dtype if dtype in dtypes.FLOATS else "float32"


@contextlib.contextmanager
def _failing_at(place: Place) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
            yield
    except SpecError:
        raise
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
