"""The zip file that holds a saved run, with its records left as bytes.

`run.json` is its index. Spec number N has `N/plan.npz` and `N/contract.npz`, and `N/T.npz` is its
observation on target number T.
"""

from __future__ import annotations

import dataclasses
import io
import json
import zipfile
from collections.abc import Iterable

from backspec._records.store import StoreError

FORMAT = 1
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

    def dumps(self) -> bytes:
        index = {
            "format": FORMAT,
            "specs": len(self.specs),
            "targets": self.targets,
            "narrowed": [n for n, spec in enumerate(self.specs) if spec.is_narrowed],
            "errors": self.errors,
            "origin": self.origin,
            "specs_in_pack": self.specs_in_pack,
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
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                files = {name: archive.read(name) for name in archive.namelist()}
            index = json.loads(files[_INDEX])
            if index["format"] > FORMAT:
                raise StoreError(f"format {index['format']} needs a newer backspec")
            specs = [
                StoredSpec(
                    files[f"{n}/plan.npz"], files[f"{n}/contract.npz"], n in index["narrowed"]
                )
                for n in range(index["specs"])
            ]
            targets = [(str(backend), str(device)) for backend, device in index["targets"]]
            observations = {
                (spec, target): found
                for n, spec in enumerate(specs)
                for position, target in enumerate(targets)
                if (found := files.get(f"{n}/{position}.npz"))
            }
            errors, origin = list(map(str, index["errors"])), dict(index.get("origin", {}))
            total = int(index.get("specs_in_pack", 0))
            return cls(specs, targets, observations, errors, origin, total)
        except StoreError:
            raise
        except Exception:  # zipfile meets damage with many kinds of exception.
            raise StoreError("this is not a whole run as `--save` writes it") from None


def with_files(archive: bytes, files: dict[str, bytes]) -> bytes:
    """A zip file with more files in it. Those that it had are not compressed again."""
    buffer = io.BytesIO(archive)
    with zipfile.ZipFile(buffer, "a") as opened:
        for name, content in files.items():
            # A bare ZipInfo has a fixed date.
            opened.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
