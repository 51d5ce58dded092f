"""The records of bugs: what they say, their scripts, their history and their page."""

import ast
import json
import subprocess

import pytest

from backspec._spec import bugs
from backspec_tools._audit import index
from backspec_tools._catalogue import known_bugs
from backspec_tools._dev.bugs import history, records, scripts
from backspec_tools._provision import environments
from backspec_tools._repro import keras_test
from small_catalogue import Catalogue
from support import backspec, observed, output, raised, returned, write

SPEC = "title: t\ninputs: {x: [1, 2, 3]}\ncall: ops.abs(x)\nreference: x\nmodes: eager\n"
RIGHT, WRONG = returned(output([1, 2, 3])), returned(output([1, 2, 9]))
GOOD = """\
title: t
rule: r
basis: {reference: NumPy.}
because: b
place: ["keras/src/ops/numpy.py: absolute"]
severity: serious
silent: true
hurts: Everyone.
users: most
owner: keras
backend: numpy
script: |
  import keras
  assert keras.ops.abs(-1) == 2
"""


@pytest.fixture
def suite(tmp_path, monkeypatch):
    made = Catalogue(tmp_path, monkeypatch, SPEC)
    made.update(observed(WRONG))
    made.name_all()
    monkeypatch.setattr(scripts, "_on_cpus", scripts._on_cpus.__wrapped__)
    return made


def test_nine_bugs_in_ten_have_a_short_script():
    """`tools/check bugs` holds each to its length, and runs it."""
    assert sum(bool(bugs.named(name).script) for name in bugs.names()) >= 0.9 * len(bugs.names())


def test_every_script_makes_a_test_that_compiles():
    for name in bugs.names():
        if (bug := bugs.named(name)).script:
            assert "assert" in ast.unparse(ast.parse(keras_test.write(name, bug))), name


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("", "", None),
        ("basis: {reference: NumPy.}\n", "", "no `basis`"),
        ("hurts: Everyone.\n", "", "no `hurts`"),
        ("py: absolute", "py: absolutes", "has no keras/src/ops/numpy.py: absolutes"),
        ("import keras", "import keras.src", "private"),
        ("  assert", "  assert 1\n  assert", "exactly one"),
        ("  assert", "  pass\n" * 17 + "  assert", "over 20 lines"),
    ],
)
def test_a_record_that_a_maintainer_could_not_use_is_refused(suite, old, new, said):
    write(suite.root / "bugs/first-bug.yaml", GOOD.replace(old, new))
    found = list(records.problems("first-bug"))
    assert [said in one for one in found] == [True] * bool(said), found


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("", "", None),
        ("== 2", "== 1", "its script holds"),
        ("ops.abs", "ops.abz", "ends in AttributeError, which none of its cases does"),
        ("  assert", "  keras.layers.Dense(1, input_shape=(1,))\n  assert", "called silent"),
    ],
)
def test_a_script_must_fail_as_its_bug_does(suite, old, new, said):
    write(suite.root / "bugs/first-bug.yaml", GOOD.replace(old, new))
    found = list(scripts.problems("first-bug", scripts.run(["first-bug"])["first-bug"]))
    assert [said in one for one in found[:1]] == [True] * bool(said), found


def test_a_script_that_compiles_changes_nothing_for_the_others(suite):
    calls = {"first-bug": "keras.Sequential().compile()", "other": "keras.random.gamma((1,), -1.0)"}
    for name, call in calls.items():
        text = GOOD.replace("numpy\n", "torch\n").replace("assert keras.ops.abs(-1) == 2", call)
        write(suite.root / f"bugs/{name}.yaml", text)
    assert [one.exception for one in scripts.run(list(calls)).values()] == ["", "ValueError"]


RELEASES = ["3.0.0", "3.0.1", "3.1.0", "3.1.1", "3.1.2", "3.2.0", "3.3.0"]


@pytest.mark.parametrize(
    ("states", "found"),
    [
        (["bbbbbbb"], ("3.0.0", None)),
        (["ggggggb"], ("3.3.0", "3.2.0")),
        (["gggbbbb"], ("3.1.1", "3.1.0")),
        (["uubbbbb"], ("3.1.0", None)),
        (["ggggggb", "ubbbbbb"], ("3.0.1", None)),
    ],
)
def test_the_search_finds_the_first_bad_release_of_any_case(states, found):
    words = {"b": "bad", "g": "good", "u": "unclear"}
    search = history.search(states, RELEASES)
    asked = next(search)
    while True:
        try:
            asked = search.send(words[asked[0][RELEASES.index(asked[1])]])
        except StopIteration as end:
            asked = end.value
            break
    assert asked == found


