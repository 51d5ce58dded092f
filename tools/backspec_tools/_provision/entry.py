"""What the scripts in tools/ do: install something, then use it."""

from __future__ import annotations

import functools
import os
import re
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from backspec_tools._provision import environments, git_bisect, platforms
from backspec_tools._provision.cache import ProvisionError, cache_root

_ROOT = Path(__file__).resolve().parents[3]


def bazel() -> None:
    _refuse_two_backends(sys.argv[1:])
    if platforms.host() not in environments.locked("bazel"):
        _bazel_from_bazelisk()
    # conda's own `bazel` script forces --batch and splits quoted arguments, so it is bypassed. Only
    # the install base that the package ships has been patched to find conda's libraries.
    prefix = environments.program("bazel")
    (install_base,) = (path for path in (prefix / "share/bazel/install").iterdir() if path.is_dir())
    os.environ["JAVA_HOME"] = str(prefix / "lib" / "jvm")
    _become_bazel(prefix / "bin" / "bazel-real", f"--install_base={install_base}")


def _refuse_two_backends(arguments: Sequence[str]) -> None:
    """Each such --config replaces the filter of tags, so Bazel would test only the last."""
    filters = re.findall(r"(?m)^build:(\w+) .*--test_tag_filters", (_ROOT / ".bazelrc").read_text())
    given = sorted({*re.findall(r"--config[= ](\w+)", " ".join(arguments))} & {*filters})
    if given[1:]:
        print(f"backspec: --config takes one backend, not {' and '.join(given)}", file=sys.stderr)
        sys.exit(2)


def _bazel_from_bazelisk() -> NoReturn:
    """Bazelisk fetches the release in .bazelversion, then starts tools/bazel again to run it."""
    if real := os.environ.get("BAZEL_REAL"):
        _become_bazel(Path(real))
    if not (bazelisk := shutil.which("bazelisk")):
        title = platforms.PLATFORMS[platforms.host()].title
        raise ProvisionError(f"on {title}, Bazel comes from Bazelisk: brew install bazelisk")
    _become([bazelisk, *sys.argv[1:]])


def _become_bazel(program: Path, *startup: str) -> NoReturn:
    startup += (f"--output_user_root={cache_root() / 'bazel'}",)
    _become([program, *(() if sys.argv[1:] == ["--version"] else startup), *sys.argv[1:]])


def lock() -> None:
    _become(environments.bootstrap_python("lock", *sys.argv[1:]))


def run(entry: Callable[[], None]) -> None:
    try:
        if sys.version_info < (3, 10):  # noqa: UP036  The host's python3 may be any age.
            raise ProvisionError("python3 must be 3.10 or newer")
        entry()
    except ProvisionError as error:
        print(f"backspec: {error}", file=sys.stderr)
        sys.exit(git_bisect.SKIP if git_bisect.is_step(sys.argv[1:]) else 3)
    except KeyboardInterrupt:
        sys.exit(130)


def _become_module(environment: str, module: str) -> NoReturn:
    python = environments.python_environment(environment) / "bin" / "python"
    paths = [str(_ROOT / "runners"), str(_ROOT / "tools")]
    code = f"import sys; sys.path[:0] = {paths!r}; from {module} import main; sys.exit(main())"
    _become([python, "-I", "-c", code, *sys.argv[1:]])


def _become(command: Sequence[object]) -> NoReturn:
    os.execv(str(command[0]), [str(part) for part in command])


backspec = functools.partial(_become_module, "core", "backspec_tools._cli.main")
benchmark = functools.partial(_become_module, "dev", "backspec_tools._dev.benchmark.command")
bugs = functools.partial(_become_module, "core", "backspec_tools._dev.bugs.command")
check = functools.partial(_become_module, "dev", "backspec_tools._dev.check")
cluster = functools.partial(_become_module, "core", "backspec_tools._dev.cluster.command")
fuzz = functools.partial(_become_module, "core", "backspec_tools._dev.fuzz")
generate = functools.partial(_become_module, "dev", "backspec_tools._dev.generate")
replay = functools.partial(_become_module, "core", "backspec_tools._dev.replay.command")
