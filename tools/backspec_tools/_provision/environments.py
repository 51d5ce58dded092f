"""Turns a lock into an installed program or Python environment."""

from __future__ import annotations

import ast
import hashlib
import importlib.util
import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from backspec_tools._provision import integrity, platforms
from backspec_tools._provision.cache import (
    Check,
    ProvisionError,
    cache_root,
    install_once,
    is_complete,
)
from backspec_tools._provision.layout import DATA

MIXED = "mixed"  # The toolchain that has every framework.
LOCKS = DATA / "third_party" / "locks"
INTERPRETER_LINE = "# interpreter: "


def program(name: str) -> Path:
    """The prefix of a conda-forge program, such as `bazel` or `python-3.12`."""
    lock = lock_file(f"{name}.json")

    def install(prefix: Path, held: int) -> None:
        command = bootstrap_python("conda", "install", lock, prefix, cache_root() / "conda")
        run(f"install {name}", command, held)
        if name.startswith("python-"):
            _compile_bytecode(prefix / "bin" / "python", prefix / "lib", held)

    return install_once(name, digest(lock), install)


def python_environment(name: str) -> Path:
    """The prefix of a locked Python environment, such as `core` or `jax-cpu`."""
    lock = lock_file(f"{name}.txt")

    def install(prefix: Path, held: int) -> None:
        base = program(interpreter_of(name)) / "bin" / "python"
        python = prefix / "bin" / "python"
        settings = uv_settings()
        run(f"create {name}", [uv(), "venv", "-q", "--python", base, prefix], held, settings)
        strict = ["--require-hashes", "--no-deps", "--only-binary=:all:"]
        command = [uv(), "pip", "install", "--python", python, *strict, "-r", lock]
        run(f"install {name}", command, held, settings)
        # uv checks a wheel's hash as it downloads it, and trusts its cache from then on.
        if damaged := sorted(set(integrity.damaged_wheels(prefix))):
            run(f"discard {damaged[0]}", [uv(), "cache", "clean", *damaged], held, settings)
            again = [f"--reinstall-package={package}" for package in damaged]
            run(f"install {name}", [*command, *again], held, settings)
            if still := next(integrity.damaged_wheels(prefix), None):
                raise ProvisionError(f"the files of {still} do not have the hashes of its wheel")
        _compile_bytecode(python, prefix / "lib", held)

    # Every command starts in `core`, and none should wait for that.
    check: Check = "none" if name == "core" else "changed files"
    return install_once(name, environment_digest(name), install, check)


def is_installed(name: str) -> bool:
    return is_complete(name, environment_digest(name))


def environment_digest(name: str, platform: str | None = None) -> str:
    """Names the content of a Python environment, alike on every machine."""
    python = lock_file(f"{interpreter_of(name, platform)}.json", platform)
    return digest(lock_file(f"{name}.txt", platform), python)


def uv() -> Path:
    return _bootstrap() / "bin" / "uv"


def bootstrap_python(module: str, *arguments: object) -> list[object]:
    """The command that runs a module of this package where py-rattler can be imported."""
    paths = [str(_bootstrap()), str(Path(__file__).resolve().parents[2])]
    code = f"import sys; sys.path[:0] = {paths!r}; from {__package__}.{module} import main; main()"
    return [sys.executable, "-I", "-c", code, *arguments]


def uv_settings() -> dict[str, str]:
    """uv's environment. uv ignores pip's settings, which is where most people name their mirror."""
    own = {}
    listed = subprocess.run([*pip(), "config", "list"], capture_output=True, text=True).stdout
    for section in ("global.", "install.", ":env:."):
        for line in listed.splitlines():
            if line.startswith(section):
                key, _, value = line[len(section) :].partition("=")
                own[key] = ast.literal_eval(value)
    settings = {"UV_CACHE_DIR": str(cache_root() / "uv"), "UV_SYSTEM_CERTS": "1"}
    if "index-url" in own and "UV_INDEX_URL" not in os.environ:
        settings["UV_DEFAULT_INDEX"] = own["index-url"]
    if "cert" in own:
        settings["SSL_CERT_FILE"] = own["cert"]
    if "proxy" in own:
        settings["HTTPS_PROXY"] = own["proxy"]
    return {**settings, **os.environ}


