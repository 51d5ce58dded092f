"""`audit`, on programs as people write them."""

import os
import subprocess
import sys

import pytest

from backspec_tools._audit import findings
from backspec_tools._provision import environments
from support import ROOT, write

BUG = "random-flip-shares-one-draw"
FLIP = """
import keras
import numpy as np
flip = keras.layers.RandomFlip(%s)
flip(np.zeros((2, 4, 6, 3)), training=True)
"""
MEETS, SPARED = FLIP % "", FLIP % '"horizontal"'
UNHASHABLE = """
import keras
class Own(keras.Loss):
    def __hash__(self):
        return hash(self.name)
Own()
"""
PICKLING = """
import keras, os, pickle, threading
class Own: ...
def later():
    threading.main_thread().join()
    threading.excepthook = lambda error: os._exit(1)
    pickle.dumps(Own())
threading.Thread(target=later).start()
"""


def audit(folder, *arguments, backend="numpy"):
    command = [ROOT / "tools/backspec", "audit", "--backend", backend, *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert "backspec_tools" not in done.stderr, done.stderr
    return done


@pytest.mark.parametrize(
    ("program", "status", "is_found"),
    [
        (MEETS, 1, True),
        (SPARED, 0, False),
        (MEETS + "raise KeyError('later')", 1, True),
        (MEETS + "import os; os.abort()", 1, True),
        (SPARED + "raise SystemExit(1)", 3, False),
        ("print('no Keras')", 3, False),
        ("import keras; keras.__version__ = '2.15.0'", 3, False),
        (UNHASHABLE, 0, False),
        (PICKLING, 0, False),
    ],
    ids=["meets", "spared", "raises", "aborts", "fails", "no Keras", "Keras 2", "hash", "thread"],
)
def test_the_status_is_0_only_for_a_program_that_ran_and_met_nothing(
    tmp_path, program, status, is_found
):
    write(tmp_path / "train.py", program)
    done = audit(tmp_path, "train.py")
    place = "train.py:3   flip = keras.layers.RandomFlip()"
    assert (done.returncode, f"BUG {BUG}" in done.stdout) == (status, is_found), done.stderr
    assert (place in done.stdout) == is_found


def test_the_program_sees_its_own_arguments_folder_and_name(tmp_path):
    write(tmp_path / "code/beside.py", "WORD = 'beside'")
    said = "import beside, keras, sys\nprint(beside.WORD, sys.argv[1:], __name__)"
    write(tmp_path / "code/train.py", said)
    done = audit(tmp_path, "code/train.py", "--json", "x", "-m", "--backend=y")
    assert done.stdout.startswith("beside ['--json', 'x', '-m', '--backend=y'] __main__\n")


def test_a_module_is_audited_as_pytest_would_be(tmp_path):
    test = "import unittest\nclass T(unittest.TestCase):\n    def test(self):\n        import flip"
    write(tmp_path / "flip.py", MEETS), write(tmp_path / "named.py", test)
    done = audit(tmp_path, "-m", "unittest", "-q", "--", "named")
    assert (done.returncode, "flip.py:3" in done.stdout) == (1, True)


@pytest.mark.parametrize(
    ("table", "status", "words"),
    [
        (f'accept = ["{BUG}"]', 0, f"ACCEPTED {BUG}"),
        (f'accept = [\n"{BUG}s"]', 2, f"pyproject.toml:3: unknown bug '{BUG}s'; did you mean"),
        (f'accept = "{BUG}"', 2, "pyproject.toml:2: accept: expected a list"),
        ("acept = []", 2, "pyproject.toml:2: unknown key 'acept'"),
        ("accept = [", 2, "pyproject.toml: "),
    ],
)
def test_a_bug_can_be_accepted_by_name(tmp_path, table, status, words):
    write(tmp_path / "pyproject.toml", f"[tool.backspec]\n{table}\n")
    write(tmp_path / "below/train.py", MEETS)
    done = audit(tmp_path / "below", "train.py")
    assert (done.returncode, words in done.stdout + done.stderr) == (status, True), done.stderr


def test_a_saved_model_is_used_and_its_layer_is_named(tmp_path):
    write(tmp_path / "seq.py", (ROOT / "tests/audit/stacked_gru.py").read_text())
    audit(tmp_path, "seq.py", "save")
    done = audit(tmp_path, "seq-3.12.keras")
    assert "BUG recurrent-layers-drop-their-mask" in done.stdout
    assert "  seq-3.12.keras   gru\n" in done.stdout


def test_a_file_that_is_no_model_gets_one_line(tmp_path):
    write(tmp_path / "model.keras", "text")
    done = audit(tmp_path, "model.keras")
    assert (done.returncode, "Traceback" in done.stderr) == (3, False)
    assert "backspec: model.keras: ValueError" in done.stderr


def test_a_condition_that_raises_is_never_green(tmp_path):
    found = findings.Audit(tmp_path)
    found.events += [{"keras": "3.16.0", "watched": 1}, {"failed": BUG, "why": "KeyError"}]
    assert found.gaps == [f"it may meet {BUG}; accept that bug to go on"]


def test_only_the_bugs_of_that_release_count(tmp_path):
    done = audit(tmp_path, "--keras", "3.15.1", ROOT / "tests/audit/stacked_gru.py", "save")
    assert (done.returncode, "BUG" in done.stdout) == (0, False), done.stdout + done.stderr
    assert "note: Keras 3.15.1 has further bugs" in done.stdout


def test_a_release_with_no_record_is_said_to_be_one(tmp_path):
    found = findings.Audit(tmp_path)
    found.events.append({"keras": "3.99.0", "backend": "jax", "watched": 1, "unwatched": 2})
    assert "no record of Keras 3.99.0, so these are the bugs of 3.16.0" in found.text()


def test_swapped_loss_weights_are_found_and_their_workaround_is_right(tmp_path):
    program = (ROOT / "tests/audit/shop.py").read_text()
    losses = {}
    for weights in ('{"spend": 0.1, "click": 10.0}', "[0.1, 10.0]"):
        write(tmp_path / "shop.py", program.replace('{"spend": 0.1, "click": 10.0}', weights))
        done = audit(tmp_path, "shop.py", backend="torch")
        words = done.stdout.split()
        losses["loss-weights" in done.stdout] = float(words[1]) / float(words[4])
    assert losses[False] == pytest.approx(1)
    assert losses[True] != pytest.approx(1)


WEIGHTED = """
import keras, numpy as np
x = keras.Input((1,))
model = keras.Model(x, [keras.layers.Identity(name=name)(x) for name in %r])
model.compile(loss=["mae", "mae"], loss_weights={"b": %r, "a": 1.0})
model.evaluate(np.zeros((1, 1)), [np.ones((1, 1))] * 2, return_dict=True, verbose=0)
"""


@pytest.mark.parametrize(
    ("names", "weight", "status"), [("ba", 2.0, 1), ("ab", 2.0, 0), ("ba", 1.0, 0)]
)
def test_loss_weights_are_found_only_if_sorting_moves_them(tmp_path, names, weight, status):
    write(tmp_path / "train.py", WEIGHTED % (names, weight))
    assert audit(tmp_path, "train.py").returncode == status


TRAINING = """
import hashlib, keras, numpy as np
keras.utils.set_random_seed(0)
model = keras.Sequential([
    keras.Input((4, 6, 3)), keras.layers.RandomFlip(), keras.layers.Flatten(),
    keras.layers.Dropout(0.5), keras.layers.Dense(2)])
model.compile("adam", "mse")
model.fit(np.random.rand(8, 4, 6, 3), np.random.rand(8, 2), batch_size=4, epochs=2, verbose=0)
print(hashlib.sha256(b"".join(w.tobytes() for w in model.get_weights())).hexdigest())
"""


@pytest.mark.parametrize("backend", ["jax", "tensorflow", "torch"])
def test_training_gives_the_same_bits(tmp_path, backend):
    write(tmp_path / "train.py", TRAINING)
    python = environments.python_environment(f"{backend}-cpu") / "bin/python"
    settings = os.environ | {"KERAS_BACKEND": backend}
    plain = subprocess.check_output([python, "train.py"], cwd=tmp_path, env=settings, text=True)
    assert audit(tmp_path, "train.py", backend=backend).stdout.startswith(f"{plain}BUG {BUG}")


CELL = f"""
import contextlib, sys
sys.path[:0] = [{str(ROOT / "runners")!r}, {str(ROOT / "tools")!r}]
sys.path += {sys.path!r}
from backspec_tools.testing import audit
for cell in ({SPARED!r}, {MEETS!r}, {SPARED!r}):
    try:
        with audit(), audit() if cell == {MEETS!r} else contextlib.nullcontext():
            exec(compile(cell, "<cell>", "exec"))
    except AssertionError as error:
        print("raised", *str(error).split()[:2], "<cell>:4" in str(error))
"""


def test_each_cell_of_a_notebook_is_audited_anew(tmp_path):
    python = environments.python_environment("numpy-cpu") / "bin/python"
    settings = os.environ | {"KERAS_BACKEND": "numpy"}
    said = subprocess.check_output([python, "-c", CELL], cwd=tmp_path, env=settings, text=True)
    first, *_, second, third = said.splitlines()
    assert (first[:8], second, third) == ("audit: 0", f"raised BUG {BUG}: True", first)


def test_twenty_ordinary_programs_give_no_finding(tmp_path):
    done = audit(tmp_path, ROOT / "tests/audit/ordinary.py", backend="torch")
    assert (done.returncode, done.stdout.count("\n")) == (0, 1), done.stdout + done.stderr
