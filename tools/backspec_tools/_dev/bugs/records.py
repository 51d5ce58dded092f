"""What a record must say before a maintainer can act on it."""

from __future__ import annotations

import ast
import functools
import re
import zipfile
from collections.abc import Iterator

from backspec._records.backends import BACKENDS
from backspec._spec import bugs, keras_api
from backspec_tools._provision import environments, keras_source

MOST_LINES, MOST_CHARACTERS = 20, 120
_MOST_IN_A_CONDITION = 240
_HARMLESS = re.compile(
    r"abs|all|any|bool|callable|enumerate|float|getattr|hasattr|int|isinstance|len|list|max|min"
    r"|range|set|sorted|str|sum|tuple|type|zip|tensor|is_tensor|inside|on_gpu|version"
    r"|np\.(?!random|a?s?array)\w+|keras\.tree\.flatten|keras\.config\.(floatx|image_data_format)"
    r"|.*\.(get|keys|values|items|startswith|endswith|count|index|split|lower|is_integer)"
)
_PRIVATE = re.compile(r"keras\w*\.src|\bbackspec\b|(from|import) [\w.]*\b_[a-z]")


def problems(name: str) -> Iterator[str]:
    bug = bugs.named(name)
    needed = ["rule", "basis", *["place"] * bug.owner.startswith("keras")]
    needed += ["hurts", "users"] * (bug.severity == "serious")
    needed += ["workaround", "script", "twin"] * bool(bug.trigger)
    yield from (f"it has no `{key}`" for key in needed if not getattr(bug, key))
    for place in (*bug.place, *(x for one in bug.trigger for x in one.at)):
        file, _, function = place.partition(": ")
        if function not in _definitions(file):
            project = f"keras-{own}" if (own := _plugin_of(file)) else "Keras"
            yield f"{project} {keras_api.pinned_release()} has no {place}"
    if bug.owner.startswith("keras-") and bug.owner != f"keras-{bug.backend}":
        yield f"it belongs to {bug.owner}, so it needs that plugin as its `backend`"
    if bug.is_on_a_plugin and bug.trigger:
        yield "it has a trigger, and `audit` watches only Keras's own backends"
    yield from (f"its script has no {old!r}" for old in bug.twin if old not in bug.script)
    for one in bug.trigger:
        yield from _of_condition(one.when)
    if bug.script:
        yield from _of_script(bug.whole_script)


def _of_condition(condition: str) -> Iterator[str]:
    try:
        nodes = list(ast.walk(ast.parse(condition, mode="eval")))
    except SyntaxError as error:
        yield f"its condition is not Python: {error}"
        return
    # So that it computes nothing on a device, draws nothing and changes nothing.
    called = {ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)}
    yield from (f"its condition calls {one}" for one in called if not _HARMLESS.fullmatch(one))
    if len(condition) > _MOST_IN_A_CONDITION:
        yield f"its condition has over {_MOST_IN_A_CONDITION} characters"


def _of_script(script: str) -> Iterator[str]:
    lines = script.splitlines()
    if len(lines) > MOST_LINES or max(map(len, lines)) > MOST_CHARACTERS:
        yield f"its script has over {MOST_LINES} lines, or one of over {MOST_CHARACTERS} characters"
    if _PRIVATE.search(script):
        yield "its script imports something private"
    try:
        nodes = list(ast.walk(ast.parse(script)))
    except SyntaxError as error:
        yield f"its script is not Python: {error}"
        return
    calls = (ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call))
    count = sum(call.startswith("np.testing.assert") for call in calls)
    if count + sum(isinstance(node, ast.Assert) for node in nodes) != 1:
        yield "its script needs exactly one `assert` or `np.testing.assert_*`"


@functools.cache
def _definitions(file: str) -> set[str]:
    """Its functions, its classes with their methods, and the names that it assigns."""
    if plugin := _plugin_of(file):
        toolchain = environments.python_environment(f"{plugin}-cpu")
        paths = (folder / file for folder in toolchain.glob("lib/python3.*/site-packages"))
        source = next((path.read_bytes() for path in paths if path.is_file()), b"")
    else:
        with zipfile.ZipFile(keras_source.choose(keras_api.pinned_release()).archive()) as wheel:
            source = wheel.read(file) if file in wheel.namelist() else b""
    return set(_names(ast.parse(source).body))


def _plugin_of(file: str) -> str | None:
    plugins = (one for one in BACKENDS.values() if one.is_plugin)
    return next((one.name for one in plugins if file.startswith(f"{one.module}/")), None)


def _names(body: list[ast.stmt]) -> Iterator[str]:
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
            yield from (f"{node.name}.{inner}" for inner in _names(node.body))
        elif isinstance(node, ast.Assign):
            yield from map(ast.unparse, node.targets)
