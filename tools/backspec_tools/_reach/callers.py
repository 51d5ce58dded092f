"""What the code that calls Keras may depend on, though it never starts: the names that it spells
out, the modules whose names it lists, and the text of Keras's source."""

from __future__ import annotations

import ast
import functools
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from backspec._records.plan import KERAS_MODULES, Plan
from backspec_tools._provision import sources
from backspec_tools._reach import mentions

# With these, code comes by a name that it does not spell out.
_FIND_ANY_NAME = frozenset(
    """REGISTERED_NAMES_TO_OBJS REGISTERED_OBJS_TO_NAMES __globals__ __import__ __subclasses__ eval
    exec get_objects getmodule globals import_module locate pkgutil runpy""".split()  # noqa: SIM905
)
_READ_TEXT = frozenset(
    """__code__ __doc__ doctest getcomments getdoc getfile getsource getsourcefile getsourcelines
    pydoc resources""".split()  # noqa: SIM905
)
_USE_NO_KERAS = {"keras", "ml_dtypes", "numpy", "scipy", *sys.stdlib_module_names}
_IN_AN_EXPRESSION = {"keras": ("keras",), **{name: ("keras", name) for name in KERAS_MODULES}}

_Chain = tuple[str, ...]


@dataclass(frozen=True)
class Caller:
    words: frozenset[str] = frozenset()
    # What it passes around and does not call, as `keras/layers`. It may list a module's names.
    values: frozenset[str] = frozenset()
    finds_any_name: bool = False
    reads_text: bool = False  # Such as a docstring.
    imports_a_library: bool = False  # One that may use Keras too, in a user's own environment.


def of(plan: Plan) -> Caller:
    cases = [one for whole in plan.cases for one in (whole, whole.writing) if one]
    files = {source for case in cases for source in (case.python, *case.modules.values())}
    found = [_of_source(x, x in files) for x in {x for case in cases for x in case.sources}]
    named = (text for case in cases for text in (*case.symbols, *case.config.values()))
    words = frozenset(mentions.in_text(" ".join(named)))
    return Caller(
        words.union(*(one.words for one in found)),
        frozenset[str]().union(*(one.values for one in found)),
        any(one.finds_any_name for one in found),
        any(one.reads_text for one in found),
        any(one.imports_a_library for one in found),
    )


@functools.cache
def _of_source(source: str, is_file: bool) -> Caller:
    nodes = list(ast.walk(ast.parse(source)))
    roots = dict(_imports_of_keras(nodes)) if is_file else _IN_AN_EXPRESSION
    owners = {node.value for node in nodes if isinstance(node, ast.Attribute)}
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    # An import of another package by its name finds nothing of Keras's.
    harmless = {node.func for node in nodes if isinstance(node, ast.Call) and _imports_other(node)}
    names = {name for node in nodes if node not in harmless for name in _names(node)}
    chains = {_chain(node, roots) for node in nodes if node not in owners} - {()}
    passed = {_chain(x, roots) for x in nodes if x not in owners and x not in called} - {()}
    specials = {(chain[:n], x) for chain in chains for n, x in enumerate(chain) if x[:2] == "__"}
    passed |= {owner for owner, name in specials if name != "__version__"}
    return Caller(
        frozenset(mentions.in_text(source)),
        frozenset(map("/".join, passed)),
        # Keras's private modules hold others under names that no path shows.
        bool(names & {*_FIND_ANY_NAME, "sys.modules"}) or any("src" in chain for chain in passed),
        bool(names & _READ_TEXT) or any(name in ("__file__", "__path__") for _, name in specials),
        bool(harmless) or not _packages(nodes) <= _USE_NO_KERAS,
    )


def _packages(nodes: list[ast.AST]) -> set[str]:
    modules = [one.name for node in nodes if isinstance(node, ast.Import) for one in node.names]
    modules += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return {module.partition(".")[0] for module in modules}


def _imports_of_keras(nodes: list[ast.AST]) -> Iterator[tuple[str, _Chain]]:
    for node in nodes:
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            module = getattr(node, "module", None)
            path = (*(module.split(".") if module else ()), *alias.name.split("."))
            if path[0] == "keras":
                is_whole = alias.asname or module
                yield (alias.asname or path[-1], path) if is_whole else ("keras", ("keras",))


def _imports_other(call: ast.Call) -> bool:
    match call.args:
        case [ast.Constant(str(module))]:
            return mentions.last_name(call) == "import_module" and "keras" not in module
    return False


def _names(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(name):
            return [name]
        case ast.Attribute(owner, name):
            return [name, f"{mentions.last_name(owner)}.{name}"]
        case ast.alias(name):
            return name.split(".")
    return []


def _chain(node: ast.AST, roots: dict[str, _Chain]) -> _Chain:
    """From `keras`, or empty."""
    if isinstance(node, ast.Name):
        return roots.get(node.id, ())
    if isinstance(node, ast.Attribute) and (owner := _chain(node.value, roots)):
        return (*owner, node.attr)
    return ()


@functools.cache
def words_of_the_observer() -> frozenset[str]:
    """It calls Keras too, as in `keras.StatelessScope`. It only reports the version, and whoever
    reuses an observation puts the new one in."""
    attributes = {x[1:] for x in _mentioned_by_the_observer() if x[0] == "."} - {mentions.VERSION}
    return frozenset(map(mentions.word, (*attributes, *KERAS_MODULES))) | asked_of_a_backend()


@functools.cache
def asked_of_a_backend() -> frozenset[str]:
    """What the observer takes from `keras.src.backend`, with no function of Keras in between."""
    found = _mentioned_by_the_observer()
    attributes = (one.removeprefix("backend.") for one in found if one.startswith("backend."))
    flags = (one for one in found if one.startswith(mentions.word("SUPPORTS_")))
    return frozenset(map(mentions.word, attributes)).union(flags)


@functools.cache
def _mentioned_by_the_observer() -> frozenset[str]:
    return mentions.in_code([ast.parse(file.read_bytes()) for file in sources.of("observe")])
