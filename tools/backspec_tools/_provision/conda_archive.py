"""Packs the conda-forge packages of a lock into one archive: LOCK ARCHIVE.

Python finds its own files from where it lies, so the packages need none of conda's relocation.
Equal locks give equal bytes, which lets clients share a remote cache.
"""

from __future__ import annotations

import asyncio
import gzip
import json
import sys
import tarfile
import tempfile
from pathlib import Path

import rattler
from rattler import package_streaming

from backspec_tools._provision import conda

# Inductor and Triton compile against Python's headers.
_NEEDED = ("bin/**/*", "lib/**/*", "include/python*/**/*")


def main() -> None:
    lock, archive = map(Path, sys.argv[1:])
    try:
        with tempfile.TemporaryDirectory(dir=archive.parent) as scratch:
            files: dict[str, Path] = {}
            for package in json.loads(lock.read_text()):
                folder = Path(scratch, package["file"])
                asyncio.run(_extract(package, folder))
                for path in (path for pattern in _NEEDED for path in folder.glob(pattern)):
                    if (path.is_symlink() or path.is_file()) and path.suffix not in (".pyc", ".a"):
                        files[path.relative_to(folder).as_posix()] = path
            _pack(files, archive)
    except Exception as error:  # rattler's errors share no base class.
        print(error, file=sys.stderr)
        conda.leave(1)
    conda.leave(0)


async def _extract(package: dict[str, str], folder: Path) -> None:
    wanted = bytes.fromhex(package["sha256"])
    client = rattler.Client.default_client()
    found, _ = await package_streaming.download_and_extract(client, conda.url(package), folder)
    if found != wanted:
        raise ValueError(f"{package['file']} has the hash {found.hex()}, not {wanted.hex()}")


def _pack(files: dict[str, Path], archive: Path) -> None:
    def plain(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = member.mtime = 0
        member.uname = member.gname = ""
        member.mode = 0o755 if member.mode & 0o100 or member.issym() else 0o644
        return member

    with (
        gzip.GzipFile(archive, "wb", compresslevel=6, mtime=0) as compressed,
        tarfile.open(fileobj=compressed, mode="w", format=tarfile.GNU_FORMAT) as tar,
    ):
        for name in sorted(files):
            tar.add(files[name], name, recursive=False, filter=plain)
