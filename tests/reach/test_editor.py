"""The editor of Keras's source, on which the checks of reuse rest."""

import ast
import itertools
import random
import types

from backspec_tools._dev.benchmark import editor, edits
from backspec_tools._dev.benchmark.editor import Edit
from backspec_tools._reach import comparer, trees

ELU, RELU = (f"src/layers/activations/{name}.py" for name in ("elu", "relu"))


def test_the_edited_keras_differs_by_its_edits_alone():
    made = [
        Edit(ELU, "one\ntwo; ", ((1, 0), (1, 0))),
        Edit(ELU, "three", ((2, 0), (2, 4))),
        Edit(RELU, None),
        Edit("src/new/__init__.py", "four"),
    ]
    with editor.edited(made) as keras:
        before, after = trees.of(comparer.pinned()), trees.of(keras)
    assert {file for file, _ in before.items() ^ after.items()} == {edit.file for edit in made}
    first, rest = editor.source(ELU).split(b"\n", 1)
    assert trees.content(after[ELU]) == b"one\ntwo; " + first + b"\nthree" + rest[4:]
    assert trees.content(after["src/new/__init__.py"]) == b"four"
    assert RELU not in after


def test_each_kind_of_random_edit_changes_the_source():
    units = {f"{ELU}:ELU.__init__", "src/backend/config.py:set_floatx"}
    reach = types.SimpleNamespace(own=units, startup=units)
    drawn = list(itertools.islice(edits.drawn([reach], random.Random(0)), 14))
    assert len({one.kind for one in drawn}) == 14
    for one in drawn:
        after = ast.parse(editor.source(one.edit.file, [one.edit]) or "")
        assert ast.dump(after) != ast.dump(editor.parse(one.edit.file)), one.kind