@pytest.mark.parametrize(
    ("outcome", "state"),
    [
        (WRONG, "bad"),
        (returned(output([1, 2, 8])), "bad"),
        (RIGHT, "good"),
        (raised("AttributeError"), "unclear"),
    ],
)
def test_a_release_that_lacks_the_call_is_neither_good_nor_bad(suite, outcome, state):
    (verdict,) = history.judge(suite.contract, observed(outcome, keras="3.5.0"))
    assert history.state_of(verdict) == state


def test_the_page_gives_who_is_hurt_and_the_regression(suite):
    write(suite.root / "bugs/first-bug.yaml", f"{GOOD}since: 3.16.0\nheld_in: 3.15.1\n")
    page = known_bugs.page([suite.contract])
    assert "| Everyone. | jax | **3.16.0**, a regression |" in page.split("\n\n")[2]
    assert "| all | 1 | 1 | 1 | 1 | 1 | 0 | 0 |" in page


_LEAVE_MASKS = """
from keras.src.layers.attention import multi_head_attention
multi_head_attention.set_keras_mask = lambda tensor, mask: None
"""


@pytest.mark.parametrize(("fix", "ending"), [("", "FAILED (failures=1)"), (_LEAVE_MASKS, "OK")])
def test_the_printed_test_fails_in_kerass_own_harness_until_the_bug_is_fixed(tmp_path, fix, ending):
    run = backspec(tmp_path, "repro", "attention-clears-masks-of-its-inputs", "--format=keras-test")
    write(tmp_path / "bug_test.py", run.out + fix)
    python = environments.python_environment("numpy-cpu") / "bin/python"
    settings = {"KERAS_BACKEND": "numpy", "HOME": str(tmp_path)}
    command = [python, "-m", "unittest", "bug_test"]
    done = subprocess.run(command, cwd=tmp_path, env=settings, capture_output=True, text=True)
    assert done.stderr.splitlines()[-1] == ending, done.stderr


OF_MLX = (
    GOOD.replace("owner: keras", "owner: keras-mlx")
    .replace("backend: numpy", "backend: mlx")
    .replace("keras/src", "keras_mlx/src")
)


@pytest.fixture
def with_mlx(suite):
    write(suite.root / "bugs/mlx-bug.yaml", OF_MLX)
    suite.update(observed(returned(output([1, 2, 8])), backend="mlx"))
    (file,) = suite.root.glob("baselines/*/mlx-cpu.jsonl")
    file.write_text(file.read_text().replace('"bug": null', '"bug": "mlx-bug"'))
    return suite


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("", "", None),
        ("py: absolute", "py: absolutes", "keras-mlx 3.16.0 has no keras_mlx/src/ops/numpy.py"),
        ("backend: mlx", "backend: jax", "needs that plugin as its `backend`"),
        ("import keras", "import keras_mlx.src", "private"),
    ],
)
def test_a_plugins_record_is_held_to_the_plugins_source(suite, old, new, said):
    write(suite.root / "bugs/mlx-bug.yaml", OF_MLX.replace(old, new))
    found = list(records.problems("mlx-bug"))
    assert [said in one for one in found] == [True] * bool(said), found


def test_a_plugins_bug_is_kept_apart_from_kerass(with_mlx):
    page = known_bugs.page([with_mlx.contract])
    own, _, of_mlx = page.partition("## Bugs of the mlx plugin (1)")
    assert "| all | 1 |" in own
    assert ("mlx-bug" in own, "mlx-bug" in of_mlx) == (False, True)
    assert list(json.loads(index.dumps())["bugs"]) == ["first-bug"]
    assert list(history._witnesses(["first-bug", "mlx-bug"])) == ["first-bug"]


@pytest.mark.parametrize(("folder", "bug"), [("ops", '"first-bug"'), ("backend/jax", "null")])
def test_a_plugin_takes_only_a_bug_of_the_shared_code(suite, folder, bug):
    write(suite.root / "bugs/first-bug.yaml", GOOD.replace("src/ops", f"src/{folder}"))
    suite.update(observed(WRONG, backend="mlx"))
    assert f'"bug": {bug}' in next(suite.root.glob("baselines/*/mlx-cpu.jsonl")).read_text()
