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
from backspec_tools._engine.scheduler import effort
from backspec_tools._engine.specs import Spec
from backspec_tools._pack import layout
from backspec_tools._provision import archives, environments
from backspec_tools._provision.keras_source import KerasSource
from backspec_tools._provision.platforms import PLATFORMS

_RUNNERS, _TOOLS = Path(backspec.__file__).parent, Path(__file__).parents[1]
_COST_OF_AN_EAGER_RUN = 0.2  # Against that of a compiled op.
_CODE = {
    _RUNNERS: ("*.py", "_observe/**/*.py", "_records/*.py", "_judge/*.py"),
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
        layout.KERAS: keras.content(),
    }
    for package, patterns in _CODE.items():
        for file in sorted(file for pattern in patterns for file in package.glob(pattern)):
            files[layout.CODE + file.relative_to(package.parent).as_posix()] = file.read_bytes()
    ranks = [(not _is_likely_to_fail(one), _cost(one)) for one in saved.specs]
    manifest = layout.Manifest(
        digest=hashlib.sha256(b"".join(files.values())).hexdigest()[:16],
        keras=keras.version,
        checkout=str(keras.checkout) if keras.checkout else None,
        machine=f"{PLATFORMS[platform].title} with Python {python}",
        order=sorted(range(len(ranks)), key=ranks.__getitem__),
        likely=sum(not is_unlikely for is_unlikely, _ in ranks),
    )
    files[layout.MANIFEST] = json.dumps(dataclasses.asdict(manifest)).encode()
    for wheel in sorted(archives.wheels(f"pack-{python}", platform).glob("*.whl")):
        files[layout.WHEELS + wheel.name] = wheel.read_bytes()
    return saved_file.with_files(b"", files)


def _is_likely_to_fail(spec: Spec) -> bool:
    """It is about a bug or a GPU, or no GPU has run it, or one has failed it on its own."""
    contract = spec.contract
    if {"bugs", "gpu"} & set(PurePath(contract.path).parts):
        return True
    of_gpus = [one for one in contract.baselines if one.gpu]
    if contract.baselines and not of_gpus:
        return True
    sources = {one.source for one in of_gpus}
    known = [bug for case in contract.cases for bug in case.known]
    on_cpus = {bug.cause for bug in known if bug.source not in sources}
    return any(bug.cause not in on_cpus for bug in known)


def _cost(spec: Spec) -> float:
    return effort(spec.plan) + len(spec.runs) * _COST_OF_AN_EAGER_RUN
