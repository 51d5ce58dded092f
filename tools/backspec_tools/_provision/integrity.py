"""Notices damage to installed files."""

from __future__ import annotations

import base64
import contextlib
import csv
import hashlib
import json
import os
from collections.abc import Iterator
from pathlib import Path

MANIFEST = ".backspec-files.json"


def record(folder: Path) -> None:
    """Notes each file's hash, size and date."""
    files = {}
    for top, _, names in os.walk(folder):
        for path in (Path(top, name) for name in names):
            if not path.is_symlink():
                files[str(path.relative_to(folder))] = [_hash(path), *_stamp(path)]
    (folder / MANIFEST).write_text(json.dumps(files))


def first_damaged(folder: Path, thorough: bool) -> str | None:
    """Unless `thorough`, only files whose size or date has changed are read."""
    try:
        listed = json.loads((folder / MANIFEST).read_text())
        files = {str(name): (wanted, stamp) for name, (wanted, *stamp) in listed.items()}
    except FileNotFoundError:  # Entries of the first releases have none.
        return None
    except (OSError, ValueError, TypeError, AttributeError):
        return MANIFEST
    redated = {}
    for name, (wanted, stamp) in files.items():
        path = f"{folder}/{name}"
        try:
            if (now := _stamp(path)) != stamp:
                redated[name] = [wanted, *now]
            if (thorough or now != stamp) and _hash(path) != wanted:
                return name
        except OSError:
            return name
    if redated:  # As after a copy. They need not be read each time.
        partial = folder / f".{os.urandom(8).hex()}.partial"
        with contextlib.suppress(OSError):
            partial.write_text(json.dumps(listed | redated))
            partial.replace(folder / MANIFEST)
    return None


def damaged_wheels(prefix: Path) -> Iterator[str]:
    """The distributions whose files differ from their wheel's own RECORD."""
    claims: dict[Path, dict[str, str]] = {}  # Several wheels may ship the same file.
    for listing in prefix.glob("lib/python3.*/site-packages/*.dist-info/RECORD"):
        lines = listing.read_text("utf-8", "replace").replace("\0", "").splitlines()
        for name, wanted, _ in (row for row in csv.reader(lines) if len(row) == 3):
            if wanted.startswith("sha256="):
                owner = listing.parent.name.partition("-")[0]
                claims.setdefault(listing.parents[1] / name, {})[wanted[7:].rstrip("=")] = owner
    for path, owners in claims.items():
        if not path.is_file() or not owners.keys() & _spellings(_hash(path)):
            yield from owners.values()


def _spellings(digest: str) -> set[str]:
    """The standard asks for base64, and some build tools write hex."""
    return {digest, base64.urlsafe_b64encode(bytes.fromhex(digest)).decode().rstrip("=")}


def _stamp(path: Path | str) -> list[int]:
    found = os.stat(path)
    return [found.st_size, found.st_mtime_ns]


def _hash(path: Path | str) -> str:
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()
