"""Says which family a change to Keras belongs to, from its paths alone."""

from __future__ import annotations

import collections
import re
from collections.abc import Mapping

# Those with a folder of specs. Changing this, or the patterns, makes figures incomparable.
COVERED = (
    *("ops", "activations", "layers", "losses", "metrics", "random", "optimizers", "callbacks"),
    *("initializers", "regularizers", "constraints", "variables", "training"),
    *("saving", "export", "quantizers", "distribution"),
    *("utils", "models", "tree", "wrappers", "applications"),
)
SOURCE = "keras/src/"
# The first that matches a path below SOURCE. Any other path goes by its first folder.
_PATTERNS = (
    (r"backend/openvino/", "openvino"),
    (r"backend/\w+/distribut", "distribution"),
    (r"backend/\w+/export", "export"),
    (r"backend/\w+/(trackable|saved_model)|callbacks/orbax|legacy/saving", "saving"),
    (r"backend/\w+/trainer|trainers/", "training"),
    (r"backend/\w+/optimizer", "optimizers"),
    (r"backend/\w+/(rnn|layer|masking)", "layers"),
    (r"backend/\w+/random", "random"),
    (r"backend/common/(variables|stateless_scope)", "variables"),
    (r"backend/common/(dtypes|backend_utils|keras_tensor)", "ops"),
    (r"backend/\w+/(ops/|core|image|linalg|math|nn|numpy|sparse)", "ops"),
    (r"dtype_policies/", "quantizers"),
)


def is_test(path: str) -> bool:
    return path.endswith("_test.py")


def is_source(path: str) -> bool:
    is_python = path.startswith(SOURCE) and path.endswith(".py")
    return is_python and not is_test(path) and not path.startswith(f"{SOURCE}testing/")


def of_change(lines: Mapping[str, int]) -> str:
    """Of the families whose source changed, the one with the most changed lines, tests included."""
    sizes: collections.Counter[str] = collections.Counter()
    for path, count in lines.items():
        sizes[_of_path(path)] += count
    changed = {_of_path(path) for path in lines if is_source(path)}
    # A fix to an op often repeats itself in openvino, at greater length.
    return max(sorted(changed - {"openvino"} or changed), key=sizes.__getitem__)


def _of_path(path: str) -> str:
    below = path.removeprefix(SOURCE)
    folder, slash, _ = below.partition("/")
    otherwise = folder if slash and path.startswith(SOURCE) else "other"
    return next((name for pattern, name in _PATTERNS if re.match(pattern, below)), otherwise)
