"""Writes third_party/locks from third_party/environments.toml."""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

from backspec_tools._provision import conda
from backspec_tools._provision.environments import INTERPRETER_LINE, LOCKS, uv, uv_settings

_PLATFORM = "linux-64"
_UV_PLATFORM = "x86_64-manylinux_2_28"


def main() -> None:
    wanted = tomllib.loads((LOCKS.parent / "environments.toml").read_text())
    names = ["bootstrap", *wanted["programs"], *wanted["python"]]
    parser = argparse.ArgumentParser(prog="tools/lock", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: {', '.join(names)}")
    for name in parser.parse_args().names or names:
        if name not in names:
            parser.error(f"environments.toml has no {name}")
        print(f"locking {name}", file=sys.stderr)
        if name == "bootstrap":
            flags = ["--universal", "--python-version=3.10"]
            _write(LOCKS / "bootstrap.txt", _resolve(wanted["bootstrap"], flags))
        elif name in wanted["programs"]:
            rows = ",\n".join(map(json.dumps, conda.solve(wanted["programs"][name], _PLATFORM)))
            _write(LOCKS / _PLATFORM / f"{name}.json", f"[\n{rows}\n]\n")
        else:
            _write(LOCKS / _PLATFORM / f"{name}.txt", _python_lock(wanted["python"], name))
    conda.leave(0)


def _python_lock(environments: dict[str, Any], name: str) -> str:
    environment = environments[name]
    requires = environment["requires"]
    if "extends" in environment:
        requires = requires + environments[environment["extends"]]["requires"]
    flags = [
        f"--python-platform={_UV_PLATFORM}",
        f"--python-version={environment['interpreter'].removeprefix('python-')}",
        *(f"--no-emit-package={package}" for package in environment.get("omit", [])),
    ]
    return f"{INTERPRETER_LINE}{environment['interpreter']}\n{_resolve(requires, flags)}"


def _resolve(requires: list[str], flags: list[str]) -> str:
    plain = ["--generate-hashes", "--no-header", "--no-annotate", "--only-binary=:all:"]
    done = subprocess.run(
        [str(uv()), "pip", "compile", "-q", "-", *plain, *flags],
        input="\n".join(requires),
        env=uv_settings(),
        stdout=subprocess.PIPE,
        text=True,
    )
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def _write(path: Path, text: str) -> None:
    partial = path.with_suffix(".partial")
    partial.write_text(text)
    partial.replace(path)
