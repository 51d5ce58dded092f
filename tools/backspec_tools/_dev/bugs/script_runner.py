"""Runs many scripts for the price of one import: `python script_runner.py SCRIPT...`.

Each runs in a fork and in a folder of its own, and leaves its exit status and what it printed in
SCRIPT.status and SCRIPT.log.
"""

from __future__ import annotations

import gc
import importlib
import os
import runpy
import signal
import sys
import tempfile
import traceback
from pathlib import Path

_MOST_SECONDS = 600


def _prepare(scripts: list[Path], compiles: bool) -> None:
    keras = importlib.import_module("keras")
    if keras.backend.backend() == "torch" and compiles:
        torch = importlib.import_module("torch")
        torch.compile(lambda x: keras.ops.sum(x * 2), backend="aot_eager")(torch.ones(2))
        torch._dynamo.reset()
    elif keras.backend.backend() in ("jax", "numpy"):
        config = importlib.import_module("jax").config
        config.update("jax_compilation_cache_dir", str(scripts[0].with_name("xla")))
        config.update("jax_persistent_cache_min_compile_time_secs", 0)
    gc.freeze()


def _run(script: Path) -> int:
    with open(f"{script}.log", "w") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    os.chdir(tempfile.mkdtemp(dir=script.parent))
    signal.alarm(_MOST_SECONDS)
    try:
        runpy.run_path(str(script), run_name="__main__")
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


def _run_all(scripts: list[Path]) -> None:
    for script in scripts:
        if not (child := os.fork()):
            status = _run(script)
            sys.stderr.flush()
            os._exit(status)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        Path(f"{script}.status").write_text(str(status))


def main() -> None:
    every = list(map(Path, sys.argv[1:]))
    # Those that compile come last, since torch's warm-up turns off its checks of distributions.
    for compiles in (False, True):
        if scripts := [x for x in every if ("compile(" in x.read_text()) == compiles]:
            _prepare(scripts, compiles)
            _run_all(scripts)


if __name__ == "__main__":
    main()
