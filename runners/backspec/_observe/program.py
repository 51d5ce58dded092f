"""Turns a case into Python functions with fresh, built layers."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import importlib
import itertools
import math
import sys
import types
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import keras

from backspec._observe import case_files, seeding, tensors, tracebacks, trial_sum
from backspec._observe.errors import Raised, SetupError, setting_up, under_test
from backspec._records.observation import BESIDE, CALL, PYTHON
from backspec._records.plan import KERAS_MODULES, CasePlan, Tensor
from backspec.adapter import Adapter

_CONSTANTS = {"nan": math.nan, "inf": math.inf}
_serial = itertools.count()
_provided: dict[str, Path] = {}  # The file of each module of the latest case.


class Program:
    """One case, for one run of one mode. Its steps share the layers."""

    def __init__(self, case: CasePlan, adapter: Adapter) -> None:
        self.case, self.adapter = case, adapter
        self.layers: dict[str, Any] = {}
        self.masked = [list(case.inputs).index(name) for name in case.masked]
        self.argument_count = len(case.arguments) or 1  # With a spare one where there is none.
        self.unbuilt_because: Exception | None = None
        # A reader that drew the writer's weights would pass without loading any.
        self._first_seed = 1_000_001 if case.files else 1
        for symbol in case.symbols:
            try:
                functools.reduce(getattr, symbol.split("."), keras)
            except AttributeError:
                raise SetupError(f"Keras {keras.__version__} has no {symbol}") from None
        # In a folder with its data, where `__file__` leads to them.
        with setting_up("prepare the case"), case_files.unpacked(case.data):
            _configure(case.config)
            with adapter._reseeding():
                keras.utils.set_random_seed(0)
            _provide_modules(case.modules)
            self.own_objects = _load_companion(case.python) if case.python else {}
            self._names = _load_calls(case, self.own_objects)
        self.calls = [self._names[_function_name(n)] for n in range(len(case.calls))]

    def arguments(self, variant: str = "") -> list[Any]:
        """Fresh backend tensors."""
        filled = self.case.fillings.get(variant, {})
        inputs = {
            name: dataclasses.replace(tensor, values=filled.get(name, tensor.values))
            for name, tensor in self.case.inputs.items()
        }
        with setting_up("make the inputs"):
            planned = dataclasses.replace(self.case, inputs=inputs).arguments
            return self.stored(list(map(tensors.to_backend, planned)))

    def stored(self, dense: Sequence[Any]) -> list[Any]:
        """The arguments, with those that the spec calls sparse or ragged made so."""
        made = list(dense)
        for n, planned in enumerate(self.case.inputs.values()):
            if planned.storage:
                made[n] = self.adapter._stored(made[n], planned)
                if tensors.storage_of(made[n]) != planned.storage:
                    raise SetupError(f"the backend made no {planned.storage} tensor when asked to")
        return made

    def arrays(self) -> list[Any]:
        """The inputs as people hand them to `fit`."""
        return list(map(self._array, self.case.inputs.values()))

    def _array(self, planned: Tensor) -> Any:
        if planned.storage == "ragged":
            return self.adapter._stored(tensors.to_backend(planned), planned)
        array = planned.values.astype(str if planned.dtype == "string" else planned.dtype)
        return (
            importlib.import_module("scipy.sparse").csr_matrix(array) if planned.storage else array
        )

    def evaluate(self, source: str) -> Any:
        return eval(source, dict(self._names))

    def symbolic_arguments(self) -> list[Any]:
        with setting_up("make the inputs"):
            return [keras.KerasTensor(x.shape, **x.keywords) for x in self.case.arguments]

    def inputs(self, arguments: list[Any]) -> list[Any]:
        """The inputs among `arguments`, with their masks attached."""
        return tensors.attach_masks(arguments, self.masked, len(self.case.inputs))

    def make_layers(self, on_arrays: bool = False) -> None:
        """Runs the constructors. They are the spec's own code, so it may expect them to raise."""
        if not self.case.layers:
            return
        given = self.arrays() if on_arrays else self.inputs(self.arguments())
        inputs = dict(zip(self.case.inputs, given, strict=True))
        for layer in self.case.layers:
            for source in (layer.make, *layer.then):
                with under_test(expression=source), self.adapter._placing():
                    made = eval(source, {**self._names, **inputs})
                if source is layer.make:
                    self._names[layer.name] = self.layers[layer.name] = made

    def build_layers(self, on_arrays: bool = False) -> None:
        """Makes the layers, builds them by a rehearsal that changes no state, and sets weights."""
        if not self.case.layers:
            return
        with seeding.portable_initializers(self._first_seed):
            if on_arrays or self.case.builds_itself:
                self.make_layers(on_arrays)
            elif not self._build_symbolically():
                self.unbuilt_because = self._build_eagerly()
        if self.unbuilt_because is None:
            self._set_weights()
        else:
            # Most likely the call is meant to raise. New layers let it do so in the mode's own way.
            self.make_layers()

    def building_late(self, on_arrays: bool) -> contextlib.AbstractContextManager[None]:
        """Surrounds the calls. Where nothing was rehearsed, they may build a layer, as `fit` does,
        and its weights too must be the same on every backend."""
        made = (layer for layer in self.layers.values() if isinstance(layer, keras.Layer))
        is_unrehearsed = on_arrays or self.case.builds_itself
        if is_unrehearsed and not all(x.built for layer in made for x in layer._flatten_layers()):
            return seeding.portable_initializers(self._first_seed, keeps_seeds=True)
        return contextlib.nullcontext()

    def require_built(self) -> None:
        if self.unbuilt_because:
            with setting_up("build the layers ahead of the call"):
                raise self.unbuilt_because

    def variables(self) -> list[Any]:
        owned = itertools.chain.from_iterable(map(self.variables_of, self.layers))
        return list({id(variable): variable for variable in owned}.values())

    def variables_of(self, name: str) -> list[Any]:
        """In the order of `set_weights`, and then those that are not weights."""
        layer = self.layers[name]
        if isinstance(layer, keras.Variable):
            return [layer]
        owned = [*getattr(layer, "weights", []), *getattr(layer, "variables", [])]
        return list({id(variable): variable for variable in owned}.values())

    def _build_symbolically(self) -> bool:
        self.make_layers()
        made = self.layers.values()
        # An optimizer cannot take symbolic gradients.
        if any(isinstance(x, keras.optimizers.Optimizer) for x in made):
            return all(x.built for x in made if isinstance(x, keras.Layer))
        if not self.case.inputs or not all(isinstance(x, keras.Layer) for x in made):
            return False
        arguments = [
            keras.KerasTensor(x.shape, **planned.keywords | {"dtype": tensors.dtype_of(x)})
            for x, planned in zip(self.arguments(), self.case.arguments, strict=True)
        ]
        try:
            for source, call in zip(self.case.calls, self.calls, strict=True):
                # A step that takes no input has nothing symbolic in it, and would really run.
                if (
                    self.case.inputs.keys() & compile(source, "<step>", "eval").co_names
                    or not self.case.earlier_calls
                ):
                    call(*self.inputs(arguments))
        except Exception:
            return False
        # A layer that states its output shape may leave building its parts to the first real call.
        if not all(
            part.built for layer in self.layers.values() for part in layer._flatten_layers()
        ):
            self._rehearse()
        return True

    def _build_eagerly(self) -> Exception | None:
        self.make_layers()
        return self._rehearse()

    def _rehearse(self) -> Exception | None:
        """Says why it failed, if no step got through."""
        failures = []
        for source, call in zip(self.case.calls, self.calls, strict=True):
            inputs = self.inputs(self.arguments())
            try:
                with keras.StatelessScope(), _without_updates(self.layers.values()):
                    call(*inputs)
                trial_sum.wait_for_kernels(self.adapter)
            except Exception as error:
                if trial_sum.trouble(self.adapter):
                    raise Raised(error, f"building the layers with {source}", "") from error
                failures.append(tracebacks.without_locals(error))
        return failures[0] if len(failures) == len(self.calls) else None

    def _set_weights(self) -> None:
        for plan in self.case.layers:
            if not plan.weights:
                continue
            layer = self.layers[plan.name]
            with setting_up(f"set the weights of {plan.name}"):
                variables = getattr(layer, "weights", self.variables_of(plan.name))
                wanted = [tuple(variable.shape) for variable in variables]
                given = [values.shape for values in plan.weights]
                if given != wanted[: len(given)]:
                    raise SetupError(f"{plan.name} has weights of shapes {wanted}, not {given}")
                for variable, values in zip(variables, plan.weights, strict=False):
                    variable.assign(values.astype(variable.dtype))


