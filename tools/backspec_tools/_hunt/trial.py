"""A trial is one case that stands alone, in a form that is easy to edit."""

from __future__ import annotations

import ast
import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from backspec._spec import tensors
from backspec._spec.companion import Companion
from backspec._spec.errors import Place
from backspec._spec.model import TensorSpec

Ends = tuple[float, float]  # Of a range.
_NOWHERE = Place("trial", {})
ABOUT_VALUES = ("reference", "values", "state", "logs")  # The keys of `Step.expect` that are.


@dataclass(frozen=True)
class Array:
    values: np.ndarray
    dtype: str
    unknown: frozenset[int] = frozenset()  # The axes whose size symbolic modes do not know.
    mask: np.ndarray | None = None
    # Set while the values are those that a spec draws from this range. They then take one line.
    drawn: Ends | None = None

    def redrawn(self, name: str, shape: Iterable[int], dtype: str, ends: Ends) -> Array:
        spec = TensorSpec(shape=list(shape), dtype=dtype, range=list(map(float, ends)))
        values = tensors.make_tensor(name, spec, _NOWHERE).values
        return replace(self, values=values, dtype=dtype, drawn=ends)

    def holding(self, values: np.ndarray, dtype: str | None = None) -> Array:
        """Raises SpecError if the dtype cannot hold them."""
        dtype = dtype or self.dtype
        rounded = tensors.rounded(np.asarray(values), dtype, _NOWHERE, "an input")
        return replace(self, values=rounded, dtype=dtype, drawn=None)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.values.shape)

    @property
    def is_float(self) -> bool:
        return bool(self.values.dtype.kind == "f")

    @property
    def is_integer(self) -> bool:
        return self.values.dtype.kind in "iu"


@dataclass(frozen=True)
class Layer:
    make: str
    build: str | None = None
    weights: dict[str, Array] = field(default_factory=dict)  # By name, or by position as text.


@dataclass(frozen=True)
class Step:
    name: str  # Empty for a case's one `call`.
    call: str
    expect: dict[str, Any]  # As a spec writes it, and with `reference`.
    repeat: dict[str, list[Any]] = field(default_factory=dict)


