"""Makes a pack."""

from __future__ import annotations

import dataclasses
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path, PurePath

import backspec
from backspec_tools._engine import saved_file
from backspec_tools._engine.saved import Saved
from backspec_tools._engine.specs import Spec
from backspec_tools._pack import layout
from backspec_tools._provision import archives, environments
from backspec_tools._provision.keras_source import KerasSource
from backspec_tools._provision.platforms import PLATFORMS

_RUNNERS, _TOOLS = Path(backspec.__file__).parent, Path(__file__).parents[1]
_CODE = {
    _RUNNERS: ("*.py", "_observe/**/*.py", "_records/*.py"),
    _TOOLS: (
        "__init__.py",
        *(f"_{x}/*.py" for x in ("cli", "pack", "provision", "engine", "reach")),
    ),
}


def python_versions(platform: str) -> list[str]:
    """Those for which Keras's libraries are locked."""
    locks = (environments.LOCKS / platform).glob("pack-*.txt")
    return sorted(lock.stem.removeprefix("pack-") for lock in locks)


def pack(
    specs: Sequence[Spec], errors: Sequence[str], keras: KerasSource, platform: str, python: str
) -> bytes:
    """`errors` are those of bad specs, which every run of the pack then reports at home."""
    saved = Saved()
    saved.add_specs(specs, errors)
    files = {
        "__main__.py": Path(__file__).with_name("start.py").read_bytes(),
        "janitor.py": (_RUNNERS / "_observe/process/janitor.py").read_bytes(),
        layout.SPECS: saved.as_file().dumps(),
        layout.KERAS: keras.snapshot or keras.archive().read_bytes(),
    }
    for package, patterns in _CODE.items():
        for file in sorted(file for pattern in patterns for file in package.glob(pattern)):
            files[layout.CODE + file.relative_to(package.parent).as_posix()] = file.read_bytes()
    manifest = layout.Manifest(
        digest=hashlib.sha256(b"".join(files.values())).hexdigest()[:16],
        keras=keras.version,
        checkout=str(keras.checkout) if keras.checkout else None,
        machine=f"{PLATFORMS[platform].title} with Python {python}",
        bugs=[
            n for n, one in enumerate(saved.specs) if "bugs" in PurePath(one.contract.path).parts
        ],
    )
    files[layout.MANIFEST] = json.dumps(dataclasses.asdict(manifest)).encode()
    for wheel in sorted(archives.wheels(f"pack-{python}", platform).glob("*.whl")):
        files[layout.WHEELS + wheel.name] = wheel.read_bytes()
    return saved_file.with_files(b"", files)
