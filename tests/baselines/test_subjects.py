"""Commands take a bug's name or a symbol in place of a path."""

import os
import subprocess
import sys

import pytest

from support import ROOT, backspec, keras_checkout

BUG = "activations-convert-symbolic-inputs"
NUMPY = ("--backend", "numpy")


def test_a_bug_stands_for_its_cases_in_every_spec(tmp_path):
    run = backspec(tmp_path, "run", BUG, *NUMPY)
    # The law about dtypes shows it on other backends, in cases that pass here.
    rows = [row for row in run.rows() if "@dtypes" not in row["case"]]
    assert (run.status, {row["status"] for row in rows}) == (0, {"known"})
    assert {"get", "hard_silu"} <= {row["spec"] for row in rows}
    assert all(BUG in row["bugs"] for row in rows)


def test_a_symbol_stands_for_the_cases_that_call_it(tmp_path):
    run = backspec(tmp_path, "run", "ops.cumprod", *NUMPY, "--mode", "eager")
    others = [row for row in run.rows() if row["spec"] != "cumprod"]
    assert (run.status, run.rows(spec="cumprod") != [], others != []) == (0, True, True)
    assert all("cumprod" in row["case"] for row in others if "/common/" in row["path"])


@pytest.mark.parametrize(
    ("name", "meant"), [("layers.Sofmax", "layers.Softmax"), (BUG[:-1], BUG)], ids=["symbol", "bug"]
)
def test_a_slip_gets_a_hint(tmp_path, name, meant):
    run = backspec(tmp_path, "run", name, *NUMPY)
    assert (run.status, f"did you mean '{meant}'" in run.err) == (2, True)


def test_repro_bisect_and_changes_take_a_bug(tmp_path):
    script = backspec(tmp_path, "repro", BUG, *NUMPY, "--mode", "symbolic")
    assert (script.status, "activations." in script.out) == (0, True)
    checkout = keras_checkout(tmp_path / "k")
    bisect = [ROOT / "tools/backspec", "bisect", BUG, *NUMPY, "--keras", checkout]
    assert subprocess.run(bisect, cwd=tmp_path, capture_output=True).returncode == 1
    with (checkout / "keras/activations/__init__.py").open("a") as file:
        file.write("\nfrom keras.ops import hard_silu\nsigmoid = tanh\n")
    sigmoid = ROOT / "specs/activations/sigmoid.yaml"
    done = backspec(tmp_path, "changes", BUG, sigmoid, *NUMPY, "--keras", checkout)
    new, partly = done.out.splitlines()[:2]
    assert (done.status, new.partition(":")[0]) == (1, "NEW failure in activations/sigmoid")
    assert partly.startswith(f"PARTLY FIXED {BUG}: ")
    assert partly.endswith("on jax, numpy, tensorflow, torch")


def test_pytest_holds_a_spec_to_its_baseline_and_names_it():
    plugin = "-p", "backspec_tools._pytest_plugin", "--backspec-backend", "numpy"
    command = sys.executable, "-m", "pytest", *plugin, "specs/activations/hard_silu.yaml"
    settings = os.environ | {"PYTHONPATH": f"{ROOT}/runners:{ROOT}/tools"}
    done = subprocess.run(command, cwd=ROOT, env=settings, capture_output=True, text=True)
    assert (done.returncode, "xfailed" in done.stdout) == (0, True)
    assert "baseline: 3.16.0/numpy-cpu" in done.stdout
