import json
import subprocess

import pytest

from backspec._judge.verdicts import judge
from backspec._records.observation import Outcome
from backspec_tools._dev.replay import command, effort, families, figures, history, trial
from backspec_tools._dev.replay.candidates import Chooser
from backspec_tools._dev.replay.history import Change, Fix
from backspec_tools._engine.compiling import Listener, compile_specs
from backspec_tools._engine.pool import Pool
from backspec_tools._engine.specs import Spec
from support import ROOT, observed, output, raised, returned, write

ABS = """
title: abs drops the sign
inputs: {x: [-1, 2]}
call: ops.abs(x)
reference: np.abs(x)
expect: {dtype: float32}
modes: [eager]
"""
KNOWN = "known: [{fails: dtype, because: It widens}]"
RIGHT, WRONG = returned(output([1, 2])), returned(output([1, -2]))
WIDE, WIDE_AND_WRONG = returned(output([1, 2], "float64")), returned(output([1, -2], "float64"))
SECRET = "Fix the sign of abs"


def commit(clone, subject, files):
    for name, text in files.items():
        write(clone / "keras" / name, text)
    git = ["git", "-C", clone, "-c", "user.name=a", "-c", "user.email=a@example.com"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", subject]):
        subprocess.run([*git, *step], check=True)


@pytest.fixture
def clone(tmp_path):
    """Two fixes to ops, of which only the first changes what `abs` gives, and one with no specs."""
    folder, source, test = tmp_path / "clone", "src/ops/numpy.py", "src/ops/numpy_test.py"
    version = {"__init__.py": '__version__ = "3.16.0"'}
    commit(folder, "Start", {**version, source: "def abs(x): return -x"})
    commit(folder, SECRET, {source: "def abs(x): return x", test: "1"})
    commit(folder, "Validate abs", {source: "def abs(x): return +x", test: "2"})
    commit(folder, "Fix with no test", {source: "def abs(y): return +y"})
    commit(folder, "Add an op", {source: "def sign(x): return x", test: "3"})
    commit(folder, "Fix loading", {"src/legacy/a.py": "1", "src/legacy/a_test.py": "1"})
    write(tmp_path / "specs/abs.yaml", ABS)
    return folder


@pytest.fixture
def observations(monkeypatch):
    """Stands in for the observers, which take seconds to start. Lists the sources they ran on."""
    asked = []

    def observe(self, target, plan, is_partner):
        asked.append(target.keras.name)
        return observed(WRONG if b"return -x" in target.keras.snapshot else RIGHT)

    monkeypatch.setattr(Pool, "observe", observe)
    return asked


def replay(clone, *arguments):
    given = ["--clone", clone, "--specs", clone.parent / "specs", *arguments]
    return command.main(list(map(str, given)))


def results(file):
    return sorted(result for _, result in json.loads(file.read_text())["fixes"].values())


def test_it_scores_a_history_and_tells_no_subject(clone, tmp_path, observations, capsys):
    assert replay(clone, "--output", tmp_path / "out.json") == 0
    said = capsys.readouterr().out
    assert results(tmp_path / "out.json") == ["missed", "seen"]
    assert "3 fixes came with a test, 2 of them in covered families" in said
    assert "seen in covered families: 50%, from 1 of 2" in said
    assert "seen of all: 33%" in said
    assert "abs" not in said + (tmp_path / "out.json").read_text()


def test_it_can_be_held_to_some_families(clone, observations, capsys):
    assert replay(clone, "--family", "ops") == 0
    assert "2 fixes came with a test, 2 of them" in capsys.readouterr().out
    assert replay(clone, "--family", "opps") == 2


def test_it_resumes_and_refuses_results_of_other_specs(clone, tmp_path, observations, capsys):
    replay(clone, "--output", tmp_path / "out.json")
    observations.clear()
    assert replay(clone, "--output", tmp_path / "out.json") == 0
    assert not observations
    write(tmp_path / "specs/more.yaml", ABS)
    assert replay(clone, "--output", tmp_path / "out.json") == 2
    assert "other specs" in capsys.readouterr().err


def test_a_keras_that_cannot_be_imported_is_not_run(clone, tmp_path, monkeypatch):
    monkeypatch.setattr(effort, "backends", lambda *given: ["numpy"])
    assert replay(clone, "HEAD~5..HEAD~4", "--output", tmp_path / "out.json") == 0
    assert results(tmp_path / "out.json") == ["not run"]


def test_a_timeout_is_no_miss(clone, tmp_path, monkeypatch):
    hung = observed(Outcome("default", "eager", "timeout"))
    monkeypatch.setattr(Pool, "observe", lambda *_: hung)
    replay(clone, "--sample", 1, "--output", tmp_path / "out.json")
    assert results(tmp_path / "out.json") == ["not run"]


def test_a_failure_that_does_not_recur_is_no_sighting(clone, tmp_path, monkeypatch):
    by_chance = iter([WRONG])
    monkeypatch.setattr(Pool, "observe", lambda *_: observed(next(by_chance, RIGHT)))
    replay(clone, "--output", tmp_path / "out.json")
    assert results(tmp_path / "out.json") == ["missed", "missed"]


@pytest.mark.parametrize(
    "arguments",
    [["no-such-commit"], ["--output", "/no/such/folder/x"], ["--specs", "no-such-folder"]],
)
def test_bad_input_gives_one_line(clone, arguments, capsys):
    assert replay(clone, *arguments) == 2
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.parametrize(
    ("entries", "before", "after", "is_seen"),
    [
        ("", WRONG, RIGHT, True),
        ("", raised("ValueError"), RIGHT, True),
        ("", WIDE_AND_WRONG, WIDE, True),
        ("", RIGHT, WRONG, False),
        ("", WRONG, WRONG, False),
        ("", WRONG, raised("ValueError"), False),
        ("", WRONG, Outcome("default", "eager", "unsupported"), False),
        ("", WRONG, Outcome("default", "eager", "crash"), False),
        ("", Outcome("default", "eager", "timeout"), RIGHT, False),
        ("", raised("ImportError"), RIGHT, False),
        ("", raised("AttributeError", message="'A' object has no attribute 'abs'"), RIGHT, False),
        ("", raised("AttributeError", message="'A' object has no attribute 'ndim'"), RIGHT, True),
        ("", raised("TypeError", message="got an unexpected keyword argument"), RIGHT, False),
        (KNOWN, WIDE, RIGHT, True),  # From `known` to `stale`.
        (KNOWN, RIGHT, WIDE, False),  # From `stale`, which is red, to `known`.
        (KNOWN, raised("ValueError"), WIDE, True),
    ],
)
def test_what_counts_as_a_sighting(entries, before, after, is_seen):
    contract = Spec.from_text(ABS + entries).contract
    verdicts = (next(judge(contract, observed(one))) for one in (before, after))
    assert trial.is_sighting(*verdicts) == is_seen


def test_a_subject_says_whether_it_is_a_fix():
    assert all(map(history.says_fix, ["[Bug] a", "Raise for b", "Fix c and add tests"]))
    assert not any(map(history.says_fix, ["Add a prefix", "Fix GPU tests", 'Revert "Fix a"']))


@pytest.mark.parametrize(
    ("lines", "family"),
    [
        ({"backend/jax/ops/nn.py": 1, "backend/openvino/nn.py": 50}, "ops"),
        ({"backend/openvino/nn.py": 1, "ops/nn_test.py": 50}, "openvino"),
        ({"layers/a.py": 5, "quantizers/b.py": 1, "quantizers/b_test.py": 9}, "quantizers"),
        ({"backend/torch/trainer.py": 1}, "training"),
    ],
)
def test_the_family_follows_from_the_paths(lines, family):
    assert families.of_change({f"keras/src/{x}": n for x, n in lines.items()}) == family


def test_the_tenth_digit_gives_the_part():
    assert [Fix(f"111111111{x}1", "ops", "", ()).part for x in "ab"] == ["even", "odd"]


def test_only_the_cases_and_the_backend_that_can_matter_are_chosen():
    text = ABS.replace("ops.abs(x)", "dict(abs=ops.abs, sign=ops.sign)[op](x)")
    spec = Spec.from_text(text + "matrix: {op: [abs, sign]}")
    change = Change("ops", {"src/backend/torch/numpy.py": frozenset({"sign"})}, "", "")
    assert [one.case.params["op"] for one in Chooser([spec]).ranked(change)] == ["'sign'"]
    assert effort.backends(change) == ["torch"]


def test_a_case_that_reaches_its_family_through_its_own_python_is_chosen():
    (spec,), _ = compile_specs([ROOT / "specs/saving/self_contained_files.yaml"], Listener())
    edited = {"src/saving/file_editor.py": frozenset({"KerasFileEditor.__init__"})}
    assert Chooser([spec]).ranked(Change("saving", edited, "", ""))
    assert not Chooser([spec]).ranked(Change("ops", {"src/ops/nn.py": frozenset({"elu"})}, "", ""))


def test_a_sample_gets_an_interval():
    fixes = [Fix(str(n), "ops" if n < 20 else "legacy", "", ()) for n in range(40)]
    tried = {fix: "seen" if n < 5 else "not run" for n, fix in enumerate(fixes[:10])}
    assert list(figures.report(fixes, tried))[-2:] == [
        "seen in covered families: 50% (95% interval 24% to 76%), from 5 of 10 tried",
        "seen of all: 25% (95% interval 12% to 38%), from 5 of 10 tried",
    ]
