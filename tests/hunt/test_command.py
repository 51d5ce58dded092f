"""`backspec hunt` as a user runs it, on functions of a spec's own with bugs planted in them."""

import subprocess

import pytest

from backspec_tools._engine.compile_cache import compile_one
from support import ROOT, backspec, write

OWN = """
    import os
    import keras
    import numpy as np

    def sound(x):
        return keras.ops.negative(x)

    def drops_nan(x):
        x = keras.ops.convert_to_tensor(x)
        return -keras.ops.where(x == x, x, keras.ops.zeros_like(x))

    def dies_if_empty(x):
        return sound(x) if np.size(keras.ops.convert_to_numpy(x)) else os.abort()

    def odd_on_jax(x):
        x = keras.ops.convert_to_tensor(x)
        return x if keras.backend.backend() == "jax" and len(x.shape) > 2 else sound(x)
"""
QUICK = ("--backend", "numpy", "--trials", "120", "--jobs", "1")


def spec(folder, function, more="reference: -x"):
    write(folder / "own.py", OWN)
    text = "title: t\npython: own.py\ninputs: {x: {shape: [3, 4]}}\nmodes: eager\n"
    return write(folder / f"{function}.yaml", f"{text}call: {function}(x)\n{more}\n")


def test_it_finds_shrinks_and_writes_each_bug_once_and_nothing_else(tmp_path):
    files = [spec(tmp_path, name) for name in ("sound", "drops_nan", "dies_if_empty")]
    hunt = backspec(tmp_path, "hunt", *files, *QUICK)
    rows = [row for row in hunt.document["findings"] if row["rank"] == 1]
    assert hunt.status == 1
    assert sorted((row["check"], row["varied"], row["from"]) for row in rows) == [
        ("crash", ["empty"], [str(files[2])]),
        ("values", ["nan"], [str(files[1])]),
    ]
    assert all(str(files[0]) not in row["from"] for row in hunt.document["findings"])
    for row in rows:
        assert compile_one(tmp_path / row["path"]).plan.cases[0].inputs["x"].values.size <= 1
        assert len((tmp_path / row["path"]).read_text().splitlines()) < 12
    for file in (*files, tmp_path / "own.py"):
        file.unlink()
    again = backspec(tmp_path, "run", "found", "--backend", "numpy")
    assert {row["status"] for row in again.rows()} == {"fail", "crash"}


def test_a_known_bug_is_left_out(tmp_path):
    cases = """reference: -x
cases:
  plain: {}
  nan: {inputs: {x: [nan]}, known: [{fails: values, because: It drops NaN.}]}"""
    hunt = backspec(tmp_path, "hunt", spec(tmp_path, "drops_nan", cases), *QUICK)
    assert (hunt.status, list((tmp_path / "found").glob("*.yaml"))) == (0, [])
    assert " known" in hunt.out


def test_a_known_bug_about_nan_is_left_out_from_every_case_that_has_nan(tmp_path):
    cases = """reference: -x
cases:
  listed: {inputs: {x: [nan]}, known: [{fails: values, because: It drops NaN.}]}
  other: {inputs: {x: [1, nan, 2]}, call: mostly(x)}"""
    file = spec(tmp_path, "drops_nan", cases)
    with (tmp_path / "own.py").open("a") as own:
        own.write("\ndef mostly(x):\n    return sound(x) if np.size(x) == 3 else drops_nan(x)\n")
    hunt = backspec(tmp_path, "hunt", file, *QUICK)
    assert [row for row in hunt.document["findings"] if row["check"] == "values"] == []


def test_with_no_reference_the_spec_compares_backends_and_run_shows_it_red(tmp_path):
    both = ("--backend", "numpy", "--backend", "jax")
    file = spec(tmp_path, "odd_on_jax", "compare: [values]")
    hunt = backspec(tmp_path, "hunt", file, *both, "--trials", "30")
    path = next(row["path"] for row in hunt.document["findings"] if row["check"] == "values")
    assert "expect" not in (tmp_path / path).read_text()
    again = backspec(tmp_path, "run", path, *both)
    assert (again.status, again.document["comparisons"][0]["status"]) == (1, "differs")
    alone = backspec(tmp_path, "run", path, "--backend", "numpy")
    assert (alone.status, "nothing was compared" in alone.err) == (3, True)


def test_a_killed_hunt_keeps_what_it_found(tmp_path):
    command = [ROOT / "tools/backspec", "hunt", spec(tmp_path, "drops_nan"), "--backend", "numpy"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as hunt:
        line = hunt.stdout.readline()
        hunt.kill()
    assert compile_one(tmp_path / line.split()[1]).contract.cases


def test_it_goes_on_after_its_observer_is_killed(tmp_path):
    file, mark = spec(tmp_path, "sound"), tmp_path / "calls"
    killing = f"""
        import os
        def sound(x):
            with open({str(mark)!r}, "a") as calls:
                calls.write(".")
                return os.kill(os.getppid(), 9) if calls.tell() == 50 else -x
    """
    write(tmp_path / "own.py", killing)
    hunt = backspec(tmp_path, "hunt", file, *QUICK)
    assert hunt.status < 2
    assert len(mark.read_text()) > 70


def test_it_ends_when_its_time_is_up_although_a_call_never_returns(tmp_path):
    file = spec(tmp_path, "sound")
    write(tmp_path / "own.py", "import time\ndef sound(x):\n    time.sleep(1e6)\n")
    flags = ("--backend", "numpy", "--minutes", "0.05", "--timeout", "86400")
    hunt = backspec(tmp_path, "hunt", file, *flags)
    assert (hunt.status, "no trial gave a result" in hunt.err) == (3, True)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["bad.yaml"], "bad.yaml:1: "),
        (["missing.yaml"], "no such file"),
        (["ops/abs", "--output", "bad.yaml"], "cannot make the folder"),
        (["--minutes", "0"], "--minutes"),
    ],
)
def test_bad_input_is_named(tmp_path, arguments, said):
    write(tmp_path / "bad.yaml", "titel: t\n")
    hunt = backspec(tmp_path, "hunt", *arguments, "--backend", "numpy")
    assert (hunt.status, said in hunt.err) == (2, True)
