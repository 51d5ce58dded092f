"""What a record must say before a maintainer can act on it."""

from __future__ import annotations

import ast
import functools
import re
import zipfile
from collections.abc import Iterator

from backspec._spec import bugs, keras_api
from backspec_tools._provision import keras_source

MOST_LINES, MOST_CHARACTERS = 20, 120
_PRIVATE = re.compile(r"keras\.src|\bbackspec\b|(from|import) [\w.]*\b_[a-z]")


def problems(name: str) -> Iterator[str]:
    bug = bugs.named(name)
    needed = ["rule", "basis", *["place"] * (bug.owner == "keras")]
    needed += ["hurts", "users"] * (bug.severity == "serious")
    yield from (f"it has no `{key}`" for key in needed if not getattr(bug, key))
    for place in bug.place:
        file, _, function = place.partition(": ")
        if function not in _definitions(file):
            yield f"Keras {keras_api.pinned_release()} has no {place}"
    if bug.script:
        yield from _of_script(bug.whole_script)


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
    with zipfile.ZipFile(keras_source.choose(keras_api.pinned_release()).archive()) as wheel:
        source = wheel.read(file) if file in wheel.namelist() else b""
    return set(_names(ast.parse(source).body))


def _names(body: list[ast.stmt]) -> Iterator[str]:
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
            yield from (f"{node.name}.{inner}" for inner in _names(node.body))
        elif isinstance(node, ast.Assign):
            yield from map(ast.unparse, node.targets)
