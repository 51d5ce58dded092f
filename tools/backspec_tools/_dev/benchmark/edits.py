"""Random edits to Keras's source, of each kind that a selective run must notice.

Each is meant to do harm, so that a spec which is wrongly spared would have another verdict.
"""

from __future__ import annotations

import ast
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from backspec._records.reach import MODULE, Reach
from backspec_tools._dev.benchmark import editor
from backspec_tools._dev.benchmark.editor import Edit

_RAISE = "raise RuntimeError('edited')"


@dataclass(frozen=True)
class Drawn:
    kind: str
    place: str
    edit: Edit


@dataclass(frozen=True)
class _Site:
    """A function that some spec ran, in a fresh parse of its file."""

    file: str
    tree: ast.Module
    owner: ast.ClassDef | ast.Module
    function: ast.FunctionDef
    draw: random.Random

    def rewritten(self) -> Edit:
        return Edit(self.file, ast.unparse(ast.fix_missing_locations(self.tree)))


def drawn(reaches: Sequence[Reach], draw: random.Random) -> Iterator[Drawn]:
    """Without end, and the kinds in turn."""
    while True:
        for kind, make in _KINDS.items():
            for _ in range(500):
                reach = draw.choice(reaches)
                units = reach.startup if kind == "what runs before the fork" else reach.own
                unit = draw.choice(sorted(one for one in units if MODULE not in one) or [""])
                site = _site(unit, draw) if ":" in unit else None
                if site and (edit := make(site)):
                    yield Drawn(kind, f"near {unit}", edit)
                    break


def _site(unit: str, draw: random.Random) -> _Site | None:
    file, _, name = unit.partition(":")
    tree = editor.parse(file)
    owners: list[ast.Module | ast.ClassDef] = [tree]
    for owner in owners + [node for node in tree.body if isinstance(node, ast.ClassDef)]:
        prefix = f"{owner.name}." if isinstance(owner, ast.ClassDef) else ""
        for node in owner.body:
            if isinstance(node, ast.FunctionDef) and prefix + node.name == name:
                return _Site(file, tree, owner, node, draw)
    return None


def _body(site: _Site) -> Edit:
    site.function.body = ast.parse(site.draw.choice([_RAISE, "return None"])).body
    return site.rewritten()


def _default(site: _Site) -> Edit | None:
    if not (defaults := site.function.args.defaults):
        return None
    n = site.draw.randrange(len(defaults))
    defaults[n] = ast.Constant(not old.value if isinstance(old := defaults[n], ast.Constant) else 1)
    return site.rewritten()


def _signature(site: _Site) -> Edit | None:
    site.function.args.kwonlyargs.append(ast.arg("edited"))
    site.function.args.kw_defaults.append(None)
    return site.rewritten()


def _decorator(site: _Site) -> Edit | None:
    if site.function.decorator_list:
        site.function.decorator_list.pop()
    else:
        site.function.decorator_list = [ast.Name(site.draw.choice(["classmethod", "property"]))]
    return site.rewritten()


def _deleted_function(site: _Site) -> Edit | None:
    site.owner.body[site.owner.body.index(site.function)] = ast.Pass()
    return site.rewritten()


def _class_attribute(site: _Site) -> Edit | None:
    """It shadows what the class's code reads of `self`, or has inherited."""
    names = {
        node.attr
        for node in ast.walk(site.function)
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"
    }
    if not names or site.owner is site.tree:
        return None
    site.owner.body += ast.parse(f"{site.draw.choice(sorted(names))} = property()").body
    return site.rewritten()


def _override(site: _Site) -> Edit | None:
    """Of a method that the class inherits, so no function that ran has changed."""
    own = {getattr(node, "name", "") for node in site.owner.body}
    names = sorted({"__call__", "__setattr__", "build", "get_config", "symbolic_call"} - own)
    if not getattr(site.owner, "bases", None) or not names:
        return None
    site.owner.body += ast.parse(f"def {site.draw.choice(names)}(*a, **k): {_RAISE}").body
    return site.rewritten()


def _constant(site: _Site) -> Edit | None:
    if not (found := [node for node in site.tree.body if isinstance(node, ast.Assign)]):
        return None
    site.draw.choice(found).value = ast.Tuple([], ast.Load())
    return site.rewritten()


def _import(site: _Site) -> Edit | None:
    """A name that the function uses is something else from then on."""
    names = sorted({node.id for node in ast.walk(site.function) if isinstance(node, ast.Name)})
    if not names:
        return None
    site.tree.body += ast.parse(f"import math as {site.draw.choice(names)}").body
    return site.rewritten()


def _module_code(site: _Site) -> Edit | None:
    lines = (
        f"globals()[{getattr(site.owner, 'name', site.function.name)!r}] = None",
        "from keras.src.backend import config as edited; edited.set_epsilon(0.3)",
        "import numpy as edited; edited.sum = edited.max",
        "from keras.src.layers import Dense as Edited",
    )
    site.tree.body += ast.parse(site.draw.choice(lines)).body
    return site.rewritten()


def _new_file(site: _Site) -> Edit | None:
    """A package comes before a module of its name."""
    if site.file.endswith("__init__.py"):
        return None
    return Edit(site.file.removesuffix(".py") + "/__init__.py", _body(site).text)


def _deleted_file(site: _Site) -> Edit | None:
    folder = PurePosixPath(site.file).parent
    beside = sorted(file for file in editor.files() if PurePosixPath(file).parent == folder)
    return Edit(site.draw.choice(beside), None)


def _docstring(site: _Site) -> Edit | None:
    """Writing the file anew also drops all its comments."""
    if ast.get_docstring(site.function) is None:
        return None
    site.function.body[0] = ast.Expr(ast.Constant("Edited."))
    return site.rewritten()


HARMLESS = "comments and a docstring"
# Each gives None if its edit does not fit the site.
_KINDS: dict[str, Callable[[_Site], Edit | None]] = {
    "a function's body": _body,
    "a default": _default,
    "a signature": _signature,
    "a decorator": _decorator,
    "a deleted function": _deleted_function,
    "a class attribute": _class_attribute,
    "a new override": _override,
    "a module's constant": _constant,
    "an import": _import,
    "module-level code": _module_code,
    "a new file": _new_file,
    "a deleted file": _deleted_file,
    "what runs before the fork": _body,
    HARMLESS: _docstring,
}
