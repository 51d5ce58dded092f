"""What is reused under `--python`, after an edit to a plugin or to anything else around it."""

import json
import os
import shutil
import subprocess

import pytest

from backspec_tools._engine import survey
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import environments, keras_source
from support import keras_checkout, write

NUMPY = "keras_toy/src/ops/numpy.py"
CALLS = {"cos": "ops.cos(x)", "sin": "ops.sin(x)", "raises": "ops.reshape(x, (5,))"}
PLANS = {
    name: Spec.from_text(
        f"title: t\ninputs: {{x: [0.0]}}\ncall: {call}\nreference: x\nmodes: [eager]"
    ).plan
    for name, call in CALLS.items()
}
ALL = " ".join(PLANS)
ADAPTER = """
from backspec.adapter import Adapter

class Toy(Adapter):
    libraries = ()
"""


class Author:
    """Has Keras's numpy backend in a repository as the plugin `toy`, and an editable install."""

    def __init__(self, folder):
        base, self.repo = environments.python_environment("numpy-cpu"), folder / "repo"
        venv = [base / "bin/python", "-m", "venv", "--without-pip", folder / "env"]
        subprocess.run(venv, check=True)
        (self.site,) = folder.glob("env/lib/python3.*/site-packages")
        (borrowed,) = base.glob("lib/python3.*/site-packages")
        write(self.site / "paths.pth", f"{borrowed}\n{self.repo}\n")
        write(self.repo / "keras_toy/__init__.py", "")
        for file in (backend := borrowed / "keras/src/backend/numpy").rglob("*.py"):
            text = file.read_text().replace("keras.src.backend.numpy", "keras_toy.src")
            write(self.repo / "keras_toy/src" / file.relative_to(backend), text)
        (self.repo / "keras_toy/src/layer.py").unlink()
        self.python, self.seen = str(folder / "env/bin/python"), {}

    def edit(self, file, old, new):
        text = (self.repo / file).read_text()
        assert old in text
        (self.repo / file).write_text(text.replace(old, new, 1) if old else text + new)

    def run(self, keras=None):
        """Names what was observed anew."""
        target = Target("toy", "cpu", self.python, keras=keras and keras_source.choose(str(keras)))
        with Scheduler(jobs=1) as scheduler:
            found = list(scheduler.observe_all(list(PLANS.values()), [target]))
        self.seen = {name: x.observation.outcomes[0] for name, x in zip(PLANS, found, strict=True)}
        return " ".join(name for name, one in zip(PLANS, found, strict=True) if not one.is_reused)

    def value(self, name):
        return self.seen[name].outputs[0].values.item()

    def survey(self, backend="toy"):
        return survey.take(self.python, backend, None)


@pytest.fixture
def author(tmp_path):
    return Author(tmp_path)


