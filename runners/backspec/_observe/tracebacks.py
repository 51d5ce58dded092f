"""Says where an exception came from, in words that are the same on every machine and in every run.

It needs no Keras, so runtimes use it too.
"""

from __future__ import annotations

import contextlib
import functools
import os
import re
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import TracebackType
from typing import Any

from backspec._observe import messages
from backspec._records import backends
from backspec._records.observation import BESIDE, CALL, Frame, Origin

# Each takes a traceback, and gives one without its library's frames. Turning them off would also
# change the exceptions and their messages, which must stay those that users get.
_FILTERS = {
    "keras.src.utils.traceback_utils": "_process_traceback_frames",
    "tensorflow.python.util.traceback_utils": "_process_traceback_frames",
    "jax._src.traceback_util": "filter_traceback",
}
_OF_A_FILTER = ("traceback_utils.py", "traceback_util.py")
_OURS = "backspec/"
_INSTALLED = tuple(os.path.join(os.path.abspath(one), "") for one in sys.path if one)
_TEMPORARY = os.path.join(tempfile.gettempdir(), "")  # Each spec's own folder lies in it.
_PATH = re.compile(r"(?<![\w.])(/[\w.+@-]+)+\.py\b")
_QUOTED = re.compile(r'File "([^"]+)", line (\d+), in (\S+)')
_NO_MODULE = re.compile(r"^ModuleNotFoundError: No module named '([\w.]+)'", re.MULTILINE)

_hooked: set[str] = set()
_unfiltered: dict[TracebackType, TracebackType] = {}
_spec_files: dict[str, str] = {}


def start_case() -> None:
    """From now on, what the filters drop is kept on the side."""
    _unfiltered.clear()
    for name in _FILTERS.keys() - _hooked:
        if real := getattr(sys.modules.get(name), _FILTERS[name], None):
            setattr(sys.modules[name], _FILTERS[name], _keeping(real))
            _hooked.add(name)


def _keeping(real: Callable[[TracebackType], Any]) -> Callable[[TracebackType], Any]:
    def keeping(whole: TracebackType) -> Any:
        filtered = real(whole)
        _unfiltered[filtered] = whole
        return filtered

    return keeping


def name_file(path: Path, shown_as: str) -> None:
    """For a temporary file that holds the spec's own code."""
    _spec_files[str(path)] = shown_as


def origin(error: BaseException) -> Origin:
    chain = [(one, _frames(one)) for one in _chain(error)]
    frame, missing = None, ""
    for n, (one, frames) in enumerate(chain):
        if n and not _explains(one, chain[n - 1][0]):
            break
        # An error from a graph, a generator's thread or a worker has its frames in its message.
        quoted = "".join(str(one).split("(most recent call last):")[1:][-1:])
        places = (_frame(path, int(line), name) for path, line, name in _QUOTED.findall(quoted))
        mattering = [x for x in (*frames, *places) if x and _matters(x.file)]
        frame = mattering[-1] if mattering else frame
        module = one.name if isinstance(one, ModuleNotFoundError) else None
        module = module or "".join(_NO_MODULE.findall(quoted)[-1:])
        # A module that Keras lacks is a fact about Keras.
        if mattering and mattering[-1].is_in_spec and module.partition(".")[0] != "keras":
            missing = module or missing
    _unfiltered.clear()
    return Origin(frame, _text(chain), missing)


def without_locals(error: Exception) -> Exception:
    """For one that is kept, whose frames would hold a file open for the next call."""
    for one in _chain(error):
        for entry in _entries(one.__traceback__):
            with contextlib.suppress(RuntimeError):  # That frame is still running.
                entry.tb_frame.clear()
    return error


def _chain(error: BaseException) -> list[BaseException]:
    """The exception, and then each one that led to it. Keras hides some that explain it."""
    chain = [error]
    while (inner := error.__cause__ or error.__context__) and inner not in chain:
        if error.__suppress_context__ and not _explains(inner, error):
            break
        chain.append(error := inner)
    return chain


