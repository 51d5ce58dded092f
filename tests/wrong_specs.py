"""Specs that must be red on a real backend, each with the words that must explain it."""

from support import call_running, write

_HEAD = "title: t\ninputs: {x: [1, 2]}\nmodes: [eager]\n"
_KNOWN = "\nknown: [{fails: values, because: b}]"

# name: the rest of the spec, its status, the checks that fail, and part of the message.
WRONG = {
    "value": ("call: x\nexpect: {values: [1, 3]}", "fail", ["values"], "values differ at 1 of 2"),
    "shape": ("call: x\nexpect: {shape: [2, 1]}", "fail", ["shape"], "the shape differs"),
    "dtype": ("call: x\nexpect: {dtype: int32}", "fail", ["dtype"], "the dtype differs"),
    "mask": ("call: x\nexpect: {mask: [true, false]}", "fail", ["mask"], "has no mask"),
    "exception": ("call: x[9]\nexpect: {raises: KeyError}", "fail", ["raises"], "IndexError"),
    "no_exception": ("call: x\nexpect: {raises: KeyError}", "fail", ["raises"], "nothing was"),
    "input": ("call: x.fill(0) or x\nexpect: {shape: [2]}", "fail", ["inputs"], "changed its"),
    "input_then_error": (
        "call: x.fill(0) or x[9]\nexpect: {raises: IndexError}",
        "fail",
        ["inputs"],
        "changed its",
    ),
    "stale": ("call: x\nreference: x" + _KNOWN, "stale", [], "lists it as a known bug"),
    "other_way": ("call: x[9]\nreference: x" + _KNOWN, "fail", ["raises"], "not the known bug"),
}


def write_spec(folder, name, rest):
    return write(folder / f"{name}.yaml", _HEAD + rest)


def write_misbehaving(folder, name, statement):
    """A spec whose middle case runs `statement`, between two that pass."""
    cases = f"cases:\n  before: {{}}\n  bad:\n    call: {call_running(statement)}\n  after: {{}}"
    return write_spec(folder, name, f"call: x\nreference: x\n{cases}")


def hang_while(marker):
    return f"import os, time\nwhile os.path.exists({str(marker)!r}): time.sleep(0.05)"
