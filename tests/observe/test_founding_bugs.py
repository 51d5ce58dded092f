"""backspec sees its founding bugs in the releases that have them, and not in the pinned one."""

import pytest

from backspec_tools._provision.environments import python_environment
from support import ROOT, backspec, write

MASK = ROOT / "specs/bugs/mask_inside_custom_layer.yaml"
TILE = ROOT / "specs/bugs/tile_symbolic_shape.yaml"


def test_the_mask_is_lost_under_jit_on_keras_3_5(tmp_path):
    run = backspec(tmp_path, "run", MASK, "--backend", "jax", "--keras", "3.5")
    assert run.status == 1
    assert "--mode jit --keras 3.5\n" in run.out
    assert {(row["versions"]["keras"], row["versions"]["jax"]) for row in run.rows()} == {
        ("3.5.0", "0.4.31")
    }
    rows = {row["mode"]: row for row in run.rows(case="mean_skips_masked_steps")}
    assert {mode for mode, row in rows.items() if row["status"] != "pass"} == {"jit", "predict_jit"}
    for mode in ("jit", "predict_jit"):
        (failure,) = rows[mode]["failures"]
        assert failure["expected"] == "[[2.] [1.5] [1.]]"
        assert failure["got"] == "[[2.] [1.] [0.3333333]]"


def test_tile_forgets_its_sizes_when_traced_on_keras_3_12(tmp_path):
    run = backspec(tmp_path, "run", TILE, "--backend", "tensorflow", "--keras", "3.12.4")
    assert run.status == 1
    assert [(row["backend"], row["mode"], row["failed"]) for row in run.rows(status="fail")] == [
        ("tensorflow", "traced", ["shape"])
    ]
    assert len(run.rows(status="pass")) == 3


@pytest.mark.parametrize(("spec", "backend"), [(MASK, "jax"), (TILE, "tensorflow")])
def test_both_pass_on_the_pinned_release(tmp_path, spec, backend):
    run = backspec(tmp_path, "run", spec, "--backend", backend)
    assert {(row["status"], row["versions"]["keras"]) for row in run.rows()} == {("pass", "3.16.0")}


def test_a_name_that_an_old_release_lacks_is_not_the_expected_exception(tmp_path):
    spec = "title: t\ncall: ops.hypot()\nmodes: eager\nexpect: {raises: Exception}"
    write(tmp_path / "silent.yaml", spec)
    write(tmp_path / "dated.yaml", f"since: 3.12\n{spec}")
    python = python_environment("keras-3.4-jax") / "bin/python"
    run = backspec(tmp_path, "run", ".", "--backend", "jax", "--python", python)
    assert run.statuses("spec") == {"silent": "fail", "dated": "unsupported"}
    assert "Keras 3.5.0 has no ops.hypot" in run.out
