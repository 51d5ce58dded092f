"""What Bazel's repository rules run: fetch a toolchain, and say where it lies, as JSON."""

from __future__ import annotations

import hashlib
import json
import os
import shlex
import sys
from pathlib import Path

from backspec._observe.process import hardware
from backspec_tools._provision import archives, environments, keras_source
from backspec_tools._provision.cache import READY

# Bazel keeps the environment from actions, so the launcher carries these.
_FINDING_GPUS = ("CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER", "LD_LIBRARY_PATH")
# The way to the cache leads through the link, so that no action's key holds a machine's path.
_KEEP_COMPILED_CODE = 'export BACKSPEC_COMPILED_CODE="${self%/*}/environment/../../compiled"\n'


def local() -> None:
    """For LOCK ERA DEVICE. Nothing is downloaded for a device that this machine lacks."""
    name, device = _lock_name(), sys.argv[3]
    try:
        gpus = hardware.find(device)
    except hardware.NoDevice as error:
        advice = "To use a remote worker's, add --config=remote"
        print(
            json.dumps({"missing": f"{device} is not available: {error}. {advice}.", "ready": []})
        )
        return
    prefix = environments.python_environment(name)
    found = {
        "prefix": str(prefix),
        "ready": [str(prefix / READY)],
        "digest": environments.environment_digest(name),
        "exports": "".join(
            f"export {name}={shlex.quote(os.environ[name])}\n"
            for name in _FINDING_GPUS
            if device == "cuda" and name in os.environ
        )
        + _KEEP_COMPILED_CODE * keras_source.records_reach(name),
        "hardware": json.dumps(sorted({(gpu.name, gpu.driver) for gpu in gpus})),
    }
    print(json.dumps(found))


def remote() -> None:
    """For LOCK ERA PLATFORM."""
    name, platform = _lock_name(), sys.argv[3]
    interpreter, wheels = archives.interpreter(name, platform), archives.wheels(name, platform)
    # A worker unpacks once under each of these names, so they follow the archive's contents too.
    unpacked = f"{interpreter.parent.name}-{interpreter.name.removesuffix('.tar.gz')}"
    contents = environments.environment_digest(name, platform) + unpacked
    found = {
        "interpreter": str(interpreter),
        "interpreter_name": unpacked,
        "wheels": sorted(map(str, wheels.glob("*.whl"))),
        "ready": [str(interpreter.parent / READY), str(wheels / READY)],
        "digest": hashlib.sha256(contents.encode()).hexdigest(),
    }
    print(json.dumps(found))


def keras() -> None:
    """For CHOICE WORKSPACE ARCHIVE. The archive is copied, as the cache drops old snapshots."""
    choice, workspace, copy = sys.argv[1:]
    source = keras_source.choose(choice, Path(workspace))
    Path(copy).write_bytes(source.snapshot or source.archive().read_bytes())
    found = {
        "era": source.era,
        "sources": [str(source.checkout / "keras")] if source.checkout else [],
        "flags": shlex.join(["--keras", choice]),
        "ready": [],
    }
    print(json.dumps(found))


def _lock_name() -> str:
    lock, era = sys.argv[1:3]
    backend, _, device = lock.partition("-")
    return keras_source.toolchain(backend, device, era) if era else lock
