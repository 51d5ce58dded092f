"""The keys `cause`, `severity` and `owner` of a known bug."""

import pytest

from backspec._records import store
from backspec._records.contract import Contract
from backspec._spec.errors import SpecError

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
