"""Tells what the user's layer does from what `check` and the observer do around it."""

import re
from typing import Any

# The observer's `trainers.py` only passes the user's own calls on.
_OURS = re.compile(r"/backspec/_observe/(?!trainers\.py)|/spec_code_\d+\.py$")


def _is_the_layers_doing(frame: Any) -> bool:
    """Whether, on the way up to our own nearest frame, the layer is being made or is at work."""
    if frame.f_code.co_name == "train_on_batch":  # The user may well call `fit` instead.
        return False
    methods, own = set(), set()
    while frame and not _OURS.search(frame.f_code.co_filename):
        if frame.f_code.co_varnames[:1] == ("self",):
            methods.add(frame.f_code.co_name)
            if "_was_checked" in getattr(frame.f_locals.get("self"), "__dict__", ()):
                own.add(frame.f_code.co_name)
        frame = frame.f_back
    is_constructing = bool(methods & {"__init__", "build", "compile"})
    # That a live layer travels as its config is our doing, and so is a symbolic call of the layer.
    if frame and frame.f_code.co_name in ("_make", "_imported"):
        return is_constructing or not frame.f_locals.get("source", {}).get("config")
    return bool(own) and (is_constructing or "symbolic_call" not in own)
