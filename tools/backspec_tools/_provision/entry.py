"""What the scripts in tools/ and Bazel's repository rule do: install something, then use it."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from backspec_tools._provision import environments
from backspec_tools._provision.cache import READY, ProvisionError, cache_root

_ROOT = Path(__file__).resolve().parents[3]


def bazel() -> None:
    # conda's own `bazel` script forces --batch and splits quoted arguments, so it is bypassed. Only
    # the install base that the package ships has been patched to find conda's libraries.
    prefix = environments.program("bazel")
    (install_base,) = (path for path in (prefix / "share/bazel/install").iterdir() if path.is_dir())
    os.environ["JAVA_HOME"] = str(prefix / "lib" / "jvm")
    startup = [f"--install_base={install_base}", f"--output_user_root={cache_root() / 'bazel'}"]
    if sys.argv[1:] == ["--version"]:
        startup = []
    _become([prefix / "bin" / "bazel-real", *startup, *sys.argv[1:]])


def backspec() -> None:
    _become_module("core", "backspec_tools._cli.main")


def check() -> None:
    _become_module("dev", "backspec_tools._dev.check")


def cluster() -> None:
    _become_module("core", "backspec_tools._dev.cluster.command")


def faults() -> None:
    _become_module("core", "backspec_tools._dev.faults.benchmark")


def generate() -> None:
    _become_module("dev", "backspec_tools._dev.generate")


def lock() -> None:
    _become(environments.bootstrap_python("lock", *sys.argv[1:]))


def describe() -> None:
    """Installs the environment named on the command line, and tells Bazel where it is."""
    prefix = environments.python_environment(sys.argv[1])
    digest = environments.environment_digest(sys.argv[1])
    print(json.dumps({"prefix": str(prefix), "ready": str(prefix / READY), "digest": digest}))


def run(entry: Callable[[], None]) -> None:
    try:
        if sys.version_info < (3, 10):  # noqa: UP036  The host's python3 may be any age.
            raise ProvisionError("python3 must be 3.10 or newer")
        entry()
    except ProvisionError as error:
        print(f"backspec: {error}", file=sys.stderr)
        sys.exit(3)
    except KeyboardInterrupt:
        sys.exit(130)


def _become_module(environment: str, module: str) -> NoReturn:
    python = environments.python_environment(environment) / "bin" / "python"
    paths = [str(_ROOT / "runners"), str(_ROOT / "tools")]
    code = f"import sys; sys.path[:0] = {paths!r}; from {module} import main; sys.exit(main())"
    _become([python, "-I", "-c", code, *sys.argv[1:]])


def _become(command: Sequence[object]) -> NoReturn:
    os.execv(str(command[0]), [str(part) for part in command])
