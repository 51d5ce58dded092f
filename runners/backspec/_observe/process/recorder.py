"""Notes which functions of Keras and of a plugin run, so that an observation outlives an edit to
the others."""

from __future__ import annotations

import contextlib
import functools
import importlib.util
import inspect
import json
import os
import re
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

from backspec._observe.process import audit, outside
from backspec._records.reach import LOOKED_UP, MODULE, OPENED, TEXT, UNKNOWN, Watch

_FILE = "reach"
_WATCH_FILE = "watch.json"
_TOOL = 4  # An id of `sys.monitoring` that debuggers, coverage and profilers leave free.
# What a new interpreter runs, we cannot see. These start one with no audit event.
_STARTS_A_PROGRAM = ("spawnv_passfds", "ForkServer.connect_to_new_process")
# Through these a string in a file or a config becomes a class, of which no code may ever start.
_LOOKS_UP = ("deserialize_keras_object", "get_symbol_from_name")
_LONGEST_NAME = 200
_OPENS = ("open", "os.listdir", "os.scandir", "sqlite3.connect", "ctypes.dlopen")
_STARTS = ("os.exec", "os.posix_spawn", "os.spawn", "os.system", "subprocess.Popen")
_EVENTS = frozenset({*_OPENS, *_STARTS, "import", "object.__getattr__"})
# A plugin may start these for each kernel, and they run no Python.
_BUILD_TOOLS = re.compile(r"(cc|c\+\+|gcc|g\+\+|clang|clang\+\+|ld|ldconfig|objdump)(-[\d.]+)?")
# These take a function's code and never look at its body.
_READ_NO_BODY = ("_has_code_flag", "_signature_from_function", "_signature_is_functionlike")
_monitoring: Any = getattr(sys, "monitoring", None)  # From Python 3.12 on.

_sources: dict[str, str] = {}  # As in a Watch, and with Keras's folder, while recording is on.
_watch: Watch | None = None
_started_in = 0  # The id of the process.
_seen: set[str] = set()
_log: int | None = None


def start() -> None:
    """Call it before Keras is imported."""
    global _started_in
    found = importlib.util.find_spec("keras")
    if _monitoring and found and found.origin:
        _sources[os.path.join(os.path.dirname(found.origin), "")] = ""
        _started_in = os.getpid()
        _monitoring.use_tool_id(_TOOL, "backspec")
        _monitoring.register_callback(_TOOL, _monitoring.events.PY_START, _on_start)
        _monitoring.set_events(_TOOL, _monitoring.events.PY_START)


def ask_to_watch(watch: str, home: Path) -> None:
    """`watch` is a Watch as JSON. It goes in a file, so that spare processes find it too."""
    (home / _WATCH_FILE).write_text(watch)


def watch_if_asked(home: Path) -> None:
    """In place of `start`, for a plugin, of whose framework we know nothing."""
    global _watch
    if not (home / _WATCH_FILE).exists():
        return
    asked = Watch(**json.loads((home / _WATCH_FILE).read_text()))
    start()
    if not is_on():
        return
    _watch = Watch(asked.plugin, [*asked.covered, f"{home}/", f"{home.resolve()}/"])
    _sources.update(asked.plugin)
    for module in list(sys.modules.values()):  # A `.pth` file imported it, and we saw nothing.
        if isinstance(file := getattr(module, "__dict__", {}).get("__file__"), str):
            _add_path(file, is_text=True)
    _ignore_bytecode(tuple(asked.plugin))
    sys.addaudithook(_on_event)


def _ignore_bytecode(paths: tuple[str, ...]) -> None:
    """Python trusts it after an edit that keeps the file's size and the second of its date."""
    real = SourceFileLoader.path_stats

    def path_stats(loader: SourceFileLoader, path: str) -> Any:
        if path.startswith(paths):
            raise OSError(path)  # With no date, a loader compiles the source.
        return real(loader, path)

    SourceFileLoader.path_stats = path_stats  # type: ignore[method-assign,assignment]


def is_on() -> bool:
    return bool(_sources)


def at_startup() -> frozenset[str]:
    """All that has run in this process. It counts for every spec, and their forks skip it."""
    return frozenset(_seen)


def continue_in(folder: str) -> None:
    """In a spec's process. A file also gets what its own forks run, such as a dataset's workers."""
    global _log
    if is_on():
        _log = os.open(os.path.join(folder, _FILE), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        if os.getpid() == _started_in:  # A spare, whose import may differ from the observer's.
            os.write(_log, "".join(f"{unit}\n" for unit in list(_seen)).encode())


def read(folder: str) -> set[str]:
    with contextlib.suppress(OSError):
        return set(Path(folder, _FILE).read_text("utf-8").splitlines()) - _seen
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
    read = (x for x, state in outside_files.items() if state != outside.ABSENT and not _file(x))
    if (events.starts_a_program and not _watch) or any(read):
        _add(UNKNOWN)
    for name in events.unpickled:
        _add_names(name)


def _add_names(config: object) -> None:
    for text in config.values() if isinstance(config, dict) else [config]:
        if isinstance(text, str) and len(text) <= _LONGEST_NAME and text.isprintable():
            _add(LOOKED_UP + text)


def _add_code(code: CodeType) -> None:
    is_function = code.co_flags & inspect.CO_OPTIMIZED  # A class's body is part of its module.
    if (is_function or code.co_name == MODULE) and (file := _file(code.co_filename)):
        _add(f"{file}:{code.co_qualname.partition('.<locals>')[0]}")


def _file(path: str) -> str:
    """As a unit names it, or nothing if its functions are not recorded."""
    for source, name in _sources.items():
        if path.startswith(source):
            return name + path.removeprefix(source)
    return ""


def _on_event(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in _EVENTS or (event == "object.__getattr__" and arguments[1] != "__code__"):
        return
    with contextlib.suppress(OSError, TypeError, ValueError):  # As for a descriptor.
        subject, caller = arguments[0], sys._getframe(1).f_code
        if isinstance(subject, FunctionType):
            # Whichever compiler wants a function's source or bytecode asks for its code first.
            if caller.co_name not in ("_on_event", *_READ_NO_BODY):
                _add_code(subject.__code__)
        elif event in _STARTS:
            program = os.path.basename(os.fsdecode(subject)) if event != "os.spawn" else ""
            if _log is not None and (event == "os.system" or not _BUILD_TOOLS.fullmatch(program)):
                _add(UNKNOWN)
        elif event == "import":  # It has a path only for a compiled module.
            _add_path(os.fsdecode(arguments[1]), is_text=False)
        elif caller.co_name.startswith("_rmtree"):  # Its paths do not start from this folder.
            return
        elif event != "open" or not arguments[2] & os.O_WRONLY:
            # An import counts by what it then runs, and a traceback shows only lines that ran.
            is_loader = caller.co_filename.startswith("<frozen importlib")
            is_text = not is_loader and not caller.co_filename.endswith("/tokenize.py")
            _add_path(os.fsdecode(subject), is_text)


def _add_path(path: str, is_text: bool) -> None:
    assert _watch
    path = os.path.abspath(path)
    if not path.isprintable():
        _add(UNKNOWN)
    elif file := _file(path):
        if is_text:
            _add(f"{file}:{TEXT}")
    elif not f"{path}/".startswith((*_watch.covered, *_sources)):
        _add(OPENED + path)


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
CALLBACKS = tuple(one.__code__ for one in (_on_start, note, _add, _add_code, _add_names, _file))
