"""Opting out of laws, choosing their cases, and the keys `or_raises`, `within` and `needs`."""

import pytest

from backspec._records.contract import law_of
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from support import backspec, write

CUMSUM = """
title: cumsum adds up
inputs: {x: {shape: [2, 3]}}
call: ops.cumsum(x, axis=1)
reference: x.cumsum(1)
modes: [eager, symbolic]
"""


def laws_of(folder, more="", name="cumsum"):
    plan, contract = compile_spec(write(folder / f"{name}.yaml", CUMSUM + more), f"{name}.yaml")
    return {law_of(case.name) for case in plan.cases} - {""}, contract.warnings


def test_a_spec_opts_out_of_one_law_or_of_all(tmp_path):
    every, _ = laws_of(tmp_path)
    assert {"lists", "other_end"} <= every
    assert laws_of(tmp_path, "laws: {lists: It is slow.}") == (every - {"lists"}, ())
    assert not laws_of(tmp_path, "laws: {all: It is slow.}")[0]


def test_only_the_spec_that_is_named_after_a_symbol_gets_laws(tmp_path):
    assert not laws_of(tmp_path, name="some_bug")[0]


def test_opting_out_of_a_law_that_makes_no_case_is_a_warning(tmp_path):
    (warning,) = laws_of(tmp_path, "laws: {second_call: It is no layer.}")[1]
    assert "cumsum.yaml:6" in warning
    assert "makes no case" in warning


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("laws: {list: why}", "lists"),
        ("laws: {lists: }", "lists"),
        ("needs: tensorflw", "tensorflow"),
        ("within: keras.devise('cpu')", "device"),
    ],
)
def test_a_slip_names_its_line(tmp_path, text, cause):
    with pytest.raises(SpecError, match=f"(?s)cumsum.yaml:6.*{cause}"):
        laws_of(tmp_path, text)


def test_the_command_line_chooses_cases_by_law_and_repro_takes_one(tmp_path):
    write(tmp_path / "cumsum.yaml", CUMSUM)

    def cases(*flags):
        run = backspec(tmp_path, "run", "cumsum.yaml", "--backend", "numpy", *flags)
        return set(run.statuses("case"))

    assert cases("--no-laws") == {"default"}
    assert cases("--law", "other_end") == {"default@other_end"}
    flags = "--backend", "numpy", "--case", "default@other_end", "--mode", "eager"
    assert "axis=-1" in backspec(tmp_path, "repro", "cumsum.yaml", *flags).out


def test_a_call_must_refuse_as_it_may_or_be_right(tmp_path):
    text = """
        title: t
        inputs: {x: [1, 2]}
        reference: x
        expect: {or_raises: {type: ValueError, match: reshape}}
        modes: [eager]
        cases:
          right: {call: x + 0}
          refuses: {call: "ops.reshape(x, (3,))"}
          wrong: {call: x + 1}
          other_words: {call: "ops.sum(x, axis=4)"}
          other_class: {call: "x[5]"}
        """
    write(tmp_path / "t.yaml", text)
    statuses = backspec(tmp_path, "run", "t.yaml", "--backend", "numpy").statuses("case")
    assert [name for name, status in statuses.items() if status == "pass"] == ["right", "refuses"]
    assert list(statuses.values()).count("fail") == 3


def test_a_call_runs_within_its_context_and_the_next_step_within_its_own(tmp_path):
    text = """
        title: t
        within: keras.name_scope("a")
        steps:
          first: {call: "keras.Variable(1.0, name='v').path", reference: "'a/v'"}
          second: {within: "keras.name_scope('b')", call: "keras.Variable(1.0, name='v').path"}
        reference: "'b/v'"
        modes: [eager]
        """
    write(tmp_path / "t.yaml", text)
    assert backspec(tmp_path, "run", "t.yaml", "--backend", "numpy").statuses() == {"eager": "pass"}


def test_a_spec_gets_the_library_that_it_needs_and_no_other_spec_does(tmp_path):
    text = """
        title: t
        call: layers.StringLookup(vocabulary=["a"])(["a", "z"])
        expect: {values: [1, 0]}
        modes: [eager]
        """
    write(tmp_path / "alone.yaml", text)
    write(tmp_path / "mixed.yaml", f"{text}needs: tensorflow")
    run = backspec(tmp_path, "run", ".", "--backend", "numpy")
    assert run.statuses("path") == {"alone.yaml": "fail", "mixed.yaml": "pass"}


def test_an_expectation_file_outlives_a_case_that_the_catalogue_deleted(tmp_path):
    entry = "{spec: ops/common/refused_axes, case: 'sum[axis=2]', fails: raises, because: b}"
    write(tmp_path / "known.yaml", f"format: 1\nknown: [{entry}]")
    flags = "ops/common/refused_axes", "--backend", "numpy", "--expectations", "known.yaml"
    run = backspec(tmp_path, "run", *flags)
    assert (run.status, run.rows(case="sum[axis=2]")) == (0, [])
    assert backspec(tmp_path, "run", *flags, "--update").status == 0
    assert "sum[axis=2]" not in (tmp_path / "known.yaml").read_text()
