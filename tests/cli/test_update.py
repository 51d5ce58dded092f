"""`run --expectations FILE --update`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from backspec._judge.verdicts import judge
from backspec._records.observation import Outcome
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec._spec.expectation_file import Expectations
from backspec_tools._engine.expectation_writer import update
from support import backspec, observed, output, raised, returned, write
from wrong_specs import WRONG, write_misbehaving, write_spec

MATRIX = """
title: t
inputs: {x: [1, 2]}
call: x
reference: x
modes: [eager, predict]
cases:
  "a: 'b'": {matrix: {k: [1, 2]}}
  "null":
    known: [{fails: values, because: a bug in every backend}]
"""
ENDINGS = {
    "right": lambda **at: returned(output([1, 2]), **at),
    "wrong": lambda **at: returned(output([1, 3]), **at),
    "long": lambda **at: returned(output([1, 2, 3]), **at),
    "raises": lambda **at: Outcome(**at, ending="raised", detail="\x1b: #", exception=("Odd",)),
    "crash": lambda **at: Outcome(**at, ending="crash", detail="signal 11"),
    "broken": lambda **at: Outcome(**at, ending="broken", detail="no inputs"),
    "unsupported": lambda **at: Outcome(**at, ending="unsupported"),
}
RUNS = st.lists(st.sampled_from(list(ENDINGS)), min_size=6, max_size=6)


def observation_of(contract, endings, backend="toy"):
    runs = [{"case": case.name, "mode": mode} for case in contract.cases for mode in case.modes]
    outcomes = (ENDINGS[ending](**at) for ending, at in zip(endings, runs, strict=True))
    return observed(*outcomes, backend=backend)


def reds(file, contract, observation):
    return [v.red for v in judge(Expectations(file).applied_to(contract), observation)]


@given(RUNS, RUNS)
def test_an_update_makes_its_run_green_and_excuses_nothing_else(tmp_path_factory, before, after):
    folder = tmp_path_factory.mktemp("update")
    _, contract = compile_spec(write(folder / "m.yaml", MATRIX))
    file = folder / "known.txt"
    first, second = (observation_of(contract, endings) for endings in (before, after))
    update(file, [(contract, [first])])
    assert not any(reds(file, contract, first))
    for was, now, red in zip(before, after, reds(file, contract, second), strict=True):
        assert red or was == now or "unsupported" in (was, now)
    update(file, [(contract, [second])])
    assert not any(reds(file, contract, second))
    assert update(file, [(contract, [second])]) == (0, 0)


def test_the_labels_of_a_bug_outlive_its_entry(tmp_path):
    _, contract = compile_spec(write(tmp_path / "m.yaml", MATRIX))
    labels = "cause: my-bug, severity: edge, owner: mine"
    entry = f"""{{spec: m, case: "a: 'b'", fails: values, because: b, {labels}}}"""
    file = write(tmp_path / "known.yaml", f"format: 1\nknown: [{entry}]")
    endings = ["wrong", "wrong", "right", "right", "wrong", "wrong"]
    assert update(file, [(contract, [observation_of(contract, endings)])]) == (1, 1)
    (bug,) = (one.bug for one in Expectations(file).entries)
    assert (bug.cause, bug.severity, bug.owner) == ("my-bug", "edge", "mine")


def test_a_refuted_entry_stays_as_strict_for_the_runs_that_it_still_fits(tmp_path):
    _, contract = compile_spec(write(tmp_path / "m.yaml", MATRIX))
    entry = """{spec: m, case: "a: 'b'", fails: raises, match: "#", because: b}"""
    file = write(tmp_path / "known.yaml", f"format: 1\nknown: [{entry}]")
    endings = ["raises", "right", "raises", "right", "wrong", "wrong"]
    assert update(file, [(contract, [observation_of(contract, endings)])]) == (1, 1)
    (kept,) = (one.entry for one in Expectations(file).entries)
    assert (kept.when.mode, kept.match, kept.because) == (["eager"], "#", "b")


def test_what_people_wrote_and_what_did_not_run_are_kept(tmp_path):
    _, contract = compile_spec(write_spec(tmp_path, "one", "call: x\nreference: x"))
    file = write(
        tmp_path / "known.yaml",
        """
        # Ours.
        format: 1
        known:
          - {spec: absent, fails: values, because: not in this run}  # Keep me.
          # About one.
          - spec: one
            when: {backend: [toy, other]}
            fails: raises
            because: Not written yet.
          - {spec: one, case: renamed, when: {backend: other}, fails: values, because: gone}
          # About last.
          - {spec: last, fails: values, because: b}
        """,
    )
    assert update(file, [(contract, [observed(returned(output([1, 2])), backend="toy")])]) == (0, 2)
    text = file.read_text()
    assert all(words in text for words in ("# Ours.", "# Keep me.", "backend: [other]"))
    assert "renamed" not in text
    assert "# About one.\n  - spec: one" in text
    assert "# About last.\n  - {spec: last" in text
    assert reds(file, contract, observed(raised("KeyError"), backend="other")) == [False]
    assert reds(file, contract, observed(raised("KeyError"), backend="toy")) == [True]
    missing = observed(Outcome("default", "eager", "not-run"), backend="other")
    assert (update(file, [(contract, [missing])]), file.read_text()) == ((0, 0), text)


@pytest.mark.parametrize("layout", ["format: 1\nknown: [%s]", "{known: [%s], format: 1}"])
def test_an_open_entry_stays_for_what_did_not_run(tmp_path, layout):
    _, contract = compile_spec(write_spec(tmp_path, "one", "call: x\nreference: x"))
    file = write(tmp_path / "known.yaml", layout % "{spec: one, fails: values, because: mine}")
    update(file, [(contract, [observed(returned(output([1, 2])), backend="torch", device="cuda")])])
    wrong = returned(output([1, 3]))
    assert reds(file, contract, observed(wrong, backend="torch")) == [False]
    assert reds(file, contract, observed(wrong, backend="jax")) == [False]
    assert reds(file, contract, observed(wrong, backend="torch", device="cuda")) == [True]


def test_a_run_of_some_modes_prunes_nothing(tmp_path):
    write(tmp_path / "m.yaml", MATRIX.partition("cases:")[0])
    entry = "{spec: m, when: {mode: predict}, fails: values, because: b}"
    file = write(tmp_path / "known.txt", f"format: 1\nknown: [{entry}]")
    backspec(tmp_path, "run", "m.yaml", "--backend", "numpy", "--mode", "eager", "--save", "run")
    command = ("run", "--from", "run", "--expectations", file)
    assert backspec(tmp_path, *command).status == 0
    assert backspec(tmp_path, *command, "--update").status == 2
    assert entry in file.read_text()


def test_a_bad_file_is_left_as_it_is(tmp_path):
    file = write(tmp_path / "known.yaml", "format: 1\nknown: [{spec: a, fails: [], because: b}]")
    with pytest.raises(SpecError, match=r"known.yaml:2: it is empty"):
        update(file, [])
    assert "fails: []" in file.read_text()


def test_the_command_writes_and_prunes(tmp_path):
    for name in ("a/wrong", "b/wrong"):
        write_spec(tmp_path / "mine", name, WRONG["value"][0])
    write_misbehaving(tmp_path / "mine", "crash", "import os; os.abort()")
    command = ("run", "mine", "--backend", "numpy", "--expectations", "known.yaml")
    assert backspec(tmp_path, *command).status == 2
    assert backspec(tmp_path, *command, "--update", "--mode", "eager").status == 2
    run = backspec(tmp_path, *command, "--update")
    assert run.status == 0
    assert run.out == "known.yaml: 3 entries added, 0 removed\nnumpy/cpu: 3 known, 2 pass\n"
    write_spec(tmp_path / "mine", "a/wrong", "call: x\nreference: x")
    assert backspec(tmp_path, *command).status == 1
    assert "0 entries added, 1 removed" in backspec(tmp_path, *command, "--update").out
    assert "b/wrong" in (tmp_path / "known.yaml").read_text()
