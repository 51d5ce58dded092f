"""A process tree that cannot outlive its owner."""

from __future__ import annotations

import subprocess
from collections.abc import Sequence
from pathlib import Path

# The command gets SIGKILL once the owner's end of a pipe is closed. Unlike a parent-death signal,
# that holds from the first instant, and whichever thread starts the service.
_TIED = '{ read -r _ <&3; kill -KILL $$; } & exec "$@" 3<&-'
_FIRST_PROCESS = f"""/bin/sh -c '{_TIED}' sh "$@" 3<&0 </dev/null; exit $?"""


class ClusterError(Exception):
    """The cluster cannot start, or a part of it has stopped."""


class Service:
    """Runs a command in `folder`, in a process namespace of its own.

    The namespace's first process ends with the command, and the kernel then kills all the others.
    So nothing is left even if the owner gets SIGKILL.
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
        namespace = ["--unshare-pid", "--as-pid-1", "--dev-bind", "/", "/", "--proc", "/proc"]
        shell = ["/bin/sh", "-c", _FIRST_PROCESS, "sh"]
        parts = [programs / "bwrap", *namespace, *isolation, *shell, *command]
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                [str(part) for part in parts],
                cwd=folder,
                env=settings,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,  # Ctrl-C is for the owner, who stops things in order.
            )

    def status(self) -> int | None:
        return self._process.poll()

    def failure(self) -> ClusterError:
        said = "\n".join(self._log.read_text(errors="replace").splitlines()[-15:])
        return ClusterError(f"{self.name} ended with status {self.status()}. {self._log}:\n{said}")

    def kill(self) -> None:
        """Returns once every process in the namespace is gone."""
        assert self._process.stdin
        self._process.stdin.close()
        self._process.wait()
