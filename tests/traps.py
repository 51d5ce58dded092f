"""A spec that hangs, with a process of its own, so that a test can strike in mid-run."""

import time
from pathlib import Path

import psutil

from support import write
from wrong_specs import write_misbehaving

PATIENCE = 120


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Trap:
    def __init__(self, folder):
        self.armed, self.sprung = write(folder / "armed", ""), folder / "sprung"

    def write_spec(self, folder):
        statement = (
            "import os, subprocess\n"
            f"if os.path.exists({str(self.armed)!r}):\n"
            "  sleeper = subprocess.Popen(['sleep', '999'])\n"
            f"  with open({str(self.sprung)!r}, 'w') as file: file.write(f'{{os.getpid()}} ')\n"
            "  sleeper.wait()"
        )
        return write_misbehaving(folder, "trap", statement)

    def wait_until_sprung(self):
        wait_for(lambda: self.sprung.exists() and self.sprung.read_text().endswith(" "))
        self.armed.unlink()
        self.spec = psutil.Process(int(self.sprung.read_text()))
        self.observer = self.spec.parent()
        self.home = Path(self.spec.cwd()).parents[1]
        self.processes = [self.observer, *self.observer.children(recursive=True)]

    def assert_nothing_is_left(self):
        wait_for(lambda: all(map(has_ended, self.processes)))
        assert not self.home.exists()
