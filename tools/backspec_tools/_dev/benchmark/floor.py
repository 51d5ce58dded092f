"""Runs plans in one process, with no isolation or judging: `floor.py RUNNERS BACKEND PLAN...`.

It runs in the backend's environment, and prints the CPU seconds that it took after the import.
"""

import gc
import os
import sys
import tempfile
import time
from pathlib import Path


def main(backend: str, files: list[str], home: str) -> None:
    from backspec._observe.process import isolation

    isolation.enter(Path(home))
    os.chdir(home)
    from backspec._observe import adapters

    adapter = adapters.load(backend, "cpu")
    from backspec._observe import running
    from backspec._records import moves, store
    from backspec._records.plan import Plan

    if backend == "jax":  # One process keeps what it has compiled in memory.
        sys.modules["jax"].config.update("jax_enable_compilation_cache", False)
    cases = [case for file in files for case in moves.staying(store.load(Plan, Path(file))).cases]
    gc.freeze()
    gc.set_threshold(50_000)
    start = time.process_time()
    for case in cases:
        for mode in case.modes:
            running.observe(case, mode, adapter)
    print(f"\nfloor {time.process_time() - start}", flush=True)


if __name__ == "__main__":
    sys.path.insert(0, sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[2], sys.argv[3:], folder)
