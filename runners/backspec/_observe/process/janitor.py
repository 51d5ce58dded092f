"""A temporary folder that goes when this process does, even if it is killed."""

from __future__ import annotations

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

# Its input ends when we do. The last line names the process group to end, if there is one.
_SCRIPT = """
while read -r line; do group=$line; done
[ -z "$group" ] || kill -s KILL -- "-$group"
rm -rf -- "$0" || { sleep 1; rm -rf -- "$0"; }
"""


class Janitor:
    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="backspec-"))
        self._process = subprocess.Popen(
            ["/bin/sh", "-c", _SCRIPT, self.folder],
            env={"PATH": os.defpath},
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # What is sent to our group must spare it.
        )

    def kill_on_exit(self, group: int | None) -> None:
        """Names the one process group that must not outlive us."""
        assert self._process.stdin
        if self._process.poll() is None:
            self._process.stdin.write(f"{group or ''}\n".encode())

    def close_pipe(self) -> None:
        """For a fork, which would otherwise keep the janitor waiting."""
        assert self._process.stdin
        self._process.stdin.close()

    def close(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.close_pipe()
        self._process.kill()  # Someone's fork may be holding its input open.
        self._process.wait()
