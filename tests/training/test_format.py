"""The keys that training needs, as the compiler reads them."""

import numpy as np
import pytest

from backspec._spec.errors import SpecError

HEAD = """title: t
inputs: {x: [[1], [2]]}
layers:
  model: {make: "keras.Sequential([keras.Input((1,)), layers.Dense(1)])", weights: {k: [[3]]}}
"""
COMPILED = HEAD + 'compile: optimizers.SGD(0.1), "mse"\n'
LOGS = "expect: {logs: {loss: [1]}}\n"


def test_compile_chooses_the_training_modes_and_reaches_a_later_layer(compiled):
    text = f'{HEAD}  opt: optimizers.SGD()\ncompile: opt, "mse"\ncall: model.fit(x, x)\n{LOGS}'
    (case,) = compiled(text)[0].cases
    assert case.modes == ("train_eager", "train", "train_jit")
    assert [layer.then for layer in case.layers] == [(), ("model.compile(opt, 'mse')",)]


def test_a_repeated_step_has_its_own_call_and_expectation(compiled):
    plan, contract = compiled("""
        title: t
        inputs: {x: [1, 2, 4]}
        define: {seen: "x[:t + 1]", total: seen.sum()}
        steps:
          add: {repeat: {t: [0, 2]}, call: "ops.cumsum(x)[t]", reference: total}
    """)
    assert plan.cases[0].calls == ("ops.cumsum(x)[0]", "ops.cumsum(x)[2]")
    steps = contract.cases[0].steps
    assert {one.step: one.expect.every.values for one in steps} == {"add[t=0]": 1, "add[t=2]": 7}
    assert not contract.warnings


def test_a_numeric_gradient_moves_what_is_defined(compiled):
    text = HEAD + "define: {y: x @ k}\ncall: model(x)\nreference: y\nexpect: {grad: {k: numeric}}"
    np.testing.assert_allclose(compiled(text)[1].cases[0].expect.grad["k"], [[3]])


@pytest.mark.parametrize(
    ("given", "wanted"),
    [
        ("k + 1", {"model.0": 4}),
        ("(k, k + 2)", {"model.0": 3, "model.1": 5}),
        ("dict(bias=k)", {"model.bias": 3}),
    ],
)
def test_one_expression_gives_a_layers_variables(compiled, given, wanted):
    text = f"{COMPILED}call: model.fit(x, x)\nexpect:\n  state:\n    model: {given}"
    state = compiled(text)[1].cases[0].expect.state
    assert {key: one.values.item() for key, one in state.items()} == wanted


STEP = HEAD + "steps:\n  s:\n    reference: x\n"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("title: t\ncall: '1'\ncompile: opt\n" + LOGS, ":3: `compile` needs a layer"),
        (f"{HEAD}compile: optimizers.SDG()\ncall: model\n{LOGS}", ":5: .*did you mean .*SGD"),
        (f"{HEAD}compile: loss=\ncall: model\n{LOGS}", ":5: not a valid expression"),
        (f"{HEAD}call: model(x)\n{LOGS}reference: x", ":6: `logs` is never checked"),
        (f"{COMPILED}call: model\nexpect:\n  logs:\n    loss:\n", ":9: `loss` is empty"),
        (f"{HEAD}define: {{x: '1'}}\ncall: x\nreference: x", ":5: the name 'x' is also given"),
        (f"{HEAD}define:\n  a: b\n  b: '1'\ncall: x\nreference: a", ":6: unknown name 'b'"),
        (f"{HEAD}define:\n  a: a\ncall: x\nreference: a", ":6: unknown name 'a'"),
        (f"{HEAD}define:\n  a: 1 // 0\ncall: x\nreference: a", ":6: the reference failed"),
        (f"{STEP}    call: x\n    repeat: {{x: [1]}}", ":9: the name 'x' is taken"),
        (f"{STEP}    call: x\n    repeat: {{t: [1, 1]}}", ":6: two steps are named"),
        (f"{STEP}    call: x\n    repeat: {{t: {list(range(201))}}}", ":9: .*limit of 200 steps"),
        (f"{STEP}    call: '[t for t in x[t]]'\n    repeat: {{t: [1]}}", ":8: 't' is given by"),
        (f"{HEAD}call: x\nexpect: {{grad: {{k: [[1]]}}}}", ":5: .*'k', which the call does not"),
        (f"{HEAD}call: model(x)\nexpect: {{grad: {{kk: 1}}}}", ":6: unknown input or weight"),
        (
            COMPILED.replace("[[1], [2]]", "{values: [[1]], mask: [true]}")
            + f"call: model.fit(x, x)\n{LOGS}",
            "takes NumPy arrays, which have no mask",
        ),
    ],
)
def test_a_slip_is_named_with_its_line(compiled, text, said):
    with pytest.raises(SpecError, match=said):
        compiled(text)


def test_a_definition_that_nothing_uses_gets_a_warning(compiled):
    _, contract = compiled(f"{HEAD}define: {{a: x, b: a}}\ncall: model(x)\nreference: x @ k")
    assert [one.partition(" ")[2] for one in contract.warnings] == [
        f"nothing uses `{name}`" for name in "ab"
    ]


def test_a_case_drops_inherited_logs_with_null(compiled):
    cases = "cases: {a: {}, b: {expect: {logs: null, shape: []}}}"
    _, contract = compiled(f"{COMPILED}call: model.fit(x, x)\n{LOGS}{cases}")
    assert [list(case.expect.logs) for case in contract.cases] == [["loss"], []]
