"""What Bazel's repository rules run: fetch a toolchain, and say where it lies, as JSON."""

from __future__ import annotations

import json
import os
import shlex
import sys

from backspec._observe import hardware
from backspec_tools._provision import archives, environments
from backspec_tools._provision.cache import READY

# Bazel keeps the environment from actions, so the launcher carries these.
_FINDING_GPUS = ("CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER", "LD_LIBRARY_PATH")


def local() -> None:
    """For LOCK DEVICE. Nothing is downloaded for a device that this machine lacks."""
    name, device = sys.argv[1:]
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
        ),
        "hardware": json.dumps(sorted({(gpu.name, gpu.driver) for gpu in gpus})),
    }
    print(json.dumps(found))


def remote() -> None:
    """For LOCK PLATFORM."""
    name, platform = sys.argv[1:]
    interpreter, wheels = archives.interpreter(name, platform), archives.wheels(name, platform)
    found = {
        "interpreter": str(interpreter),
        "interpreter_name": interpreter.parent.name,
        "wheels": sorted(map(str, wheels.glob("*.whl"))),
        "ready": [str(interpreter.parent / READY), str(wheels / READY)],
        "digest": environments.environment_digest(name, platform),
    }
    print(json.dumps(found))
