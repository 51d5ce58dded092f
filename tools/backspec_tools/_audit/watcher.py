"""Notices when a function of Keras starts on arguments that meet a bug's trigger.

It replaces no function, so Keras and the compilers see the code that they always see.
"""

from __future__ import annotations

import collections
import contextlib
import functools
import json
import os
import re
import sys
import sysconfig
import threading
import weakref
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from backspec_tools._audit.conditions import Condition

Event = dict[str, Any]  # `keras` once it runs, then `met` or `failed` for a bug. It is JSON.

_TOOLS = (3, 4, 5, 2, 1, 0)  # The ids of `sys.monitoring`. Debuggers and profilers like the last.
_monitoring: Any = getattr(sys, "monitoring", None)  # From Python 3.12 on.
# A finding points at the line that made its object, as that is the one to change.
_MAKERS = {f"{x}.__init__" for x in ("Layer", "Loss", "Metric", "BaseOptimizer", "Callback")}
_SOURCE = f"{os.sep}keras{os.sep}src{os.sep}"
_OF_LIBRARIES = re.compile(
    r"[/\\]((site|dist)-packages|keras[/\\]src|backspec_tools)[/\\]|__autograph_|^<(frozen|eval_)"
    r"|/backspec/_(observe/|launch|worker)|/spec_code_\d+\.py$"  # Under `check`.
)
_STANDARD = sysconfig.get_path("stdlib")
_MOST_FIRINGS = 200  # By then the program is in a loop, and each further one would only cost time.


@dataclass
class _Trigger:
    bug: str
    file: str
    condition: Condition
    firings: int = 0


def numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


