"""The kinds of failure that are common when a model changes backend, and what to do about each."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from backspec._judge.compare import Difference
from backspec._records import backends
from backspec._records.modes import MODES
from backspec._records.observation import Outcome
from backspec_tools._check import trials

ADVICE = {
    "lost-mask": (
        "A mask is lost under jit. It travels as an attribute of a tensor, and a traced tensor "
        "may not keep one. Keras 3.6 and later keep it on JAX. To be safe on any release, hand it "
        "over yourself: `pool(x, mask=masking.compute_mask(inputs))`."
    ),
    "value-as-shape": (
        "A tensor's value is used as a shape or a Python number, and a traced tensor has no "
        "value. Pass the size as a Python int, read it from `x.shape`, or keep the full size and "
        "mask the rest."
    ),
    "python-branch": (
        "Python's `if`, `while`, `and` or `or` is applied to a tensor, and a traced tensor has no "
        "value. Use `ops.where` or `ops.cond`."
    ),
    "cond-shapes": (
        "The branches of `cond` differ in shape or dtype. JAX and XLA trace both, and need them "
        "to match. Pad them to one shape, or decide with a Python `if` on static sizes."
    ),
    "unknown-shape": (
        "A size is unknown after tracing, although it does not depend on the input's unknown "
        "sizes. The next layer may fail to build. Give the layer a `compute_output_shape`, or "
        "`ops.reshape` the result with sizes from `x.shape`."
    ),
    "values": (
        "Call that layer alone on both sides. If it is yours, look for a branch on the backend "
        "or a framework's own function. If it is Keras's, write the call as a spec and report it."
    ),
    "release": (
        "Check with the releases in between to find the one that changes it. Until you know which "
        "is right, serve the model on the release that trained it."
    ),
    "structure": (
        "Keys, nesting and the order of weights must not depend on the backend, or on the order of "
        "a set. Losses are matched to outputs by key, and files are matched to weights by order."
    ),
    "hidden-branch": (
        "It shows once weights that start as constants have moved, as they will in training. Look "
        "at the branch behind a zero-initialised gate or adapter."
    ),
    "batch-of-one": "Look for a `squeeze` with no `axis`, or for broadcasting along the batch.",
    "training": "Look at what the layer does only with `training=True`, and at what it assigns.",
    "state": (
        "The first call agrees, so look at what it leaves behind. State belongs in a weight from "
        "`add_weight`, changed with `assign`: a compiled function does not update a Python value."
    ),
    "losses": "Look at each `add_loss` and regularizer. Both sides must reduce in the same way.",
    "gradient": (
        "The values agree, so look just after that weight for `stop_gradient`, `custom_gradient`, "
        "a trip through NumPy, or an op at a tie or a kink."
    ),
    "compile": (
        "Look at the loss, the metrics, the optimizer and any `train_step` or `compute_loss`. A "
        "`train_step` has another signature on JAX, and is written for one backend at a time."
    ),
    "repeated-ids": (
        "On TensorFlow an embedding's gradient has one slice for each id in the batch. Keras 3.16 "
        "squares the slices of a repeated id before it adds them, so Adam and its like take "
        "another step there. That is a bug of Keras's. To rule out one of yours, check with SGD."
    ),
    "rnn-state": (
        "Keras 3.16 keeps a stateful RNN's state out of the layer's variables, so on JAX `predict` "
        "and `fit` start every batch from the same state. That is a bug of Keras's. Call the model "
        "itself, or pass `initial_state`. To leave this out, name other modes with --mode."
    ),
    "mixed-precision": (
        "float16 overflows above 65504, and backends differ in where they widen it. Cast to "
        "float32 before a square, a sum or an exponential, and back afterwards."
    ),
    "file": (
        "Make the weights in `build` or `__init__`, in one fixed order, and put every argument of "
        "the constructor in `get_config`."
    ),
}
_OF_TRIAL = {
    trials.MOVED: "hidden-branch",
    trials.AGAIN: "state",
    trials.TRAINING_AGAIN: "state",
    trials.ONE: "batch-of-one",
    trials.TRAINING: "training",
    trials.GRADIENTS: "gradient",
    trials.COMPILE: "compile",
    trials.MIXED: "mixed-precision",
    trials.FILE: "file",
    trials.WEIGHTS: "file",
}
# The first that matches counts. JAX's error for a branch is a kind of its error for a shape.
_SIGNS = {
    "cond-shapes": (
        r"true_fun.*false_fun|cond branches must have|then and else branches"
        r"|`?true_fn`? and `?false_fn"
    ),
    "python-branch": (
        r"TracerBoolConversionError|Attempted boolean conversion of traced"
        r"|symbolic `?tf.Tensor`? as a Python `?bool|KerasTensor cannot be used as a boolean"
    ),
    "value-as-shape": (
        r"ConcretizationTypeError|Tracer(Integer|Array)ConversionError|NonConcreteBooleanIndex"
        r"|concrete values? of integer type|compile-time constant"
        r"|(indices|shapes?|sizes?) must (be|have) static"
        r"|Abstract tracer value|cannot be called on meta tensors"
        r"|(int|float)\(\) argument must be .*Tensor|Tensor' object cannot be interpreted as an int"
        r"|no attribute '_error_repr'"  # What Keras's shape inference makes of JAX's error.
    ),
}


def kind_of_error(outcome: Outcome) -> str | None:
    said = " ".join([*outcome.exception, *outcome.detail.split()])
    return next((kind for kind, sign in _SIGNS.items() if re.search(sign, said)), None)


def kind_of_difference(difference: Difference, mode: str) -> str | None:
    if difference.aspect == "mask" and difference.right == "no mask":
        return "lost-mask" if MODES[mode].compiled or MODES[mode].returns_arrays else None
    return "unknown-shape" if difference.aspect == "unknown size" else None


def kind_of_trial(
    trial: str, differences: Sequence[Difference], weight: str | None, names: Collection[str]
) -> str:
    has_slices = any("repeated-ids" in backends.named(name).quirks for name in names)
    is_embedding = (weight or "").endswith("/embeddings") and has_slices
    if trial == trials.COMPILE and is_embedding and len(set(names)) > 1:
        is_first_step_alike = not any(one.of.endswith("in step 1") for one in differences)
        return "repeated-ids" if is_first_step_alike else "compile"
    if differences and differences[0].aspect == "structure" and trial == trials.MOVED:
        return "structure"
    kind = _OF_TRIAL[trial]
    return "losses" if differences and differences[0].of == "losses" and kind != "file" else kind
