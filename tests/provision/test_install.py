import hashlib
import json
import os
import re
import signal
import subprocess
import sys

import pytest

from backspec_tools._provision import cache, environments, integrity
from support import ROOT


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    # The installers themselves are not under test, so the real ones are kept.
    bootstrap, python = environments._bootstrap(), environments.program("python-3.12")
    monkeypatch.setenv("BACKSPEC_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(environments, "_bootstrap", lambda: bootstrap)
    return python


def test_an_install_that_was_killed_starts_clean(empty_cache):
    killed = (
        "import os; from backspec_tools._provision.cache import install_once\n"
        "def half(to, lock): to.mkdir(); (to / 'half').touch(); os.kill(os.getpid(), 9)\n"
        "install_once('thing', 'digest', half)"
    )
    assert subprocess.call([sys.executable, "-c", killed], cwd=ROOT / "tools") == -signal.SIGKILL
    folder = cache.install_once("thing", "digest", lambda folder, lock: folder.mkdir())
    assert set(os.listdir(folder)) == {cache.READY, integrity.MANIFEST}
    assert cache.install_once("thing", "digest", pytest.fail) == folder


def test_a_conda_package_with_another_hash_is_refused(empty_cache, tmp_path, monkeypatch):
    (package,) = json.loads(environments.lock_file("buildifier.json").read_text())
    lock = tmp_path / "lock.json"
    lock.write_text(json.dumps([package | {"sha256": hashlib.sha256().hexdigest()}]))
    monkeypatch.setattr(environments, "lock_file", lambda *name: lock)
    with pytest.raises(cache.ProvisionError, match=r"(?i)hash|checksum"):
        environments.program("tampered")
    assert not list(cache.cache_root().glob(f"environments/*/{cache.READY}"))


def test_a_wheel_with_another_hash_is_refused(empty_cache, tmp_path, monkeypatch):
    pin = re.search(r"^absl-py==\S+", environments.lock_file("core.txt").read_text(), re.M)[0]
    lock = tmp_path / "lock.txt"
    lock.write_text(f"# interpreter: python-3.12\n{pin} --hash=sha256:{'0' * 64}\n")
    monkeypatch.setattr(environments, "lock_file", lambda *name: lock)
    monkeypatch.setattr(environments, "program", lambda name: empty_cache)
    with pytest.raises(cache.ProvisionError, match=r"(?i)hash mismatch"):
        environments.python_environment("tampered")


def test_the_locks_name_no_address_and_the_pinned_bazel():
    for lock in environments.LOCKS.rglob("*.*"):
        assert "://" not in lock.read_text(), lock
    version = (ROOT / ".bazelversion").read_text().strip()
    assert f'"bazel-{version}-' in environments.lock_file("bazel.json").read_text()


def test_a_damaged_entry_is_installed_again(empty_cache):
    def install(folder, lock):
        folder.mkdir()
        (folder / "file").write_text("whole")

    file = cache.install_once("thing", "digest", install) / "file"
    file.touch()
    cache.install_once("thing", "digest", pytest.fail, "changed files")
    for damage in (file.unlink, lambda: file.write_text("whale")):
        damage()
        cache.install_once("thing", "digest", install, "changed files")
        assert file.read_text() == "whole"


def test_damage_to_the_installers_own_cache_is_noticed(empty_cache, tmp_path, monkeypatch):
    core = environments.lock_file("core.txt").read_text()
    pin = re.search(r"^absl-py==.*?[^\\]\n", core, re.M | re.S)[0]
    lock = tmp_path / "lock.txt"
    lock.write_text(f"# interpreter: python-3.12\n{pin}")
    monkeypatch.setattr(environments, "lock_file", lambda *name: lock)
    monkeypatch.setattr(environments, "program", lambda name: empty_cache)
    monkeypatch.delenv("UV_CACHE_DIR", raising=False)
    (file,) = environments.python_environment("first").rglob("absl/app.py")
    whole = file.read_bytes()
    (cached,) = (cache.cache_root() / "uv").rglob("absl/app.py")
    cached.write_text("damaged")
    (file,) = environments.python_environment("second").rglob("absl/app.py")
    assert file.read_bytes() == whole
