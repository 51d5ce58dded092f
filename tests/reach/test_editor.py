"""The editor of Keras's source, on which the checks of reuse rest."""

import ast
import itertools
import random
import types

from backspec_tools._dev.benchmark import editor, edits
from backspec_tools._reach import comparer, trees

ELU, RELU = (f"src/layers/activations/{name}.py" for name in ("elu", "relu"))


def test_the_edited_keras_differs_by_its_edits_alone():
    made = {ELU: "one", RELU: None, "src/new/__init__.py": "two"}
    with editor.edited(made) as keras:
        before, after = trees.of(comparer.pinned()), trees.of(keras)
    assert {file for file, _ in before.items() ^ after.items()} == set(made)
    assert trees.content(after[ELU]) == b"one"
    assert trees.content(after["src/new/__init__.py"]) == b"two"
    assert RELU not in after


def test_redefinitions_of_one_file_add_up(monkeypatch):
    text = "A = [\n 1\n]\nclass B:\n c = 2\nclass D:\n c = 3"
    monkeypatch.setattr(editor, "source", lambda file: text)
    some = list(edits.redefinitions("f", random.Random(0)))
    assert edits.together(some) == {"f": "A = []\nclass B:\n c = not 2\nclass D:\n c = 2"}


def test_each_kind_of_random_edit_changes_the_source():
    units = {f"{ELU}:ELU.__init__", "src/backend/config.py:set_floatx"}
    reach = types.SimpleNamespace(own=units, startup=units)
    drawn = list(itertools.islice(edits.drawn([reach], random.Random(0)), 14))
    assert len({kind for kind, _, _ in drawn}) == 14
    for kind, _, edit in drawn:
        ((file, text),) = edit.items()
        before = editor.source(file) if file in editor.files() else ""
        assert ast.dump(ast.parse(text or "")) != ast.dump(ast.parse(before)), kind
