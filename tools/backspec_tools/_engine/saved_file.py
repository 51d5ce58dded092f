"""The zip file that holds a saved run, with its records left as bytes.

`run.json` is its index. Spec number N has `N/plan.npz` and `N/contract.npz`, and `N/T.npz` is its
observation on target number T.

A saved run may come from anyone, so each size that it claims is checked before it is unpacked.
"""

from __future__ import annotations

import dataclasses
import functools
import io
import json
import math
import zipfile
from collections.abc import Iterable
from pathlib import Path

from numpy.lib import format as npy

from backspec._records import store
from backspec._records.store import Record, StoreError

FORMAT = 1
# The whole catalogue takes 30 MB and 1,000 members for each target, and 1 MB of JSON at most.
MOST_BYTES = 1_000_000_000
MOST_MEMBERS = 100_000
MOST_TARGETS = 100
MOST_JSON = 30_000_000  # Bytes in one document, which takes up to 30 times as many once parsed.
_MOST_EMPTY_ROWS = 10_000_000  # An array with no elements takes no bytes, whatever its shape.
_INDEX = "run.json"

Where = tuple[str, str]  # A backend and a device.


@dataclasses.dataclass(frozen=True)
class StoredSpec:
    plan: bytes
    contract: bytes
    is_narrowed: bool = False


@dataclasses.dataclass
class SavedFile:
    specs: list[StoredSpec]
    targets: list[Where]
    observations: dict[tuple[StoredSpec, Where], bytes]
    errors: list[str] = dataclasses.field(default_factory=list)
    # From a pack only: what a second call must share with the first, and how many specs it has.
    origin: dict[str, str] = dataclasses.field(default_factory=dict)
    specs_in_pack: int = 0
    # Those of the targets that ran only the specs that were red on a GPU.
    only_compared: list[Where] = dataclasses.field(default_factory=list)

    def dumps(self) -> bytes:
        index = {
            "format": FORMAT,
            "specs": len(self.specs),
            "targets": self.targets,
            "narrowed": [n for n, spec in enumerate(self.specs) if spec.is_narrowed],
            "errors": self.errors,
            "origin": self.origin,
            "specs_in_pack": self.specs_in_pack,
            "only_compared": self.only_compared,
        }
        files = {_INDEX: json.dumps(index).encode()}
        for n, spec in enumerate(self.specs):
            files |= {f"{n}/plan.npz": spec.plan, f"{n}/contract.npz": spec.contract}
        return with_files(b"", files | self.files_of(self.observations))

    def files_of(self, keys: Iterable[tuple[StoredSpec, Where]]) -> dict[str, bytes]:
        """Some of the observations, by their names in the zip file."""
        wanted = set(keys)
        return {
            f"{n}/{position}.npz": self.observations[spec, target]
            for n, spec in enumerate(self.specs)
            for position, target in enumerate(self.targets)
            if (spec, target) in wanted
        }

    @classmethod
    def loads(cls, content: bytes) -> SavedFile:
        try:
            archive = _opened(content, zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            sizes = {member.filename: member.file_size for member in archive.infolist()}
            _limit(sum(sizes.values()), MOST_BYTES, "bytes once unpacked")
            _limit(sizes[_INDEX], MOST_JSON, "bytes in its index")

            def member(name: str) -> bytes:
                with archive.open(name) as file:
                    return file.read(sizes[name])  # With no size, zipfile unpacks past the claim.

            index = json.loads(member(_INDEX))
            if index["format"] > FORMAT:
                raise StoreError(f"format {index['format']} needs a newer backspec")
            _limit(len(index["targets"]), MOST_TARGETS, "backends and devices")
            narrowed = set(index["narrowed"])
            specs = [
                StoredSpec(member(f"{n}/plan.npz"), member(f"{n}/contract.npz"), n in narrowed)
                for n in range(index["specs"])
            ]
            targets = [(str(backend), str(device)) for backend, device in index["targets"]]
            observations = {
                (spec, target): member(name)
                for n, spec in enumerate(specs)
                for position, target in enumerate(targets)
                if sizes.get(name := f"{n}/{position}.npz")
            }
            errors, origin = list(map(str, index["errors"])), dict(index.get("origin", {}))
            total = int(index.get("specs_in_pack", 0))
            compared = [one for one in targets if list(one) in index.get("only_compared", ())]
            return cls(specs, targets, observations, errors, origin, total, compared)
        except StoreError:
            raise
        except Exception:  # zipfile meets damage with many kinds of exception.
            raise StoreError("this is not a whole run as `--save` writes it") from None


def read(path: Path) -> bytes:
    _limit(path.stat().st_size, MOST_BYTES, "bytes")
    return path.read_bytes()


def record(kind: type[Record], content: bytes) -> Record:
    """As `store.loads`, unless that would make far more than the bytes that it is given."""
    try:
        archive = _opened(content, zipfile.ZIP_STORED)
        if sum(member.file_size for member in archive.infolist()) > len(content):
            raise ValueError("its members are larger than itself")
        for member in archive.infolist():
            if not member.filename.endswith(".npy"):
                _limit(member.file_size, MOST_JSON, "bytes of JSON in one record")
            with archive.open(member) as file:
                if (start := file.read(10)).startswith(npy.MAGIC_PREFIX):
                    header = start + file.read(int.from_bytes(start[8:], "little"))
                    if _claimed_bytes(header) > member.file_size:
                        raise ValueError("an array is larger than its bytes")
                elif member.filename.endswith(".npy") or not start.startswith(b"{"):
                    raise ValueError("a member is neither JSON nor an array")
    except StoreError:
        raise
    except Exception as error:  # zipfile and NumPy meet damage with many kinds of exception.
        raise StoreError(f"damaged {kind.__name__}: {error}") from error
    return store.loads(kind, content)


@functools.lru_cache(maxsize=4096)
def _claimed_bytes(header: bytes) -> int:
    file = io.BytesIO(header)
    if npy.read_magic(file) != (1, 0):
        raise ValueError("an array has a header that backspec never writes")
    shape, _, dtype = npy.read_array_header_1_0(file)
    if not (size := math.prod(map(abs, shape)) * dtype.itemsize):
        _limit(math.prod(abs(n) for n in shape if n), _MOST_EMPTY_ROWS, "rows in an empty array")
    return size


def _opened(content: bytes, *methods: int) -> zipfile.ZipFile:
    # Each entry of the directory starts so, and zipfile would parse them all.
    _limit(content.count(b"PK\x01\x02"), MOST_MEMBERS, "members")
    archive = zipfile.ZipFile(io.BytesIO(content))
    if any(member.compress_type not in methods for member in archive.infolist()):
        raise ValueError("a member is compressed as backspec never does it")
    return archive


def _limit(found: int, most: int, what: str) -> None:
    if found > most:
        raise StoreError(f"it has {found:,} {what}, and a saved run may have {most:,}")


def with_files(archive: bytes, files: dict[str, bytes]) -> bytes:
    """A zip file with more files in it. Those that it had are not compressed again."""
    buffer = io.BytesIO(archive)
    with zipfile.ZipFile(buffer, "a") as opened:
        for name, content in files.items():
            # A bare ZipInfo has a fixed date.
            opened.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
