"""A case of several steps, from the spec to the verdict, the diff and the script."""

import pytest

from backspec._judge import messages
from backspec._judge.diff import diff, diff_runs
from backspec._judge.verdicts import judge
from backspec._records.observation import Outcome
from backspec._spec.errors import SpecError
from backspec_tools._engine.choice import Choice
from backspec_tools._engine.request import Request
from backspec_tools._engine.run import Run
from backspec_tools._engine.specs import Spec
from repro_scripts import disagreements, scripts_of
from support import observed, output, raised, returned

SUM = """
title: t
inputs: {x: [1, 2]}
layers: {metric: metrics.Sum()}
steps:
  add: {call: metric.update_state(x), expect: {state: {metric: [3]}}}
  again: {call: metric(x), reference: 2 * x.sum()}
  refuse: {call: "metric(x, nonsense=1)", expect: {raises: TypeError}}
  reset: metric.reset_state()
  last: metric(x)
reference: x.sum()
expect: {dtype: float32}
"""
TWO = """
title: t
modes: [eager]
steps:
  start: 0
  first: {call: "1", expect: {values: 1}}
  second: {call: "2", expect: {values: 2}}
"""


@pytest.mark.parametrize("backend", ["jax", "tensorflow", "torch"])
def test_a_failure_names_its_step(tmp_path, backend):
    wrong = {
        "add": ("[3]", "[4]"),
        "again": ("2 * x", "3 * x"),
        "refuse": ("TypeError", "KeyError"),
        "reset": ("reset_state()", "reset_state(1)"),
        "last": ("reference: x.sum()", "reference: x.mean()"),
    }
    texts = {"sound": SUM} | {step: SUM.replace(*edit) for step, edit in wrong.items()}
    specs = [Spec.from_text(text, f"{name}.yaml") for name, text in texts.items()]
    rows = Run(Request(specs, Choice([backend]))).results().rows
    assert {row.mode for row in rows} == {"eager", "jit"}
    for row in rows:
        assert [one.step for one in row.failures] == [row.spec] * (row.spec != "sound"), row
        assert all(one.cause.startswith(f"step {row.spec}: ") for one in row.failures)
    assert disagreements(scripts_of(specs, backend), backend, tmp_path) == []


def test_building_the_layers_runs_no_step():
    text = """
title: t
inputs: {x: [[0]]}
layers: {dense: layers.Dense(1)}
steps: {before: dense(x), bump: "dense.bias.assign_add([1.0])", after: dense(x)}
expect: {values: [[1]]}
"""
    found = Run(Request([Spec.from_text(text)], Choice(["numpy"]), ["eager"])).results()
    assert [row.status for row in found.rows] == ["pass"]


def ran(*steps, backend="jax"):
    steps = [returned(output(one)) if isinstance(one, int) else one for one in steps]
    return observed(Outcome("default", "eager", "returned", steps=tuple(steps)), backend=backend)


def verdict(more, *steps):
    (found,) = judge(Spec.from_text(TWO + more).contract, ran(*steps))
    return found


def test_the_message_shows_the_line_of_the_step():
    said = messages.explain_verdict(verdict("", 0, 5, 2))
    assert "eager: step first: values differ" in said
    assert "spec.yaml:6   1" in said


def test_nothing_is_judged_after_a_step_that_raised():
    assert [x.step for x in verdict("", raised("KeyError"), 5, 5).failures] == ["start"]


def test_steps_that_did_not_run_are_no_pass():
    text = TWO.replace("start: 0", 'start: {call: "0", expect: {raises: KeyError}}')
    (found,) = judge(Spec.from_text(text).contract, observed(raised("KeyError")))
    assert (found.status, found.failed) == ("fail", ["setup"])


@pytest.mark.parametrize(
    ("steps", "status"),
    [((0, 5, 2), "known"), ((0, 1, 5), "fail"), ((0, 5, 5), "fail"), ((0, 1, 2), "stale")],
)
def test_a_known_entry_holds_to_its_step(steps, status):
    assert verdict("known: [{step: first, fails: values, because: b}]", *steps).status == status


def test_an_except_entry_changes_its_step_or_else_the_last():
    entry = "except: [{when: {backend: jax}, %s expect: {values: 5}, because: b}]"
    assert verdict(entry % "step: first,", 0, 5, 2).status == "pass"
    assert verdict(entry % "", 0, 1, 5).status == "pass"
    assert verdict(entry % "", 0, 5, 5).status == "fail"


def test_the_cases_dtype_holds_for_each_step_that_expects_a_result():
    found = verdict("expect: {dtype: int32}", 0, 1, 2)
    assert [(x.step, x.check) for x in found.failures] == [("first", "dtype"), ("second", "dtype")]


def test_the_diff_names_the_first_step_that_differs():
    contract = Spec.from_text(TWO).contract
    narrow = returned(output(1, "float16"))
    (found,) = diff(contract, [ran(0, 1, 2), ran(9, narrow, 2, backend="torch")])
    assert (found.status, messages.cause(found)) == (
        "differs",
        "step first: the backends differ in dtype",
    )
    (found,) = diff(contract, [ran(0, 1, 2), ran(9, 1, 2, backend="torch")])
    assert found.status == "same"
    (found,) = diff_runs(*(list(judge(contract, one)) for one in (ran(0, 1, 5), ran(0, 1, 2))))
    assert (messages.change(found), found.sides[0].case.step) == ("fixed", "second")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TWO + "call: 1", "spec.yaml:4: give `call` or `steps`, not both"),
        (TWO + "also: [reload]", "the mode `reload` takes one `call`"),
        (TWO + "known: [{step: third, fails: values, because: b}]", "check its step"),
        (TWO.replace("start: 0", "start: nope"), "spec.yaml:5: unknown name 'nope'"),
        ("title: t\nsteps: {a: 1, b: 2}", "checks nothing"),
    ],
)
def test_mistakes_are_named(text, words):
    with pytest.raises(SpecError, match=words):
        Spec.from_text(text)
