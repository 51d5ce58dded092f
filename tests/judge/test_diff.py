import pytest

from backspec._judge.diff import diff
from backspec._judge.messages import explain_comparison
from backspec._records.observation import Outcome
from support import observed, output, raised, returned

USUAL = returned(output([1, 2]))
HALF = returned(output([1, 2], "float16"))
OTHER = returned(output([1, 3]))
OPEN = "expect: {shape: [null]}"


def known(fails, backend="torch"):
    return f"\nknown: [{{when: {{backend: {backend}}}, fails: {fails}, because: b}}]"


def by_design(expect):
    return f"\nexcept: [{{when: {{backend: torch}}, expect: {expect}, because: b}}]"


@pytest.fixture
def compare(compiled):
    def compare(rest, torch, others=USUAL):
        _, contract = compiled(f"title: t\ninputs: {{x: [1, 2]}}\ncall: x\nmodes: eager\n{rest}")
        sides = {"jax": others, "numpy": others, "torch": torch}
        (only,) = diff(contract, [observed(side, backend=name) for name, side in sides.items()])
        return only

    return compare


@pytest.mark.parametrize(
    ("rest", "torch", "status", "aspects"),
    [
        (OPEN, USUAL, "same", ()),
        (OPEN, OTHER, "differs", ("values",)),
        (OPEN, HALF, "differs", ("dtype",)),
        (OPEN, returned(output([1, 2, 3])), "differs", ("shape", "values")),
        (OPEN, returned(output([1, 2], mask=[True, True])), "differs", ("mask",)),
        (OPEN, returned(*USUAL.outputs * 2), "differs", ("outputs",)),
        (OPEN, raised("ValueError"), "differs", ("raises",)),
        (OPEN, Outcome("default", "eager", "timeout"), "incomplete", ()),
        (OPEN, Outcome("default", "eager", "unsupported"), "same", ()),
        ("compare: [shape, values]", HALF, "same", ()),
        ("compare: [values]", OTHER, "differs", ("values",)),
        ("reference: x" + known("values"), OTHER, "explained", ("values",)),
        ("reference: x" + known("values", "jax"), OTHER, "differs", ("values",)),
        ("reference: x" + known("raises"), raised("Error"), "explained", ("raises",)),
        ("reference: x" + known("raises"), OTHER, "differs", ("values",)),
        ("reference: x" + known("values"), returned(output([1, 3], "int8")), "differs", ("dtype",)),
        ("reference: x" + known("dtype"), HALF, "explained", ("dtype",)),
        ("reference: x" + known("dtype"), USUAL, "stale", ("dtype",)),
        (OPEN + by_design("{shape: [3]}"), returned(output([1, 2, 3])), "explained", ("shape",)),
        (OPEN + by_design("{shape: [2]}"), OTHER, "differs", ("values",)),
        (OPEN + by_design("{dtype: float16}"), HALF, "explained", ("dtype",)),
        (OPEN + by_design("{dtype: bfloat16}"), HALF, "differs", ("dtype",)),
        (OPEN + by_design("{raises: TypeError}"), raised("TypeError"), "explained", ("raises",)),
        (OPEN + by_design("{raises: TypeError}"), raised("KeyError"), "differs", ("raises",)),
    ],
)
def test_differences(compare, rest, torch, status, aspects):
    got = compare(rest, torch)
    assert (got.status, got.aspects) == (status, aspects)
    assert got.red == (status not in ("same", "explained"))


def test_results_on_both_sides_of_the_expected_value_agree(compare):
    low, high = returned(output([1 - 9e-6, 2])), returned(output([1 + 9e-6, 2]))
    assert compare("reference: x", low, high).status == "same"
    assert compare(OPEN, low, high).status == "differs"


def test_one_backend_is_no_comparison(compare):
    assert compare(OPEN, USUAL, Outcome("default", "eager", "unsupported")).status == "skipped"


def test_the_backends_stand_side_by_side(compare):
    assert explain_comparison(compare(OPEN, HALF)).splitlines() == [
        "DIFFERS spec  eager: the backends differ in dtype",
        "  spec.yaml:3   x",
        "             contract  dtype    shape  mask     values",
        "  jax/cpu    pass      float32  [2]    no mask  [1. 2.]",
        "  numpy/cpu  pass      float32  [2]    no mask  [1. 2.]",
        "  torch/cpu  pass      float16  [2]    no mask  [1. 2.]",
        "  no side breaks the contract",
    ]
