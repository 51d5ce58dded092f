"""A bad spec gets its file, its line and the cause."""

import pytest

from backspec._spec.errors import SpecError

GOOD = ["title: t", "inputs:", "  x: [1, 2]", "call: ops.abs(x)", "expect:", "  values: [1, 2]"]
KNOWN = "known: [{when: %s, fails: values, because: b}]"

# The line of GOOD to replace (7 appends), its replacement, the line to blame, and the cause.
MISTAKES = [
    (5, "expct:", 5, "unknown key 'expct'; did you mean 'expect'?"),
    (6, "  valeus: [1, 2]", 6, "did you mean 'values'?"),
    (3, "  x: {values: [1], dtpye: int32}", 3, "did you mean 'dtype'?"),
    (3, "  x: {values: [1], dtype: flaot32}", 3, "did you mean 'float32'?"),
    (7, "modes: [eagre]", 7, "did you mean 'eager'?"),
    (1, "", 2, "the key 'title' is required"),
    (4, "", 1, "the key 'call' is required"),
    (3, "  x: [1, 2", 4, "starts on line 3"),
    (3, "\tx: [1, 2]", 3, "use spaces"),
    (1, "title:\N{NO-BREAK SPACE}t", 2, "no-break space"),
    (7, "call: x", 7, "duplicate key 'call'; it is also on line 4"),
    (7, "---\ntitle: u", 7, "second YAML document"),
    (4, "call: !!python/object:os.system x", 4, "tags are not supported"),
    (4, "call: ops.cond(True, lambda: x, lambda: x)", 4, "in quotes"),
    (7, "layers: {a: {make: lambda: x}}", 7, "in quotes"),
    (7, "cases: {a: {call: ops.sum(x, axis=0)}}", 7, "in quotes"),
    (4, "call: opz.abs(x)", 4, "unknown name 'opz'; did you mean 'ops'?"),
    (4, "call: ops.srot(x)", 4, "unknown name 'ops.srot'; did you mean 'ops.sort'?"),
    (4, "call: keras.ops.nn.rleu(x)", 4, "did you mean 'ops.nn.relu'?"),
    (4, "call: np.abs(x)", 4, "unknown name 'np'"),
    (4, 'call: "[i for i in x] + [i]"', 4, "unknown name 'i'"),
    (4, "call: x.__class__", 4, "underscore"),
    (4, "call: (y := x)", 4, "`:=` is not allowed"),
    (4, "call: ops.abs(x", 4, "not a valid expression"),
    (7, "layers: {a: b, b: layers.ReLU()}", 7, "unknown name 'b'"),
    (3, "  x:\n    - [1, 2]\n    - [3]", 5, "x is ragged"),
    (6, "  values: [[1], 2]", 6, "ragged"),
    (3, "  x: [1, two]", 3, "'two' is not a number"),
    (3, "  x: [1 2]", 3, "'1 2' is not a number; is a comma missing?"),
    (3, "  x: {values: [1.5], dtype: int32}", 3, "whole numbers"),
    (3, "  x: {values: [300], dtype: int8}", 3, "from -128 to 127"),
    (3, "  x: {values: [1, 2], shape: [3]}", 3, "does not fit"),
    (3, "  x: {values: [1, 2], mask: [true]}", 3, "does not fit"),
    (3, "  x: {dtype: int32}", 3, "needs `values` or `shape`"),
    (3, "  x: {shape: [100000, 100000]}", 3, "limit"),
    (7, "params: {x: 1}", 7, "also given on line 3"),
    (7, "reference: x", 7, "not both"),
    (6, "  dtype: float32\nreference: np.absolut(x)", 7, "did you mean 'absolute'?"),
    (6, "  dtype: float32\nreference: x[5]", 7, "IndexError"),
    (6, "  dtype: float32\nreference: ops.abs(x)", 7, "unknown name 'ops'"),
    (7, "  shape: [3]", 7, "contradicts"),
    (7, "  raises: ValueError", 6, "a call that raises has no `values`"),
    (7, "  grad: {y: [1, 1]}", 7, "unknown input 'y'"),
    (7, "  grad: {x: [1]}", 7, "the gradient has shape [1]"),
    (7, "  tolerance: {atol: inf}", 7, "finite"),
    (7, "modes: [grad]", 7, "needs `expect.grad`"),
    (6, "  tolerance: {atol: 1}", 1, "checks nothing"),
    (6, "  mask: null\nmodes: [predict]", 1, "checks nothing"),
    (7, "  grad: {x: [1, 1]}\nmodes: [eager]", 7, "`grad` is never checked"),
    (7, "  mask: null\nmodes: [predict]", 7, "`mask` is never checked"),
    (7, "except: [{when: {}, expect: {grad: {x: [1, 1]}}, because: b}]", 7, "never checked"),
    (7, "matrix: {a: []}", 7, "at least 1"),
    (7, "matrix: {a: [1, 1]}", 7, "twice"),
    (7, "cases: {}", 7, "at least 1"),
    (7, KNOWN % "{backend: tensorflw}", 7, "did you mean 'tensorflow'?"),
    (7, KNOWN % "{bakend: jax}", 7, "did you mean 'backend'?"),
    (7, KNOWN % "{mode: predict}", 7, "matches no case"),
    (7, KNOWN % "{a: 3}" + "\nmatrix: {a: [1, 2]}", 7, "matches no case"),
    (7, KNOWN % "{keras: 3.9}", 7, "not a version range"),
    (7, "known: [{fails: values}]", 7, "'because' is required"),
    (7, "except: [{when: {backend: jax}, expect: {}, because: b}]", 7, "expected instead"),
    (7, "params: {a: " + "[" * 5000, 7, "limit"),
    (7, "params:\n  a:\n    " + "- " * 5000, 9, "limit"),
    (7, "params: &p {a: *p}", 7, "limit"),
]


def test_the_unchanged_spec_is_good(compiled):
    assert compiled("\n".join(GOOD))[1].title == "t"


@pytest.mark.parametrize(("at", "text", "line", "cause"), MISTAKES, ids=lambda x: str(x)[:30])
def test_mistake(compiled, at, text, line, cause):
    lines = [*GOOD[: at - 1], text or "# gone", *GOOD[at:]]
    with pytest.raises(SpecError) as error:
        compiled("\n".join(lines))
    assert str(error.value).startswith(f"spec.yaml:{line}: ")
    assert cause in str(error.value)


@pytest.mark.parametrize("text", ["", "# nothing", "- a", "words"])
def test_a_file_that_is_no_mapping(compiled, text):
    with pytest.raises(SpecError, match=r"spec.yaml:1: (the file is empty|expected a mapping)"):
        compiled(text)


def test_a_newer_release_may_have_names_that_we_do_not_know(compiled):
    plan, _ = compiled("title: t\nsince: 3.99\ncall: ops.novel()\nexpect: {values: 1}")
    assert plan.cases[0].symbols == ("ops.novel",)
