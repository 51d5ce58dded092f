"""Makes the Python that a spec starts import what the spec itself does, the Keras under test too.

PYTHONPATH would not do, as `-I` and a new environment both drop it.
"""

from __future__ import annotations

import os
import sys
import venv
from pathlib import Path


def make(folder: Path) -> str:
    """A virtual environment with this process's search path. Gives its interpreter."""
    venv.EnvBuilder(symlinks=True).create(folder)
    lines = (f"import site; site.addsitedir({os.path.abspath(one)!a})\n" for one in sys.path)
    (packages,) = folder.glob("lib/*/site-packages")
    (packages / "observer.pth").write_text("".join(lines))
    return str(folder / "bin" / "python")


def use(python: str) -> None:
    sys.executable = python
    os.environ["PATH"] = os.pathsep.join([os.path.dirname(python), os.environ["PATH"]])
