"""What a remote worker gets is whole, and finds its driver."""

import os
import re
import subprocess
import sys
import tarfile

import pytest

from backspec_tools._provision import archives, cache, environments
from support import ROOT, write


@pytest.fixture
def locks(tmp_path, monkeypatch):
    """A cache of its own, and the Mac's lock of Python with no other package."""
    bootstrap = environments._bootstrap()
    listed = environments.lock_file("python-3.12.json", "osx-arm64").read_text().splitlines()
    (python,) = (line for line in listed if '"python-3.12' in line)
    write(tmp_path / "locks/osx-arm64/python-3.12.json", f"[{python.rstrip(',')}]")
    monkeypatch.setenv("BACKSPEC_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(environments, "_bootstrap", lambda: bootstrap)
    monkeypatch.setattr(environments, "LOCKS", tmp_path / "locks")
    return write(tmp_path / "locks/osx-arm64/x.txt", "# interpreter: python-3.12\n")


def test_no_toolchain_has_a_marker():
    toolchains = [path for path in environments.LOCKS.glob("*/*.txt") if path.stem != "dev"]
    assert toolchains
    assert [path for path in toolchains if ";" in path.read_text()] == []


def test_only_a_lock_for_all_platforms_is_written_with_markers():
    package = {"name": "a", "version": "1", "marker": "m", "wheels": []}
    paths = [str(environments._bootstrap()), str(ROOT / "tools")]  # The first has py-rattler.
    code = f"import sys; sys.path[:0] = {paths}; from backspec_tools._provision.lock import _pin\n"
    code += f"print(_pin({package}, universal=False), _pin({package}, universal=True))"
    said = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert said == "a==1\n a==1 ; m\n\n"


def test_a_toolchain_that_lacks_a_wheel_is_not_ready(locks):
    core = (ROOT / "third_party/locks/osx-arm64/core.txt").read_text()
    pin, digest = re.search(r"^(absl-py==\S+) \\\n +(\S+)", core, re.M).groups()
    locks.write_text(f"{locks.read_text()}{pin} ; os_name == 'nt' {digest}\n")
    with pytest.raises(cache.ProvisionError, match="0 of the 1 wheels"):
        archives.wheels("x", "osx-arm64")
    assert not list(cache.cache_root().glob(f"environments/x-*/{cache.READY}"))


def test_python_has_its_headers_even_if_the_cache_had_one_without(locks):
    digest = environments.digest(locks.with_name("python-3.12.json"))
    write(cache.entry_folder("python-3.12-archive-osx-arm64", digest) / cache.READY, "")
    with tarfile.open(archives.interpreter("x", "osx-arm64")) as archive:
        names = set(archive.getnames())
    assert {"include/python3.12/Python.h", "bin/python3", "lib/python3.12/os.py"} <= names


@pytest.mark.parametrize("has_driver", [True, False])
def test_the_launcher_finds_a_driver_that_the_loader_does_not(tmp_path, has_driver):
    source = (ROOT / "tools/build_defs/private/remote.sh.tpl").read_text()
    for folder in ("/var/tmp", "/usr/local/nvidia"):
        source = source.replace(folder, str(tmp_path))
    ready = write(tmp_path / f"backspec-{os.getuid()}/{{environment}}/{cache.READY}", "")
    write(ready.with_name("bin") / "python", '#!/bin/sh\nprintf %s "$LD_LIBRARY_PATH"').chmod(0o755)
    if has_driver:
        write(tmp_path / "lib64/libcuda.so.1", "")
    said = subprocess.check_output(["/bin/sh", "-c", source], env={}, text=True)
    assert said == f"{tmp_path}/lib64" * has_driver
