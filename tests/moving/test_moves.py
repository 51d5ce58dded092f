"""A model that moves, from the run to the verdict, the diff, the page and the script."""

import base64
import dataclasses
import re
import zlib
from pathlib import Path

import numpy as np
import pytest

from backspec._judge import messages
from backspec._judge.verdicts import judge
from backspec._records import moves, routes
from backspec._records.reach import UNKNOWN, Reach
from backspec._spec.compiler import compile_spec
from backspec._spec.errors import SpecError
from backspec_tools._engine import moving
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import environments
from repro_scripts import run_halves, scripts_of
from support import ROOT, backspec, observed, output, raised, returned

FILE = Path(__file__).with_name("wrong.yaml")
SPEC = Spec(*compile_spec(FILE))
LIVE_BUG = ROOT / "specs/bugs/file_from_torch_loads_elsewhere.yaml"
RED = {
    "never_loaded": ("values", "in the reader: values differ"),
    "differs_on_the_reader": ("values", "in the reader: values differ"),
    "forgets_its_config": ("raises", "in the reader, loading the model: raised TypeError"),
    "writer_raises": ("raises", "in the writer, running model.save('m.unknown')"),
    "no_file": ("setup", "in the writer: cannot carry the files"),
}
CALL = "title: t\ninputs: {x: [[1]]}\ncall: x\nreference: x\n"


@pytest.fixture(scope="module")
def scripts():
    return {verdict.case.name: (verdict, source) for verdict, source in scripts_of([SPEC], "numpy")}


def test_each_fault_is_red_and_names_the_writer_the_reader_and_the_step(scripts):
    assert scripts.keys() == {"good", "good_files", *RED}
    for name, (verdict, _) in scripts.items():
        if name in RED:
            assert (verdict.status, verdict.failed) == ("fail", [RED[name][0]]), name
            assert f"from numpy/cpu to jax/cpu, {RED[name][1]}" in messages.explain_verdict(verdict)
        else:
            assert verdict.status == "pass", verdict.failures
    assert "'factor'" in scripts["forgets_its_config"][0].failures[0].cause


@pytest.mark.parametrize(
    ("name", "side"),
    [
        ("good", None),
        ("good_files", None),
        ("differs_on_the_reader", "read"),
        ("writer_raises", "write"),
    ],
)
def test_a_script_ends_as_the_runner_does(scripts, tmp_path, name, side):
    said = run_halves(*scripts[name], tmp_path / "script")
    assert (said and said.partition(":")[0]) == side, said


def test_the_live_bug_is_known_and_its_script_shows_it(tmp_path):
    spec = Spec(*compile_spec(LIVE_BUG)).in_modes(["to_numpy"])
    ((verdict, source),) = scripts_of([spec], "torch")
    assert verdict.status == "known"
    said = run_halves(verdict, source, tmp_path / "script")
    assert said.startswith("read")
    assert "torch_adam' cannot be imported" in said


def test_a_saved_run_the_diff_and_the_page_carry_the_move(tmp_path):
    both = ("--backend", "numpy", "--backend", "jax")
    run = backspec(tmp_path, "run", FILE, *both, "--save", "run.zip")
    assert run.status == 1
    assert backspec(tmp_path, "run", "--from", "run.zip").rows() == run.rows()
    diff = backspec(tmp_path, "diff", "--from", "run.zip")
    assert "numpy/cpu breaks the contract: from numpy/cpu to jax/cpu, in the writer" in diff.out
    backspec(tmp_path, "report", "--from", "run.zip", "--output", "page.html")
    packed = re.search(r'id="spec0">([^<]*)', (tmp_path / "page.html").read_text())[1]
    shown = zlib.decompress(base64.b64decode(packed), wbits=47).decode()
    assert "written by numpy/cpu, for jax/cpu to read" in shown
    assert "from numpy/cpu to jax/cpu, in the reader" in shown


def test_two_readers_share_one_writer(compiled):
    plan, _ = compiled(CALL + "modes: [to_jax, to_torch]")
    asked = []

    def run(half, side):
        asked.append((side.backend, *half.cases[0].modes, *half.cases[0].files))
        return observed(returned(files={"m": np.zeros(1, np.uint8)}), backend=side.backend)

    list(moving.observe(plan, Target("numpy", "cpu"), run))
    assert asked == [("numpy", "save"), ("jax", "load", "m"), ("torch", "load", "m")]


def test_a_named_backend_installs_no_other_framework(compiled, monkeypatch):
    monkeypatch.setattr(environments, "is_installed", lambda name: False)
    plan, _ = compiled(CALL + "modes: [to_torch, export_saved_model]")
    found = list(moving.observe(plan, Target("jax", "cpu"), pytest.fail, named=["jax"]))
    outcomes = [one.outcomes[0] for one in found]
    assert all(map(moving.is_left_out, outcomes))
    assert [one.detail.split(",")[0] for one in outcomes] == [
        "it would install torch",
        "it would install tensorflow",
    ]


