"""The quick tier: what it must hold, how it is chosen, and how a run of it says so."""

import collections
import json
import re

import pytest

from backspec._records.backends import SHIPPED
from backspec._spec import quick
from backspec._spec.errors import SpecError
from backspec_tools._catalogue import causes, coverage, uses
from backspec_tools._dev.quick import survey
from backspec_tools._dev.quick.choice import Chooser
from backspec_tools._engine import specs
from backspec_tools._engine.compiling import compile_all
from backspec_tools._engine.specs import Spec
from checkouts import negate, run
from support import ROOT, backspec, keras_checkout, write

CUMSUM = ROOT / "specs/ops/cumsum.yaml"
SAYS = r"quick tier, not the whole verdict: (\d+) of (\d+) runs"


@pytest.fixture(scope="module")
def catalogue():
    return compile_all(specs.find([specs.CATALOGUE]))


@pytest.fixture(scope="module")
def tiers(catalogue):
    return {name: [spec.in_quick_tier(name) for spec in catalogue] for name in SHIPPED}


def test_it_has_every_symbol_on_every_backend(catalogue, tiers):
    wanted = {cover.symbol for cover in coverage.measure(catalogue) if cover.specs}
    for tier in tiers.values():
        cases = ((spec.contract.path, case) for spec in tier for case in spec.plan.cases)
        called = ((x, y) for x, case in cases for y, _ in (*uses.calls(case), *uses.exports(case)))
        assert wanted <= {symbol for path, symbol in called if symbol.is_subject_of(path)}


def test_it_shows_every_serious_bug(catalogue, tiers):
    def serious(some, backend=None):
        found = causes.written_in((spec.contract for spec in some), with_gpus=True)
        own = (x for x in found if x.modes and x.bug.severity == "serious")
        return {x.bug.cause for x in own if not backend or backend in (x.backends or SHIPPED)}

    shown = set().union(*(serious(tier, name) for name, tier in tiers.items()))
    on_plugins = serious(tiers["torch"], "mlx") | serious(tiers["torch"], "openvino")
    assert shown | on_plugins == serious(catalogue) != set()


def test_it_has_every_mode_and_what_each_run_is_compared_with(catalogue, tiers):
    modes = {mode for tier in tiers.values() for spec in tier for _, mode in spec.runs}
    assert modes == {mode for spec in catalogue for _, mode in spec.runs}
    runs = {name: [spec.runs for spec in tier] for name, tier in tiers.items()}
    for name, tier in tiers.items():
        for n, case in ((n, case) for n, spec in enumerate(tier) for case in spec.contract.cases):
            others = (x for mode in case.modes for x in quick.with_companions(case, mode, name))
            assert all((case.name, mode) in runs[other][n] for other, mode in others)


def test_a_run_says_what_it_left_out_wherever_it_is_shown(tmp_path):
    flags = CUMSUM, "--backend=tensorflow", "--backend=numpy"
    done = backspec(tmp_path, "run", *flags, "--quick", "--save=q.zip")
    kept, every = map(int, re.match(SAYS, done.out.splitlines()[-1]).groups())
    assert (done.status, kept, every) == (
        0,
        len(done.rows()),
        2 * len(compile_all([CUMSUM])[0].runs),
    )
    assert kept < every
    (tmp_path / "q.json").write_text(json.dumps(done.document))
    assert re.search(SAYS, backspec(tmp_path, "merge", "q.json").out)
    assert backspec(tmp_path, "run", "--from=q.zip").status == 3
    assert backspec(tmp_path, "run", "--from=q.zip", "--quick").status == 0
    assert backspec(tmp_path, "run", "--quick", "--update", "--expectations=k.yaml").status == 2


def test_a_spec_that_is_new_or_has_a_new_case_is_in_it_whole(tmp_path):
    text = CUMSUM.read_text()
    more = text.replace("\ncases:\n", "\ncases:\n  new: {call: ops.abs(x), reference: abs(x)}\n")
    for name, own, is_whole in (("cumsum", text, False), ("cumsum", more, True), ("x", text, True)):
        own = own.replace("reference: abs", "reference: np.abs")
        (spec,) = compile_all([write(tmp_path / f"{name}.yaml", own)])
        assert (spec.in_quick_tier("jax").runs == spec.runs) == is_whole


@pytest.mark.parametrize("command", ["run", "changes"])
def test_it_sees_a_wrong_sign(tmp_path, command):
    keras_checkout(tmp_path / "k")
    negate(tmp_path, "cumsum")
    done = run(tmp_path, command, "--quick", paths=[CUMSUM])
    assert (done.returncode, bool(re.search(SAYS, done.stdout))) == (1, True)


def test_a_damaged_line_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(quick, "FILE", write(tmp_path / "quick.txt", "#\n<<<<<<< HEAD\n"))
    with pytest.raises(SpecError, match=r"quick\.txt:2: this line is damaged"):
        compile_all([CUMSUM])[0].in_quick_tier("jax")


def test_the_choice_goes_by_lines_that_ran_and_their_cost():
    calls = {"a": "ops.abs(x)", "again": "ops.abs(x)", "other": "ops.cumsum(x)"}
    cases = json.dumps({name: {"call": call} for name, call in calls.items()})
    text = f"title: t\ninputs: {{x: [1]}}\nmodes: eager\nreference: x\ncases: {cases}"
    spec = Spec.from_text(text)
    (traced,) = survey.traced([spec], "numpy")
    by_case = {one.case: one for one in traced}
    file = "src/backend/numpy/ops/numpy.py"
    assert by_case["a"].lines[file] == by_case["again"].lines[file] != by_case["other"].lines[file]

    def chosen(**seconds):
        own = [survey.Traced(**vars(x) | {"seconds": seconds.get(x.case, 1)}) for x in traced]
        chooser = Chooser([spec], {"numpy": [own]})
        chooser.choose(2)
        return collections.Counter(calls[case] for case, _ in chooser.by_spec()[0]["numpy"])

    assert chosen() == {"ops.abs(x)": 1, "ops.cumsum(x)": 1}
    assert chosen(other=10**6) == {"ops.abs(x)": 2}
