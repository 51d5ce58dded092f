import re
import sys

import pytest

from backspec._records.backends import BACKENDS, DEVICES
from backspec_tools._provision import archives, cache, entry, environments, platforms


def test_each_backend_has_a_lock_for_each_of_its_devices_and_no_other():
    for backend in BACKENDS.values():
        for name, device in DEVICES.items():
            platforms = list(device.platforms) if name in backend.devices else []
            assert environments.locked(f"{backend.name}-{name}") == platforms


@pytest.fixture
def on_a_mac(monkeypatch):
    started = []

    def become(command):
        started.extend(map(str, command))
        raise SystemExit

    monkeypatch.setattr(platforms, "host", lambda: "osx-arm64")
    monkeypatch.setattr(entry, "_become", become)
    monkeypatch.setattr(sys, "argv", ["tools/bazel", "test", "//x"])
    monkeypatch.delenv("BAZEL_REAL", raising=False)
    monkeypatch.setenv("PATH", "")
    return started


def test_on_a_mac_bazel_is_the_one_that_bazelisk_fetched(on_a_mac, monkeypatch):
    with pytest.raises(cache.ProvisionError, match="brew install bazelisk"):
        entry.bazel()
    monkeypatch.setenv("BAZEL_REAL", "/fetched/bazel")
    with pytest.raises(SystemExit):
        entry.bazel()
    assert (on_a_mac[0], on_a_mac[-2:]) == ("/fetched/bazel", ["test", "//x"])


@pytest.mark.parametrize("kind", ["wheels", "interpreter"])
def test_a_remote_toolchain_with_another_hash_is_refused(kind, tmp_path, monkeypatch):
    bootstrap = environments._bootstrap()
    pin = re.search(r"^absl-py==\S+", environments.lock_file("core.txt").read_text(), re.M)[0]
    package = environments.lock_file("python-3.12.json", "osx-arm64").read_text().splitlines()[1]
    locks = tmp_path / "locks/osx-arm64"
    locks.mkdir(parents=True)
    (locks / "x.txt").write_text(f"# interpreter: python-3.12\n{pin} --hash=sha256:{'0' * 64}\n")
    (locks / "python-3.12.json").write_text(f"[{re.sub('[0-9a-f]{64}', '0' * 64, package)[:-1]}]")
    monkeypatch.setenv("BACKSPEC_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(environments, "_bootstrap", lambda: bootstrap)
    monkeypatch.setattr(environments, "LOCKS", locks.parent)
    with pytest.raises(cache.ProvisionError, match=r"(?i)hash"):
        getattr(archives, kind)("x", "osx-arm64")
    assert not list(cache.cache_root().glob(f"environments/*-osx-arm64-*/{cache.READY}"))
