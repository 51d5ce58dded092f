"""A process tree that cannot outlive its owner."""

from __future__ import annotations

import contextlib
import json
import os
import signal
import subprocess
from collections.abc import Sequence
from pathlib import Path


class ClusterError(Exception):
    """The cluster cannot start, or a part of it has stopped."""


class Service:
    """Runs a command in `folder`, in a process namespace of its own.

    The kernel empties such a namespace when its first process dies, and bubblewrap has that one die
    with the thread that started it. So nothing is left even if the owner gets SIGKILL.
    """

    def __init__(
        self,
        name: str,
        command: Sequence[object],
        *,
        programs: Path,
        folder: Path,
        isolation: Sequence[str] = (),
    ) -> None:
        self.name = name
        self._log = folder / f"{name}.log"
        # The caller's settings stay out: gRPC would follow a proxy, and PostgreSQL reads PG*.
        settings = {"PATH": f"{programs}:/usr/bin:/bin", "TMPDIR": str(folder), "TZ": "UTC"}
        tied = ["--unshare-pid", "--die-with-parent", "--dev-bind", "/", "/", "--proc", "/proc"]
        reader, writer = os.pipe()
        with open(reader) as report:
            with open(writer, "w"), self._log.open("w") as log:
                parts = [programs / "bwrap", *tied, *isolation, "--info-fd", writer, *command]
                self._process = subprocess.Popen(
                    [str(part) for part in parts],
                    cwd=folder,
                    env=settings,
                    pass_fds=[writer],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,  # Ctrl-C is for the owner, who stops things in order.
                )
            said = report.read()
        self._first: int | None = json.loads(said)["child-pid"] if said else None

    def status(self) -> int | None:
        return self._process.poll()

    def failure(self) -> ClusterError:
        said = "\n".join(self._log.read_text(errors="replace").splitlines()[-15:])
        return ClusterError(f"{self.name} ended with status {self.status()}. {self._log}:\n{said}")

    def kill(self) -> None:
        """Returns once every process in the namespace is gone."""
        if self._first is not None and self.status() is None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self._first, signal.SIGKILL)
        self._process.wait()
