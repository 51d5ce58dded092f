"""The execution modes, and what each can see."""

ALL = (
    "eager",
    "symbolic",
    "traced",
    "jit",
    "predict",
    "predict_jit",
    "functional",
    "reload",
    "grad",
)
SYMBOLIC = frozenset({"symbolic", "traced"})
COMPILED = frozenset({"jit", "predict_jit", "grad"})

_LAYOUT = frozenset({"outputs", "shape", "dtype"})


def visible(mode: str) -> frozenset[str]:
    """The checks on a call's result that `mode` can make."""
    if mode == "grad":
        return frozenset({"grad"})
    if mode in SYMBOLIC:
        return _LAYOUT | {"mask"}
    if mode in ("predict", "predict_jit"):
        return _LAYOUT | {"values"}
    return _LAYOUT | {"values", "mask"}
