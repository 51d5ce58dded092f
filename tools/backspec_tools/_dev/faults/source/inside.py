"""Runs in a spec's process, before each mode. The benchmark sends this source inside a plan."""

import importlib
import inspect
import os
import signal
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

import keras

_TOOL = 3  # An identifier for `sys.monitoring` that Python has not reserved.
_WALL_PER_CPU_SECOND = 8  # For a deadlock, which takes no CPU time, with room for a busy machine.
# What lasts from one mode to the next in this process.
_state: dict[str, Any] = vars(keras).setdefault("_faults", {})


def swap(path: str, line: int, source: str, marker: str, seconds: float) -> None:
    """Gives the function that starts on `line` the code that it has in the file `source`.

    That is a real file, because autograph and dynamo read a function's source. `marker` is touched
    once the code is in place. After `seconds` of CPU time in one mode, the process ends.
    """
    if not _state:
        (function,) = (one for one in _functions(path) if one.__code__.co_firstlineno == line)
        module = compile(Path(source).read_text("utf-8"), source, "exec", dont_inherit=True)
        name = function.__code__.co_qualname
        codes = (x for x in _codes(module) if (x.co_qualname, x.co_firstlineno) == (name, line))
        function.__code__ = _state["code"] = next(codes)
        Path(marker).touch()
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.setitimer(signal.ITIMER_REAL, seconds * _WALL_PER_CPU_SECOND)


def record(paths: list[str], log: str) -> None:
    """From now on, notes in `log` each line that runs in those files, as `path:line`.

    It notes each argument that differs from its default as `path:line(name)`, with the line that
    the function starts on.
    """
    if not _state:
        _watch(paths)
    else:
        os.close(_state["log"])
    _state.update(log=os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), seen=set())
    sys.monitoring.restart_events()


def _watch(paths: list[str]) -> None:
    monitoring, events = sys.monitoring, sys.monitoring.events
    places: dict[CodeType, str] = {}
    defaults: dict[CodeType, dict[str, Any]] = {}

    def note(mark: str) -> None:
        if mark not in _state["seen"]:
            _state["seen"].add(mark)
            os.write(_state["log"], f"{mark}\n".encode())

    def on_line(code: CodeType, line: int) -> object:
        note(f"{places[code]}:{line}")
        return monitoring.DISABLE

    def on_start(code: CodeType, offset: int) -> object:
        given, start = sys._getframe(1).f_locals, f"{places[code]}:{code.co_firstlineno}"
        for name, default in defaults.get(code, {}).items():
            if type(given[name]) is not type(default) or given[name] != default:
                note(f"{start}({name})")
        return None if defaults.get(code) else monitoring.DISABLE

    monitoring.use_tool_id(_TOOL, "faults")
    monitoring.register_callback(_TOOL, events.LINE, on_line)
    monitoring.register_callback(_TOOL, events.PY_START, on_start)
    for path in paths:
        for function in _functions(path):
            parameters = inspect.signature(function, follow_wrapped=False).parameters.values()
            optional = {x.name: x.default for x in parameters if x.default is not x.empty}
            defaults[function.__code__] = optional
            for code in _codes(function.__code__):
                places[code] = path
                monitoring.set_local_events(_TOOL, code, events.LINE | events.PY_START)


def _functions(path: str) -> set[FunctionType]:
    """The functions and methods that a file below `keras/src` defines, beneath any decorators."""
    name = f"keras.src.{path}".removesuffix(".py").replace("/", ".").removesuffix(".__init__")
    module = importlib.import_module(name)
    found: set[FunctionType] = set()
    waiting = list(vars(module).values())
    for value in vars(module).values():
        if issubclass(type(value), type) and value.__module__ == name:
            waiting += vars(value).values()
    while waiting:
        value = waiting.pop()
        if type(value) is property:
            waiting += [value.fget, value.fset]
        elif type(value) in (classmethod, staticmethod):
            waiting.append(value.__func__)
        elif type(value) is FunctionType and value not in found:
            found.add(value)
            waiting += [cell.cell_contents for cell in value.__closure__ or ()]
    return {function for function in found if function.__code__.co_filename == module.__file__}


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)
