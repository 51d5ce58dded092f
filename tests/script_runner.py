"""Runs many scripts for the price of one import: `python script_runner.py SCRIPT...`.

Each runs in a fork, and leaves its exit status and what it printed in SCRIPT.status and SCRIPT.log.
"""

import ast
import gc
import os
import runpy
import sys
import traceback
from pathlib import Path


def run(script):
    with open(f"{script}.log", "w") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    try:
        runpy.run_path(script, run_name="__main__")
    except BaseException:
        traceback.print_exc()
        return 1
    return 0


if __name__ == "__main__":
    # The first script's own settings are in force when Keras loads.
    statements = ast.parse(Path(sys.argv[1]).read_text()).body
    exec("\n".join(map(ast.unparse, statements[:2])))
    import keras

    if keras.backend.backend() == "torch":
        import torch

        torch.compile(lambda x: keras.ops.sum(x * 2), backend="aot_eager")(torch.ones(2))
        torch._dynamo.reset()
    elif keras.backend.backend() in ("jax", "numpy"):
        import jax

        jax.config.update("jax_compilation_cache_dir", str(Path(sys.argv[1]).with_name("xla")))
        jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
    gc.freeze()
    for script in sys.argv[1:]:
        if not (child := os.fork()):
            status = run(script)
            sys.stderr.flush()
            os._exit(status)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        Path(f"{script}.status").write_text(str(status))
