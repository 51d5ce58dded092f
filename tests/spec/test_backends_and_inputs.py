"""A spec can be for some backends only, and a change to an input can be by design."""

import dataclasses

import pytest

from backspec._judge import messages
from backspec._judge.diff import diff
from backspec._judge.verdicts import judge
from backspec._spec.errors import SpecError
from backspec_tools._engine.specs import Spec
from repro_scripts import disagreements, scripts_of
from support import backspec, observed, output, returned, write

SIMPLE = "title: t\ninputs: {x: [[1, 2]]}\ncall: ops.abs(x)\nexpect: {values: [[1, 2]]}\n"


def test_a_case_is_unsupported_on_a_backend_that_it_is_not_for(tmp_path):
    cases = """
    modes: [eager, to_numpy]
    backends: [jax, numpy]
    cases:
      both: {}
      one: {backends: numpy}
      never_starts: {backends: torch, modes: [eager], call: "ops.matmul(x, x)"}
    """
    write(tmp_path / "spec.yaml", SIMPLE + cases.replace("\n    ", "\n"))
    flags = "spec.yaml", "--backend", "numpy", "--backend", "jax"
    run = backspec(tmp_path, "run", *flags)
    assert run.status == 0
    passed = {(row["case"], row["backend"], row["mode"]) for row in run.rows(status="pass")}
    assert passed == {
        (case, backend, mode)
        for case, backend in [("both", "jax"), ("both", "numpy"), ("one", "numpy")]
        for mode in ("eager", "to_numpy")
    }
    assert {row["note"] for row in run.rows(status="unsupported")} == {
        "it is only for numpy",
        "it is only for torch",
    }
    compared = backspec(tmp_path, "diff", *flags)
    assert compared.status == 0
    assert {(row["case"], row["status"]) for row in compared.document["comparisons"]} == {
        ("both", "same"),
        ("one", "skipped"),
        ("never_starts", "skipped"),
    }


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ("backends: pytorch", "spec.yaml:5: .*did you mean 'torch'"),
        ("backends: torch\nmodes: [to_jax]", "spec.yaml:5: `to_jax` never runs"),
        ("backends: jax\ncompare: values\nacross: backends", "spec.yaml:7: .* needs two"),
        (
            "backends: jax\nknown: [{when: {backend: torch}, fails: values, because: b}]",
            "spec.yaml:6: this entry matches no case: check its modes, backends",
        ),
        ("except: [{when: {}, expect: {inputs: {y: changed}}, because: b}]", "unknown input 'y'"),
        ("except: [{when: {}, expect: {inputs: {x: null}}, because: b}]", "give the values of x"),
    ],
)
def test_lint_refuses(compiled, keys, error):
    with pytest.raises(SpecError, match=error):
        compiled(SIMPLE + keys)


def by_design(after):
    entry = f"{{when: {{backend: numpy}}, expect: {{inputs: {{x: {after}}}}}, because: b}}"
    return f"{SIMPLE}modes: [eager]\n" + f"except: [{entry}]" * bool(after)


def changing(backend, **after):
    changes = {name: (output([[1, 2]]), output(values)) for name, values in after.items()}
    outcome = returned(output([[1, 2]]), changed_inputs=tuple(after), input_changes=changes)
    return observed(outcome, backend=backend)


@pytest.mark.parametrize(
    ("written", "after", "status", "compared"),
    [
        ("x * 2", {"x": [[2, 4]]}, "pass", "explained"),
        ("changed", {"x": [[7, 7]]}, "pass", "explained"),
        ("x * 2", {"x": [[2, 5]]}, "fail", "differs"),
        ("changed", {"x": [[7, 7]], "y": [[7, 7]]}, "fail", "differs"),
        ("changed", {}, "fail", "same"),
        ("", {"x": [[2, 4]]}, "fail", "differs"),
    ],
)
def test_a_change_to_an_input_is_held_to_its_entry(compiled, written, after, status, compared):
    _, contract = compiled(by_design(written))
    (verdict,) = judge(contract, changing("numpy", **after))
    assert (verdict.status, verdict.failed) == (status, ["inputs"] * (status == "fail"))
    (comparison,) = diff(contract, [changing("jax"), changing("numpy", **after)])
    assert comparison.status == compared
    assert ("x: intact against changed" in messages.explain_comparison(comparison)) == bool(after)


def test_the_entry_excuses_no_other_backend_and_no_wrong_result(compiled):
    _, contract = compiled(by_design("changed"))
    assert next(judge(contract, changing("jax", x=[[7, 7]]))).failed == ["inputs"]
    seen = changing("numpy", x=[[7, 7]])
    wrong = dataclasses.replace(seen.outcomes[0], outputs=(output([[0, 0]]),))
    assert next(judge(contract, observed(wrong, backend="numpy"))).failed == ["values"]


PREPROCESS = """
title: preprocess_input centres the channels
inputs: {x: {shape: [3, 2, 4], range: [0, 255]}}
define: {means: "np.array([103.939, 116.779, 123.68])[:, None, None]"}
call: keras.applications.vgg16.preprocess_input(x, data_format="channels_first")
reference: x[::-1] - means
modes: [eager, symbolic]
expect: {tolerance: {atol: 1e-4}}
cases:
  right: {except: [{when: {}, expect: {inputs: {x: "x - means[::-1]"}}, because: b}]}
  wrong: {except: [{when: {}, expect: {inputs: {x: x - means}}, because: b}]}
"""


def test_a_real_change_by_design_and_its_script(tmp_path):
    written = list(scripts_of([Spec.from_text(PREPROCESS, "spec.yaml")], "numpy"))
    assert [verdict.status for verdict, _ in written] == ["pass", "pass", "fail", "pass"]
    assert disagreements(written, "numpy", tmp_path) == []
