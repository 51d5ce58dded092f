"""Writes third_party/locks from third_party/environments.toml."""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

from backspec_tools._provision import conda
from backspec_tools._provision.environments import INTERPRETER_LINE, LOCKS, pip, uv, uv_settings
from backspec_tools._provision.keras_source import RELEASES, era_toolchain, numbers
from backspec_tools._provision.platforms import GLIBC, MACOS, PLATFORMS


def main() -> None:
    wanted = tomllib.loads((LOCKS.parent / "environments.toml").read_text())
    entries = wanted["programs"] | wanted["python"] | _era_environments(wanted)
    names = ["bootstrap", "keras", *entries]
    parser = argparse.ArgumentParser(prog="tools/lock", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: {', '.join(names)}")
    parser.add_argument("--platform", choices=PLATFORMS, help="default: all")
    arguments = parser.parse_args()
    if strays := [name for name in arguments.names if name not in names]:
        parser.error(f"environments.toml has no {strays[0]}")
    for name in arguments.names or names:
        if name == "bootstrap":
            flags = ["--universal", "--python-version=3.10"]
            _write(LOCKS / "bootstrap.txt", _resolve(wanted["bootstrap"], flags))
            continue
        if name == "keras":
            listing = {"eras": list(wanted["eras"]), "wheels": _keras_wheels()}
            _write(RELEASES, json.dumps(listing, indent=1) + "\n")
            continue
        for platform in entries[name].get("platforms", PLATFORMS):
            if arguments.platform not in (None, platform):
                continue
            print(f"locking {name} for {platform}", file=sys.stderr)
            if name in wanted["programs"]:
                rows = ",\n".join(map(json.dumps, conda.solve(entries[name]["requires"], platform)))
                _write(LOCKS / platform / f"{name}.json", f"[\n{rows}\n]\n")
            else:
                _write(LOCKS / platform / f"{name}.txt", _python_lock(entries, name, platform))
    conda.leave(0)


def _era_environments(wanted: dict[str, Any]) -> dict[str, Any]:
    return {
        era_toolchain(name, backend): era
        | own
        | {"requires": ["keras>=3", "scipy", *era.get("requires", []), *own["requires"]]}
        for name, era in wanted["eras"].items()
        for backend, own in wanted["era-backends"].items()
        if era
    }


def _keras_wheels() -> dict[str, str]:
    """The hash of each Keras 3 release's wheel, oldest first."""
    command = [*pip(), "index", "versions", "--python-version=3.12", "--only-binary=:all:", "keras"]
    listed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    flags = ["--no-deps", "--python-version=3.12"]
    return {
        version: _resolve([f"keras=={version}"], flags).split("sha256:")[1].strip()
        for version in sorted(set(re.findall(r"\b3\.\d+\.\d+\b", listed)), key=numbers)
    }


def _python_lock(environments: dict[str, Any], name: str, platform: str) -> str:
    environment = environments[name]
    requires = environment["requires"]
    if "extends" in environment:
        requires = requires + environments[environment["extends"]]["requires"]
    glibc = environment.get("glibc", GLIBC).replace(".", "_")
    flags = [
        f"--python-platform={PLATFORMS[platform].uv.format(glibc=glibc)}",
        f"--python-version={environment['interpreter'].removeprefix('python-')}",
        *(f"--no-emit-package={package}" for package in environment.get("omit", [])),
    ]
    if "date" in environment:
        flags.append(f"--exclude-newer={environment['date']}")
    pins = _resolve(requires, flags)
    if "alone" in environment:
        pins += _resolve(environment["alone"], [*flags, "--no-deps"])
    return f"{INTERPRETER_LINE}{environment['interpreter']}\n{pins}"


def _resolve(requires: list[str], flags: list[str]) -> str:
    """Pins, with the hashes of only those wheels that suit the platform."""
    plain = ["--format=pylock.toml", "--only-binary=:all:"]
    done = subprocess.run(
        [str(uv()), "pip", "compile", "-q", "-", *plain, *flags],
        input="\n".join(requires),
        env=uv_settings() | {"MACOSX_DEPLOYMENT_TARGET": MACOS},
        stdout=subprocess.PIPE,
        text=True,
    )
    if done.returncode:
        conda.leave(done.returncode)
    universal = "--universal" in flags
    return "".join(_pin(package, universal) for package in tomllib.loads(done.stdout)["packages"])


def _pin(package: dict[str, Any], universal: bool) -> str:
    # All of one platform's lock applies there. pip would test a marker against the machine that
    # downloads, which may be another, and leave the package out.
    marker = f" ; {package['marker']}" if universal and "marker" in package else ""
    hashes = sorted(f"--hash=sha256:{wheel['hashes']['sha256']}" for wheel in package["wheels"])
    return " \\\n    ".join([f"{package['name']}=={package['version']}{marker}", *hashes]) + "\n"


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_text(text)
    partial.replace(path)
