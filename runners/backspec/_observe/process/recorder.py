"""Notes which of Keras's functions run, so that an observation outlives an edit to the others."""

from __future__ import annotations

import contextlib
import functools
import importlib.util
import inspect
import os
import sys
from pathlib import Path
from types import CodeType
from typing import Any

from backspec._observe.process import audit, outside
from backspec._records.reach import LOOKED_UP, MODULE, UNKNOWN

_FILE = "reach"
_TOOL = 4  # An id of `sys.monitoring` that debuggers, coverage and profilers leave free.
# What a new interpreter runs, we cannot see. These start one with no audit event.
_STARTS_A_PROGRAM = ("spawnv_passfds", "ForkServer.connect_to_new_process")
# Through these a string in a file or a config becomes a class, of which no code may ever start.
_LOOKS_UP = ("deserialize_keras_object", "get_symbol_from_name")
_LONGEST_NAME = 200
_monitoring: Any = getattr(sys, "monitoring", None)  # From Python 3.12 on.

_package = ""  # Keras's folder, while recording is on.
_seen: set[str] = set()
_log: int | None = None


def start() -> None:
    """Call it before Keras is imported."""
    global _package
    found = importlib.util.find_spec("keras")
    if _monitoring and found and found.origin:
        _package = os.path.join(os.path.dirname(found.origin), "")
        _monitoring.use_tool_id(_TOOL, "backspec")
        _monitoring.register_callback(_TOOL, _monitoring.events.PY_START, _on_start)
        _monitoring.set_events(_TOOL, _monitoring.events.PY_START)


def is_on() -> bool:
    return bool(_package)


def at_startup() -> frozenset[str]:
    """All that has run in this process. It counts for every spec, and their forks skip it."""
    return frozenset(_seen)


def continue_in(folder: str) -> None:
    """In a spec's process. A file also gets what its own forks run, such as a dataset's workers."""
    global _log
    if _package:
        _log = os.open(os.path.join(folder, _FILE), os.O_WRONLY | os.O_CREAT | os.O_APPEND)


def read(folder: str) -> set[str]:
    with contextlib.suppress(OSError):
        return set(Path(folder, _FILE).read_text("utf-8").splitlines())
    return {UNKNOWN}


def note(code: CodeType) -> None:
    """Adapters call it for code that a compiler reads, and so never starts."""
    if code.co_name in _LOOKS_UP and _log is not None:  # We cannot see its arguments.
        _add(UNKNOWN)
    _add_code(code)


def note_events(events: audit.Events, outside_files: dict[str, str]) -> None:
    """A file from outside may be code that names anything in Keras."""
    if _log is None:
        return
    if events.starts_a_program or set(outside_files.values()) - {outside.ABSENT}:
        _add(UNKNOWN)
    for name in events.unpickled:
        _add_names(name)


def _add_names(config: object) -> None:
    for text in config.values() if isinstance(config, dict) else [config]:
        if isinstance(text, str) and len(text) <= _LONGEST_NAME and text.isprintable():
            _add(LOOKED_UP + text)


def _add_code(code: CodeType) -> None:
    is_function = code.co_flags & inspect.CO_OPTIMIZED  # A class's body is part of its module.
    if code.co_filename.startswith(_package) and (is_function or code.co_name == MODULE):
        outermost = code.co_qualname.partition(".<locals>")[0]
        _add(f"{code.co_filename.removeprefix(_package)}:{outermost}")


@functools.cache
def follow_autograph() -> None:
    """TensorFlow's autograph runs a rewritten copy of a function's source, never the function."""
    if not is_on():
        return
    parser = importlib.import_module("tensorflow.python.autograph.pyct.parser")
    real = parser.parse_entity

    def noting(entity: Any, *arguments: Any, **options: Any) -> Any:
        if code := getattr(entity, "__code__", None):
            note(code)
        return real(entity, *arguments, **options)

    vars(parser)["parse_entity"] = noting


def _add(unit: str) -> None:
    if unit not in _seen:
        _seen.add(unit)
        if _log is not None:
            os.write(_log, f"{unit}\n".encode())


def _on_start(code: CodeType, offset: int) -> object:
    if code.co_qualname in _STARTS_A_PROGRAM:
        if _log is not None:
            _add(UNKNOWN)
        return None
    _add_code(code)
    if code.co_name in _LOOKS_UP and code.co_argcount:
        _add_names(sys._getframe(1).f_locals.get(code.co_varnames[0]))
        return None
    return _monitoring.DISABLE  # So each function costs us one call, however often it runs.


# These run in the middle of the code under test, where a compiler must not take them for its own.
CALLBACKS = tuple(one.__code__ for one in (_on_start, note, _add, _add_code, _add_names))
