"""Prints the installed Keras's public modules, and the symbols that need a spec, as JSON.

This is a script for a backend's environment, so it imports nothing of backspec.
"""

import functools
import inspect
import json
import types
from collections.abc import Iterator
from typing import Any

import keras

# A symbol is known by its name in the first of these that has it. `keras` only adds aliases.
_OPS = ("ops.nn", "ops.linalg", "ops.image", "ops")
_FAMILIES = (*_OPS, "layers", "activations", "losses", "metrics", "random")
_ALIASES_ONLY = ("ops.numpy", "")
_METHODS_OF_MODEL = (
    *("compile", "fit", "evaluate", "predict", "compute_loss", "compute_metrics"),
    *("train_on_batch", "test_on_batch", "predict_on_batch"),
)
# The families about training and about moving a model. Each lists whole modules or single symbols.
_GATHERED = {
    "optimizers": ("optimizers", "optimizers.schedules"),
    "callbacks": ("callbacks",),
    "initializers": ("initializers",),
    "regularizers": ("regularizers",),
    "constraints": ("constraints",),
    "variables": (
        *("Variable", "StatelessScope", "SymbolicScope"),
        *("dtype_policies", "mixed_precision", "utils.set_random_seed"),
    ),
    "training": (
        *(f"Model.{method}" for method in _METHODS_OF_MODEL),
        *("utils.PyDataset", "remat", "RematScope"),
    ),
    "quantizers": ("quantizers", "Model.quantize"),
    "saving": ("saving", "Model.save", "Model.save_weights", "Model.load_weights"),
    "export": ("export", "Model.export"),
    "distribution": ("distribution",),
}
_GATHERED_ALIASES = ("", "config", "utils", "models")
_PLAIN = (bool, int, float, str)


def _walk(module: types.ModuleType, path: str, found: dict[str, types.ModuleType]) -> None:
    found[path] = module
    for name in _public(module):
        member = getattr(module, name)
        if isinstance(member, types.ModuleType) and name != "src":
            _walk(member, f"{path}.{name}", found)


def _public(module: types.ModuleType) -> list[str]:
    return sorted(name for name in vars(module) if not name.startswith("_"))


def _symbols(
    families: dict[str, tuple[str, ...]], aliases: tuple[str, ...]
) -> list[dict[str, Any]]:
    """`aliases` only add names. In the family with no name, a symbol's module is its family."""
    symbols: dict[int, dict[str, Any]] = {}
    for family, paths in (*families.items(), (None, aliases)):
        for name, member in (found for path in paths for found in _members(path)):
            if family is not None and id(member) not in symbols:
                named = {"family": family} if family else {}
                symbols[id(member)] = {"names": [], **_describe(member), **named}
            if id(member) in symbols and name not in symbols[id(member)]["names"]:
                symbols[id(member)]["names"].append(name)
    return list(symbols.values())


def _members(path: str) -> Iterator[tuple[str, Any]]:
    """What can be called in a module, or the one symbol that `path` names."""
    found: Any = functools.reduce(getattr, filter(None, path.split(".")), keras)
    if callable(found):
        yield path, found
    else:
        members = ((f"{path}.{name}".lstrip("."), getattr(found, name)) for name in _public(found))
        yield from ((name, member) for name, member in members if callable(member))


def _describe(member: Any) -> dict[str, Any]:
    is_class = inspect.isclass(member)
    everything = inspect.signature(member.__init__ if is_class else member).parameters.values()
    named = [p for p in everything if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    named = [p for p in named if p.name != "self"]
    return {
        "parameters": [p.name for p in named],
        "optional": [p.name for p in named if p.default is not p.empty],
        "defaults": {p.name: p.default for p in named if isinstance(p.default, _PLAIN)},
    }


if __name__ == "__main__":
    found: dict[str, types.ModuleType] = {}
    _walk(keras, "keras", found)
    # One line for each, so that a new release makes a readable diff.
    names = ",\n".join(f'"{path}": {json.dumps(_public(module))}' for path, module in found.items())
    symbols = _symbols({"": _FAMILIES}, _ALIASES_ONLY) + _symbols(_GATHERED, _GATHERED_ALIASES)
    rows = ",\n".join(map(json.dumps, symbols))
    print(
        f'{{"keras": "{keras.__version__}",\n"modules": {{\n{names}\n}},\n"symbols": [\n{rows}\n]}}'
    )