def joined(plan, mode, device, written, read):
    route = routes.of(mode, "torch", device)
    return moves.joined(plan, mode, route, written, read)


@pytest.mark.parametrize(("held_on", "status"), [("cuda", "pass"), ("cpu", "fail")])
def test_on_a_gpu_it_is_the_writer_that_must_prove_its_device(compiled, held_on, status):
    plan, contract = compiled(CALL + "modes: [to_jax]")
    written = observed(returned(mode="save", devices=(held_on,)), backend="torch", device="cuda")
    read = observed(returned(output([[1]]), mode="load", devices=("cpu",)))
    (verdict,) = judge(contract, joined(plan, "to_jax", "cuda", written, read))
    assert (verdict.status, verdict.target) == (status, "torch/cuda")


@pytest.mark.parametrize(("match", "status"), [("", "fail"), (", match: static", "pass")])
def test_a_converters_refusal_counts_only_in_its_own_words(compiled, match, status):
    text = CALL.replace("reference: x", f"expect: {{raises: {{type: ValueError{match}}}}}")
    plan, contract = compiled(text + "modes: [export_onnx]")
    refusal = raised("ValueError", message="static", raised_while="exporting the model")
    nothing = dataclasses.replace(observed(backend="onnx-runtime"), versions={})
    found = joined(plan, "export_onnx", "cpu", observed(refusal, backend="torch"), nothing)
    assert [verdict.status for verdict in judge(contract, found)] == [status]


def test_an_older_keras_need_not_read_a_newer_file(compiled):
    plan, _ = compiled(CALL + "modes: [from_3.8]")
    read = observed(raised("TypeError"), backend="torch", keras="3.5.0")
    found = joined(plan, "from_3.8", "cpu", observed(returned(), keras="3.8.0"), read)
    assert found.outcomes[0].ending == "unsupported"


@pytest.mark.parametrize(("theirs", "wanted"), [({"load"}, "load"), (None, UNKNOWN)])
def test_the_reach_of_a_move_has_both_sides(compiled, theirs, wanted):
    plan, _ = compiled(CALL + "modes: [to_jax]")
    ours = Reach(frozenset({"import"}), frozenset({"save"})).packed()
    other = Reach(frozenset(), frozenset(theirs)).packed() if theirs else ""
    written = dataclasses.replace(observed(returned(), backend="torch"), reach=ours)
    read = dataclasses.replace(observed(returned()), reach=other)
    assert Reach.unpacked(joined(plan, "to_jax", "cpu", written, read).reach).own == {
        "save",
        wanted,
    }


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (CALL + "write: x", r":5\b.*cannot run in `eager`"),
        (CALL + "write: x\nmodes: [export_onnx]", "cannot run in `export_onnx`"),
        (CALL + "write: [x, sav(x)]\nmodes: [to_jax]", r":5\b.*unknown name 'sav'"),
        (CALL + "export: {model: net}\nmodes: [export_onnx]", r":5\b.*'net'"),
        (CALL + "export: {by_name: true}", r":5\b.*no mode exports"),
        ("title: t\ncall: ops.ones(1)\nreference: '[1]'\nmodes: [to_jax]", "needs an input"),
        ("title: t\ninputs: {x: 1}\nsteps: {a: x}\nreference: x\nmodes: [to_jax]", "needs `write`"),
    ],
)
def test_a_slip_is_named_with_its_line(compiled, text, said):
    with pytest.raises(SpecError, match=said):
        compiled(text)


@pytest.mark.parametrize(("message", "status"), [("no tf", "unsupported"), ("other", "fail")])
def test_a_reader_that_says_what_it_lacks_is_unsupported_and_never_a_pass(
    compiled, message, status
):
    entry = "{raises: {type: ImportError, match: no tf}, unsupported: true}"
    text = CALL + f"modes: [to_jax]\nexcept: [{{when: {{}}, expect: {entry}, because: b}}]"
    plan, contract = compiled(text)
    read = observed(raised("ImportError", message=message, raised_while="loading the model"))
    found = joined(plan, "to_jax", "cpu", observed(returned(), backend="torch"), read)
    assert [verdict.status for verdict in judge(contract, found)] == [status]


@pytest.mark.parametrize(
    ("says", "status"),
    [
        ("A could not be deserialized properly.", "known"),
        ("B could not be deserialized properly.", "fail"),
        ("no factor", "known"),
        ("no scale", "fail"),
    ],
)
def test_a_pin_may_hold_the_cause_of_a_failure_to_load_or_its_first_line(compiled, says, status):
    pin = f'{{case: default, targets: jax, modes: eager, of: raises, says: "TypeError: {says}"}}'
    known = "known: [{fails: raises, because: b}]"
    _, contract = compiled(f"{CALL}modes: [eager]\n{known}\npins: [{pin}]")
    message = "A could not be deserialized properly.\n\nException encountered: no factor"
    (verdict,) = judge(contract, observed(raised("TypeError", message=message)))
    assert verdict.status == status
