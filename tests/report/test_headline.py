"""The headline of a case never contradicts the values below it."""

import random

import numpy as np
import pytest

from backspec._judge.verdicts import judge
from backspec._records.observation import Outcome, VariableState
from backspec_tools._engine.specs import Spec
from backspec_tools._report.details import Details, Flags
from support import observed, output, raised, returned

BACKENDS = ("jax", "numpy", "tensorflow", "torch")
X = "title: t\ninputs: {x: [1, 2]}\n"
EAGER = f"{X}call: x\nmodes: eager\n"
LAYER = f"{X}layers: {{m: metrics.Sum()}}\n"
RUNS = ("eager", "compiled")


def page_of(made, outcomes):
    plan, contract = made
    sides = zip(BACKENDS, outcomes, strict=False)
    verdicts = [list(judge(contract, observed(one, backend=name))) for name, one in sides]
    whole = Details(Spec(plan, contract), verdicts, Flags()).whole()
    return whole["cases"][0]["runs"][0], whole["grids"]


def variable(value):
    return (VariableState("m", "total", value),)


def plain(get):
    before, after = output([1, 2]), get("input")
    is_changed = after.dtype != before.dtype or not np.array_equal(after.values, before.values)
    changes = {"x": (before, after)} if is_changed else {}
    return returned(get("output"), changed_inputs=tuple(changes), input_changes=changes)


def masked(get):
    mask = [True, bool(np.array_equal(get("mask").values, [1, 2]))]
    return returned(output([1, 2], mask=mask if get("no mask").shape == (2,) else None))


def gradients(get):
    return returned(mode="grad", compiler="c", gradients={x: {"x": get(x)} for x in RUNS})


def trained(get):
    return returned(mode="fit", compiler="c", state={x: variable(get(x)) for x in RUNS})


def stepped(get):
    first = returned(get("first"), state={"": variable(get("state"))})
    return returned(steps=(first, returned(get("last"))))


# A spec, and how to make an outcome of it from arrays that are [1, 2] unless a fault is planted.
KINDS = {
    "values": (f"{EAGER}reference: x", plain),
    "compared": (f"{EAGER}expect: {{shape: [2]}}", plain),
    "random": (f"{EAGER}expect: {{range: [0, 9]}}", plain),
    "left out": (f"{EAGER}compare: [shape]", plain),
    "known": (
        f"{EAGER}reference: x\nknown: [{{when: {{backend: torch}}, fails: values, because: b}}]",
        plain,
    ),
    "by design": (
        f"{EAGER}reference: x\n"
        "except: [{when: {backend: jax}, expect: {tolerance: {atol: 9}}, because: b}]",
        plain,
    ),
    "mask": (f"{EAGER}expect: {{shape: [2]}}", masked),
    "mask left out": (f"{EAGER}compare: [values]", masked),
    "outputs": (
        f"{EAGER}compare: [values]",
        lambda get: returned(get("a"), *[get("b")] * (get("count").shape == (2,))),
    ),
    "grad": (f"{X}call: x\nmodes: grad\nexpect: {{grad: {{x: [1, 2]}}}}", gradients),
    "fit": (f"{LAYER}call: m(x)\nmodes: fit\nexpect: {{state: {{m: {{total: [1, 2]}}}}}}", trained),
    "steps": (
        f"{LAYER}modes: eager\nreference: x\nsteps:\n"
        "  a: {call: m(x), expect: {shape: [2], state: {m: {total: [1, 2]}}}}\n  b: m(x)",
        stepped,
    ),
}
FAULTS = [
    output([1, 3]),
    output([1.01, 2]),
    output([np.nan, 2]),
    output([1, 2, 3]),
    output([1, 2], "float16"),
]


def drawn_outcome(make, draw, shared):
    """`shared` has faults that all sides have, so that being wrong alike is drawn too."""

    def get(name):
        usual = shared.setdefault(name, draw.choice(FAULTS) if draw.random() < 0.1 else None)
        return draw.choice(FAULTS) if draw.random() < 0.08 else usual or output([1, 2])

    outcome = make(get)
    return raised("ValueError", mode=outcome.mode) if draw.random() < 0.02 else outcome


