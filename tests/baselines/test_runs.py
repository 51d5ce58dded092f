"""What a baseline says of the runs that did not fail."""

import pytest

from backspec._records.observation import Outcome
from backspec._spec import baselines
from backspec._spec.errors import SpecError
from backspec_tools._engine import baseline_runs
from small_catalogue import Catalogue
from support import observed, output, returned

SPEC = """
title: t
inputs: {x: [1, 2]}
call: ops.abs(x)
reference: x
modes: [eager, reload]
cases:
  a: {}
  b: {}
  inline: {known: [{when: {backend: jax}, fails: values, because: It is wrong.}]}
"""


def run_of(mode, **endings):
    made = {
        "right": lambda **run: returned(output([1, 2]), **run),
        "wrong": lambda **run: returned(output([1, 3]), **run),
        "lacks": lambda **run: Outcome(ending="unsupported", detail="no sparse tensors", **run),
    }
    return observed(*(made[x](case=case, mode=mode) for case, x in endings.items()))


def statuses(suite):
    runs = {(case.name, mode) for case in suite.contract.cases for mode in case.modes}
    found = baseline_runs.read(baselines.tables()[0], "s", runs)
    return {" ".join(run): " ".join(one).strip() for run, one in found.items()}


@pytest.fixture
def suite(tmp_path, monkeypatch):
    made = Catalogue(tmp_path, monkeypatch, SPEC)
    made.update(run_of("eager", a="right", b="lacks", inline="wrong"), modes=["eager"])
    return made


def test_each_update_keeps_what_it_did_not_observe(suite):
    suite.update(run_of("reload", a="wrong"))
    suite.update(run_of("reload", b="right"))
    assert statuses(suite) == {
        "a eager": "pass",
        "b eager": "unsupported no sparse tensors",
        "inline eager": "fail",
        "a reload": "fail",
        "b reload": "pass",
    }


@pytest.mark.parametrize("edit", ["b: {}\n  new: {}", "renamed: {}"])
def test_a_case_that_came_later_is_no_pass(suite, edit):
    suite.file.write_text(SPEC.replace("b: {}", edit))
    assert "pass" not in statuses(suite).values()


def test_an_older_file_has_failures_and_no_passes(suite):
    suite.update(run_of("reload", a="wrong", b="right"))
    file = baselines.tables()[0].file
    file.write_text("\n".join(x for x in file.read_text().split("\n") if '"ran"' not in x))
    assert statuses(suite) == {"a reload": "fail"}


def test_a_bad_line_is_named(suite):
    file = baselines.tables()[0].file
    file.write_text(file.read_text().replace('"unsupported"', '"unsuported"'))
    with pytest.raises(SpecError, match=r"jax-cpu.jsonl:2: .*unsuported"):
        statuses(suite)
