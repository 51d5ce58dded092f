"""Bazel's actions observe of a plugin what its baseline covers, and say what they leave out."""

import json
from dataclasses import replace

import pytest

from backspec._judge import action as judging
from backspec._records import store
from backspec._records.observation import Outcome
from backspec._records.plan import Plan
from backspec._spec import action as compiling
from backspec_tools._engine.saved import Saved
from backspec_tools._engine.targets import Target
from small_catalogue import Catalogue
from support import observed, output, returned

SPEC = """
title: t
inputs: {x: [1]}
reference: x
modes: [eager, jit]
cases: {good: {call: ops.abs(x)}, deadly: {call: ops.copy(x)}}
"""
GOOD = returned(output([1]), case="good")


@pytest.fixture
def suite(tmp_path, monkeypatch):
    made = Catalogue(tmp_path, monkeypatch, SPEC)
    crash = Outcome("deadly", "eager", "crash", "signal 11")
    made.update(observed(GOOD, crash, backend="mlx"), modes=["eager"])
    made.name_all()
    return made


def planned(suite, kind, name="s._compiled"):
    files = [suite.root / f"{name}.{part}.npz" for part in ("plan", "laws", "contract")]
    assert compiling._compile([kind, str(suite.file), *map(str, files)]) == (0, "")
    return store.load(Plan, files[0])


def findings(suite, observation):
    planned(suite, "strict")
    store.save(observation, suite.root / "o.npz")
    files = [str(suite.root / x) for x in ("f", "x", "l", "s._compiled.contract.npz", "o.npz")]
    judging._write_findings(["judge", "flags=", "moving=", *files])
    return json.loads((suite.root / "f").read_text())["tests"]


def test_only_the_plan_of_a_plugin_with_a_baseline_is_narrowed(suite):
    narrowed = planned(suite, "strict:mlx")
    assert [(case.name, case.modes) for case in narrowed.cases] == [("good", ("eager",))]
    assert store.digest(planned(suite, "strict:openvino")) == store.digest(planned(suite, "strict"))


def test_what_is_left_out_is_a_skip_that_says_why(suite):
    found = findings(suite, observed(GOOD, backend="mlx"))
    assert [ending for ending, _ in found.values()] == ["pass", "skip", "skip", "skip"]
    assert "not run, as the baseline 3.16.0/mlx-cpu does not cover it" in found["test_good_jit"][1]
    assert "crash (first-bug)" in found["test_deadly_eager"][1]


def test_any_other_run_that_is_missing_is_red(suite):
    assert findings(suite, observed(backend="mlx"))["test_good_eager"][0] == "fail"
    assert findings(suite, observed(GOOD))["test_good_jit"][0] == "fail"


def test_bazels_outputs_can_be_read_with_a_narrowed_plan(suite):
    digest = store.digest(planned(suite, "strict:mlx", "s._for_mlx"))
    planned(suite, "strict")
    observation = replace(observed(GOOD, backend="mlx"), plan=digest)
    store.save(observation, suite.root / "s_mlx_cpu._observation.npz")
    saved = Saved.load([suite.root])
    found = saved.find(saved.specs[0], Target("mlx", "cpu"))
    assert sorted(one.ending for one in found.outcomes) == ["not-run"] * 3 + ["returned"]
