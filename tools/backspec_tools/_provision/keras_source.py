"""A Keras other than the pinned one: a release or a checkout.

Either becomes one zip file, which an observer puts ahead of its toolchain's own Keras. So releases
share the toolchain of their era, and a checkout's content is part of every cache key.
"""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import hashlib
import io
import json
import os
import re
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path

from backspec_tools._provision import environments
from backspec_tools._provision.cache import ProvisionError, cache_root, install_once

RELEASES = environments.LOCKS / "keras.json"
_RELEASE = re.compile(r"\d+(\.\d+){1,2}((a|b|rc|\.post|\.dev)\d+)?", re.ASCII)
_VERSION_FILES = ("src/version.py", "version.py", "__init__.py")
_SECONDS_KEPT = 86_400  # How long a snapshot of a checkout outlives its last use.


class BadChoice(ProvisionError):
    """It names neither a Keras 3 release nor a checkout."""


@dataclasses.dataclass(frozen=True)
class KerasSource:
    version: str
    era: str  # Empty where the pinned toolchains are those of its time.
    checkout: Path | None = None
    snapshot: bytes = dataclasses.field(default=b"", repr=False)

    @functools.cached_property
    def name(self) -> str:
        """Names its content."""
        return f"{self.version}+{self.digest}" if self.checkout else self.version

    @functools.cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.content()).hexdigest()[:16]

    def content(self) -> bytes:
        """Of its zip file."""
        return self.snapshot or self.archive().read_bytes()

    def archive(self) -> Path:
        return self._keep_snapshot() if self.checkout else self._download()

    def _download(self) -> Path:
        # A release that is newer than the listing has no locked hash.
        locked = json.loads(RELEASES.read_text())["wheels"].get(self.version)
        line = f"keras=={self.version}" + (f" --hash=sha256:{locked}" if locked else "")

        def install(folder: Path, held: int) -> None:
            folder.mkdir()
            (folder / "wanted.txt").write_text(line)
            wanted = ["--dest", folder, "-r", folder / "wanted.txt", "--ignore-requires-python"]
            environments.run_pip(f"fetch Keras {self.version}", ["download", *wanted], held)

        digest = hashlib.sha256(line.encode()).hexdigest()
        folder = install_once(f"keras-{self.version}", digest, install, "all files")
        return next(folder.glob("*.whl"))

    def _keep_snapshot(self) -> Path:
        archive = cache_root() / "checkouts" / f"keras-{self.name}.zip"
        partial = archive.with_name(f"{os.urandom(8).hex()}.partial")
        try:
            archive.parent.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(self.snapshot)
            partial.replace(archive)
        except OSError as error:
            partial.unlink(missing_ok=True)
            raise ProvisionError(f"cannot write {archive}: {error.strerror}") from None
        for other in archive.parent.iterdir():
            with contextlib.suppress(OSError):
                if other.stat().st_mtime < time.time() - _SECONDS_KEPT:
                    other.unlink()
        return archive


def choose(choice: str, base: Path = Path()) -> KerasSource:
    """A checkout is read here and now, so that a later edit cannot change a run under way."""
    if _RELEASE.fullmatch(choice):
        version = f"{choice}.0" if re.fullmatch(r"\d+\.\d+", choice) else choice
        return KerasSource(version, era_of(version, choice))
    package = _package_of(base / choice) if choice else None
    if package is None:
        cause = "neither a release, such as 3.5.0, nor a folder that holds Keras's source"
        raise BadChoice(f"'{choice}' is {cause}")
    try:
        version = _version_of(package)
        return KerasSource(version, era_of(version, choice), package.parent, _snapshot(package))
    except OSError as error:
        raise ProvisionError(f"cannot read {error.filename}: {error.strerror}") from None


def commit_of(checkout: Path, revision: str) -> str:
    verify = ("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    return git(checkout, revision, *verify).decode().strip()


def at_revision(checkout: Path, revision: str) -> KerasSource:
    """As it was committed. The work tree is left alone."""
    commit = commit_of(checkout, revision)
    content = git(checkout, revision, "archive", "--format=zip", "-0", commit, "keras")
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(io.BytesIO(content)) as files:
        files.extractall(folder)
        return dataclasses.replace(choose(folder), checkout=checkout)


def joined(keras: KerasSource | Path, files: dict[str, bytes]) -> KerasSource:
    """With more files, by their paths from `keras/`. For a package's folder, they are all of it.
    It serves to compare states, and no observer unpacks it."""
    if isinstance(keras, Path):
        version, buffer = _version_of(keras), io.BytesIO()
    else:
        version, buffer = keras.version, io.BytesIO(keras.content())
    with zipfile.ZipFile(buffer, "a") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(f"keras/{name}"), content)
    return KerasSource(version, "", Path(), buffer.getvalue())


def git(checkout: Path, revision: str, *arguments: str) -> bytes:
    """What git prints. `revision` only says, in an error, what was wanted."""
    try:
        return subprocess.run(
            ["git", "-C", checkout, *arguments], capture_output=True, check=True
        ).stdout
    except subprocess.CalledProcessError as error:
        said = error.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise BadChoice(f"git cannot read '{revision}' in {checkout}: {said}") from None
    except OSError as error:
        raise BadChoice(f"cannot run git: {error.strerror}") from None


def _package_of(folder: Path) -> Path | None:
    for package in (folder.resolve() / "keras", folder.resolve()):
        if package.name == "keras" and os.path.isfile(package / "__init__.py"):
            return package
    return None


def releases() -> list[str]:
    """Oldest first."""
    return list(json.loads(RELEASES.read_text())["wheels"])


def toolchain(backend: str, device: str, era: str) -> str:
    """Only Keras's own backends have eras, and only on the CPU. Its numpy backend needs JAX's."""
    dated = era_toolchain(era, "jax" if backend == "numpy" else backend)
    return dated if device == "cpu" and environments.locked(dated) else f"{backend}-{device}"


def records_reach(toolchain: str) -> bool:
    """That and keeping compiled code lean on a framework's insides, and were tried on these."""
    pinned = ("jax-cpu", "numpy-cpu", "tensorflow-cpu", "torch-cpu", "keras-3.12-jax")
    return toolchain in pinned or toolchain.endswith("-export")


def era_toolchain(era: str, backend: str) -> str:
    return f"keras-{era}-{backend}"


def numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:3]))


def era_of(version: str, choice: str) -> str:
    if numbers(version)[0] != 3:
        raise BadChoice(f"'{choice}' is Keras {version}, and backspec is for Keras 3")
    eras = json.loads(RELEASES.read_text())["eras"]
    latest = [era for era in eras if numbers(era) <= numbers(version)][-1]
    return "" if latest == eras[-1] else str(latest)


def _version_of(package: Path) -> str:
    for file in (package / name for name in _VERSION_FILES):
        text = file.read_text("utf-8", "replace") if file.is_file() else ""
        if found := re.search(r"""^__version__ = ["'](\d+\.\d+[\w.]*)["']""", text, re.M):
            return found[1]
    raise BadChoice(f"{package} states no __version__, so it is not Keras's source")


def _snapshot(package: Path) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for top, folders, names in os.walk(package, followlinks=True):
            folders[:] = sorted(name for name in folders if name[0] != "." and name[:2] != "__")
            for name in sorted(names):
                if name[0] != "." and not name.endswith(("_test.py", ".pyc", "~")):
                    # A bare ZipInfo has a fixed date.
                    entry = zipfile.ZipInfo(Path(top, name).relative_to(package.parent).as_posix())
                    archive.writestr(entry, Path(top, name).read_bytes())
    return buffer.getvalue()
