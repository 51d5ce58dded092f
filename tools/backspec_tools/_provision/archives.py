"""Fetches a Python environment for any platform as a few files, which a remote worker unpacks.

Nothing here runs the platform's programs, so a Mac can do it for Linux and Linux for a Mac.
"""

from __future__ import annotations

import os
from pathlib import Path

from backspec_tools._provision import environments
from backspec_tools._provision.cache import install_once
from backspec_tools._provision.platforms import PLATFORMS


def interpreter(environment: str, platform: str) -> Path:
    """The archive of the Python that an environment runs on."""
    name = environments.interpreter_of(environment, platform)
    lock = environments.lock_file(f"{name}.json", platform)

    def install(folder: Path, held: int) -> None:
        folder.mkdir()
        command = environments.bootstrap_python("conda_archive", lock, folder / "python.tar.gz")
        environments.run(f"fetch {name} for {platform}", command, held)

    folder = install_once(
        f"{name}-archive-{platform}", environments.digest(lock), install, "all files"
    )
    return folder / "python.tar.gz"


def wheels(environment: str, platform: str) -> Path:
    """A folder of the environment's wheels, each checked against the lock."""
    lock = environments.lock_file(f"{environment}.txt", platform)
    version = environments.interpreter_of(environment, platform).removeprefix("python-")

    def install(folder: Path, held: int) -> None:
        command = [
            *environments.pip(),
            *("download", "-q", "--dest", folder, "--requirement", lock),
            *("--require-hashes", "--no-deps", "--only-binary=:all:", "--no-cache-dir"),
            *("--implementation=cp", f"--python-version={version}"),
            *(f"--platform={tag}" for tag in PLATFORMS[platform].wheel_tags),
        ]
        settings = {**os.environ, "PIP_REQUIRE_VIRTUALENV": "0"}
        environments.run(f"fetch {environment} for {platform}", command, held, settings)

    return install_once(
        f"{environment}-wheels-{platform}", environments.digest(lock), install, "all files"
    )
