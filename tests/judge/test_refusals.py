"""A plugin may refuse a call in its own words, and a slip of its own never passes for that."""

import subprocess

import pytest

from backspec._judge.verdicts import judge
from backspec._records.observation import Frame, Origin
from small_catalogue import Catalogue
from support import backspec, observed, output, raised, returned, write
from toy_backend import make_python

PADDLE = "'axis'(3) must be less than num_dims(3)"
SPEC = """
title: t
inputs: {x: [1, 2]}
modes: [eager]
cases:
  default:
    call: ops.sum(ops.abs(x), axis=3)
    expect: {raises: {type: ValueError, match: out of bounds|moveaxis|keyword}}
  valid: {call: ops.sum(x), expect: {values: 3}}
  other: {call: ops.abs(x), expect: {values: [1, 2]}}
"""
KERAS, TOY = "keras/src/ops/numpy.py", "keras_toy/src/ops.py"


def error(kind, message, code="return toy.sum(x)", through=(), entered="sum", file=TOY, **fields):
    places = [("<call>", "call"), (KERAS, entered), *through, (file, "sum")]
    text = "".join(f'  File "{path}", line 1, in {name}\n' for path, name in places)
    return raised(kind, message=message, origin=Origin(Frame(file, 1, "sum", code), text), **fields)


@pytest.fixture
def causes(compiled):
    def causes(*outcomes, backend="toy"):
        verdict = next(judge(compiled(SPEC)[1], observed(*outcomes, backend=backend)))
        return "".join(failure.cause for failure in verdict.failures)

    return causes


@pytest.mark.parametrize(
    "outcome",
    [
        error("ValueError", PADDLE),
        error("ValueError", "3 not available chose from 0, -1."),
        error("ValueError", "'cubic' is not a valid method."),
        error("IndexError", "Invalid axis 3 for array with 1 dimensions."),
        error("TypeError", "`axis` must be 0", code="raise TypeError("),
        error("AssertionError", "axis 3 of rank 1", code="assert axis < rank, said"),
    ],
)
def test_only_a_plugin_may_refuse_in_other_words(causes, outcome):
    assert not causes(outcome, returned(output(3), case="valid"))
    for backend in ("jax", "tensorflow", "torch", "numpy"):
        assert causes(outcome, backend=backend)


WRAPPED = "Exception encountered when calling A.call().\n\nTODO\n\nArguments received by A: shape"
DISPATCH = {"code": "return backend.numpy.sum(x)", "file": KERAS}


@pytest.mark.parametrize(
    ("outcome", "why"),
    [
        (error("AttributeError", "module 'toy' has no attribute 'shape'"), "missing"),
        (error("NameError", "name 'axis' is not defined"), "missing"),
        (error("ImportError", "cannot import name 'shape'"), "missing"),
        (error("NotImplementedError", PADDLE, code="raise NotImplementedError("), "missing"),
        (error("RuntimeError", "Error encountered: 'a' has no attribute 'shape'"), "missing"),
        (error("ValueError", "sum() got an unexpected keyword argument", **DISPATCH), "missing"),
        (error("ValueError", "module 'a' has no attribute 'moveaxis'", **DISPATCH), "missing"),
        (error("ValueError", PADDLE, code="raise ValueError(", file=KERAS), "from the plugin"),
        (raised("ValueError", message=PADDLE), "from the plugin"),
        (error("IndexError", "tuple index out of range"), "accident"),
        (error("KeyError", "'axis'"), "accident"),
        (error("TypeError", "sum(): axis must be a list"), "accident"),
        (error("ValueError", "not enough values to unpack (expected 2, got 1)"), "accident"),
        (error("ValueError", "`axis` is not supported", code="raise ValueError("), "lacks"),
        (error("AssertionError", "", code="assert axis < rank"), "does not say"),
        (error("RuntimeError", WRAPPED, code="raise RuntimeError("), "does not say"),
        (error("ValueError", PADDLE, entered="abs"), "another call"),
        (error("ValueError", PADDLE, through=[(KERAS, "Layer.add_weight")]), "another call"),
    ],
)
def test_what_is_no_refusal(causes, outcome, why):
    assert why in causes(outcome)


@pytest.mark.parametrize(
    "valid",
    [
        error("ValueError", "the size is wrong", case="valid"),
        error("ValueError", PADDLE.replace("3", "-1"), case="other"),
    ],
)
def test_an_op_that_always_raises_refuses_nothing(causes, valid):
    assert "valid calls" in causes(error("ValueError", PADDLE), valid)


