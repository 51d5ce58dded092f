import os
import pty
import subprocess
import sys

import pytest

from support import ROOT, backspec, write
from wrong_specs import WRONG, hang_while, write_misbehaving, write_spec

NUMPY = ("--backend", "numpy")
GOOD = "call: x\nreference: x"


def test_each_wrong_answer_is_red(tmp_path):
    for name, (rest, *_) in WRONG.items():
        write_spec(tmp_path, name, rest)
    run = backspec(tmp_path, "run", ".", *NUMPY)
    assert run.status == 1
    for name, (_, status, failed, words) in WRONG.items():
        (row,) = run.rows(spec=name)
        assert (row["status"], row["failed"]) == (status, failed)
        assert words in run.out


def test_a_green_run_and_its_json(tmp_path):
    spec = ROOT / "specs/bugs/sort_nan_last.yaml"
    run = backspec(tmp_path, "run", spec, *NUMPY, "--mode", "eager", "--mode", "jit")
    assert (run.status, run.err) == (0, "")
    assert run.out == "baseline: 3.16.0/numpy-cpu\nnumpy/cpu: 1 pass, 1 unsupported\n"
    assert run.document["format"] == 1
    where = {"spec": "sort_nan_last", "case": "default", "backend": "numpy", "device": "cpu"}
    assert run.statuses(**where, failed=[]) == {"eager": "pass", "jit": "unsupported"}


def test_a_crash_or_a_hang_costs_one_case_and_is_tried_again(tmp_path):
    marker = write(tmp_path / "marker", "")
    write_misbehaving(tmp_path, "abort", "import os; os.write(2, b'last words'); os.abort()")
    write_misbehaving(tmp_path, "exit", "raise SystemExit(0)")
    write_misbehaving(tmp_path, "hang", hang_while(marker))
    run = backspec(tmp_path, "run", ".", *NUMPY, "--timeout", "3")
    assert run.status == 1
    assert run.statuses("spec", case="bad") == {
        "abort": "crash",
        "exit": "crash",
        "hang": "timeout",
    }
    assert [row["status"] for row in run.rows() if row["case"] != "bad"] == ["pass"] * 6
    assert "last words" in run.out
    marker.unlink()
    assert backspec(tmp_path, "run", "hang.yaml", *NUMPY, "--timeout", "3").status == 0


def test_observations_are_cached_until_asked_for_again(tmp_path):
    log = tmp_path / "log"
    spec = write_misbehaving(tmp_path, "counted", f"open({str(log)!r}, 'a').write('x')")
    assert backspec(tmp_path, "run", spec, *NUMPY).status == 0
    spec.write_text(spec.read_text().replace("reference: x", "reference: x + 1"))
    assert backspec(tmp_path, "run", spec, *NUMPY).status == 1
    assert log.read_text() == "x"
    backspec(tmp_path, "run", spec, *NUMPY, "--reobserve")
    assert log.read_text() == "xx"


def test_a_bad_spec_is_status_2_and_the_others_still_run(tmp_path):
    write_spec(tmp_path, "good", GOOD)
    write_spec(tmp_path, "bad", "call: x\nrefrence: x")
    for arguments in (["lint", "."], ["run", ".", *NUMPY]):
        run = backspec(tmp_path, *arguments)
        assert run.status == 2
        assert "bad.yaml:5: unknown key 'refrence'; did you mean 'reference'?" in run.err
    assert run.statuses("spec") == {"good": "pass"}


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["run", "absent.yaml"], 2, "no such file"),
        (["run", "empty"], 2, "holds no .yaml"),
        (["run", ".", "--backend", "jxa"], 2, "did you mean 'jax'?"),
        (["run", ".", "--mode", "jit"], 2, "no case has the mode jit"),
        (["run", ".", "--timeout", "nan"], 2, "seconds"),
        (["diff", ".", *NUMPY], 2, "two backends"),
        (["run", ".", *NUMPY, "--device", "cuda"], 3, "numpy/cuda is not available"),
        (["run", ".", "--python", "./absent"], 3, "cannot run"),
        (["run", ".", *NUMPY, "--python", "false"], 3, "ended early"),
        (["run", ".", *NUMPY, "--python", sys.executable], 3, "No module named 'keras'"),
    ],
)
def test_what_cannot_run_is_never_green(tmp_path, arguments, status, words):
    write_spec(tmp_path, "good", GOOD)
    (tmp_path / "empty").mkdir()
    run = backspec(tmp_path, *arguments)
    assert run.status == status
    assert words in run.err


def test_diff_is_red_for_what_the_contract_leaves_open(tmp_path):
    write_spec(tmp_path, "open", "call: x * len(keras.backend.backend())\nexpect: {shape: [2]}")
    both = ("--backend", "jax", *NUMPY)
    assert backspec(tmp_path, "run", ".", *both).status == 0
    run = backspec(tmp_path, "diff", ".", *both)
    assert run.status == 1
    assert "[3. 6.]" in run.out
    assert "[5. 10.]" in run.out
    assert [(c["status"], c["aspects"]) for c in run.document["comparisons"]] == [
        ("differs", ["values"])
    ]


def test_an_expectations_file_adds_strict_known_entries(tmp_path):
    for name in ("a/wrong", "b/wrong"):
        write_spec(tmp_path / "specs", name, WRONG["value"][0])
    write_spec(tmp_path / "specs", "good", GOOD)
    entries = [f"- {{spec: {spec}, fails: values, because: b}}" for spec in ("a/wrong", "good")]
    write(tmp_path / "mine.yaml", "\n".join(["format: 1", "known:", *entries]))
    run = backspec(tmp_path, "run", "specs", *NUMPY, "--expectations", "mine.yaml")
    assert list(run.statuses("path").values()) == ["known", "fail", "stale"]
    assert "mine.yaml:4" in run.out


def test_a_terminal_shows_progress(tmp_path):
    spec = write_spec(tmp_path, "good", GOOD)
    ours, theirs = pty.openpty()
    command = [ROOT / "tools/backspec", "run", spec, *NUMPY]
    process = subprocess.Popen(
        command, stdout=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm"}
    )
    os.close(theirs)
    shown = b""
    with pytest.raises(OSError, match="Input/output"):  # noqa: PT012  How a terminal ends.
        while True:
            shown += os.read(ours, 4096)
    assert process.wait() == 0
    assert b"1/1" in shown
    assert b"numpy/cpu: 1 pass" in shown