def test_an_edit_reaches_only_what_ran_it(author):
    assert (author.run(), author.run(), author.value("cos")) == (ALL, "", 1)
    before = (author.repo / NUMPY).stat()
    subprocess.run([author.python, "-m", "compileall", "-q", author.repo], check=True)
    author.edit(NUMPY, "return np.cos(x)", "return np.tan(x)")
    # Python would take the old bytecode for this file.
    os.utime(author.repo / NUMPY, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (author.run(), author.value("cos")) == ("cos", 0)
    line = author.seen["raises"].origin.frame.line
    author.edit(NUMPY, "import", "# A comment.\nimport")
    write(author.repo / "result.json", "{}")
    assert (author.run(), author.run()) == ("", "")
    origin = author.seen["raises"].origin
    assert origin.frame.line == line + 1
    assert f'{NUMPY}", line {line + 1}, in reshape' in origin.traceback


def test_a_function_that_was_missing_reaches_those_that_lacked_it(author):
    author.edit(NUMPY, "def cos(", "def unused(")
    assert (author.run(), author.seen["cos"].exception[0]) == (ALL, "AttributeError")
    write(author.repo / "keras_toy/src/ops/waves.py", "def cos(x):\n    return x + 7")
    author.edit(NUMPY, "", "from keras_toy.src.ops.waves import cos\n")
    assert (author.run(), author.value("cos")) == ("cos", 7)
    # The others were observed before that file was part of the import.
    author.edit("keras_toy/src/ops/waves.py", "", "\nimport numpy\nnumpy.sin = numpy.cos\n")
    assert (author.run(), author.value("sin")) == (ALL, 1)


def test_what_the_plugin_reads_from_its_repository_is_an_input(author):
    write(author.repo / "helpers/sizes.py", "SIZE = 2")
    write(author.repo / "keras_toy/.offset", "3")
    author.edit(NUMPY, "import", "from helpers.sizes import SIZE\nimport")
    reads = f"float(open({str(author.repo / 'keras_toy/.offset')!r}).read())"
    author.edit(NUMPY, "return np.cos(x)", f"return x + SIZE + {reads}")
    assert (author.run(), author.value("cos")) == (ALL, 5)
    write(author.repo / "keras_toy/.offset", "4")
    assert (author.run(), author.value("cos")) == ("cos", 6)
    write(author.repo / "helpers/sizes.py", "SIZE = 20")
    assert (author.run(), author.value("cos")) == (ALL, 24)


def test_an_adapter_and_a_function_that_only_a_compiler_reads(author):
    write(author.repo / "toy_adapter.py", ADAPTER)
    info = author.site / "keras_toy-1.dist-info"
    write(info / "METADATA", "Metadata-Version: 2.1\nName: keras-toy\nVersion: 1\n")
    write(info / "entry_points.txt", "[backspec.adapters]\ntoy = toy_adapter:Toy\n")
    author.edit(NUMPY, "return np.cos(x)", "return x + len(inspect.getsource(kernel))")
    author.edit(NUMPY, "", "import inspect\ndef kernel(): return 1\n")
    assert author.run() == ALL
    author.edit(NUMPY, "def kernel(): return 1", "def kernel(): return 10")
    assert (author.run(), author.value("cos")) == ("cos", len("def kernel(): return 10\n"))
    author.edit("toy_adapter.py", "libraries = ()", "libraries = ('scipy',)")
    assert author.run() == ALL


def test_a_checkout_and_the_plugin_are_compared_together(author, tmp_path):
    checkout = keras_checkout(tmp_path / "checkout")
    assert author.run(checkout) == ALL
    author.edit(NUMPY, "return np.cos(x)", "return x + 2")
    author.edit(
        checkout / "keras/src/ops/numpy.py", "numpy.sin(x)\n\n\nclass", "numpy.cos(x)\n\n\nclass"
    )
    assert (author.run(checkout), author.value("cos"), author.value("sin")) == ("cos sin", 2, 2)


def test_an_edit_during_a_run_leaves_nothing_stale(author):
    target, old = Target("toy", "cpu", author.python), (author.repo / NUMPY).read_text()
    with Scheduler() as scheduler:
        assert scheduler.recall(PLANS["cos"], target) is None
        author.edit(NUMPY, "return np.cos(x)", "return x + 2")
        assert scheduler.observe(PLANS["cos"], target).outcomes[0].outputs[0].values == 2
    (author.repo / NUMPY).write_text(old)
    with Scheduler() as scheduler:
        assert scheduler.recall(PLANS["cos"], target) is None


def test_all_but_the_sources_is_in_the_key(author, tmp_path):
    editable = {"url": (tmp_path / "other").as_uri(), "dir_info": {"editable": True}}
    write(author.site / "other-1.dist-info/direct_url.json", json.dumps(editable))
    write(author.site / "more.pth", f"{tmp_path / 'more'}\n")
    os.symlink(write(tmp_path / "linked/a.py", "").parent, author.site / "linked")
    inputs = """other/deep/a.py more/a.txt linked/a.py repo/numpy.py
        repo/build/libtoy.so.1 repo/csrc/toy.cpp repo/keras_toy/table.json""".split()  # noqa: SIM905
    files = [tmp_path / name for name in inputs]
    files += [author.site / "library/a.py", author.site / "other-1.dist-info/METADATA"]
    for name in ("repo/tests/test_a.py", "repo/build/log", "repo/csrc/notes"):
        write(tmp_path / name, "")
    keys = [author.survey().key]
    for name in ("tests/test_a.py", "badge.svg", ".git/HEAD", "keras_toy/a.md", "keras_toy/a.py"):
        write(author.repo / name, "1")
    assert author.survey().key == keys[0]
    for file in files:
        write(file, "Name: other")
        keys.append(author.survey().key)
    assert len(set(keys)) == len(keys)


def test_a_compiled_extension_is_in_the_key_and_may_look_up_any_name(author):
    keys = []
    for content in ("1", "2"):
        write(author.repo / "keras_toy/_core.so", content)
        keys.append(author.survey().key)
    author.edit(NUMPY, "return np.cos(x)", "return x")
    assert author.survey().key == keys[1]
    author.edit(NUMPY, "", "def new(): pass\n")
    assert len({*keys, author.survey().key}) == 3


@pytest.mark.parametrize(
    ("backend", "start", "code"),
    [
        ("numpy", "", ""),
        ("toy", "import sys; del sys.monitoring\n", ""),
        ("toy", "", "import torch\n"),
    ],
    ids=["built in", "no monitoring", "dynamo"],
)
def test_where_nothing_is_recorded_any_edit_changes_the_key(author, backend, start, code):
    write(author.site / "start.pth", start)
    author.edit(NUMPY, "", code)
    before = author.survey(backend)
    assert (before.recording, author.survey(backend)) == (None, before)
    author.edit(NUMPY, "return np.cos(x)", "return np.tan(x)")
    assert author.survey(backend).key != before.key


def test_nothing_is_cached_where_modules_may_come_from_anywhere(author):
    write(author.site / "hook.py", "class Finder:\n    def find_spec(*given): pass")
    write(author.site / "hook.pth", "import sys, hook; sys.meta_path.append(hook.Finder())\n")
    assert author.survey() is None


def test_pythonpath_reaches_no_observer_but_a_wrapper_may_set_it(author, tmp_path, monkeypatch):
    shutil.copytree(author.repo, tmp_path / "copy")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "copy"))
    assert list(author.survey().recording.watch.plugin) == [f"{author.repo}/keras_toy/"]
    script = f'#!/bin/sh\nPYTHONPATH={tmp_path / "copy"} exec {author.python} "$@"'
    write(tmp_path / "python", script).chmod(0o755)
    author.python = str(tmp_path / "python")
    assert list(author.survey().recording.watch.plugin) == [f"{tmp_path}/copy/keras_toy/"]
