"""Runs `main` of one backspec module: `python _launch.py MODULE [ARGUMENT...]`.

The package is loaded by its location, so nothing that lies beside it joins the interpreter's path.
"""

import importlib
import importlib.util
import os
import sys

if __name__ == "__main__":
    package = os.path.dirname(os.path.abspath(__file__))
    own_folder = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != own_folder]
    spec = importlib.util.spec_from_file_location("backspec", os.path.join(package, "__init__.py"))
    assert spec
    assert spec.loader
    sys.modules["backspec"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["backspec"])
    sys.exit(importlib.import_module(f"backspec.{sys.argv.pop(1)}").main())
