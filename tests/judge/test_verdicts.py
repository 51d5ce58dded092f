"""The judge says no."""

from dataclasses import replace

import pytest

from backspec._judge import symptoms
from backspec._judge.messages import explain_verdict
from backspec._judge.verdicts import judge
from backspec._records.observation import Outcome, Output
from support import observed, output, raised, returned

FULL = "expect: {values: [1, 2], dtype: float32, mask: [true, false]}"
RIGHT = output([1, 2], mask=[True, False])
WRONG = output([1, 3], mask=[True, False])
RAISES = "expect: {raises: {type: LookupError, match: 'no .ey'}}"


@pytest.fixture
def verdict(compiled):
    def verdict(rest, outcome, x="[1, 2]", **where):
        spec = f"title: t\ninputs: {{x: {x}}}\ncall: x\nmodes: [{outcome.mode}, eager]\n{rest}"
        return next(judge(compiled(spec)[1], observed(outcome, **where)))

    return verdict


@pytest.mark.parametrize(
    ("rest", "outcome", "failed"),
    [
        (FULL, returned(RIGHT), []),
        (FULL, returned(WRONG), ["values"]),
        (FULL, returned(output([[1, 2]], mask=[True, False])), ["shape"]),
        (FULL, returned(output([1, 2], "float16", [True, False])), ["dtype"]),
        (FULL, returned(output([1, 2.001], "float16", [True, False])), ["dtype", "values"]),
        (FULL, returned(output([1, 2])), ["mask"]),
        (FULL, returned(output([1, 2], mask=[True, True])), ["mask"]),
        (FULL, returned(output([1, 2], mask=[[True, False]])), ["mask"]),
        (FULL, returned(RIGHT, changed_inputs=("x",)), ["inputs"]),
        (FULL, returned(RIGHT, devices=("gpu",)), ["device"]),
        (FULL, returned(RIGHT, RIGHT), ["outputs"]),
        (FULL, returned(replace(RIGHT, values=None)), ["values"]),
        (FULL, raised("ValueError"), ["raises"]),
        (FULL, returned(output([1, 2]), mode="predict"), []),
        (FULL, returned(RIGHT, mode="jit", compiler="xla"), []),
        (FULL, returned(RIGHT, mode="jit"), ["compiled"]),
        (FULL, returned(RIGHT, mode="predict_jit"), ["compiled"]),
        ("expect: {mask: null}", returned(RIGHT), ["mask"]),
        ("expect: {dtype: float32}", returned(), ["outputs"]),
        ("expect: {values: [1, 1]}", returned(output(1)), ["shape"]),
        ("expect: {values: [1, 1], shape: [null]}", returned(output([1])), ["values"]),
        ("expect: {shape: [null]}", returned(RIGHT), []),
        ("reference: (x, x)", returned(RIGHT, RIGHT), []),
        ("reference: (x, x)", returned(RIGHT, WRONG), ["values"]),
        ("reference: (x, x)\nexpect: {dtype: int32}", returned(RIGHT, RIGHT), ["dtype"]),
        (RAISES, raised("KeyError", "LookupError", message="no key"), []),
        (RAISES, raised("KeyError", "LookupError", message="other"), ["raises"]),
        (RAISES, raised("ValueError", message="no key"), ["raises"]),
        (RAISES, returned(RIGHT), ["raises"]),
        ("expect: {raises: Exception}", Outcome("default", "eager", "broken"), ["setup"]),
        ("expect: {raises: Exception}", raised(mode="jit", bypassed_compiler=True), ["compiled"]),
    ],
)
def test_checks(verdict, rest, outcome, failed):
    got = verdict(rest, outcome)
    assert (got.status, got.failed, got.red) == ("fail" if failed else "pass", failed, bool(failed))


def test_a_failed_kernel_has_one_pin_wherever_it_comes_to_light(verdict):
    said = "CUDA error: device-side assert triggered"
    later = Outcome("default", "eager", "broken", f"cannot read the inputs: RuntimeError: {said}")
    for outcome in (raised("RuntimeError", message=said), later):
        (symptom,) = symptoms.of_verdict(verdict(FULL, outcome))
        assert (symptom.of, symptom.says) == ("raises", f"RuntimeError: {said}")


@pytest.mark.parametrize(
    ("dtype", "arrays", "failed"),
    [("string", "", []), ("string", "none", ["device"]), ("float32", "", ["device"])],
)
def test_text_is_on_the_host_only_where_the_observer_counted_it(verdict, dtype, arrays, failed):
    outcome = returned(Output((2,), dtype), mode="predict", devices=("cpu", "cuda"), arrays=arrays)
    assert verdict("expect: {shape: [2]}", outcome, device="cuda").failed == failed


@pytest.mark.parametrize(
    ("x", "rest", "shape", "status"),
    [
        ("{shape: [null, 3]}", "expect: {shape: [null, 3]}", (None, 3), "pass"),
        ("{shape: [null, 3]}", "expect: {shape: [null, 3]}", (2, 3), "fail"),
        ("{shape: [null, 3]}", "expect: {shape: [null, 3]}", (None, None), "fail"),
        ("{shape: [null, 3]}", "reference: x", (None, 3), "pass"),
        ("{shape: [null, 3]}", "reference: x", (None, 4), "fail"),
        ("{shape: [2, 3]}", "reference: x", (None, 3), "fail"),
    ],
)
def test_symbolic_shapes(verdict, x, rest, shape, status):
    assert verdict(rest, returned(Output(shape, "float32"), mode="traced"), x).status == status


