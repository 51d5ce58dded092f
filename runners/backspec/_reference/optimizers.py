"""What an optimizer does with given gradients. Options and slots have the names that Keras uses."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import numpy as np

_Gradients = Sequence[Sequence[np.ndarray | None]]  # For each variable, one for each step.


def run(
    algorithm: str,
    start: Mapping[str, np.ndarray],
    gradients: _Gradients,
    *,
    learning_rate: float | Callable[[int], float] | None = None,
    weight_decay: float | None = None,
    clipnorm: float | None = None,
    clipvalue: float | None = None,
    global_clipnorm: float | None = None,
    use_ema: bool = False,
    ema_momentum: float = 0.99,
    ema_overwrite_frequency: int | None = None,
    loss_scale_factor: float | None = None,
    gradient_accumulation_steps: int | None = None,
    no_decay: Collection[str] = (),
    constraints: Mapping[str, Callable[[np.ndarray], np.ndarray]] | None = None,
    **options: Any,
) -> list[SimpleNamespace]:
    """The state after each step. `algorithm` is the name of a class, such as "Adam".

    A state has each variable of `start` as an attribute. Its `slots` are the optimizer's variables
    by name, once they have been written, and its `final` has the variables as the end of training
    would leave them. A `learning_rate` that is a function takes the number of steps so far.
    """
    rule = _RULES[algorithm]
    if learning_rate is None:
        learning_rate = {"SGD": 0.01, "ScheduleFreeAdamW": 0.0025}.get(algorithm, 0.001)
    if weight_decay is None:
        weight_decay = 0.004 if algorithm in ("AdamW", "Muon") else 0.0
    period = gradient_accumulation_steps or 1
    values = dict(start)
    slots: dict[str, dict[str, Any]] = {name: {} for name in start}
    totals: dict[str, np.ndarray] = {}
    states = []
    for step, given in enumerate(zip(*gradients, strict=True)):
        for name, gradient in zip(start, given, strict=True):
            if gradient is not None:
                totals[name] = totals.get(name, 0) + gradient / (loss_scale_factor or 1)
        if (step + 1) % period == 0:
            t = (step + 1) // period
            rate = learning_rate(step) if callable(learning_rate) else learning_rate
            means = {name: total / period for name, total in totals.items()}
            totals = {}
            for name, g in _clipped(means, clipnorm, clipvalue, global_clipnorm).items():
                decay = None if name in no_decay else weight_decay
                update = _Update(name, values[name], g, slots[name], rate, decay, t)
                values[name] = rule(update, **options)
                if constraints and name in constraints:
                    values[name] = constraints[name](values[name])
            for name in start if use_ema else ():
                # The average starts at the value that the first update leaves.
                old = slots[name].get("average", values[name])
                slots[name]["average"] = _mix(old, values[name], ema_momentum)
                if ema_overwrite_frequency and t % ema_overwrite_frequency == 0:
                    values[name] = slots[name]["average"]
        for name in start if period > 1 else ():
            slots[name]["gradient_accumulator"] = totals.get(name, np.zeros_like(start[name]))
        states.append(_state(values, slots, step + 1))
    return states


def run_with_dynamic_scale(
    algorithm: str,
    start: Mapping[str, np.ndarray],
    gradients: _Gradients,
    *,
    initial_scale: float = 2.0**15,
    dynamic_growth_steps: int = 2000,
    **options: Any,
) -> list[SimpleNamespace]:
    """Like `run`, for the gradients of a loss that was multiplied by a changing scale.

    Each state also has the `scale`, and `good_steps`, the steps since the scale last changed.
    """
    scale, good_steps = initial_scale, 0
    kept: list[list[np.ndarray | None]] = [[] for _ in start]
    states = []
    for given in zip(*gradients, strict=True):
        if all(g is None or np.isfinite(g).all() for g in given):
            for earlier, g in zip(kept, given, strict=True):
                earlier.append(None if g is None else g / scale)
            good_steps += 1
            if good_steps == dynamic_growth_steps:
                scale, good_steps = scale * 2, 0
        else:
            scale, good_steps = scale / 2, 0
        inner = [_state(start, {}, 0), *run(algorithm, start, kept, **options)][-1]
        states.append(SimpleNamespace(**vars(inner), scale=scale, good_steps=good_steps))
    return states


def _state(
    values: Mapping[str, np.ndarray], slots: Mapping[str, Mapping[str, Any]], steps: int
) -> SimpleNamespace:
    named = {
        f"{name}_{slot}": value
        for name, own in slots.items()
        for slot, value in own.items()
        if not slot.startswith("_")
    }
    final = {name: named.get(f"{name}_average", value) for name, value in values.items()}
    return SimpleNamespace(
        **values, slots={"iteration": steps, **named}, final=SimpleNamespace(**final)
    )


def _clipped(
    gradients: dict[str, np.ndarray],
    norm: float | None,
    value: float | None,
    global_norm: float | None,
) -> dict[str, np.ndarray]:
    if norm:
        return {name: g / max(1, _norm(g) / norm) for name, g in gradients.items()}
    if value:
        return {name: np.clip(g, -value, value) for name, g in gradients.items()}
    if global_norm:
        whole = _norm(np.concatenate([np.ravel(g) for g in gradients.values()]))
        return {name: g / max(1, whole / global_norm) for name, g in gradients.items()}
    return gradients


def _norm(x: np.ndarray) -> float:
    return float(np.sqrt(np.sum(x**2)))


def _rms(x: np.ndarray) -> float:
    return float(np.sqrt(np.mean(x**2)))


def _mix(old: Any, new: Any, keep: float) -> Any:
    return keep * old + (1 - keep) * new


@dataclass(frozen=True)
class _Update:
    """One variable's turn. A rule takes it, writes the slots and gives the variable's new value."""

    name: str
    value: np.ndarray
    g: np.ndarray
    slots: dict[str, Any]  # Those that start with an underscore have no name of their own in Keras.
    rate: float
    decay: float | None  # None for a variable that is excluded from weight decay.
    t: int  # 1 for the first update.

    @property
    def w(self) -> Any:
        """After decoupled weight decay (Loshchilov and Hutter, 2019), which comes first."""
        return self.value * (1 - self.rate * (self.decay or 0))

    def average(self, slot: str, new: Any, keep: float) -> Any:
        self.slots[slot] = _mix(self.slots.get(slot, 0), new, keep)
        return self.slots[slot]

    def total(self, slot: str, new: Any, keep: float = 1, start: Any = 0) -> Any:
        self.slots[slot] = keep * self.slots.get(slot, start) + new
        return self.slots[slot]

    def largest(self, slot: str, new: Any, keep: float = 1) -> Any:
        self.slots[slot] = np.maximum(keep * self.slots.get(slot, 0), new)
        return self.slots[slot]


def _sgd(u: _Update, momentum: float = 0, nesterov: bool = False) -> Any:
    """Sutskever et al., 2013, with the learning rate inside the velocity."""
    descent = -u.rate * u.g
    if not momentum:
        return u.w + descent
    velocity = u.total("momentum", descent, momentum)
    return u.w + (momentum * velocity + descent if nesterov else velocity)


def _rmsprop(
    u: _Update, rho: float = 0.9, momentum: float = 0, epsilon: float = 1e-7, centered: bool = False
) -> Any:
    """Hinton, 2012. Centring, momentum and the place of epsilon are those of Graves, 2013."""
    spread = u.average("velocity", u.g**2, rho)
    if centered:
        spread = spread - u.average("average_gradient", u.g, rho) ** 2
    change = u.rate * u.g / np.sqrt(spread + epsilon)
    return u.w - (u.total("momentum", change, momentum) if momentum else change)


def _adagrad(u: _Update, initial_accumulator_value: float = 0.1, epsilon: float = 1e-7) -> Any:
    """Duchi et al., 2011, with epsilon under the root."""
    squares = u.total("accumulator", u.g**2, start=initial_accumulator_value)
    return u.w - u.rate * u.g / np.sqrt(squares + epsilon)


def _adadelta(u: _Update, rho: float = 0.95, epsilon: float = 1e-7) -> Any:
    """Zeiler, 2012, algorithm 1, with the change multiplied by the learning rate."""
    squares = u.average("accumulated_grad", u.g**2, rho)
    ratio = (u.slots.get("accumulated_delta_var", 0) + epsilon) / (squares + epsilon)
    change = -np.sqrt(ratio) * u.g
    u.average("accumulated_delta_var", change**2, rho)
    return u.w + u.rate * change


def _adam_direction(
    u: _Update,
    beta_1: float = 0.9,
    beta_2: float = 0.999,
    epsilon: float = 1e-7,
    amsgrad: bool = False,
) -> Any:
    """Kingma and Ba, 2014, as at the end of section 2. AMSGrad is from Reddi et al., 2018."""
    m, v = u.average("momentum", u.g, beta_1), u.average("velocity", u.g**2, beta_2)
    if amsgrad:
        v = u.largest("velocity_hat", v)
    return np.sqrt(1 - beta_2**u.t) / (1 - beta_1**u.t) * m / (np.sqrt(v) + epsilon)


def _adam(u: _Update, **options: Any) -> Any:
    return u.w - u.rate * _adam_direction(u, **options)


def _adamax(u: _Update, beta_1: float = 0.9, beta_2: float = 0.999, epsilon: float = 1e-7) -> Any:
    """Kingma and Ba, 2014, algorithm 2."""
    m, largest = u.average("momentum", u.g, beta_1), u.largest("norm", abs(u.g), beta_2)
    return u.w - u.rate / (1 - beta_1**u.t) * m / (largest + epsilon)


def _nadam(u: _Update, beta_1: float = 0.9, beta_2: float = 0.999, epsilon: float = 1e-7) -> Any:
    """Dozat, 2015. The momentum at update t is beta_1 * (1 - 0.96**t / 2)."""
    mu = beta_1 * (1 - 0.96 ** np.arange(1, u.t + 2) / 2)  # Up to the next update.
    m, v = u.average("momentum", u.g, beta_1), u.average("velocity", u.g**2, beta_2)
    ahead = (1 - mu[-2]) * u.g / (1 - mu[:-1].prod()) + mu[-1] * m / (1 - mu.prod())
    return u.w - u.rate * ahead / (np.sqrt(v / (1 - beta_2**u.t)) + epsilon)


def _lamb(u: _Update, beta_1: float = 0.9, beta_2: float = 0.999, epsilon: float = 1e-7) -> Any:
    """You et al., 2019, algorithm 2, with decoupled weight decay."""
    m = u.average("momentum", u.g, beta_1) / (1 - beta_1**u.t)
    v = u.average("velocity", u.g**2, beta_2) / (1 - beta_2**u.t)
    direction = m / (np.sqrt(v) + epsilon)
    trust = _norm(u.w) / _norm(direction) if u.w.any() and direction.any() else 1
    return u.w - u.rate * trust * direction


def _lion(u: _Update, beta_1: float = 0.9, beta_2: float = 0.99) -> Any:
    """Chen et al., 2023, algorithm 2."""
    direction = np.sign(_mix(u.slots.get("momentum", 0), u.g, beta_1))
    u.average("momentum", u.g, beta_2)
    return u.w - u.rate * direction


def _ftrl(
    u: _Update,
    learning_rate_power: float = -0.5,
    initial_accumulator_value: float = 0.1,
    l1_regularization_strength: float = 0,
    l2_regularization_strength: float = 0,
    l2_shrinkage_regularization_strength: float = 0,
    beta: float = 0,
) -> Any:
    """McMahan et al., 2013, algorithm 1. Shrinkage is a penalty on w**2 that only z sees."""
    before = u.slots.get("accumulator", initial_accumulator_value) ** -learning_rate_power
    now = u.total("accumulator", u.g**2, start=initial_accumulator_value) ** -learning_rate_power
    shrinkage = 2 * l2_shrinkage_regularization_strength * u.w
    z = u.total("linear", u.g + shrinkage - (now - before) / u.rate * u.w)
    excess = np.sign(z) * np.maximum(abs(z) - l1_regularization_strength, 0)
    return -excess / ((beta + now) / u.rate + l2_regularization_strength)


def _adafactor(
    u: _Update,
    beta_2_decay: float = -0.8,
    epsilon_1: float = 1e-30,
    epsilon_2: float = 1e-3,
    clip_threshold: float = 1,
    relative_step: bool = True,
) -> Any:
    """Shazeer and Stern, 2018, algorithms 4 to 6. The learning rate stands for the paper's 0.01."""
    keep, squares = 1 - u.t**beta_2_decay, u.g**2 + epsilon_1
    if squares.ndim < 2:
        u.average("velocity", squares, keep)
    else:
        rows = u.average("_rows", squares.sum(-1, keepdims=True), keep)
        columns = u.average("_columns", squares.sum(-2, keepdims=True), keep)
        u.slots["velocity"] = rows @ columns / rows.sum(-2, keepdims=True)
    direction = u.g / np.sqrt(u.slots["velocity"])
    direction = direction / max(1, _rms(direction) / clip_threshold)
    rate = min(u.rate, u.t**-0.5) if relative_step else u.rate
    return u.w - max(epsilon_2, _rms(u.w)) * rate * direction


