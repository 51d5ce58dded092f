"""`across: modes` holds each mode against eager."""

import pytest

from backspec._judge.verdicts import judge
from backspec._records.observation import Output
from backspec._spec.errors import SpecError
from backspec_tools._engine.specs import Spec
from support import observed, output, raised, returned

HEAD = "title: t\ninputs: {x: [1, 2]}\ncall: ops.abs(x)\nacross: modes\n"
SPEC = HEAD + "modes: [eager, symbolic, jit]\ncompare: [shape, dtype, values, mask]\n"
EAGER = returned(output([1, 2]))


def verdicts(text, *outcomes):
    found = judge(Spec.from_text(text).contract, observed(*outcomes))
    return {one.outcome.mode: (one.status, *one.failed) for one in found}


def compiled(*outputs):
    return returned(*outputs, mode="jit", compiler="XLA")


@pytest.mark.parametrize(
    ("outcome", "wanted"),
    [
        (compiled(output([1, 2])), ("pass",)),
        (compiled(output([1, 3])), ("fail", "values")),
        (compiled(output([1, 2], mask=[True, False])), ("fail", "mask")),
        (compiled(output([1, 2]), output(1)), ("fail", "outputs")),
        (returned(Output((2,), "float32"), mode="symbolic"), ("pass",)),
        (returned(Output((None,), "float32"), mode="symbolic"), ("fail", "shape")),
        (returned(Output((2,), "int32"), mode="symbolic"), ("fail", "dtype")),
    ],
)
def test_each_aspect_is_compared(outcome, wanted):
    assert verdicts(SPEC, EAGER, outcome)[outcome.mode] == wanted


def test_with_no_eager_result_nothing_passes():
    found = verdicts(SPEC, raised("ValueError"), compiled(output([1, 2])))
    assert (found["eager"], found["jit"]) == (("fail", "raises"), ("unsupported",))


def test_a_known_entry_goes_stale_once_the_modes_agree():
    text = SPEC + "known: [{when: {mode: jit}, fails: values, because: b}]"
    assert verdicts(text, EAGER, compiled(output([1, 3])))["jit"][0] == "known"
    assert verdicts(text, EAGER, compiled(output([1, 2])))["jit"] == ("stale",)


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("reference: np.abs(x)", "needs `compare`"),
        ("compare: shape\nreference: np.abs(x)", "expects nothing else"),
        ("compare: shape\nmodes: [eager]", "the mode `eager` and another"),
    ],
)
def test_what_it_could_not_check_is_refused(more, said):
    with pytest.raises(SpecError, match=rf"spec\.yaml:4: .*{said}"):
        Spec.from_text(HEAD + more)
