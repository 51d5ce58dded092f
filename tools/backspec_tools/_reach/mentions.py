"""The names that a piece of code may look up.

A mention is `name` for a bare name, `.name` for an attribute of anything, `owner.name` for one
whose owner is known by name, and `'word` for a string that could be turned into a name.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence

ANY_ATTRIBUTE = ".?"  # The code computes an attribute's name.
VERSION = "__version__"
_OTHER_PACKAGES = ("h5py", "jax", "jaxlib", "np", "numpy", "scipy", "tensorflow", "tf", "torch")
_WORD = re.compile(r"[^\W\d]\w*")


def word(name: str) -> str:
    """Keras finds the class `GlorotUniform` by the string `glorot_uniform`."""
    return "'" + (name if name == VERSION else name.lower().replace("_", ""))


def in_text(text: str) -> set[str]:
    """For code that is not Keras's own, in which any word may name anything."""
    return set(map(word, _WORD.findall(text)))


def in_code(roots: Sequence[ast.AST]) -> frozenset[str]:
    nodes = [node for root in roots if last_name(root) != "keras_export" for node in ast.walk(root)]
    found = {mention for node in nodes for mention in _of(node)}
    for alias, original in (pair for node in nodes for pair in _aliases(node)):
        own = (one.removeprefix(alias) for one in found if one.startswith(f"{alias}."))
        found |= {original + attribute for attribute in own}
    return frozenset(
        found | {"keras_export" for root in roots if last_name(root) == "keras_export"}
    )


def seen_from(file: str, mention: str) -> str:
    """A bare name means something only in its own file."""
    return mention if "." in mention or mention[0] == "'" else f"{file}:{mention}"


def last_name(node: ast.AST) -> str:
    """Of `f` in `a.b.f` or `a.b.f(x)`."""
    if isinstance(node, ast.Call):
        return last_name(node.func)
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _aliases(node: ast.AST) -> Iterator[tuple[str, str]]:
    match node:
        case ast.alias(original, str(alias)):
            yield alias, original.rpartition(".")[2]
        case ast.Assign([ast.Name(alias)], ast.Name() | ast.Attribute() as original):
            yield alias, last_name(original)


def _of(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Name(name):
            yield name
        case ast.Attribute(ast.Name(package), "__version__") if package in _OTHER_PACKAGES:
            return
        case ast.Constant("__version__"):  # By this, Keras tries whether a library has loaded.
            return
        case ast.Call(ast.Name("getattr"), [_, ast.Constant("__version__"), *_]):
            yield f".{VERSION}"
        case ast.Attribute(owner, name):
            yield from (f".{name}", f"{last_name(owner)}.{name}")
        case ast.Constant(str(text)) if " " not in text:  # With spaces, it is a message.
            yield from in_text(text)
        case ast.Import(names):
            yield from (f".{part}" for one in names for part in one.name.split("."))
        case ast.ImportFrom(module, names):
            parts = (module or "").split(".")
            yield from (f".{name}" for name in (*parts, *(one.name for one in names)))
            yield from (f"{parts[-1]}.{one.name}" for one in names)
        case ast.Call(ast.Name("getattr" | "hasattr"), [owner, ast.Constant(str(name)), *_]):
            yield f"{last_name(owner)}.{name}"
        case ast.Call(ast.Name("getattr" | "hasattr"), [owner, name, *_]):
            is_computed = isinstance(name, ast.JoinedStr | ast.BinOp | ast.Call)
            is_computed &= last_name(name) != "str"
            # A change to a class reaches all who use it, whichever attribute they ask for.
            if is_computed and last_name(owner) not in ("self", "cls"):
                yield ANY_ATTRIBUTE
