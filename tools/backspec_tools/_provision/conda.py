"""Solves and installs conda-forge packages with py-rattler."""

from __future__ import annotations

import asyncio
import json
import os
import sys
from pathlib import Path
from typing import Any, NoReturn

import rattler

from backspec_tools._provision.platforms import PLATFORMS


def solve(requires: list[str], platform: str) -> list[dict[str, Any]]:
    """The lock of `requires`: names, versions and hashes, and no address."""
    system = PLATFORMS[platform].conda_system
    build = rattler.BuildString("0")
    virtual = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), build)
        for name, version in system.items()
    ]
    solving = rattler.solve(
        [_channel()], requires, platforms=[platform, "noarch"], virtual_packages=virtual
    )
    return [
        {"file": record.file_name, "subdir": record.subdir, "sha256": record.sha256.hex()}
        for record in sorted(asyncio.run(solving), key=lambda record: record.file_name)
    ]


def main() -> None:
    lock, prefix, cache = map(Path, sys.argv[1:])
    records = [_record(package) for package in json.loads(lock.read_text())]
    try:
        asyncio.run(
            rattler.install(
                records, prefix, cache_dir=cache, show_progress=False, execute_link_scripts=False
            )
        )
    except Exception as error:  # rattler's errors share no base class.
        print(error, file=sys.stderr)
        leave(1)
    leave(0)


def leave(status: int) -> NoReturn:
    """Exits at once: rattler's threads can segfault while the interpreter shuts down."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


def url(package: dict[str, str]) -> str:
    return f"{_channel().base_url.rstrip('/')}/{package['subdir']}/{package['file']}"


def _record(package: dict[str, str]) -> rattler.RepoDataRecord:
    file, subdir = package["file"], package["subdir"]
    name, version, build = file.removesuffix(".conda").removesuffix(".tar.bz2").rsplit("-", 2)
    record = rattler.PackageRecord(
        name,
        version,
        rattler.BuildString(build),
        0,
        subdir,
        sha256=bytes.fromhex(package["sha256"]),
    )
    return rattler.RepoDataRecord(record, file, url(package), _channel().base_url.rstrip("/"))


def _channel() -> rattler.Channel:
    return rattler.Channel(os.environ.get("BACKSPEC_CONDA_MIRROR") or "conda-forge")