PLANTED = f"""
def refusing(x, *args, **options):
    raise ValueError({PADDLE!r})
def misspelt(x, *args, **options):
    return x.moveaxis
def stumbling(x, axis, **options):
    return x.shape[axis]
ops.numpy.sum, ops.numpy.prod, ops.numpy.max = refusing, misspelt, stumbling
"""
REAL = """
title: t
inputs: {x: [1, 2]}
modes: [eager]
expect: {raises: {type: Exception, match: out of bounds|moveaxis}}
cases:
  sum: {call: 'ops.sum(x, axis=3)'}
  prod: {call: 'ops.prod(x, axis=3)'}
  max: {call: 'ops.max(x, axis=3)'}
"""


def test_a_real_plugin_and_its_scripts_agree(tmp_path):
    python = make_python(tmp_path / ".env")
    (module,) = tmp_path.glob(".env/lib/*/site-packages/keras_toy/src/__init__.py")
    module.write_text(module.read_text() + PLANTED)
    spec, flags = write(tmp_path / "a.yaml", REAL), ("--python", python, "--backend", "toy")
    statuses = backspec(tmp_path, "run", spec, *flags).statuses("case")
    assert statuses == {"sum": "pass", "prod": "fail", "max": "fail"}
    for case, status in statuses.items():
        written = backspec(tmp_path, "repro", spec, "--case", case, "--mode", "eager", *flags)
        script = write(tmp_path / "script.py", written.out)
        done = subprocess.run([python, "-I", script], env={}, capture_output=True, text=True)
        assert "ops." + case in written.out
        assert ("AssertionError" in done.stderr, done.returncode) == (status == "fail",) * 2


def test_update_sees_the_valid_calls_too(tmp_path, monkeypatch):
    suite = Catalogue(tmp_path, monkeypatch, SPEC)
    run = observed(
        error("ValueError", PADDLE), error("ValueError", PADDLE, case="valid"), backend="toy"
    )
    suite.update(run)
    assert suite.statuses(run)[:2] == ["known", "known"]


@pytest.mark.parametrize(
    ("said", "status"), [("it requires order<=1", "pass"), ("`border` is not supported", "fail")]
)
def test_not_implemented_in_the_specs_words_must_give_a_reason(compiled, said, status):
    spec = SPEC.replace("ValueError, match: ", "Exception, match: order|")
    run = observed(error("NotImplementedError", said), backend="toy")
    assert next(judge(compiled(spec)[1], run)).status == status


STATIC = "{when: {backend: jax, mode: jit}, expect: {raises: TypeError}, because: b}"
NO_DEVICES = "numpy_has_no_devices"
TRACED = "Attempting to eval an array during compile"
DECLINES = {"code": "raise RuntimeError(", "file": "<spec>/devices.py"}
BY_KERAS = {"code": "raise ValueError(", "file": KERAS}


@pytest.mark.parametrize(
    ("entry", "outcome", "status"),
    [
        (STATIC, error("ValueError", TRACED, mode="jit"), "unsupported"),
        (STATIC, error("ValueError", TRACED), "fail"),
        (
            STATIC.replace("jit", "[traced, jit]"),
            error("ValueError", TRACED, mode="jit"),
            "unsupported",
        ),
        (STATIC.replace("jit", "[eager, jit]"), error("ValueError", TRACED, mode="jit"), "fail"),
        (STATIC, error("NameError", "name 'mx' is not defined", mode="jit"), "fail"),
        (STATIC, error("IndexError", "tuple index out of range", mode="jit"), "fail"),
        (STATIC.replace("jax", "torch"), error("ValueError", TRACED, mode="jit"), "fail"),
        (NO_DEVICES, error("RuntimeError", "2 devices are needed", **DECLINES), "unsupported"),
        (
            STATIC.replace("jit", "jit, device: cuda"),
            error("ValueError", TRACED, mode="jit"),
            "fail",
        ),
        (NO_DEVICES, error("RuntimeError", "a replica died", **DECLINES), "fail"),
        (NO_DEVICES, error("AssertionError", "the replicas differ", **DECLINES), "fail"),
        (
            STATIC,
            error("ValueError", "not supported on the toy backend", **BY_KERAS),
            "unsupported",
        ),
        (STATIC, error("ValueError", "not supported on the toy backend"), "fail"),
    ],
)
def test_what_a_plugin_cannot_be_asked_for_is_unsupported(compiled, entry, outcome, status):
    spec = (
        f"title: t\ncall: ops.eye(1)\nreference: np.eye(1)\nmodes: [eager, jit]\nexcept: [{entry}]"
    )
    for backend, wanted in (("toy", status), ("tensorflow", "fail")):
        verdicts = judge(compiled(spec)[1], observed(outcome, backend=backend))
        assert [one.status for one in verdicts if one.mode.name == outcome.mode] == [wanted]
