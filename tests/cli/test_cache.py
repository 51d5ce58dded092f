import fcntl
import json
import mmap
import os

import pytest

from backspec_tools._cli import arguments, commands
from backspec_tools._provision import cache, environments


def install(name, digest):
    def fill(folder, lock):
        folder.mkdir()
        (folder / "file").write_text("whole")

    return cache.install_once(name, digest, fill)


@pytest.fixture
def folders(tmp_path, monkeypatch):
    monkeypatch.setenv("BACKSPEC_CACHE", str(tmp_path))
    found = {
        "current": install("jax-cpu", environments.environment_digest("jax-cpu")),
        "old": install("jax-cpu", "0" * 16),
        "incomplete": install("torch-cpu", "1" * 16),
        "stale": tmp_path / f"observations/jax-cpu-{'2' * 16}",
        "downloads": tmp_path / "uv",
        "foreign": tmp_path / "conda/envs",
    }
    for folder in found.values():
        folder.mkdir(parents=True, exist_ok=True)
    (found["incomplete"] / cache.READY).unlink()
    (found["downloads"] / "CACHEDIR.TAG").touch()
    os.utime(found["stale"], (0, 0))
    return found


def run(*flags):
    file = cache.cache_root() / "rows.json"
    status = commands.dispatch(arguments.parser().parse_args(["cache", f"--json={file}", *flags]))
    return status, sorted(row["state"] for row in json.loads(file.read_text())["entries"])


def left(folders):
    return {name for name, folder in folders.items() if folder.exists()}


def test_it_lists_and_prunes(folders):
    assert run() == (0, ["current", "incomplete", "old", "old"])
    assert left(folders) == set(folders)
    run("--prune")
    assert left(folders) == {"current", "foreign"}
    assert run("--remove", "typo")[0] == 2
    run("--remove", "jax-*")
    assert left(folders) == {"foreign"}


def test_it_keeps_what_is_being_installed_or_is_loaded(folders):
    with open(f"{folders['incomplete']}.lock") as lock, open(folders["old"] / "file") as file:
        fcntl.flock(lock, fcntl.LOCK_EX)
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ):
            run("--prune")
    assert left(folders) == set(folders) - {"stale"}


def test_verify_finds_a_change_that_kept_its_size_and_date(folders):
    file = folders["current"] / "file"
    before = file.stat()
    file.write_text("whale")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert run("--verify") == (1, ["damaged", "incomplete", "old", "old"])
    run("--verify", "--prune")
    assert left(folders) == {"foreign"}
