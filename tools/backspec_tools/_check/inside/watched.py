"""Tells what the user's layer does from what `check` and the observer do around it."""

import re
from typing import Any

# The observer's `trainers.py` only passes the user's own calls on.
_OURS = re.compile(r"/backspec/_observe/(?!trainers\.py)|/spec_code_\d+\.py$")


def _is_the_layers_doing(frame: Any) -> bool:
    """Whether, on the way up to our own nearest frame, the layer is being made or is at work."""
    if frame.f_code.co_name == "train_on_batch":  # The user may well call `fit` instead.
        return False
    is_constructing = False
    while frame:
        code = frame.f_code
        if _OURS.search(code.co_filename):
            # That a live layer travels as its config is our doing, but its constructors are not.
            is_copy = code.co_name == "_make" and frame.f_locals["source"]["config"]
            return is_constructing if is_copy else code.co_name in ("_make", "_imported")
        if code.co_varnames[:1] == ("self",):
            if "_was_checked" in getattr(frame.f_locals.get("self"), "__dict__", ()):
                return True
            is_constructing |= code.co_name in ("__init__", "build", "compile")
        frame = frame.f_back
    return False
