"""Input that is too large, and input that is mangled."""

import ast
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backspec._spec import budget, expressions
from backspec._spec.errors import Place, SpecError
from backspec_tools._dev import fuzz
from support import backspec, write

HEAD = "title: t\ncall: x\n"
SMALL = HEAD + "inputs: {x: [1]}\n"
LARGE = HEAD + "reference: x\ninputs: {x: {shape: [2000, 2000]}}\n"
TOO_MUCH = {
    "bytes": (SMALL + "#" * 1_000_000, "1,000,000 bytes"),
    "nesting": (HEAD + "inputs: {x: " + "[" * 99_999, "limit of 40"),
    "values": (HEAD + f"inputs: {{x: [{'1,' * 200_000}]}}", "200,000 values"),
    "aliases": (HEAD + f"a: &a [{'1, ' * 999}1]\nb: [{'*a, ' * 200}]", "200,000 values"),
    "matrix": (SMALL + "matrix:\n" + "".join(f"  {k}: [1, 2, 3]\n" for k in "abcdefg"), "2,000"),
    "tensor": (LARGE.replace("2000]", "2001]"), "4,000,000 elements"),
    "tensors": (LARGE + f"matrix: {{k: {list(range(51))}}}", "all cases together"),
    "result": (SMALL + "reference: np.zeros(10**8)", "50,000,000 elements"),
    "digits": (SMALL + f"reference: {'9' * 900_000}x", "5,000 characters"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_each_limit_is_named(compiled, name):
    text, said = TOO_MUCH[name]
    with pytest.raises(SpecError, match=rf"spec.yaml:\d+: .*{said}"):
        compiled(text)


def test_a_reference_that_never_ends_is_stopped(compiled, monkeypatch):
    monkeypatch.setattr(budget, "CPU_SECONDS", 0.5)
    with pytest.raises(SpecError, match=r"spec.yaml:4: .*limit of 0.5 s"), budget.limited("spec"):
        compiled(SMALL + "reference: 9**9**9")


def test_a_greedy_reference_costs_only_its_own_spec(tmp_path):
    write(tmp_path / "greedy.yaml", SMALL + "reference: np.ones(10**9).sum()")
    for n in range(40):  # Enough to be compiled in several processes.
        write(tmp_path / f"{n}.yaml", SMALL + "reference: x")
    run = backspec(tmp_path, "lint", ".")
    assert run.out == "40 good specs with 40 cases, 1 bad\n"
    assert "greedy.yaml:4: the reference failed: MemoryError" in run.err


def test_a_yaml_file_that_is_left_out_is_named(tmp_path):
    for name in ("a é.yml", "b.YAML", ".hidden/c.yaml", "d.yaml.txt"):
        write(tmp_path / name, SMALL + "reference: x")
    run = backspec(tmp_path, "lint", ".")
    assert run.out.startswith("2 good specs")
    assert ".hidden is hidden" in run.err
    assert "'d.yaml.txt' does not end in .yaml" in run.err


@pytest.mark.parametrize(("target", "count"), [("loader", 300), ("expressions", 3000)])
def test_mangled_input_is_accepted_or_refused_with_a_line(tmp_path, target, count):
    texts, chance = fuzz.corpus(target), random.Random(0)
    for text in (fuzz.mutated(texts, chance) for _ in range(count)):
        assert fuzz.trouble(target, text, tmp_path) == "", text


FORMS = [
    "({} + {})",
    "{}.a({})",
    "[{}, {}]",
    "(lambda k={}: {})",
    "[{} for n in {}]",
    "f'{{({}, {})}}'",
]


def nested(leaves):
    def join(inner):
        return st.builds(str.format, st.sampled_from(FORMS), inner, inner)

    return st.recursive(st.sampled_from(leaves), join, max_leaves=6)


@settings(max_examples=300)
@given(nested(["x", "(1)", "open", "x.__class__", "_y", "(z := 1)"]))
def test_a_forbidden_part_is_refused_at_any_depth_and_nothing_else_is(text):
    if any(part in text for part in ("open", "_", ":=")):
        with pytest.raises(SpecError):
            expressions.parse(text, Place("a", {}), ["x"])
    else:
        found = expressions.parse(text, Place("a", {}), ["x"])
        assert ast.dump(ast.parse(found.source)) == ast.dump(ast.parse(text))
        assert found.names == set(text) & {"x"}
