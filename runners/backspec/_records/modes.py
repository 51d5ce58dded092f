"""The execution modes, and what each can see."""

_LAYOUT = frozenset({"outputs", "shape", "dtype"})
_VALUES = _LAYOUT | {"values", "properties"}

# The checks on a call's result that each mode can make.
VISIBLE = {
    "eager": _VALUES | {"mask", "state"},
    "symbolic": _LAYOUT | {"mask"},
    "traced": _LAYOUT | {"mask"},
    "jit": _VALUES | {"mask", "state"},
    "predict": _VALUES | {"state"},
    "predict_jit": _VALUES | {"state"},
    "predict_batches": _VALUES,
    "functional": _VALUES | {"mask", "state"},
    "reload": _VALUES | {"mask"},
    "nested": _VALUES | {"mask"},
    "nested_jit": _VALUES | {"mask"},
    "grad": frozenset({"grad"}),
    "fit": frozenset({"state"}),
}
ALL = tuple(VISIBLE)
SYMBOLIC = frozenset({"symbolic", "traced"})
COMPILED = frozenset({"jit", "predict_jit", "nested_jit", "grad", "fit"})

# Of the plain gradient descent in `fit`.
LEARNING_RATE = 0.1