class Watcher:
    def __init__(self, index: dict[str, Any], tell: Callable[[Event], None]) -> None:
        self._bugs, self._shipped, self._tell = index["bugs"], index["backends"], tell
        places = (x for bug in self._bugs.values() for one in bug["triggers"] for x in one["at"])
        self._functions = {place.partition(": ")[2] for place in places} | _MAKERS
        self._armed: dict[str, list[_Trigger]] | None = None
        self._made: dict[int, str] = {}
        self._told: set[str] = set()
        self._lock = threading.Lock()
        self._counts: Callable[[FrameType], bool] = lambda frame: True

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        earlier = sys.getprofile()
        self.start()
        try:
            yield
        finally:
            if _monitoring:
                _monitoring.set_events(self._tool, 0)
                _monitoring.free_tool_id(self._tool)
            else:
                sys.setprofile(earlier)
                threading.setprofile(earlier)
            self.arm()

    def start(self) -> None:
        if _monitoring:
            self._tool = next(one for one in _TOOLS if _monitoring.get_tool(one) is None)
            _monitoring.use_tool_id(self._tool, "backspec audit")
            _monitoring.register_callback(self._tool, _monitoring.events.PY_START, self._on_start)
            _monitoring.set_events(self._tool, _monitoring.events.PY_START)
            _monitoring.restart_events()
        else:
            sys.setprofile(self._on_event)
            threading.setprofile(self._on_event)

    def tell_anew(self, tell: Callable[[Event], None]) -> None:
        """As if no bug had been met yet."""
        self._tell, self._told = tell, set()
        for one in (x for own in (self._armed or {}).values() for x in own):
            one.firings = 0

    def narrow(self, counts: Callable[[FrameType], bool]) -> None:
        """From now on it looks only at the calls for which that holds."""
        self._counts = counts
        self.arm()

    def arm(self) -> dict[str, list[_Trigger]]:
        """Only once Keras has loaded are its release and its backend known."""
        keras: Any = sys.modules.get("keras")
        with self._lock:
            if (
                self._armed is None
                and keras
                and not getattr(keras.__spec__, "_initializing", False)
            ):
                self._armed = self._triggers_for(keras)
        return self._armed or {}

    def _on_start(self, code: CodeType, offset: int) -> object:
        if code.co_qualname not in self._functions or _SOURCE not in code.co_filename:
            return _monitoring.DISABLE  # So it costs one call, however often it runs.
        self._look_at_caller()
        return None

    def _on_event(self, frame: FrameType, event: str, argument: object) -> None:
        is_watched = event == "call" and frame.f_code.co_qualname in self._functions
        if is_watched and _SOURCE in frame.f_code.co_filename:
            self._look_at_caller()

    def _look_at_caller(self) -> None:
        # Dynamo would otherwise take our functions for the program's, and compile them.
        dynamo: Any = sys.modules.get("torch._C._dynamo.eval_frame")
        compiling = dynamo.set_eval_frame(None) if dynamo else None
        try:
            if self._counts(frame := sys._getframe(2)):
                self._examine(frame)
        finally:
            if dynamo:
                dynamo.set_eval_frame(compiling)

    def _examine(self, frame: FrameType) -> None:
        code, armed = frame.f_code, self._armed if self._armed is not None else self.arm()
        if code.co_qualname in _MAKERS:
            self._note_maker(frame)
        for one in armed.get(code.co_qualname, ()):
            if one.firings < _MOST_FIRINGS and code.co_filename.endswith(one.file):
                try:
                    if one.condition.holds(frame):
                        one.firings += 1
                        self._met(one.bug, frame)
                except Exception as error:  # The program must go on as if nobody watched.
                    self._once({"failed": one.bug, "why": f"{type(error).__name__}: {error}"})

    def _note_maker(self, frame: FrameType) -> None:
        """By its id, as a user's `__hash__` may not work before `__init__` has run."""
        made = frame.f_locals["self"]
        if id(made) not in self._made:
            self._made[id(made)] = _users_line(frame)
            weakref.finalize(made, self._made.pop, id(made)).atexit = False

    def _met(self, bug: str, frame: FrameType) -> None:
        above: FrameType | None = frame
        while above:
            owner = above.f_locals.get("self") if _SOURCE in above.f_code.co_filename else None
            if id(owner) in self._made and not _is_model(owner):
                name = str(getattr(owner, "name", "") or type(owner).__name__)
                return self._once({"met": bug, "line": self._made[id(owner)], "object": name})
            above = above.f_back if _is_library(above) else None
        return self._once({"met": bug, "line": _users_line(frame), "object": ""})

    def _once(self, event: Event) -> None:
        if (key := json.dumps(event)) not in self._told:
            self._told.add(key)
            self._tell(event)

    def _triggers_for(self, keras: Any) -> dict[str, list[_Trigger]]:
        release, backend = str(keras.__version__), keras.backend.backend()
        # A plugin has the bugs that all of Keras's own backends have.
        needed = {backend} if backend in self._shipped else set(self._shipped)
        armed, watched, unwatched = collections.defaultdict(list), set(), set()
        for name, bug in self._bugs.items():
            if numbers(release) >= numbers(bug["since"]) and needed <= {*bug["backends"]}:
                unwatched.add(name)
                own = (one for one in bug["triggers"] if backend in (one["backends"] or [backend]))
                for condition, place in ((one["when"], x) for one in own for x in one["at"]):
                    file, _, function = place.replace("/", os.sep).partition(": ")
                    if f"def {function.rpartition('.')[2]}(".encode() in _source(keras, file):
                        armed[function].append(_Trigger(name, file, Condition(condition)))
                        watched.add(name)
        counts = {"watched": len(watched), "unwatched": len(unwatched - watched)}
        self._tell({"keras": release, "backend": backend, **counts})
        return dict(armed)


@functools.cache
def _source(keras: Any, file: str) -> bytes:
    """Through its loader, as Keras may be in a zip file. Another release may lack the file."""
    try:
        return bytes(keras.__loader__.get_data(str(Path(keras.__file__).parents[1] / file)))
    except OSError:
        return b""


def _is_model(owner: Any) -> bool:
    """What goes wrong in `fit` is the doing of that call, not of the line that made the model."""
    return isinstance(owner, sys.modules["keras"].Model)


def _is_library(frame: FrameType) -> bool:
    file = frame.f_code.co_filename
    return file.startswith(_STANDARD) or bool(_OF_LIBRARIES.search(file))


def _users_line(frame: FrameType) -> str:
    """From another thread, such as a dataset's, it is where the main one stands."""
    for start in (frame, sys._current_frames().get(threading.main_thread().ident or 0)):
        while start and _is_library(start):
            start = start.f_back
        if start:
            return f"{start.f_code.co_filename}:{start.f_lineno}"
    return ""
