"""A process that imports the backend ahead of time, and then waits for one spec to run.

It is started with BACKEND DEVICE COMPILER DESCRIPTOR, where a fork would be unsafe.
"""

from __future__ import annotations

import sys
from multiprocessing.connection import Connection
from pathlib import Path

from backspec._observe.process import isolation, libraries, overlay


def main() -> int:
    backend, device, compiler, descriptor = sys.argv[1:]
    isolation.die_with_parent()
    isolation.enter(Path.home())
    libraries.use(Path.home(), backend)
    overlay.prefer(Path.home())
    # Imported only now, as NumPy may be among the libraries that a pack carries.
    from backspec._observe import adapters
    from backspec._observe.process import child, recorder
    from backspec._records import store

    recorder.watch_if_asked(Path.home())
    adapter = adapters.load(backend, device, compiler)
    supervisor = Connection(int(descriptor))
    try:
        job = store.loads(child.Job, supervisor.recv_bytes())
    except (EOFError, OSError):
        return 0
    child.work(job, adapter, supervisor)
