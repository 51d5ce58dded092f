"""Prints the public modules of the installed Keras, with their names, as JSON.

This is a script for a backend's environment, so it imports nothing of backspec.
"""

import json
import types

import keras


def _walk(module: types.ModuleType, path: str, found: dict[str, list[str]]) -> None:
    found[path] = sorted(name for name in vars(module) if not name.startswith("_"))
    for name in found[path]:
        member = getattr(module, name)
        if isinstance(member, types.ModuleType) and name != "src":
            _walk(member, f"{path}.{name}", found)


if __name__ == "__main__":
    modules: dict[str, list[str]] = {}
    _walk(keras, "keras", modules)
    print(json.dumps({"keras": keras.__version__, "modules": modules}, indent=1))