@pytest.mark.parametrize("wrong", [None, "eager", "compiled"])
def test_both_gradients_are_checked(verdict, wrong):
    found = {run: {"x": output([1, int(run != wrong)])} for run in ("eager", "compiled")}
    outcome = returned(mode="grad", gradients=found, compiler="xla")
    assert verdict("expect: {grad: {x: [1, 1]}}", outcome).failed == (["grad"] if wrong else [])


@pytest.mark.parametrize(
    ("entry", "outcome", "status"),
    [
        ("fails: values", returned(WRONG), "known"),
        ("fails: values", returned(RIGHT), "stale"),
        ("fails: values", raised("ValueError"), "fail"),
        ("fails: values", returned(output([1, 3])), "fail"),
        ("fails: [values, mask]", returned(WRONG), "fail"),
        ("fails: values", Outcome("default", "eager", "crash"), "crash"),
        ("fails: raises, match: boom", raised("ValueError", message="boom"), "known"),
        ("fails: raises, match: boom", raised("ValueError", message="bang"), "fail"),
        ("fails: values, when: {backend: torch}", returned(WRONG), "fail"),
        ("fails: values, when: {device: cuda}", returned(WRONG), "fail"),
        ("fails: values, when: {keras: '>=3.9,<3.13'}", returned(WRONG), "fail"),
        ("fails: values, when: {keras: '>=3.9'}", returned(WRONG), "known"),
    ],
)
def test_a_known_bug_is_a_strict_expectation(verdict, entry, outcome, status):
    got = verdict(f"{FULL}\nknown: [{{{entry}, because: b}}]", outcome)
    assert (got.status, got.red) == (status, status != "known")


@pytest.mark.parametrize(
    ("rest", "override", "outcome", "status"),
    [
        (FULL, "{values: [1, 3]}", returned(WRONG), "pass"),
        (FULL, "{values: [1, 3]}", returned(RIGHT), "fail"),
        (FULL, "{values: [1, 3]}", returned(output([1, 3])), "fail"),
        (FULL, "{raises: TypeError}", raised("TypeError"), "pass"),
        (FULL, "{raises: TypeError}", returned(RIGHT), "fail"),
        (RAISES, "{values: [1, 2]}", returned(RIGHT), "pass"),
        (RAISES, "{tolerance: {atol: 1}}", returned(RIGHT), "fail"),
        (
            "cases: {default: {expect: {raises: Exception}}, b: {reference: x}}",
            "{dtype: float32}",
            returned(RIGHT),
            "fail",
        ),
        ("expect: {holds: result < 0}", "{range: [0, 9]}", returned(RIGHT), "fail"),
        (FULL, "{compiled: false}", returned(RIGHT, mode="jit"), "unsupported"),
        (FULL, "{compiled: false}", returned(WRONG, mode="jit"), "fail"),
        (FULL, "{compiled: false}", returned(RIGHT, mode="jit", compiler="xla"), "fail"),
    ],
)
def test_a_difference_by_design(verdict, rest, override, outcome, status):
    entry = f"except: [{{when: {{backend: jax}}, expect: {override}, because: b}}]"
    assert verdict(f"{rest}\n{entry}", outcome).status == status


@pytest.mark.parametrize(
    ("keras", "status"), [("3.9.2", "unsupported"), ("3.10.0", "fail"), ("3.10.0.dev1", "fail")]
)
def test_since(verdict, keras, status):
    assert verdict(f"{FULL}\nsince: 3.10", returned(WRONG), keras=keras).status == status


def test_a_known_entry_about_what_the_mode_cannot_see_is_stale(verdict):
    rest = "expect: {dtype: float32}\nknown: [{fails: values, because: b}]"
    assert verdict(rest, returned(RIGHT, mode="symbolic")).status == "stale"


def test_what_was_not_observed_is_red(verdict):
    got = verdict(FULL, returned(RIGHT, case="another"))
    assert (got.status, got.red) == ("not-run", True)


def test_a_failure_explains_itself(verdict):
    assert explain_verdict(verdict(FULL, returned(WRONG))).splitlines() == [
        "FAIL spec  jax/cpu  eager: values differ at 1 of 2 positions",
        "  spec.yaml:3   x",
        "  expected [1. 2.]",
        "  got      [1. 3.]",
        "  keras 3.16.0",
        "  run again: backspec run spec.yaml --backend jax --mode eager",
    ]


def test_control_characters_stay_text(verdict):
    assert r"\x1b[2J" in explain_verdict(verdict(FULL, raised("Error", message="a\x1b[2J")))


@pytest.mark.parametrize(
    ("raises", "where", "status"),
    [
        ("Exception", {}, "pass"),
        ("Exception", {"device": "metal"}, "fail"),
        ("Exception", {"backend": "mlx"}, "fail"),
        ("NotImplementedError", {"device": "metal"}, "pass"),
        ("{type: Exception, match: order}", {"device": "metal"}, "pass"),
    ],
)
def test_a_missing_op_is_no_refusal(compiled, raises, where, status):
    _, contract = compiled(
        f"title: t\ncall: ops.eye(1)\nmodes: [eager]\nexpect: {{raises: {raises}}}"
    )
    outcome = raised("NotImplementedError", message="no such order")
    assert [verdict.status for verdict in judge(contract, observed(outcome, **where))] == [status]
