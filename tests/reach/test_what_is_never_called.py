"""Reuse must see what a spec depends on with no function of Keras to show it: a class that a file
names, a module's list of names, a file that is read, and another process."""

import json
import os

import pytest

from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec_tools._engine import cache
from backspec_tools._engine.targets import Target
from support import backspec, keras_checkout, write

NUMPY = ("--backend", "numpy")


def edit(folder, file, old, new):
    path = folder / "k/keras" / file
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1) if old else text + new)


def spec(folder, python, *calls, expect=3):
    """Its file is new, so that no earlier run's observation fits."""
    write(folder / "s/own.py", f"# {os.urandom(8).hex()}\n{python}")
    cases = {f"c{n}": {"call": f"ops.convert_to_tensor({x})"} for n, x in enumerate(calls)}
    keys = {"title": "t", "python": "own.py", "modes": "eager", "expect": {"values": expect}}
    return write(folder / "s/s.yaml", json.dumps(keys | {"cases": cases}))


def statuses(folder, *flags):
    return list(backspec(folder, "run", "s", *NUMPY, *flags).statuses("case").values())


def test_a_class_that_only_a_saved_file_names(tmp_path):
    keras_checkout(tmp_path / "k")
    run = "run", "saving/older_models", "--mode", "from_3.12", *NUMPY, "--keras", "k"
    assert backspec(tmp_path, *run).status == 0
    edit(tmp_path, "src/ops/numpy.py", "numpy.multiply\n", "numpy.add\n")
    assert backspec(tmp_path, *run).status == 1


def test_a_new_name_in_a_module_that_the_spec_lists(tmp_path):
    keras_checkout(tmp_path / "k")
    python = (
        "import keras\ndef count():\n    return sum('ip' in x for x in vars(keras.constraints))"
    )
    spec(tmp_path, python, "count()", expect=0)
    assert statuses(tmp_path, "--keras", "k") == ["pass"]
    edit(tmp_path, "src/constraints/constraints.py", "", "class Clip(Constraint): pass\n")
    edit(
        tmp_path,
        "constraints/__init__.py",
        "",
        "from keras.src.constraints.constraints import Clip\n",
    )
    assert statuses(tmp_path, "--keras", "k") == ["fail"]


def test_a_class_that_only_a_pickle_or_an_outside_module_names(tmp_path):
    keras_checkout(tmp_path / "k")
    edit(tmp_path, "src/utils/naming.py", "", "class Box:\n    size = 3\n")
    write(tmp_path / "elsewhere/far.py", "from keras.src.utils.naming import Box as Near")
    write(tmp_path / "s/kind.pickle", "ckeras.src.utils.naming\nBox\n.")
    for python in (
        "import pickle\ndef size():\n    return pickle.load(open('kind.pickle', 'rb')).size",
        f"import sys\nsys.path.append({str(tmp_path / 'elsewhere')!r})\n"
        "sys.dont_write_bytecode = True\nimport far\ndef size():\n    return far.Near.size",
    ):
        spec(tmp_path, python, "size()")
        assert statuses(tmp_path, "--keras", "k") == ["pass"]
        edit(tmp_path, "src/utils/naming.py", "size = 3", "size = 4")
        assert statuses(tmp_path, "--keras", "k") == ["fail"]
        edit(tmp_path, "src/utils/naming.py", "size = 4", "size = 3")


CHILDREN = """
import os, subprocess, sys
CODE = "import keras; open('sum', 'w').write(str(keras.ops.cumsum(keras.ops.ones(3))[-1]))"
def through(way):
    if way == "subprocess":
        subprocess.run([sys.executable, "-I", "-c", CODE], check=True)
    elif way == "system":
        os.system(f'python -c "{CODE}"')
    else:
        os.waitpid(os.posix_spawn(sys.executable, [sys.executable, "-c", CODE], os.environ), 0)
    return float(open("sum").read())
"""


@pytest.mark.parametrize("way", ["subprocess", "system", "posix_spawn"])
def test_another_process_runs_the_keras_under_test(tmp_path, way):
    keras_checkout(tmp_path / "k")
    spec(tmp_path, CHILDREN, f"through({way!r})")
    assert statuses(tmp_path) == ["pass"]
    edit(tmp_path, "src/backend/numpy/ops/numpy.py", "return np.cumsum(", "return -np.cumsum(")
    (row,) = backspec(tmp_path, "run", "s", *NUMPY, "--keras", "k").rows()
    assert (row["status"], "-3" in row["failures"][0]["got"]) == ("fail", True)


@pytest.mark.parametrize(
    "reading",
    [
        "float(Path('/', *{parts}, 'number').read_text())",
        "float(subprocess.check_output(['cat', {folder!r} + '/number']))",
        "len(os.listdir(os.sep.join(['', *{parts}])))",
        "4 - (not os.path.exists({file!r}))",
    ],
)
def test_a_file_from_outside_is_an_input(tmp_path, reading):
    folder = tmp_path / "data"
    for name in ("number", "a", "b"):
        write(folder / name, "3")
    reading = reading.format(parts=folder.parts[1:], folder=str(folder), file=str(folder / "new"))
    python = f"import os, subprocess\nfrom pathlib import Path\ndef read():\n    return {reading}"
    spec(tmp_path, python, "read()")
    assert statuses(tmp_path) == ["pass"]
    assert cache.recall(Target("numpy", "cpu"), compile_spec(tmp_path / "s/s.yaml")[0])
    for name in ("number", "new"):
        write(folder / name, "4")
    assert statuses(tmp_path) == ["fail"]


BESIDE = """
from pathlib import Path
import inner
def plain(): return float(open("a.txt").read())
def by_file(): return float(Path(__file__).with_name("b.txt").read_text())
def in_folder(n): return float((Path(__file__).parent / "numbers" / f"{n}.txt").read_text())
def by_pattern(): return sum(float(x.read_text()) for x in Path().glob("*.part"))
def in_module(): return inner.read()
"""


def test_a_file_beside_a_spec_is_found_and_watched(tmp_path):
    inner = (
        "from pathlib import Path\nread = lambda: float(Path(__file__).with_name('c').read_text())"
    )
    write(tmp_path / "s/inner.py", inner)
    spec(tmp_path, BESIDE, "plain()", "by_file()", "in_folder(1)", "by_pattern()", "in_module()")
    assert statuses(tmp_path) == ["fail"] * 5
    for content, status in (("3", "pass"), ("4", "fail")):
        for name in ("a.txt", "b.txt", "numbers/1.txt", "x.part", "c"):
            write(tmp_path / "s" / name, content)
        assert statuses(tmp_path) == [status] * 5


def test_a_plan_carries_only_the_files_that_are_named(tmp_path):
    for name in ("a.txt", "secret.txt", "logs/x", "other/BUILD", "other/x.txt", "b.yaml"):
        write(tmp_path / "s" / name, "3")
    python = "def f(): return 'a.txt', '*', 'logs', 'other/', 'b.yaml', '../s/secret.txt', '.', ''"
    file = spec(tmp_path, python, "f()")
    assert list(compile_spec(file)[0].cases[0].data) == ["a.txt"]
    os.truncate(tmp_path / "s/a.txt", 10**9)
    with pytest.raises(SpecError, match=r"s\.yaml:1: .* a\.txt, are over the limit"):
        compile_spec(file)
