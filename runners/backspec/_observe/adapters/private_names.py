"""The private names of Keras and the frameworks that the observer uses, checked at start-up.

They move between versions, and one that is missing would otherwise fail case after case.
"""

from __future__ import annotations

import pkgutil
import sys
from collections.abc import Iterable
from typing import Any

_OF_FRAMEWORKS = {
    "jax": (
        "jax._src.callback:pure_callback_impl",
        "jax._src.callback:io_callback_impl",
        "jax.core:Tracer",
        "jax.experimental.sparse:JAXSparse",
    ),
    "tensorflow": (
        "tensorflow:__internal__.get_enclosing_xla_context",
        "tensorflow.python.framework.random_seed:get_seed",
        "tensorflow.python.pywrap_tfe:TFE_ContextClearCaches",
    ),
    "torch": (
        "torch._dynamo:config.cache_size_limit",
        "torch._dynamo:eval_frame.skip_code",
        "torch._dynamo:guards",
        "torch._dynamo:lookup_backend",
        "torch._dynamo:reset",
        "torch._dynamo:utils.counters",
        "torch.utils._pytree:tree_flatten",
    ),
    "torch-runtime": (
        "torch.utils._pytree:tree_flatten_with_path",
        "torch.utils._pytree:tree_unflatten",
    ),
}


def misfit(library: str, reason: str) -> LookupError:
    version = sys.modules[library].__version__
    return LookupError(f"backspec does not fit {library} {version}: {reason}")


def check(backend: str) -> None:
    """Once the backend is imported. A runtime has no Keras."""
    keras = sys.modules["keras"]
    for name in (*(_of_keras(keras) if keras else ()), *_OF_FRAMEWORKS.get(backend, ())):
        try:
            pkgutil.resolve_name(name)
        except (AttributeError, ImportError):
            dotted = name.replace(":", ".")
            raise misfit(dotted.partition(".")[0], f"it has no {dotted}") from None


def _of_keras(keras: Any) -> Iterable[str]:
    source = keras.Layer.__module__.removesuffix(".layers.layer")  # Not always `keras.src`.
    yield "keras:Layer._flatten_layers"
    yield f"{source}.utils.naming:reset_uids"
    yield f"{keras.initializers.RandomNormal.__module__}:random"
    if tuple(map(int, keras.__version__.split(".")[:2])) >= (3, 6):
        yield "keras.src.backend.common.masking:get_keras_mask"
        yield "keras.src.backend.common.masking:set_keras_mask"
