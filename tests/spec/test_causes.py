"""The keys `cause`, `severity` and `owner` of a known bug."""

import pytest

from backspec._records import store
from backspec._records.contract import Contract
from backspec._spec import model, validation
from backspec._spec.errors import SpecError
from backspec_tools._engine import pinning
from support import ROOT, backspec, write

SPEC = "title: t\ncall: ops.abs(-1)\nexpect: {values: 2}\nknown: [{fails: values, because: b%s}]"
LABELS = ", cause: off, severity: edge, owner: my_layers"


def test_the_labels_are_stored_only_where_they_are_given(compiled):
    stored = store.dumps(compiled(SPEC % LABELS)[1])
    (bug,) = store.loads(Contract, stored).cases[0].known
    assert (bug.cause, bug.severity, bug.owner) == ("off", "edge", "my_layers")
    assert b"severity" not in store.dumps(compiled(SPEC % "")[1])


@pytest.mark.parametrize(
    ("label", "words"),
    [
        ("cause: Abs is off", "not lower-case words with hyphens"),
        ("severity: serius", "did you mean 'serious'?"),
        ("owner: Keras", "not a project's name in lower case"),
    ],
)
def test_a_bad_label_is_refused(compiled, label, words):
    with pytest.raises(SpecError, match=r"^spec\.yaml:4: ") as error:
        compiled(SPEC % f", {label}")
    assert words in str(error.value)


def test_lint_reports_a_cause_whose_entries_disagree(tmp_path):
    write(tmp_path / "a.yaml", SPEC % LABELS)
    write(tmp_path / "b.yaml", SPEC % LABELS.replace("edge", "serious"))
    write(tmp_path / "c.yaml", SPEC % ", cause: off")
    write(tmp_path / "d.yaml", SPEC % ", cause: another, severity: minor")
    entry = "{spec: a, fails: values, because: b, cause: off, owner: jax}"
    write(tmp_path / "known.yaml", f"format: 1\nknown: [{entry}]")
    run = backspec(tmp_path, "lint", "a.yaml", "b.yaml", "c.yaml", "d.yaml", "known.yaml")
    assert [line for line in run.err.splitlines() if "the cause" in line] == [
        "warning: b.yaml:4: the cause off has the severity serious here, and edge at a.yaml:4",
        "warning: known.yaml:2: the cause off has the owner jax here, and my_layers at a.yaml:4",
    ]


def test_every_known_bug_of_the_catalogue_has_its_labels():
    """That they agree is for `lint --strict`, which `tools/check` runs on the whole catalogue."""
    labels = {}
    for file in (ROOT / "specs").rglob("*.yaml"):
        if "known:" in (text := file.read_text()):
            spec, _ = validation.load(model.Spec, pinning.without_pins(text), str(file))
            cases = (spec, *(spec.cases or {}).values())
            labels[file] = [(x.cause, x.severity, x.owner) for case in cases for x in case.known]
    assert sum(map(len, labels.values())) > 700
    assert [file for file, own in labels.items() if not all(map(all, own))] == []
