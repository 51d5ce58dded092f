"""`--regressions-only` is red only where something that held no longer does."""

import dataclasses

import pytest

from backspec._judge.diff import diff
from backspec._judge.verdicts import judge
from backspec._records.observation import Outcome
from small_catalogue import Catalogue
from support import ROOT, backspec, break_abs, keras_checkout, observed, output, raised, returned

SPEC = "title: t\ninputs: {x: [1, 2, 3]}\nmodes: eager\n"
STEP = "{call: ops.abs(x), reference: x, expect: {dtype: float32}}"
ENDINGS = {
    "right": returned(output([1, 2, 3])),
    "last": returned(output([1, 2, 9])),
    "last-anew": returned(output([1, 2, 8])),
    "two": returned(output([1, 9, 9])),
    "first": returned(output([9, 2, 3])),
    "half": returned(output([1, 2, 9], "float16")),
    "short": returned(output([1, 2])),
    "raises": raised("ValueError", message="one"),
    "raises-anew": raised("TypeError", message="another"),
    "crash": Outcome("default", "eager", "crash"),
}


def lenient(suite):
    return dataclasses.replace(suite.contract, regressions_only=True)


def run_of(endings):
    parts = tuple(ENDINGS[one] for one in endings.split())
    return observed(returned(steps=parts) if parts[1:] else parts[0])


@pytest.mark.parametrize(
    ("before", "now", "status"),
    [
        ("right", "last", "fail"),
        ("last", "last", "known"),
        ("last", "right", "fixed"),
        ("last", "last-anew", "changed"),
        ("two", "last", "changed"),
        ("last", "two", "fail"),
        ("last", "first", "fail"),
        ("last", "half", "fail"),
        ("last", "raises", "fail"),
        ("last", "short", "fail"),
        ("short", "last", "changed"),
        ("short", "half", "fail"),
        ("raises", "raises-anew", "changed"),
        ("raises", "half", "changed"),
        ("raises", "crash", "crash"),
        ("crash", "raises", "changed"),
        ("right raises right", "right right last", "changed"),
        ("right raises right", "last right right", "fail"),
        ("right last right", "right right last", "fail"),
    ],
)
def test_only_a_regression_is_red(tmp_path, monkeypatch, before, now, status):
    steps = ", ".join(f"{name}: {STEP}" for name in "abc")
    body = f"steps: {{{steps}}}" if " " in before else f"cases: {{default: {STEP}}}"
    suite = Catalogue(tmp_path, monkeypatch, SPEC + body)
    suite.update(run_of(before))
    (verdict,) = judge(lenient(suite), run_of(now))
    assert verdict.status == status
    assert (suite.statuses(run_of(now)) == ["known"]) == (status == "known")


def test_the_diff_is_red_only_for_a_new_difference(tmp_path, monkeypatch):
    suite = Catalogue(tmp_path, monkeypatch, f"{SPEC}call: ops.abs(x)\nexpect: {{shape: [3]}}")

    def sides(endings):
        pairs = zip(("jax", "torch", "numpy"), endings.split(), strict=True)
        return [observed(ENDINGS[ending], backend=name) for name, ending in pairs]

    suite.update(*sides("right right last"))
    for endings, is_red in (
        ("right right right", False),
        ("right right two", True),
        ("right two last", True),
    ):
        assert suite.compared(*sides(endings)) != ["explained"]
        assert [one.red for one in diff(lenient(suite), sides(endings))] == [is_red]


def test_a_borrowed_bug_excuses_no_other_failure(tmp_path, monkeypatch):
    suite = Catalogue(tmp_path, monkeypatch, f"{SPEC}cases: {{default: {STEP}}}")
    suite.update(run_of("raises"))
    (verdict,) = judge(lenient(suite), observed(ENDINGS["last"], device="cuda"))
    assert verdict.status == "fail"


def test_an_invalid_call_that_is_no_longer_refused_is_red(tmp_path, monkeypatch):
    suite = Catalogue(
        tmp_path, monkeypatch, f"{SPEC}call: ops.abs(x)\nexpect: {{raises: KeyError}}"
    )
    suite.update(run_of("raises"))
    found = [next(judge(lenient(suite), run_of(now))).status for now in ("raises-anew", "right")]
    assert found == ["changed", "fail"]


def test_the_command_lists_a_fix_and_is_red_for_a_regression(tmp_path):
    checkout = keras_checkout(tmp_path / "k")
    with (checkout / "keras/activations/__init__.py").open("a") as file:
        file.write("\nfrom keras.ops import hard_silu\n")
    flags = "--backend", "numpy", "--mode", "symbolic", "--keras", checkout
    assert backspec(tmp_path, "run", "activations/hard_silu", *flags).status == 1
    done = backspec(tmp_path, "run", "activations/hard_silu", *flags, "--regressions-only")
    assert (done.status, "FIXED hard_silu" in done.out) == (0, True)
    break_abs(checkout)
    flags = ROOT / "specs/ops/abs.yaml", "--mode", "eager", *flags, "--regressions-only"
    assert backspec(tmp_path, "run", *flags).status == 1
