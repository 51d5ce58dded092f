"""Solves, installs and packs conda-forge packages with py-rattler."""

from __future__ import annotations

import asyncio
import gzip
import json
import os
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import Any, NoReturn

import rattler
from rattler import package_streaming

from backspec_tools._provision.platforms import PLATFORMS

# Inductor and Triton compile against Python's headers.
_NEEDED = ("bin/**/*", "lib/**/*", "include/python*/**/*")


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
    """For `install LOCK PREFIX CACHE` or `pack LOCK ARCHIVE`."""
    verb, (lock, *paths) = sys.argv[1], map(Path, sys.argv[2:])
    try:
        packages = json.loads(lock.read_text())
        asyncio.run(_install(packages, *paths) if verb == "install" else _pack(packages, *paths))
    except Exception as error:  # rattler's errors share no base class.
        print(error, file=sys.stderr)
        leave(1)
    leave(0)


def leave(status: int) -> NoReturn:
    """Exits at once: rattler's threads can segfault while the interpreter shuts down."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


async def _install(packages: list[dict[str, str]], prefix: Path, cache: Path) -> None:
    records = list(map(_record, packages))
    await rattler.install(
        records, prefix, cache_dir=cache, show_progress=False, execute_link_scripts=False
    )


async def _pack(packages: list[dict[str, str]], archive: Path) -> None:
    """Python finds its own files from where it lies, so it needs none of conda's relocation."""
    with tempfile.TemporaryDirectory(dir=archive.parent) as scratch:
        files: dict[str, Path] = {}
        for package in packages:
            folder, wanted = Path(scratch, package["file"]), package["sha256"]
            client = rattler.Client.default_client()
            found, _ = await package_streaming.download_and_extract(client, _url(package), folder)
            if found.hex() != wanted:
                raise ValueError(f"{package['file']} has the hash {found.hex()}, not {wanted}")
            for path in (path for pattern in _NEEDED for path in folder.glob(pattern)):
                if (path.is_symlink() or path.is_file()) and path.suffix not in (".pyc", ".a"):
                    files[path.relative_to(folder).as_posix()] = path
        with (
            gzip.GzipFile(archive, "wb", compresslevel=6, mtime=0) as compressed,
            tarfile.open(fileobj=compressed, mode="w", format=tarfile.GNU_FORMAT) as tar,
        ):
            for name in sorted(files):
                tar.add(files[name], name, recursive=False, filter=_plain)


def _plain(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Equal locks give equal bytes, which lets clients share a remote cache."""
    member.uid = member.gid = member.mtime = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 or member.issym() else 0o644
    return member


def _url(package: dict[str, str]) -> str:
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
    return rattler.RepoDataRecord(record, file, _url(package), _channel().base_url.rstrip("/"))


def _channel() -> rattler.Channel:
    return rattler.Channel(os.environ.get("BACKSPEC_CONDA_MIRROR") or "conda-forge")