@contextlib.contextmanager
def _without_updates(made: Iterable[Any]) -> Iterator[None]:
    """Torch's optimizers update in place, whatever the scope. So here they only build."""

    def build(optimizer: Any, grads: Any, trainable_variables: Any = None) -> None:
        if trainable_variables and not optimizer.built:
            optimizer.build(list(trainable_variables))

    optimizers = [x for x in made if isinstance(x, keras.optimizers.Optimizer)]
    for optimizer in optimizers:
        vars(optimizer)["apply"] = functools.partial(build, optimizer)
    try:
        yield
    finally:
        for optimizer in optimizers:
            vars(optimizer).pop("apply", None)


def _configure(config: dict[str, str]) -> None:
    keras.config.set_image_data_format(config.get("image_data_format", "channels_last"))
    keras.config.set_floatx(config.get("floatx", "float32"))
    keras.mixed_precision.set_global_policy(config.get("dtype_policy", keras.config.floatx()))


def _provide_modules(sources: dict[str, str]) -> None:
    """Like the spec's Python file, they run anew for each mode. Installed modules come first."""
    for name, file in _provided.items():
        if getattr(sys.modules.get(name), "__file__", None) == str(file):
            del sys.modules[name]
        sys.path[:] = [folder for folder in sys.path if folder != str(file.parent)]
    _provided.clear()
    for name, source in sources.items():
        file = _provided[name] = Path(f"{name}.py").resolve()
        file.write_text(source, "utf-8")
        tracebacks.name_file(file, BESIDE + file.name)
    sys.path += [str(Path.cwd())] * bool(sources)


def _load_companion(source: str) -> dict[str, Any]:
    module = _execute(source, {}, PYTHON)
    return {name: value for name, value in module.items() if callable(value) and name[0] != "_"}


def _load_calls(case: CasePlan, own_objects: dict[str, Any]) -> dict[str, Any]:
    names = {**_CONSTANTS, "keras": keras, **{name: getattr(keras, name) for name in KERAS_MODULES}}
    names |= own_objects
    names |= {name: eval(text, dict(_CONSTANTS)) for name, text in case.params.items()}
    functions = (
        f"def {_function_name(n)}({', '.join(case.inputs)}):\n    return {call}\n"
        for n, call in enumerate(case.calls)
    )
    return _execute("".join(functions), names, CALL)


def _function_name(step: int) -> str:
    return f"_call{step or ''}"


def _execute(source: str, names: dict[str, Any], shown_as: str) -> dict[str, Any]:
    # A real file and module, because autograph and dynamo look for a function's source.
    module = types.ModuleType(f"spec_code_{next(_serial)}")
    path = Path(f"{module.__name__}.py").resolve()
    path.write_text(source, "utf-8")
    tracebacks.name_file(path, shown_as)
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    vars(module).update(names)
    exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    return vars(module)
