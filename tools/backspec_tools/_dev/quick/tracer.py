"""Runs in a spec's process, as the Python of a first case. For each later run it writes the CPU
time and the lines of Keras that ran."""

import json
import os
import sys
import time
from types import CodeType
from typing import Any

import keras

_TOOL = 3
_KERAS = os.path.join(os.path.dirname(keras.__file__), "")
_monitoring: Any = getattr(sys, "monitoring")  # noqa: B009  The toolchains have it.
_lines: set[tuple[str, int]] = set()


def trace(file: str) -> float:
    running: Any = sys.modules["backspec._observe.running"]
    real, log = running.observe, os.open(file, os.O_WRONLY | os.O_APPEND)

    def observe(case: Any, mode: str, adapter: Any) -> Any:
        _lines.clear()
        start = time.process_time()
        outcome = real(case, mode, adapter)
        seconds, by_file = time.process_time() - start, dict[str, list[int]]()
        for path, line in list(_lines):
            by_file.setdefault(path.removeprefix(_KERAS), []).append(line)
        row = [case.name, mode, outcome.ending, seconds, by_file]
        os.write(log, f"{json.dumps(row)}\n".encode())
        return outcome

    running.observe, events = observe, _monitoring.events
    _monitoring.use_tool_id(_TOOL, "lines")
    _monitoring.register_callback(_TOOL, events.PY_START, _on_start)
    _monitoring.register_callback(_TOOL, events.LINE, _on_line)
    _monitoring.set_events(_TOOL, events.PY_START)
    return 0.0


def _on_start(code: CodeType, offset: int) -> object:
    if code.co_filename.startswith(_KERAS) and code.co_name != "<module>":
        _monitoring.set_local_events(_TOOL, code, _monitoring.events.LINE)
    return _monitoring.DISABLE


def _on_line(code: CodeType, line: int) -> None:
    _lines.add((code.co_filename, line))
