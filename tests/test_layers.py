"""Imports go one way, between modules and between packages. Those inside a function or under
TYPE_CHECKING count too."""

import ast
import graphlib
import importlib.util

import pytest

from support import ROOT, write


def imports(*roots):
    """The project's modules that each of its modules imports."""
    files = {
        ".".join(file.relative_to(root.parent).with_suffix("").parts): file
        for root in roots
        for file in root.rglob("*.py")
    }
    modules = {name.removesuffix(".__init__") for name in files}
    graph = {}
    for name, file in files.items():
        found = set()
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                written = "." * node.level + (node.module or "")
                base = importlib.util.resolve_name(written, name.rpartition(".")[0])
                members = (f"{base}.{alias.name}" for alias in node.names)
                found |= {one if one in modules else base for one in members}
        graph[name.removesuffix(".__init__")] = found & modules
    return graph


def cycle(graph, depth=None):
    """Among the names' first `depth` parts."""
    order = graphlib.TopologicalSorter()
    for module, imported in graph.items():
        own, *others = (".".join(name.split(".")[:depth]) for name in (module, *imported))
        order.add(own, *(other for other in others if other != own))
    try:
        order.prepare()
    except graphlib.CycleError as error:
        return " imports ".join(reversed(error.args[1]))
    return None


@pytest.fixture(scope="module")
def graph():
    return imports(ROOT / "runners/backspec", ROOT / "tools/backspec_tools")


@pytest.mark.parametrize("depth", [None, 2], ids=["modules", "packages"])
def test_there_is_no_cycle(graph, depth):
    assert cycle(graph, depth) is None


@pytest.mark.parametrize(
    ("layer", "forbidden"),
    [
        ("backspec", ["backspec_tools"]),
        ("backspec._records", ["backspec._spec", "backspec._observe", "backspec._judge"]),
        ("backspec._spec", ["backspec._observe", "backspec._judge"]),
        ("backspec._observe", ["backspec._spec", "backspec._judge", "backspec._records.contract"]),
        ("backspec._judge", ["backspec._spec", "backspec._observe"]),
    ],
)
def test_each_stage_stands_alone(graph, layer, forbidden):
    """Bazel gives a stage only its own sources."""

    def is_in(module, package):
        return f"{module}.".startswith(f"{package}.")

    pairs = [(one, other) for one in graph if is_in(one, layer) for other in graph[one]]
    assert pairs
    assert [pair for pair in pairs if any(is_in(pair[1], x) for x in forbidden)] == []


def test_a_hidden_cycle_is_found(tmp_path):
    write(tmp_path / "p/a/one.py", "if TYPE_CHECKING:\n    from p.b.two import Two")
    write(tmp_path / "p/a/three.py", "")
    write(tmp_path / "p/b/two.py", "def f():\n    from ..a import three")
    graph = imports(tmp_path / "p")
    assert (cycle(graph), "p.b imports p.a" in cycle(graph, 2)) == (None, True)
    write(tmp_path / "p/a/three.py", "import p.a.one")
    assert "p.a.three imports p.a.one" in cycle(imports(tmp_path / "p"))