@pytest.mark.parametrize("kind", KINDS)
def test_it_says_agree_only_above_equal_columns_that_hold(compiled, kind):
    text, make = KINDS[kind]
    made, draw, seen = compiled(text), random.Random(kind), set()
    for _ in range(150):
        shared = {}
        outcomes = [drawn_outcome(make, draw, shared) for _ in range(draw.randint(2, 4))]
        run, grids = page_of(made, outcomes)
        said = run["headline"]
        # Read from what is drawn, as a reader would. Every fault is large enough to show there.
        unequal = [
            panel["label"]
            for panel in run["panels"]
            if len({_as_read(column, grids) for column in panel["columns"]}) > 1
        ]
        failing = [n for n, side in enumerate(run["sides"]) if side["status"] in ("fail", "known")]
        if unequal or failing:
            assert "agree" not in said, outcomes
        elif all(side["status"] == "pass" for side in run["sides"]):
            assert said.endswith(" agree."), outcomes
        if all(outcome.ending == "returned" for outcome in outcomes) and " more" not in said:
            assert all(label in said for label in unequal), outcomes
        assert all(BACKENDS[n] in said for n in failing), outcomes
        seen.add(bool(unequal))
    assert seen == {False, True}


def _as_read(column, grids):
    return column["type"], str(grids[column["grid"]]["cells"]) if "grid" in column else None


def with_one(name, value):
    return lambda asked: value if asked == name else output([1, 2])


@pytest.mark.parametrize(
    ("kind", "name", "subject"),
    [
        ("grad", "compiled", "compiled gradient for x"),
        ("fit", "eager", "m.total after the eager step"),
        ("values", "input", "input x after the call"),
        ("steps", "state", "a: m.total after the call"),
    ],
)
def test_it_names_who_differs_and_in_what(compiled, kind, name, subject):
    text, make = KINDS[kind]
    right, wrong = make(with_one("", None)), make(with_one(name, output([1, 3])))
    run, _ = page_of(compiled(text), [wrong, right, right])
    assert any("differs" in side for side in run["sides"])
    assert run["headline"] == (
        f"jax/cpu differs from numpy/cpu and tensorflow/cpu in {subject}. "
        "Only jax/cpu breaks the contract."
    )


@pytest.mark.parametrize(
    ("rest", "outcomes", "said"),
    [
        (
            "expect: {range: [0, 9]}",
            [returned(output([1, 2])), returned(output([3, 4]))],
            "Not compared, and not equal: output.",
        ),
        (
            "reference: x",
            [returned(output([1, 2.000018])), returned(output([1, 1.999982]))],
            "Apart, but as the contract allows: output.",
        ),
        (
            "reference: x",
            [returned(output([1, 2.000001])), returned(output([1, 2]))],
            "jax/cpu and numpy/cpu agree.",
        ),
        (
            "reference: x",
            [returned(output([1, 2])), returned(output([1, 2]), devices=("cuda",))],
            "Only numpy/cpu breaks the contract.",
        ),
        (
            "reference: x",
            [*[returned(output([1, 2]))] * 2, Outcome("default", "eager", "crash")],
            "There is no result from tensorflow/cpu.",
        ),
        (
            "expect: {raises: ValueError}",
            [raised("ValueError")] * 2,
            "jax/cpu and numpy/cpu each raise.",
        ),
    ],
)
def test_what_is_neither_agreement_nor_a_difference(compiled, rest, outcomes, said):
    assert page_of(compiled(EAGER + rest), outcomes)[0]["headline"].startswith(said)


def test_each_side_has_its_own_expectation_shown(compiled):
    entry = "except: [{when: {backend: jax}, expect: {values: [1, 3]}, because: b}]"
    outcomes = [returned(output([1, 3])), returned(output([1, 2]))]
    run, grids = page_of(compiled(f"{EAGER}reference: x\n{entry}"), outcomes)
    shown = {x["title"]: grids[x["grid"]]["cells"] for x in run["panels"][0]["expected"]}
    assert shown == {"expected of jax/cpu": [["1", "3"]], "expected of numpy/cpu": [["1", "2"]]}
    assert "differs from" in run["headline"]
