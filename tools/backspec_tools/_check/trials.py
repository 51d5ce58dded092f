"""What `check` tries. Each trial is one case."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from backspec._records.modes import MODES
from backspec._records.plan import CasePlan, Plan, Tensor, Weight
from backspec._spec import dtypes
from backspec_tools._check import inputs
from backspec_tools._check.plans import Plans
from backspec_tools._engine import noise

PLAIN = "the plain call"
FIT = "fit"
MOVED = "moved weights"
AGAIN = "a second call"
ONE = "a batch of one"
TRAINING = "training=True"
TRAINING_AGAIN = "a second call in training"
GRADIENTS = "gradients"
COMPILE = "its own compile"
MIXED = "mixed precision"
FILE = "a saved file"
WEIGHTS = "a file of the weights alone"
AT_INFERENCE = (MOVED, AGAIN, ONE, MIXED, FILE, WEIGHTS)
IN_TRAINING = (TRAINING, TRAINING_AGAIN, GRADIENTS, COMPILE)
LEFT_OUT = "--mode leaves it out"
TRAINING_MODES = tuple(mode.name for mode in MODES.values() if mode.trains)
_STEPS = 3
_NUDGE = 5e-6  # Some 40 times float32's rounding, so more than backends differ by.


@dataclass(frozen=True)
class Trial:
    name: str
    case: CasePlan  # The first of its modes is the one that the others are compared with.
    forward: str = ""  # The call of the layer in it, if its parts can be listened to.

    @property
    def is_plain(self) -> bool:
        """Whether it runs the layer as it was given. Any other trial moves the weights, fixes the
        draws, and gives a name before each result."""
        return self.name in (PLAIN, FIT)

    def nudged(self) -> list[CasePlan]:
        """Two runs, with all floats moved a little one way and then the other. Where rounding
        could tip a ReLU or a maximum over, one of the two does so as well."""
        (layer,), cases = self.case.layers, []
        for sign in (1, -1):
            weights = tuple(self._nudged(weight, sign) for weight in layer.weights)
            given = {
                name: dataclasses.replace(x, values=self._nudged(x.values, sign))
                for name, x in self.case.inputs.items()
                if x.dtype == "float32"
            }
            case = _with_layer(self.alone(self.case.inputs | given), weights=weights)
            cases.append(dataclasses.replace(case, name=str(sign)))
        return cases

    def _nudged(self, values: np.ndarray, sign: int) -> np.ndarray:
        """A whole number stays, as it may mark or count. The plain call moves the last bit."""
        if values.dtype.kind != "f":
            return values
        step = float(np.finfo(values.dtype).eps) if self.is_plain else _NUDGE
        moved = noise.nudged(values, sign * step)
        return np.asarray(np.where(values == np.round(values), values, moved), values.dtype)

    def alone(self, given: dict[str, Tensor]) -> CasePlan:
        """In its first mode, on those inputs."""
        return dataclasses.replace(self.case, modes=self.case.modes[:1], inputs=given)

    def tapped(self, mode: str, depth: int) -> Trial:
        """The same, but every part reports its results."""
        case = _with_layer(self.case, make=f"listen({self.case.layers[0].make})")
        call = f"tapped(layer, {depth}, lambda: {self.forward})"
        return Trial(self.name, dataclasses.replace(case, call=call, modes=(mode,)))


def plain(plans: Plans, modes: Sequence[str]) -> Trial:
    return Trial(PLAIN, plans.with_layer("default", plans.call(), modes), plans.call())


def _with_layer(case: CasePlan, **changes: Any) -> CasePlan:
    return dataclasses.replace(case, layers=(dataclasses.replace(case.layers[0], **changes),))


class Trials:
    def __init__(self, plans: Plans, targets: Sequence[inputs.Input], is_random: bool) -> None:
        self._plans, self._targets, self._is_random = plans, targets, is_random
        names = ", ".join(plans.tensors)
        self._call_and_inputs = f"lambda {names}: {plans.call()}, [{names}]"
        generator = np.random.default_rng(1)
        pairs = zip(plans.weights, plans.layer.trainable, strict=True)
        self._weights = tuple(_moved(x, generator) if trainable else x for x, trainable in pairs)

    def chosen(
        self, modes: Sequence[str], is_compiled: bool, has_state: Sequence[bool]
    ) -> Iterator[Trial | tuple[str, str]]:
        """Each trial in those of its modes that are asked for, or else its name and why not.
        `has_state` is for inference and for training."""
        for name, make in {
            MOVED: self._moved,
            AGAIN: lambda: self._again(AGAIN, has_state[0]),
            ONE: self._batch_of_one,
            TRAINING: self._training,
            TRAINING_AGAIN: lambda: self._again(TRAINING_AGAIN, has_state[1]),
            GRADIENTS: self._gradients,
            COMPILE: self._own_compile if is_compiled else lambda: "it is not compiled",
            MIXED: self._mixed_precision,
        }.items():
            if isinstance(trial := make(), str):
                yield name, trial
                continue
            first, *others = trial.case.modes
            wanted = [mode for mode in others if not modes or mode in modes]
            if wanted or not modes or first in ("eager", *modes):
                yield dataclasses.replace(
                    trial, case=dataclasses.replace(trial.case, modes=(first, *wanted))
                )
            else:
                yield name, LEFT_OUT

    def probing(self) -> Plan:
        """What the layer does once its draws are fixed: at inference, and in training."""
        calls = (f"behaviour(layer, lambda: {self._plans.call(x)})" for x in (False, True))
        return Plan(tuple(self._case(f"probe {n}", x, ["eager"]) for n, x in enumerate(calls)))

    def writing(self, name: str, file: str) -> Trial:
        call = f"write(layer, source, {file!r}, {self._call_and_inputs})"
        return Trial(name, self._case(name, f"{call} or []", ["eager"]))

    def reading(self, name: str, file: str, training: bool) -> Trial:
        """The reader starts with other weights, so that any which the file lacks will show."""
        forward = f"with_losses(layer, lambda: {self._plans.call(training)})"
        call = f"(lambda layer: {forward})(read(layer, source, {file!r}))"
        case = self._case(f"{name} {training}", call, ["eager"])
        weights = tuple(
            np.asarray(x * 0.5 + 0.25, x.dtype) if x.dtype.kind == "f" else x for x in self._weights
        )
        return Trial(name, _with_layer(case, weights=weights))

    def _moved(self) -> Trial:
        forward = self._plans.call()
        call = f"with_losses(layer, lambda: {forward}) + weight_names(layer)"
        # The plain call has its own draws, and so cannot compare what is compiled.
        modes = ["eager", *["jit"] * self._is_random]
        return Trial(MOVED, self._case(MOVED, call, modes), forward)

    def _again(self, name: str, has_state: bool) -> Trial:
        """Compiling is most of a check's time, so it is spent only where there is state. A filling
        that fills nothing makes the observer run the same compiled function once more, which
        shows state that Python holds and that tracing has frozen."""
        forward = self._plans.call(training=name in IN_TRAINING)
        modes = ["eager", *["predict_jit"] * has_state]
        case = self._case(name, f"twice(layer, lambda: {forward})", modes)
        case = dataclasses.replace(case, fillings={"run again": {}})
        return Trial(name, case, f"[{forward}, {forward}]")

    def _batch_of_one(self) -> Trial | str:
        if not any(x.shape[:1] == (None,) for x in self._plans.tensors.values()):
            return "its batch size is given"
        forward = self._plans.call()
        case = self._case(ONE, f"with_losses(layer, lambda: {forward})", ["eager", "jit"])
        given = {name: inputs.first_sample(x) for name, x in case.inputs.items()}
        return Trial(ONE, dataclasses.replace(case, inputs=given), forward)

    def _training(self) -> Trial:
        forward = self._plans.call(training=True)
        call = f"with_state(layer, lambda: {forward})"
        return Trial(TRAINING, self._case(TRAINING, call, ["eager", "jit"]), forward)

    def _gradients(self) -> Trial | str:
        floats = tuple(key for key, x in self._plans.tensors.items() if x.dtype in dtypes.FLOATS)
        pairs = enumerate(zip(self._weights, self._plans.layer.trainable, strict=True))
        weights = {
            f"weight {n}": Weight("layer", n)
            for n, (x, trains) in pairs
            if trains and x.dtype.kind == "f"
        }
        if not floats and not weights:
            return "it has no float input and no trainable weight"
        call = f"with_losses(layer, lambda: {self._plans.call(training=True)})"
        case = self._case(GRADIENTS, call, ["grad"])
        return Trial(
            GRADIENTS,
            dataclasses.replace(case, differentiate=floats, differentiate_weights=weights),
        )

    def _own_compile(self) -> Trial | str:
        x, *others = self._plans.arguments
        if (
            others
            or x.startswith("**")
            or any(one.mask is not None for one in self._plans.tensors.values())
        ):
            return "`fit` cannot pass these inputs"
        targets: dict[str, Tensor] = {
            f"y{n}": one.tensor(f"y{n}", self._plans.layer, self._plans.sizes)
            for n, one in enumerate(self._targets)
        }
        y = ", ".join(
            f"{one.keyword!r}: {key}" if one.keyword else key
            for key, one in zip(targets, self._targets, strict=True)
        )
        if y and self._targets[0].keyword:
            y = f"{{{y}}}"
        elif len(targets) > 1:
            y = f"[{y}]"
        case = self._case(COMPILE, f"trained(layer, {x}, {y or None}, {_STEPS})", TRAINING_MODES)
        case = _with_layer(case, make="load(source, True)")
        return Trial(COMPILE, dataclasses.replace(case, inputs=case.inputs | targets))

    def _mixed_precision(self) -> Trial:
        forward = self._plans.call()
        case = self._case(MIXED, f"require_half(layer) or named({forward})", ["eager"])
        case = _with_layer(case, then=("mix_precision(layer, source)", *case.layers[0].then))
        return Trial(MIXED, dataclasses.replace(case, config={"dtype_policy": "mixed_float16"}))

    def _case(self, name: str, call: str, modes: Sequence[str]) -> CasePlan:
        case = self._plans.with_layer(name, call, modes)
        then = (f"build(layer, {self._call_and_inputs})", "fix_draws()")
        return _with_layer(case, weights=self._weights, then=then)


def _moved(weight: np.ndarray, generator: np.random.Generator) -> np.ndarray:
    """A weight that starts as a constant, such as a gate at zero, may hide a whole branch."""
    if weight.dtype.kind != "f" or len(np.unique(weight)) > 2:
        return weight
    if weight.ndim < 2:  # Upwards, as it may be a scale that must stay positive.
        return np.asarray(weight + generator.uniform(0.05, 0.25, weight.shape), weight.dtype)
    spread = 1 / math.sqrt(math.prod(weight.shape[:-1]) or 1)
    return np.asarray(weight + generator.uniform(-spread, spread, weight.shape), weight.dtype)