@dataclass(frozen=True)
class Trial:
    steps: tuple[Step, ...]
    inputs: dict[str, Array]
    params: dict[str, Any]
    layers: dict[str, Layer]
    define: dict[str, str]
    modes: tuple[str, ...]  # The first is the plain one, against which the others are held.
    compare: tuple[str, ...]
    settings: dict[str, Any]  # `config`, `compile`, `masking` and `across`.
    python: Companion
    since: str | None
    has_one_output: bool = False
    is_general: bool = False  # Its reference serves several cases, and so other inputs too.
    labels: tuple[str, ...] = ()  # What its edits have made unusual.

    def noting(self, label: str, **changes: Any) -> Trial:
        return replace(self, labels=(*self.labels, label), **changes)

    def only_in(self, mode: str) -> Trial:
        """That mode, and the plain one."""
        return replace(self, modes=tuple(dict.fromkeys((self.modes[0], mode))))

    @property
    def code(self) -> list[str]:
        """The expressions that run on the backend: the constructors, and then the calls."""
        return [*(layer.make for layer in self.layers.values()), *(x.call for x in self.steps)]

    def with_code(self, position: int, source: str) -> Trial:
        if position < len(self.layers):
            name, layer = list(self.layers.items())[position]
            return replace(self, layers=self.layers | {name: replace(layer, make=source)})
        steps = list(self.steps)
        position -= len(self.layers)
        steps[position] = replace(steps[position], call=source)
        return replace(self, steps=tuple(steps))

    @property
    def names_in_code(self) -> set[str]:
        more = [layer.build for layer in self.layers.values() if layer.build]
        more += [f"f({self.settings['compile']})"] if "compile" in self.settings else []
        return {name for source in (*self.code, *more) for name in names_in(source)}

    @property
    def arrays(self) -> dict[tuple[str, str], Array]:
        """The inputs and the weights, each by its layer, which is empty for an input, and name."""
        weights = {(n, key): x for n, one in self.layers.items() for key, x in one.weights.items()}
        return {("", name): array for name, array in self.inputs.items()} | weights

    def with_arrays(self, arrays: dict[tuple[str, str], Array]) -> Trial:
        def own(layer: str) -> dict[str, Array]:
            return {key: array for (owner, key), array in arrays.items() if owner == layer}

        layers = {n: replace(x, weights=x.weights | own(n)) for n, x in self.layers.items()}
        return replace(self, inputs=self.inputs | own(""), layers=layers)

    @property
    def has_reference(self) -> bool:
        return any(key in step.expect for step in self.steps for key in ABOUT_VALUES)

    @property
    def references(self) -> list[str]:
        """Every expression that the expected values come from."""
        written = [x.expect[key] for x in self.steps for key in ABOUT_VALUES if key in x.expect]
        return [source for text in expressions_in(written) for source in self.behind(text)]

    def behind(self, source: str) -> list[str]:
        """An expression, and the definitions that it needs."""
        found = [source]
        for name, definition in reversed(self.define.items()):
            if any(name in names_in(one) for one in found):
                found.append(definition)
        return found

    def names_behind(self, *sources: str) -> set[str]:
        return {name for x in sources for one in self.behind(x) for name in names_in(one)}

    def keeping(self, holds: Callable[[str], bool], keys: Iterable[str] = ABOUT_VALUES) -> Trial:
        """Drops each expectation under those keys, unless `holds` for an expression behind it."""

        def kept(value: Any) -> Any:
            if isinstance(value, dict):
                return {key: one for key, item in value.items() if (one := kept(item))}
            if isinstance(value, list):  # A layer's variables, or else values that are written out.
                items = [kept(item) if isinstance(item, str) else None for item in value]
                return items if any(items) else None
            return value if isinstance(value, str) and any(map(holds, self.behind(value))) else None

        return self._with_expected(kept, keys)

    def after_changing(self, *names: str) -> Trial:
        """An expectation that does not name what has changed cannot be trusted to follow it."""
        return self.keeping(lambda source: set(names) <= self.names_behind(source))

    def without(self, *keys: str) -> Trial:
        return self.keeping(lambda source: False, keys)

    def with_references(self, rewrite: Callable[[str], str]) -> Trial:
        def rewritten(value: Any) -> Any:
            if isinstance(value, dict):
                return {key: rewritten(item) for key, item in value.items()}
            if isinstance(value, list):
                return list(map(rewritten, value))
            return rewrite(value) if isinstance(value, str) and parsed(value) else value

        return replace(self._with_expected(rewritten, ABOUT_VALUES), define=rewritten(self.define))

    def _with_expected(self, edit: Callable[[Any], Any], keys: Iterable[str]) -> Trial:
        def edited(step: Step) -> Step:
            left = {key: edit(x) if key in keys else x for key, x in step.expect.items()}
            return replace(step, expect={key: x for key, x in left.items() if x})

        return replace(self, steps=tuple(map(edited, self.steps)))


def expressions_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from expressions_in(item)


def parsed(source: str) -> ast.expr | None:
    """A new tree, which the caller may change. Expected text need not be an expression."""
    try:
        return ast.parse(f"({source}\n)", mode="eval").body
    except (SyntaxError, ValueError):
        return None


def nodes(source: str) -> list[ast.AST]:
    return list(ast.walk(tree)) if (tree := parsed(source)) else []


@functools.lru_cache(maxsize=4096)
def names_in(source: str) -> frozenset[str]:
    return frozenset(node.id for node in nodes(source) if isinstance(node, ast.Name))


def substituted(source: str, name: str, by: str) -> str:
    class Replacer(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.AST | None:
            return parsed(by) if node.id == name and isinstance(node.ctx, ast.Load) else node

    tree = parsed(source)
    return ast.unparse(Replacer().visit(tree)) if tree else source
