"""`backspec update`."""

import re
import shutil
import subprocess

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from backspec._judge.diff import RED
from backspec._records.observation import PYTHON, Frame, Origin, Outcome
from backspec._spec import baselines, bugs, catalogue
from backspec_tools._engine import baseline_files
from backspec_tools._engine.errors import UsageError
from small_catalogue import RECORD, Catalogue
from support import ROOT, observed, output, raised, returned, write

SPEC = """
title: t
inputs: {x: [1, 2]}
call: ops.abs(x)
modes: [eager, reload]
cases:
  stated: {reference: x}
  open: {expect: {shape: [2]}}
  refused: {expect: {raises: KeyError}}
  inline:
    reference: x
    known: [{when: {backend: jax}, fails: values, because: It is wrong.}]
"""
RUNS = [
    (case, mode) for case in ("stated", "open", "inline", "refused") for mode in ("eager", "reload")
]
ENDINGS = {
    "right": lambda **run: returned(output([1, 2]), **run),
    "wrong": lambda **run: returned(output([1, float("nan")]), **run),
    "other": lambda **run: returned(output([7, 1e-9]), **run),
    "half": lambda **run: returned(output([1, 2], "float16"), **run),
    "short": lambda **run: returned(output([1]), **run),
    "raises": lambda **run: raised("ValueError", message='no "inf" here', **run),
    "refuses": lambda **run: raised("KeyError", **run),
    "crash": lambda **run: Outcome(ending="crash", detail="it died", **run),
}


def run_of(endings, **where):
    pairs = zip(RUNS, [*endings, "refuses", "refuses"], strict=False)
    return observed(*(ENDINGS[x](case=case, mode=mode) for (case, mode), x in pairs), **where)


ONE_BACKEND = st.lists(st.sampled_from(list(ENDINGS)), min_size=8, max_size=8)


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(*[ONE_BACKEND] * 3), min_size=2, max_size=2), st.booleans())
def test_what_it_writes_is_green_at_once(tmp_path_factory, runs, is_same_release):
    with pytest.MonkeyPatch.context() as monkeypatch:
        suite = Catalogue(tmp_path_factory.mktemp("suite"), monkeypatch, SPEC)
        for keras, run in zip(
            ("3.15.0", "3.15.0" if is_same_release else "3.16.0"), runs, strict=True
        ):
            backends = zip(("jax", "torch", "numpy"), run, strict=True)
            sides = [run_of(own, backend=name, keras=keras) for name, own in backends]
            suite.update(*sides)
            assert {x for side in sides for x in suite.statuses(side)} <= {"pass", "known"}
            assert not set(suite.compared(*sides)) & set(RED)
            files = {file: file.read_bytes() for file in suite.root.glob("baselines/*/*")}
            suite.update(*sides)
            assert files == {file: file.read_bytes() for file in files}
            suite.name_all()


@pytest.mark.parametrize(
    ("now", "lines"),
    [
        ("wrong wrong", ["no change"]),
        ("right right", ["FIXED first-bug: s, 2 runs on torch"]),
        ("wrong right", ["PARTLY FIXED first-bug: s, 1 run on torch"]),
        ("wrong other", ["CHANGED first-bug: s, 1 run on torch", "NOT TRIAGED s, 1 run on torch"]),
    ],
)
def test_it_says_what_became_of_each_bug(tmp_path, monkeypatch, now, lines):
    suite = Catalogue(tmp_path, monkeypatch, SPEC)
    suite.update(run_of(["wrong"] * 2 + ["right"] * 4, backend="torch", keras="3.15.0"))
    suite.name_all()
    said = suite.update(run_of(now.split() + ["right"] * 4, backend="torch"))
    assert said.partition("Since Keras 3.15.0:\n  ")[2].split("\n  ") == lines


def test_a_name_goes_where_the_symptom_is_the_same(tmp_path, monkeypatch):
    suite = Catalogue(tmp_path, monkeypatch, SPEC)
    suite.update(run_of(["raises", "right"] + ["right"] * 4, backend="torch", keras="3.15.0"))
    suite.name_all()
    write(
        tmp_path / "bugs/gives-nan.yaml", f"{RECORD}symbols: [ops.abs]\nfails: values\nmatch: nan"
    )
    suite.update(run_of(["wrong", "other", "raises"] + ["right"] * 3, backend="torch"))
    found = baseline_files.read(baselines.tables()[-1])
    assert [found[("s", *run)].known[0].bug for run in RUNS[:3]] == ["gives-nan", None, "first-bug"]


