"""`backspec score` on a plugin with planted faults."""

import shlex
from xml.etree import ElementTree

import pytest

from support import backspec, write
from toy_backend import make_project

# Each is removed, and blocks that many runs. Neither names nor specs are in that order.
REMOVED = {"tan": 6, "cumsum": 5, "det": 4, "sinh": 3, "log_softmax": 2}
FILES = {"det": "linalg", "log_softmax": "nn"}
REFERENCES = {
    "det": "np.linalg.det(x)",
    "log_softmax": "x - np.log(np.exp(x).sum(-1, keepdims=True))",
    "relu": "np.maximum(x, 0)",
}
SPEC = """
title: t
inputs: {{x: [[1.0, 0.5], [-0.25, 0.75]]}}
matrix: {{n: {values}}}
call: ops.{name}(x) + n
reference: {reference} + n
modes: [eager, symbolic]
"""
LAYER = """
title: t
inputs: {x: [[1.0, -2.0]]}
layers: {layer: layers.ELU()}
call: layer(x)
reference: np.where(x > 0, x, np.exp(x) - 1)
modes: eager
"""


def edit(project, module, old, new):
    file = project / f"keras_toy/src/ops/{module}.py"
    before, found, after = file.read_text().partition(old)
    assert found
    file.write_text(before + new + after)


def place(project, module, name):
    file = f"keras_toy/src/ops/{module}.py"
    lines = (project / file).read_text().split("\n")
    return file, next(n for n, line in enumerate(lines, 1) if line.startswith(f"def {name}("))


def score(project, *flags):
    return backspec(
        project, "score", "ops", "--backend=toy", "--python=.env/bin/python", "--jobs=1", *flags
    )


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = tmp_path_factory.mktemp("plugin")
    make_project(project)
    for name, runs in (REMOVED | {"cosh": 2, "arctan": 1, "exp": 1, "relu": 1}).items():
        reference = REFERENCES.get(name, f"np.{name}(x)")
        text = SPEC.format(name=name, values=list(range(runs)), reference=reference)
        write(project / f"ops/{name}.yaml", text)
    write(project / "ops/ELU.yaml", LAYER)
    for name in REMOVED:
        edit(project, FILES.get(name, "numpy"), f"\ndef {name}(", f"\ndef _was_{name}(")
    edit(project, "numpy", "np.cosh(x)", "np.cos(x)")
    edit(project, "numpy", "np.arctan(x)", "np.arctan(x, '<b>|', 1)")
    edit(project, "nn", "def elu(x, alpha=1.0):", "def elu(x, alpha=1.0):\n    alpha += 1")
    return project


@pytest.fixture(scope="module")
def first(project):
    return score(project, "--expectations=known.yaml", "--update", "--badge=badge.svg")


def test_five_removed_functions_lead_the_list_in_the_order_of_what_they_block(first):
    listed = [(x["function"], x["runs"], x["problem"], x["file"]) for x in first.document["next"]]
    assert listed[:5] == [
        (name, runs, "missing", f"keras_toy/src/ops/{FILES.get(name, 'numpy')}.py")
        for name, runs in REMOVED.items()
    ]
    assert [(name, problem) for name, _, problem, _ in listed[5:]] == [("arctan", "raises")]
    shown = [first.out.index(f"  {name}  missing") for name in REMOVED]
    assert shown == sorted(shown)


def test_a_silent_wrong_answer_has_its_own_list_and_its_line(project, first):
    op, layer = first.document["silent"]
    assert (op["function"], op["file"], op["line"]) == ("cosh", *place(project, "numpy", "cosh"))
    assert "{}:{}".format(*place(project, "numpy", "cosh")) in first.out.partition("Silent")[2]
    assert layer["function"] == "layers.ELU"
    assert layer["suspects"] == ["elu ({}:{})".format(*place(project, "nn", "elu"))]


def test_recorded_failures_are_green_and_still_count_against_it(project, first):
    (whole,) = (row for row in first.document["shares"] if row["group"] == "all")
    assert (first.status, whole["pass"], whole["runs"], whole["percent"]) == (0, 2, 26, 7.6)
    assert list(ElementTree.parse(project / "badge.svg").getroot().itertext())[-1] == "7.6%"


def test_the_command_shows_the_failure(project, first):
    run = backspec(project, *shlex.split(first.document["next"][0]["command"])[1:])
    assert (run.status, "has no attribute 'tan'" in run.out) == (1, True)


def test_ci_is_red_for_a_regression_and_not_for_a_fix(project, first):
    flags = "--expectations=known.yaml", "--regressions-only", "--format=markdown"
    edit(project, "numpy", "def _was_tan(", "def tan(")
    fixed = score(project, *flags)
    assert (fixed.status, fixed.document["next"][0]["function"]) == (0, "cumsum")
    edit(project, "numpy", "np.exp(x)", "np.exp2(x)")
    broken = score(project, *flags)
    assert (broken.status, "```text\nFAIL exp" in broken.out) == (1, True)