def _bootstrap() -> Path:
    lock = LOCKS / "bootstrap.txt"

    def install(folder: Path, held: int) -> None:
        command = ["install", "--target", folder, "--require-hashes", "-r", lock]
        run_pip("install uv and py-rattler", command, held)

    return install_once("bootstrap", digest(lock), install)


def run_pip(doing: str, arguments: Sequence[object], held: int) -> None:
    """It takes only the wheels that are named, and puts them only where `arguments` say."""
    flags = ["-q", "--no-deps", "--only-binary=:all:", "--no-cache-dir"]
    settings = {**os.environ, "PIP_USER": "0", "PIP_REQUIRE_VIRTUALENV": "0"}
    run(doing, [*pip(), *arguments, *flags], held, settings)


def pip() -> list[str]:
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]

    def install(folder: Path, held: int) -> None:
        doing = "find pip (on Debian and Ubuntu, install python3-venv)"
        run(doing, [sys.executable, "-m", "venv", folder], held)

    host = hashlib.sha256(os.fsencode(os.path.realpath(sys.executable))).hexdigest()
    return [str(install_once("pip", host, install) / "bin" / "python"), "-m", "pip"]


def _compile_bytecode(python: Path, folder: Path, held: int) -> None:
    # Sandboxes cannot write bytecode, and without it importing Keras takes several times as long.
    # It may exit with 1, because some wheels ship templates that are not valid Python.
    flags = ["-qq", "-f", "-j0", "--invalidation-mode=unchecked-hash"]
    for library in folder.glob("python3.*"):
        if not library.is_symlink():
            command = [str(python), "-I", "-W", "ignore", "-m", "compileall", *flags, str(library)]
            quiet = subprocess.DEVNULL
            if subprocess.call(command, stdout=quiet, stderr=quiet, pass_fds=[held]) < 0:
                raise ProvisionError(f"compiling the bytecode in {folder} was interrupted")


def locked(name: str) -> list[str]:
    """The platforms for which a program or a Python environment has a lock."""
    return [
        platform
        for platform in platforms.PLATFORMS
        if any((LOCKS / platform / f"{name}.{kind}").is_file() for kind in ("txt", "json"))
    ]


def lock_file(file_name: str, platform: str | None = None) -> Path:
    lock = LOCKS / (platform or platforms.host()) / file_name
    if not lock.exists():
        others = " and ".join(platforms.PLATFORMS[other].title for other in locked(lock.stem))
        raise ProvisionError(
            f"{lock.stem} needs {others}" if others else f"there is no toolchain named {lock.stem}"
        )
    return lock


def interpreter_of(name: str, platform: str | None = None) -> str:
    with lock_file(f"{name}.txt", platform).open() as lines:
        return lines.readline().removeprefix(INTERPRETER_LINE).strip()


def digest(*locks: Path) -> str:
    return hashlib.sha256(b"".join(lock.read_bytes() for lock in locks)).hexdigest()


def run(
    doing: str, command: Sequence[object], held: int, settings: Mapping[str, str] | None = None
) -> None:
    # A neutral directory keeps the settings of whatever project the caller stands in away from uv.
    with tempfile.TemporaryDirectory() as neutral:
        done = subprocess.run(
            [str(part) for part in command],
            cwd=neutral,
            env=settings,
            pass_fds=[held],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
    if done.returncode and "No space left on device" in done.stdout:
        raise ProvisionError(f"cannot {doing}: the disk is full; `backspec cache` can free space")
    if done.returncode:
        said = "\n".join(done.stdout.splitlines()[-15:])
        raise ProvisionError(f"cannot {doing} (exit status {done.returncode}):\n{said}")