def test_an_unstable_bug_is_pinned_again_and_stays_on_its_backend(tmp_path, monkeypatch):
    suite, rest = Catalogue(tmp_path, monkeypatch, SPEC), ["right"] * 5
    suite.update(run_of(["wrong", *rest], backend="numpy"))
    file = tmp_path / "baselines/3.16.0/numpy-cpu.jsonl"
    text = file.read_text().replace('"bug": null', '"bug": "first-bug", "unstable": true')
    file.write_text(re.sub(r', "pins".*', "}", text))
    said = suite.update(*(run_of(["wrong", *rest], backend=x) for x in ("numpy", "torch")))
    assert suite.statuses(run_of(["other", *rest], backend="numpy"))[0] == "fail"
    assert "torch-cpu.jsonl: 1 of 8 runs show a bug, 1 not triaged" in said


def test_one_backend_cannot_show_that_a_difference_is_fixed(tmp_path, monkeypatch):
    def open_case(ending, backend):
        return run_of(["right", "right", ending, *["right"] * 3], backend=backend)

    suite = Catalogue(tmp_path, monkeypatch, SPEC)
    others = [open_case("right", name) for name in ("torch", "tensorflow")]
    suite.update(*others, open_case("wrong", "numpy"))
    suite.name_all()
    assert "CHANGED first-bug" in suite.update(open_case("other", "numpy"))
    assert "FIXED what" in suite.update(*others, open_case("right", "numpy"))


def test_a_failure_that_gives_way_to_a_foreseen_missing_package_is_fixed(tmp_path, monkeypatch):
    write(tmp_path / "specs/own.py", "def f(): import absent")
    foreseen = "{raises: {type: ImportError, match: absent}, unsupported: true}"
    rest = f"except: [{{when: {{backend: jax}}, expect: {foreseen}, because: b}}]"
    text = f"title: t\npython: own.py\ncall: f()\nmodes: eager\nexpect: {{values: 1}}\n{rest}"
    suite = Catalogue(tmp_path, monkeypatch, text)
    suite.update(observed(raised("KeyError"), keras="3.15.0"))
    origin = Origin(Frame(PYTHON, 1, "f", ""), "", "absent")
    now = observed(raised("ImportError", message="absent", origin=origin))
    assert "FIXED" in suite.update(now)
    assert suite.statuses(now) == ["unsupported"]


def test_a_checkout_that_calls_itself_a_release_is_refused(tmp_path, monkeypatch):
    run = run_of(["wrong"] * 6)
    run.versions["keras-archive"] = "0123456789abcdef"
    with pytest.raises(UsageError, match="a baseline is of a release"):
        Catalogue(tmp_path, monkeypatch, SPEC).update(run)


def test_every_baseline_is_as_update_writes_it_and_every_record_is_used():
    used = set()
    for table in baselines.tables():
        findings = baseline_files.read(table)
        ran = (line for _, line in table.ran.values())
        assert table.file.read_text() == baseline_files.dumps(table.header, findings, ran)
        assert all((catalogue.SPECS / f"{spec}.yaml").exists() for spec in table.lines | table.ran)
        used |= {entry.bug for finding in findings.values() for entry in finding.known}
    assert used >= bugs.names()


def test_going_to_a_new_release_edits_no_spec_and_names_its_new_bug(tmp_path):
    for name in ("runners", "tools", "third_party"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.rmtree(tmp_path / "third_party/keras/baselines/3.16.0")
    text = (ROOT / "specs/layers/SimpleRNN.yaml").read_text()
    spec = write(tmp_path / "specs/layers/SimpleRNN.yaml", text)
    for file in ROOT.glob("specs/layers/*.py"):
        shutil.copy(file, spec.parent)

    def backspec(*arguments):
        command = [tmp_path / "tools/backspec", *arguments, "--backend", "numpy", "--mode", "eager"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert backspec("run", "--keras", "3.15.1").returncode == 0
    before = backspec("run")
    assert (before.returncode, "baseline: 3.15.1/numpy-cpu" in before.stdout) == (1, True)
    done = backspec("update")
    assert (done.returncode, "NEW recurrent-layers-drop-their-mask" in done.stdout) == (0, True)
    after = backspec("run")
    assert (after.returncode, "baseline: 3.16.0/numpy-cpu" in after.stdout) == (0, True)
    assert spec.read_text() == text
    outside = backspec("update", write(tmp_path / "own.yaml", SPEC))
    assert (outside.returncode, "is not in the catalogue" in outside.stderr) == (2, True)
