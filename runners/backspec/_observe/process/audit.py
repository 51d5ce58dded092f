"""Logs what Python's audit events say of a spec: the files that it opens, the programs that it
starts, and the names that it unpickles."""

from __future__ import annotations

import ast
import os
import sys
from dataclasses import dataclass, field
from typing import Any

_OPENS = ("open", "os.listdir", "os.scandir", "sqlite3.connect")
_STARTS = ("os.exec", "os.posix_spawn", "os.spawn", "os.system", "subprocess.Popen")
_UNPICKLES = "pickle.find_class"
_WATCHED = frozenset({*_OPENS, *_STARTS, _UNPICKLES})

_log = -1


@dataclass
class Events:
    opened: set[str] = field(default_factory=set)
    unpickled: set[str] = field(default_factory=set)
    starts_a_program: bool = False


class Log:
    """It is a file, so that it also gets what the spec's own forks do."""

    def __init__(self, path: str) -> None:
        global _log
        _log = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        self._file = open(path, "rb")  # noqa: SIM115  It lasts as long as the process.
        sys.addaudithook(_hook)

    def new(self) -> Events:
        """Those since the last call."""
        found = Events()
        for line in set(self._file.readlines()):
            event, folder, subject = ast.literal_eval(line.decode())
            if event in _STARTS:
                found.starts_a_program = True
            elif event == _UNPICKLES:
                found.unpickled.add(subject)
            else:
                found.opened.add(os.path.join(folder, os.fsdecode(subject)))
        return found


def _hook(event: str, arguments: tuple[Any, ...]) -> None:
    # It runs in the middle of the code under test, so it calls nothing that is written in Python.
    if event not in _WATCHED or (event == "open" and arguments[2] & os.O_WRONLY):
        return
    try:
        if event in _OPENS:
            # An import lists each folder on the path, and counts by the module that it finds.
            if sys._getframe(1).f_code.co_filename.startswith("<frozen importlib"):
                return
            subject = os.fspath("." if arguments[0] is None else arguments[0])
            subject = subject[:]  # A subclass of str may have any repr.
        else:
            subject = f"{arguments[0]}.{arguments[1]}" if event == _UNPICKLES else ""
        os.write(_log, f"{(event, os.getcwd(), subject)!a}\n".encode())
    except (OSError, TypeError, ValueError):  # As for a descriptor, whose file was noted before.
        return


# A compiler must not take it for part of the code under test.
CALLBACKS = (_hook.__code__,)