def _explains(inner: BaseException, outer: BaseException) -> bool:
    """Otherwise it was only being handled, as when a fallback fails too."""
    raised_in = [entry.tb_frame for entry in _entries(outer.__traceback__)][-1:]
    caught_in = inner.__traceback__ and inner.__traceback__.tb_frame
    if inner is outer.__cause__ or caught_in in raised_in:
        return True
    # Keras quotes the first argument, and autograph indents what it quotes.
    said = str(inner.args[0] if inner.args else inner).strip().partition("\n")[0]
    return len(said) > 8 and said in str(outer)


def _frames(error: BaseException) -> list[Frame]:
    """The outermost first. Our own are left out, unless they are all that there is."""
    metadata = getattr(error, "ag_error_metadata", None)
    rewritten = [x for x in reversed(getattr(metadata, "translated_stack", ())) if x.is_converted]
    found = []
    for entry in _entries(error.__traceback__):
        code = entry.tb_frame.f_code
        if "__autograph_generated" not in code.co_filename:
            found.append((code.co_filename, entry.tb_lineno, code.co_qualname))
        # Autograph runs a copy of the source, and knows which lines that copy stands for.
        elif rewritten and code.co_name == f"tf__{rewritten[0].function_name}":
            found.append(tuple(rewritten.pop(0))[:3])
    # Dynamo reads code and never runs it, so those functions are in no traceback.
    found += [tuple(x)[:3] for x in getattr(error, "real_stack", None) or ()]
    frames = [frame for place in found if (frame := _frame(*place))]
    return [frame for frame in frames if not frame.file.startswith(_OURS)] or frames


def _entries(entry: TracebackType | None) -> Iterator[TracebackType]:
    while entry:
        entry = _unfiltered.get(entry, entry)
        inner = entry.tb_next and _unfiltered.get(entry.tb_next, entry.tb_next)
        # A function that catches an exception and raises it again stands there twice.
        if not inner or inner.tb_frame is not entry.tb_frame:
            yield entry
        entry = inner


def _frame(path: str, line: int | None, function: str) -> Frame | None:
    file = _portable(path)
    if not file or file.endswith(_OF_A_FILTER):
        return None
    # Only these lines are kept, as thousands of cases raise by contract.
    has_code = _matters(file) or file == CALL
    code = traceback.FrameSummary(path, line, function).line if has_code else ""
    return Frame(file, line or 0, function, code or "")


def _portable(path: str) -> str:
    """From the package's name on. Empty for generated code, whose names are random."""
    if path in _spec_files:
        return _spec_files[path]
    if not os.path.isabs(path):
        return ""
    file = _in_package(path)
    if path.startswith(_INSTALLED) or file.startswith((_OURS, *_under_test())):
        return file
    return BESIDE + file if os.path.exists(path) and not path.startswith(_TEMPORARY) else ""


@functools.cache
def _in_package(path: str) -> str:
    file = Path(path)
    packages = [folder for folder in file.parents if os.path.exists(folder / "__init__.py")]
    return file.relative_to((packages or [file])[-1].parent).as_posix()


def _under_test() -> tuple[str, ...]:
    backend = backends.named(os.environ.get("KERAS_BACKEND", ""))
    return "keras/", *[f"{backend.module}/", f"{backend.module}.py"] * backend.is_plugin


def _matters(file: str) -> bool:
    return file.startswith((*_under_test(), BESIDE))


def _text(chain: list[tuple[BaseException, list[Frame]]]) -> str:
    """As Python prints it, up to the last exception's own message, which the outcome holds."""
    parts: list[str] = []
    for n, (error, frames) in enumerate(chain):
        # Keras makes a new exception to add the arguments of a call, and gives it the same frames.
        if n and frames == chain[n - 1][1][-len(frames) :]:
            continue
        stack = traceback.StackSummary.from_list(
            [(x.file, x.line, x.function, x.code) for x in frames]
        )
        part = "Traceback (most recent call last):\n" + "".join(stack.format())
        if n:
            said = _PATH.sub(lambda found: _portable(found[0]), messages.message(error))
            part += f"{type(error).__name__}: {said}\n\nThat led to this exception:\n\n"
        parts.insert(0, part)
    return "".join(parts)
