"""Runs on a remote worker, once for each toolchain: `python unpack.py WHEELS ENVIRONMENT`.

It travels alone, with the interpreter that has just been unpacked, and uses no network.
"""

import ensurepip
import fcntl
import shutil
import subprocess
import sys
import venv
from pathlib import Path


def main() -> None:
    wheels, environment = map(Path, sys.argv[1:])
    ready, python = environment / ".backspec-ready", environment / "bin" / "python"
    with open(f"{environment}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if ready.exists():
            return
        shutil.rmtree(environment, ignore_errors=True)
        venv.create(environment, symlinks=True)
        (pip,) = Path(ensurepip.__file__).with_name("_bundled").glob("pip-*.whl")
        offline = ["--isolated", "--disable-pip-version-check", "--no-cache-dir", "--quiet"]
        install = [
            "install",
            "--no-index",
            "--no-deps",
            "--no-compile",
            "--root-user-action=ignore",
        ]
        command = [python, "-I", pip / "pip", *offline, *install, *sorted(wheels.glob("*.whl"))]
        # An installer that outlives us holds the lock, and so keeps the next one out.
        if status := subprocess.call(list(map(str, command)), pass_fds=[lock.fileno()]):
            sys.exit(f"cannot unpack the toolchain into {environment} (exit status {status})")
        ready.touch()


if __name__ == "__main__":
    main()
