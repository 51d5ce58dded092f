"""PyTorch, for an ExportedProgram."""

from __future__ import annotations

import os
from typing import Any

os.environ.update(CUDA_VISIBLE_DEVICES="", ONEDNN_MAX_CPU_ISA="AVX2")

import torch
import torch.export.pt2_archive._package  # Each fork would otherwise import it.
from torch.export.passes import move_to_device_pass
from torch.utils import _pytree

from backspec._observe.runtimes.names import feed


def load(file: str) -> Any:
    program = move_to_device_pass(torch.export.load(file), "cpu")
    module, structure = program.module(), program.call_spec.in_spec
    empty = _pytree.tree_unflatten([0] * structure.num_leaves, structure)
    # Only an input in a dict has a name.
    paths = [path for path, _ in _pytree.tree_flatten_with_path(empty)[0]]
    names = [str(getattr(path[-1], "key", f"input {n}")) for n, path in enumerate(paths)]

    def run(inputs: dict[str, Any], by_name: bool) -> list[Any]:
        fed = feed(names, inputs, by_name)
        given = _pytree.tree_unflatten([torch.from_numpy(fed[name]) for name in names], structure)
        outputs = module(*given[0], **given[1])
        outputs = (
            [outputs[key] for key in sorted(outputs)] if isinstance(outputs, dict) else outputs
        )
        return [output.detach().numpy() for output in _pytree.tree_leaves(outputs)]

    return run