def _muon(
    u: _Update,
    adam_beta_1: float = 0.9,
    adam_beta_2: float = 0.999,
    adam_weight_decay: float | None = 0.004,
    epsilon: float = 1e-7,
    exclude_layers: Sequence[str] = (),
    exclude_embeddings: bool = True,
    muon_a: float = 3.4445,
    muon_b: float = -4.775,
    muon_c: float = 2.0315,
    adam_lr_ratio: float = 1,
    momentum: float = 0.95,
    ns_steps: int = 5,
    nesterov: bool = True,
    rms_rate: float | None = 0.2,
) -> Any:
    """Jordan et al., 2024, scaled as in Liu et al., 2025. What it does not suit gets AdamW."""
    is_excluded = any(re.search(pattern, u.name) for pattern in exclude_layers)
    if u.g.ndim != 2 or is_excluded or (exclude_embeddings and "embedding" in u.name.lower()):
        decay = 0 if u.decay is None else adam_weight_decay or 0
        direction = _adam_direction(u, adam_beta_1, adam_beta_2, epsilon)
        return u.value - u.rate * (decay * u.value + adam_lr_ratio * direction)
    m = u.total("momentum", u.g, momentum)
    # A Newton-Schulz step applies an odd polynomial to each singular value.
    left, s, right = np.linalg.svd(u.g + momentum * m if nesterov else m, full_matrices=False)
    s = s / (_norm(s) or 1)
    for _ in range(ns_steps):
        s = muon_a * s + muon_b * s**3 + muon_c * s**5
    scale = 1 if rms_rate is None else rms_rate * np.sqrt(max(m.shape))
    return u.w - u.rate * scale * (left * s) @ right


