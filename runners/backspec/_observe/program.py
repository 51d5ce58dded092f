"""Turns a case into a Python function with fresh, built layers."""

from __future__ import annotations

import contextlib
import functools
import itertools
import math
import sys
import types
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import keras

from backspec._observe import masks, seeding, tensors
from backspec._records.plan import KERAS_MODULES, CasePlan

_CONSTANTS = {"nan": math.nan, "inf": math.inf}
_serial = itertools.count()


class SetupError(Exception):
    """Something other than the call under test went wrong. It never satisfies `raises`."""


@contextlib.contextmanager
def setting_up(step: str) -> Iterator[None]:
    try:
        yield
    except SetupError:
        raise
    except Exception as error:
        raise SetupError(f"cannot {step}: {type(error).__name__}: {error}") from error


class Program:
    """One case, for one mode.

    Modes hand tensors over as a flat list of *arguments*: the inputs, then the masks of those that
    have one. Attached to a tensor, a mask would not cross into a compiled function or a model.
    """

    def __init__(self, case: CasePlan) -> None:
        self.case = case
        self.layers: dict[str, Any] = {}
        self.masked = [
            n for n, tensor in enumerate(case.inputs.values()) if tensor.mask is not None
        ]
        for symbol in case.symbols:
            try:
                functools.reduce(getattr, symbol.split("."), keras)
            except AttributeError:
                raise SetupError(f"Keras {keras.__version__} has no {symbol}") from None
        with setting_up("prepare the case"):
            _configure(case.config)
            self.own_objects = _load_companion(case.python) if case.python else {}
            self._names = _load_call(case, self.own_objects)
        self.call: Callable[..., Any] = self._names["_call"]

    def arguments(self) -> list[Any]:
        """Fresh backend tensors."""
        inputs = self.case.inputs.values()
        with setting_up("make the inputs"):
            return [tensors.to_backend(tensor.values, tensor.dtype) for tensor in inputs] + [
                tensors.to_backend(tensor.mask, "bool")
                for tensor in inputs
                if tensor.mask is not None
            ]

    def symbolic_arguments(self, make: Callable[[Any, str], Any] = keras.KerasTensor) -> list[Any]:
        inputs = self.case.inputs.values()
        with setting_up("make the inputs"):
            return [make(tensor.shape, tensor.dtype) for tensor in inputs] + [
                make(tensor.shape[: tensor.mask.ndim], "bool")
                for tensor in inputs
                if tensor.mask is not None
            ]

    def inputs(self, arguments: list[Any]) -> list[Any]:
        """The inputs among `arguments`, with their masks attached."""
        count = len(self.case.inputs)
        for offset, position in enumerate(self.masked):
            masks.set_mask(arguments[position], arguments[count + offset])
        return list(arguments[:count])

    def make_layers(self) -> None:
        """Runs the constructors. What they raise counts as raised by the call."""
        if not self.case.layers:
            return
        inputs = dict(zip(self.case.inputs, self.inputs(self.arguments()), strict=True))
        for layer in self.case.layers:
            self.layers[layer.name] = eval(layer.make, {**self._names, **inputs})
            self._names[layer.name] = self.layers[layer.name]

    @contextlib.contextmanager
    def built_layers(self) -> Iterator[None]:
        """Makes the layers, builds them by a rehearsal that changes no state, and sets weights."""
        if not self.case.layers:
            yield
            return
        with seeding.portable_initializers():
            failure = None if self._build_symbolically() else self._build_eagerly()
        if failure is None:
            self._set_weights()
            yield
            return
        # Most likely the call is meant to raise. New layers let it do so in the mode's own way.
        self.make_layers()
        yield
        if self.variables():
            raise SetupError(f"cannot build the layers ahead of the call: {failure}")

    def variables(self) -> list[Any]:
        owned = itertools.chain.from_iterable(map(self.variables_of, self.layers))
        return list({id(variable): variable for variable in owned}.values())

    def variables_of(self, name: str) -> list[Any]:
        """In the order of `set_weights`, and then those that are not weights."""
        layer = self.layers[name]
        owned = [*getattr(layer, "weights", []), *getattr(layer, "variables", [])]
        return list({id(variable): variable for variable in owned}.values())

    def _build_symbolically(self) -> bool:
        self.make_layers()
        if not self.case.inputs or not all(
            isinstance(x, keras.Layer) for x in self.layers.values()
        ):
            return False
        arguments = [keras.KerasTensor(x.shape, tensors.dtype_of(x)) for x in self.arguments()]
        try:
            self.call(*self.inputs(arguments))
        except Exception:
            return False
        # A layer that states its output shape may leave building its parts to the first real call.
        if not all(
            part.built for layer in self.layers.values() for part in layer._flatten_layers()
        ):
            self._rehearse()
        return True

    def _build_eagerly(self) -> str | None:
        self.make_layers()
        return self._rehearse()

    def _rehearse(self) -> str | None:
        inputs = self.inputs(self.arguments())
        try:
            with keras.StatelessScope():
                self.call(*inputs)
        except Exception as error:
            return f"{type(error).__name__}: {error}"
        return None

    def _set_weights(self) -> None:
        for plan in self.case.layers:
            if not plan.weights:
                continue
            layer = self.layers[plan.name]
            with setting_up(f"set the weights of {plan.name}"):
                variables = layer.weights if hasattr(layer, "weights") else layer.variables
                wanted = [tuple(variable.shape) for variable in variables]
                given = [values.shape for values in plan.weights]
                if given != wanted[: len(given)]:
                    raise SetupError(f"{plan.name} has weights of shapes {wanted}, not {given}")
                for variable, values in zip(variables, plan.weights, strict=False):
                    variable.assign(values.astype(variable.dtype))


def _configure(config: dict[str, str]) -> None:
    keras.config.set_image_data_format(config.get("image_data_format", "channels_last"))
    keras.config.set_floatx(config.get("floatx", "float32"))
    keras.mixed_precision.set_global_policy(config.get("dtype_policy", keras.config.floatx()))
    keras.utils.set_random_seed(0)


def _load_companion(source: str) -> dict[str, Any]:
    module = _execute(source, {})
    return {name: value for name, value in module.items() if callable(value) and name[0] != "_"}


def _load_call(case: CasePlan, own_objects: dict[str, Any]) -> dict[str, Any]:
    names = {**_CONSTANTS, "keras": keras, **{name: getattr(keras, name) for name in KERAS_MODULES}}
    names |= own_objects
    names |= {name: eval(text, dict(_CONSTANTS)) for name, text in case.params.items()}
    return _execute(f"def _call({', '.join(case.inputs)}):\n    return {case.call}\n", names)


def _execute(source: str, names: dict[str, Any]) -> dict[str, Any]:
    # A real file and module, because autograph and dynamo look for a function's source.
    module = types.ModuleType(f"spec_code_{next(_serial)}")
    path = Path(f"{module.__name__}.py").resolve()
    path.write_text(source, "utf-8")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    vars(module).update(names)
    exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    return vars(module)
