import pytest

from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec_tools._catalogue import coverage, known_bugs
from backspec_tools._engine.specs import Spec
from support import backspec, write

SUM = """
    title: t
    inputs: {x: [[1, 2]]}
    params: {options: {axis: 0}}
    cases:
      good: {call: "ops.abs(keras.ops.numpy.sum(x, **options))", reference: x.sum(0), modes: eager}
      refused: {call: "ops.sum(x, 5, keepdims=True)", expect: {raises: Exception}}
"""


def test_coverage_is_counted_from_real_calls_in_a_symbols_own_spec(tmp_path):
    write(tmp_path / "ops/sum.yaml", SUM)
    write(tmp_path / "ops/max.yaml", "title: t\ncall: ops.amax([1])\nreference: 1")
    write(tmp_path / "ops/exp.yaml", "title: ops.exp(1)\ncall: ops.log(1)\nreference: 0")
    write(tmp_path / "ops/sin.yaml", "title: t\ncall: ops.sin()\nexpect: {raises: TypeError}")
    run = backspec(tmp_path, "coverage", ".")
    rows = {row["symbol"]: row for row in run.document["symbols"] if row["specs"]}
    assert sorted(rows) == ["ops.amax", "ops.sum"]
    assert rows["ops.sum"]["arguments"] == ["axis", "x"]
    assert rows["ops.sum"]["unused_arguments"] == ["keepdims"]
    assert rows["ops.sum"]["modes"] == ["eager"]
    assert run.status == 1
    assert " ops.exp " in run.out.partition("MISSING")[2]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('"ops.sum" = "why"', "needs no exemption"),
        ('"ops.srot" = "why"', "did you mean 'ops.sort'"),
        ('"ops.sort" = ""', "needs a reason"),
        ("ops.sort", "line 1"),
    ],
)
def test_an_exemption_cannot_rot(tmp_path, line, cause):
    covers = coverage.measure([Spec(*compile_spec(write(tmp_path / "ops/sum.yaml", SUM)))])
    with pytest.raises(SpecError, match=cause):
        coverage.exemptions(covers, write(tmp_path / "exempt.toml", line + "\n"))


def test_the_page_of_known_bugs_puts_silent_ones_first_and_keeps_text_as_text(compiled):
    _, contract = compiled("""
        title: t
        call: 1
        reference: 1
        known:
          - {when: {mode: jit}, fails: raises, because: Loud.}
          - {when: {backend: jax}, fails: values, because: "Silent <b>a|b</b> [x](y) `a*b`."}
    """)
    page = known_bugs.page([contract])
    assert page.index("Silent &lt;b&gt;a\\|b&lt;/b&gt; \\[x\\](y) `a*b`.") < page.index("Loud.")
