"""The benchmark can tell a weak spec from a strong one."""

import itertools

import pytest

from backspec_tools._catalogue.symbols import public_symbols
from backspec_tools._dev.faults import benchmark, draw
from backspec_tools._engine.scheduler import Scheduler
from support import write

SYMBOLS = {symbol.name: symbol for symbol in public_symbols()}
WEAK = "inputs: {x: [[1, 1], [1, 1]]}\ncall: ops.sum(x, axis=0)\nreference: x.sum(0)\nmodes: eager"
STRONG = """inputs: {x: [[1, 2], [nan, 4]]}
call: ops.sum(x, axis=0, keepdims=True)
reference: x.sum(0, keepdims=True)
expect: {dtype: float32}"""
RELU = "inputs: {x: {values: [[1, 2]], mask: [[true, false]]}}\nlayers: {a: layers.ReLU()}\n"
RELU += "call: a(x)\nreference: x\nmodes: eager"
CAPPED = RELU.replace("ReLU()", "ReLU(1)").replace("reference: x", "reference: x.clip(0, 1)")


@pytest.fixture(scope="module")
def bench():
    with Scheduler(caching="off") as scheduler:
        yield benchmark.Bench(scheduler)


@pytest.mark.parametrize(
    ("name", "kind", "argument", "weak", "strong"),
    [
        ("ops.sum", "drop_argument", "keepdims", WEAK, STRONG),
        ("ops.sum", "shift_axis", "axis", WEAK, STRONG),
        ("ops.sum", "change_dtype", "", WEAK, STRONG),
        ("ops.sum", "mishandle_nan", "", WEAK, STRONG),
        ("ops.sum", "wrong_under_jit", "", WEAK, STRONG),
        ("layers.ReLU", "drop_argument", "max_value", RELU, CAPPED),
        ("layers.ReLU", "lose_mask", "", RELU, RELU + "\nmasking: passes"),
    ],
    ids=lambda value: value[:16],
)
def test_each_kind(bench, tmp_path, name, kind, argument, weak, strong):
    fault = draw.Fault(SYMBOLS[name], kind, argument)
    assert bench.trial(fault, write(tmp_path / "weak.yaml", f"title: t\n{weak}")) == "survived"
    assert bench.trial(fault, write(tmp_path / "strong.yaml", f"title: t\n{strong}")) == "caught"


def test_a_fault_with_nothing_to_break_is_void(bench, tmp_path):
    spec = write(tmp_path / "eye.yaml", "title: t\ncall: ops.eye(2)\nreference: np.eye(2)")
    assert bench.trial(draw.Fault(SYMBOLS["ops.eye"], "mishandle_nan"), spec) == "void"


def test_a_spec_that_is_red_anyway_catches_nothing(bench, tmp_path):
    spec = write(tmp_path / "red.yaml", "title: t\n" + WEAK.replace("x.sum(0)", "x[0]"))
    with pytest.raises(SystemExit, match="with no fault"):
        bench.trial(draw.Fault(SYMBOLS["ops.sum"], "change_dtype"), spec)


def test_the_draw_follows_its_seed_and_balances_the_kinds():
    def drawn(seed):
        return list(itertools.islice(draw.shuffled(public_symbols(), seed), 60))

    assert drawn(1) == drawn(1) != drawn(2)
    assert sorted(fault.kind for fault in drawn(1)) == sorted(draw.KINDS * 10)
    symbols = {fault.symbol for fault in draw.shuffled(public_symbols(), 1)}
    assert not any(symbol.is_about_training or symbol.is_about_moving for symbol in symbols)
