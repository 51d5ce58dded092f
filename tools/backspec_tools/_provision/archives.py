"""Fetches a Python environment for any platform as a few files, which a remote worker unpacks.

Nothing here runs the platform's programs, so a Mac can do it for Linux and Linux for a Mac.
"""

from __future__ import annotations

import re
from pathlib import Path

from backspec_tools._provision import environments
from backspec_tools._provision.cache import READY, ProvisionError, entry_folder, install_once
from backspec_tools._provision.platforms import PLATFORMS

# A new name for new contents makes every cache, and every worker, replace what it has.
_ARCHIVE = "python-with-headers.tar.gz"


def interpreter(environment: str, platform: str) -> Path:
    """The archive of the Python that an environment runs on."""
    name = environments.interpreter_of(environment, platform)
    lock = environments.lock_file(f"{name}.json", platform)

    def install(folder: Path, held: int) -> None:
        folder.mkdir()
        command = environments.bootstrap_python("conda", "pack", lock, folder / _ARCHIVE)
        environments.run(f"fetch {name} for {platform}", command, held)

    entry = f"{name}-archive-{platform}", environments.digest(lock)
    if not (entry_folder(*entry) / _ARCHIVE).exists():
        (entry_folder(*entry) / READY).unlink(missing_ok=True)
    return install_once(*entry, install, "all files") / _ARCHIVE


def wheels(environment: str, platform: str) -> Path:
    """A folder of the environment's wheels, each checked against the lock."""
    lock = environments.lock_file(f"{environment}.txt", platform)
    version = environments.interpreter_of(environment, platform).removeprefix("python-")

    def install(folder: Path, held: int) -> None:
        command = [
            *("download", "--dest", folder, "--require-hashes", "-r", lock),
            *("--implementation=cp", f"--python-version={version}"),
            *(f"--platform={tag}" for tag in PLATFORMS[platform].wheel_tags),
        ]
        environments.run_pip(f"fetch {environment} for {platform}", command, held)
        # pip passes over a pin whose marker does not hold on this machine, and reports success.
        pins = len(re.findall(r"^[\w.-]+==", lock.read_text(), re.MULTILINE))
        if (found := len(list(folder.glob("*.whl")))) != pins:
            raise ProvisionError(f"pip fetched {found} of the {pins} wheels in {lock}")

    return install_once(
        f"{environment}-wheels-{platform}", environments.digest(lock), install, "all files"
    )