def _schedule_free_adamw(
    u: _Update,
    beta_1: float = 0.9,
    beta_2: float = 0.999,
    epsilon: float = 1e-8,
    warmup_steps: int = 0,
) -> Any:
    """Defazio et al., 2024, algorithm 1, where x is the plain mean of z. The variable is y."""
    y, z = u.value, u.slots.get("momentum", u.value)
    x = z + (y - z) / beta_1
    rate = u.rate * min(1, u.t / (warmup_steps or 1))
    v = u.average("velocity", u.g**2, beta_2) / (1 - beta_2**u.t)
    z = u.slots["momentum"] = z - rate * (u.g / (np.sqrt(v) + epsilon) + (u.decay or 0) * y)
    return _mix(x + (z - x) / u.t, z, beta_1)


_RULES: dict[str, Callable[..., Any]] = {
    "Adadelta": _adadelta,
    "Adafactor": _adafactor,
    "Adagrad": _adagrad,
    "Adam": _adam,
    "AdamW": _adam,
    "Adamax": _adamax,
    "Ftrl": _ftrl,
    "Lamb": _lamb,
    "Lion": _lion,
    "Muon": _muon,
    "Nadam": _nadam,
    "RMSprop": _rmsprop,
    "SGD": _sgd,
    "ScheduleFreeAdamW": _schedule_free_adamw,
}
