"""`diff` between backends, modes and runs, on saved runs that the tests make up."""

import json

import pytest

from backspec._records.observation import Outcome, Output
from backspec._spec.compiler import compile_spec
from backspec_tools._engine.saved import Saved
from backspec_tools._engine.specs import Spec
from support import HOSTILE, backspec, observed, output, raised, returned, write

SPEC = "title: t\ninputs: {x: [1, 2, 4]}\ncall: x\nreference: x\n"
RIGHT, WRONG = output([1, 2, 4]), output([1, 2.5, 8])


@pytest.fixture
def save(tmp_path):
    def save(name, *observations, text=f"{SPEC}modes: eager"):
        spec, saved = Spec(*compile_spec(write(tmp_path / "s.yaml", text), "s.yaml")), Saved()
        saved.add_specs([spec])
        for observation in observations:
            saved.add(spec, observation)
        saved.write(tmp_path / name)
        return name

    return save


def test_it_shows_the_first_and_the_worst_element_and_who_is_wrong(tmp_path, save):
    run = save("a.zip", observed(returned(WRONG)), observed(returned(RIGHT), backend="torch"))
    shown = backspec(tmp_path, "diff", "--from", run)
    assert shown.status == 1
    assert "first at [1]: 2.0 against 2.5, off by 0.5 (relative 0.25)" in shown.out
    assert "worst at [2]: 4.0 against 8.0, off by 4 (relative 1)" in shown.out
    assert "jax/cpu breaks the contract" in shown.out
    assert "torch/cpu breaks" not in shown.out
    (row,) = json.loads(backspec(tmp_path, "diff", "--from", run, "--format", "json").out)[
        "comparisons"
    ]
    (difference,) = row["differences"]
    assert (row["breaking"], difference["between"]) == (["jax/cpu"], ["torch/cpu", "jax/cpu"])
    assert difference["gap"]["worst"] == {
        "index": [2],
        "left": "4.0",
        "right": "8.0",
        "error": 4,
        "relative": 1,
    }


def test_a_nan_is_the_worst_and_the_json_is_still_json(tmp_path, save):
    odd = returned(output([9, float("nan"), 4]))
    run = save("a.zip", observed(returned(RIGHT)), observed(odd, backend="torch"))
    printed = backspec(tmp_path, "diff", "--from", run, "--format", "json").out
    (row,) = json.loads(printed, parse_constant=pytest.fail)["comparisons"]
    worst = row["differences"][0]["gap"]["worst"]
    assert (worst["index"], worst["right"], worst["error"]) == ([1], "nan", None)


def test_markdown_keeps_a_message_as_text(tmp_path, save):
    failing = observed(raised("ValueError", message=HOSTILE), backend="torch")
    run = save("a.zip", observed(returned(RIGHT)), failing)
    lines = backspec(tmp_path, "diff", "--from", run, "--format", "markdown").out.splitlines()
    assert lines[0] == "## diff: 1 differs"
    table = [line.replace("\\|", "") for line in lines if line.startswith("|")]
    assert {line.count("|") for line in table} == {7}
    assert "`` raised ValueError: </script>" in table[-1]
    assert r"\</script\>\<script\>" in lines[-1]
    assert "\x1b" not in "".join(lines)


def test_modes_meet_eager_and_the_two_symbolic_ones_meet_each_other(tmp_path, save):
    outcomes = [
        returned(RIGHT),
        returned(Output((3,), "float32"), mode="symbolic"),
        returned(Output((None,), "float32"), mode="traced"),
        returned(WRONG, mode="jit", compiler="xla"),
    ]
    run = backspec(
        tmp_path, "diff", "--modes", "--from", save("a.zip", observed(*outcomes), text=SPEC)
    )
    assert run.status == 1
    assert [(row["sides"], row["aspects"]) for row in run.document["comparisons"]] == [
        (["eager", "jit"], ["values"]),
        (["eager", "symbolic"], []),
        (["symbolic", "traced"], ["shape"]),
    ]


@pytest.mark.parametrize(
    ("before", "after", "status", "tally"),
    [
        (returned(RIGHT), returned(RIGHT), 0, "same"),
        (returned(WRONG), returned(WRONG), 0, "same"),
        (returned(WRONG), returned(RIGHT), 1, "fixed"),
        (returned(RIGHT), raised("TypeError"), 1, "broke"),
        (returned(RIGHT), Outcome("default", "eager", "crash"), 1, "broke"),
        (returned(WRONG), returned(output([0, 0, 0])), 1, "changed"),
        (returned(RIGHT), returned(output([1, 2, 4], "float16")), 1, "changed"),
        (raised("TypeError"), raised("ValueError"), 1, "changed"),
        (Outcome("default", "eager", "not-run"), returned(RIGHT), 3, "incomplete"),
    ],
)
def test_what_an_upgrade_changed(tmp_path, save, before, after, status, tally):
    text = f"{SPEC}modes: eager\nknown: [{{fails: values, because: no excuse for a change}}]"
    old, new = (
        save("old.zip", observed(before), text=text),
        save("new.zip", observed(after), text=text),
    )
    run = backspec(tmp_path, "diff", "--before", old, "--after", new)
    assert (run.status, run.out.splitlines()[-1]) == (status, f"diff: 1 {tally}")


def test_runs_with_no_target_in_common_are_not_the_same(tmp_path, save):
    old = save("old.zip", observed(returned(RIGHT)))
    new = save("new.zip", observed(returned(RIGHT), backend="torch"))
    assert backspec(tmp_path, "diff", "--before", old, "--after", new).status == 3


def test_a_target_that_the_later_run_lacks_is_named(tmp_path, save):
    old = save("old.zip", observed(returned(RIGHT)), observed(returned(RIGHT), backend="torch"))
    new = save("new.zip", observed(returned(RIGHT)))
    run = backspec(tmp_path, "diff", "--before", old, "--after", new)
    assert "torch/cpu is not compared, as the later run lacks it" in run.err


def test_a_report_does_not_replace_the_run_that_it_reads(tmp_path, save):
    run = save("run.zip", observed(returned(RIGHT)), text=f"{SPEC}modes: eager")
    before = (tmp_path / run).read_bytes()
    assert backspec(tmp_path, "report", "--from", run, "--output", run).status == 2
    assert (tmp_path / run).read_bytes() == before
