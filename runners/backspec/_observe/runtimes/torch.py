"""PyTorch, for an ExportedProgram.

NOT safe for a stranger's file, and `torch.export.load` has no safe mode. Even with `torch.load`
held to `weights_only`, it unpickles constants, evaluates sizes as Python and loads compiled code.
"""

from __future__ import annotations

import contextlib
import importlib
import os
from typing import Any

os.environ.update(CUDA_VISIBLE_DEVICES="", ONEDNN_MAX_CPU_ISA="AVX2")

import ml_dtypes
import torch
from torch.export.passes import move_to_device_pass
from torch.utils import _pytree

from backspec._observe.runtimes.names import converting, feed, require_dtype

with contextlib.suppress(ImportError):  # Each fork would otherwise import it.
    importlib.import_module("torch.export.pt2_archive._package")


def load(file: str) -> Any:
    program = move_to_device_pass(torch.export.load(file), "cpu")
    module, structure = program.module(), program.call_spec.in_spec
    empty = _pytree.tree_unflatten([0] * structure.num_leaves, structure)
    # Only an input in a dict has a name.
    paths = [path for path, _ in _pytree.tree_flatten_with_path(empty)[0]]
    names = [str(getattr(path[-1], "key", f"input {n}")) for n, path in enumerate(paths)]
    examples = {node.name: node.meta.get("val") for node in program.graph.nodes}
    taken = [examples.get(name) for name in program.graph_signature.user_inputs]

    def run(inputs: dict[str, Any], by_name: bool) -> list[Any]:
        fed = feed(names, inputs, by_name)
        with converting("the inputs"):
            tensors = [torch.from_numpy(fed[name]) for name in names]
        for name, example, x in zip(names, taken, tensors, strict=True):
            if isinstance(example, torch.Tensor):
                require_dtype(name, _name(example.dtype), _name(x.dtype))
        given = _pytree.tree_unflatten(tensors, structure)
        outputs = module(*given[0], **given[1])
        with converting("the outputs"):
            return list(map(_from_torch, _leaves(outputs)))

    return run


def _leaves(outputs: Any) -> list[Any]:
    """Torch's own would keep a dict in the order in which it was filled."""
    if isinstance(outputs, dict):
        outputs = [outputs[key] for key in sorted(outputs)]
    if isinstance(outputs, (list, tuple)):
        return [leaf for item in outputs for leaf in _leaves(item)]
    return [outputs]


def _name(dtype: Any) -> str:
    return str(dtype).removeprefix("torch.")


def _from_torch(y: Any) -> Any:
    """Torch converts only NumPy's own dtypes. The others fit in a float32."""
    if dtype := getattr(ml_dtypes, _name(y.dtype), None):
        return y.detach().float().numpy().astype(dtype)
    return y.detach().numpy()
