"""Commands that once ended green, or lost something."""

import os
import subprocess
from pathlib import Path

import pytest

from backspec._spec.errors import SpecError
from backspec_tools._cli import commands, pin
from backspec_tools._cli.arguments import parser
from backspec_tools._engine import cache
from backspec_tools._engine.run import Run
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from support import ROOT, backspec, break_abs, keras_checkout, write

SPECS = Path(__file__).with_name("specs")
ABS = "title: t\ninputs: {x: [1, 2]}\ncall: ops.abs(x)\nreference: x\nmodes: [eager, symbolic]\n"
NUMPY = ("--backend", "numpy")


def test_a_run_that_checks_nothing_does_not_exit_with_0(tmp_path):
    write(tmp_path / "s.yaml", ABS.replace("symbolic", "jit"))
    for arguments in (
        ("run", SPECS / "since_future_all_unsupported.yaml", *NUMPY),
        ("run", "s.yaml", *NUMPY, "--mode", "jit", "--save", "run.zip"),
        ("report", "--from", "run.zip"),
        ("merge", "run.zip"),
        ("diff", "s.yaml", *NUMPY, "--backend", "jax", "--mode", "jit"),
    ):
        run = backspec(tmp_path, *arguments)
        assert (run.status, "nothing was" in run.err) == (3, True), arguments
    assert backspec(tmp_path, "run", "s.yaml", *NUMPY).status == 0


def test_the_later_run_counts_mode_by_mode(tmp_path):
    write(tmp_path / "s.yaml", ABS)
    break_abs(keras_checkout(tmp_path / "broken"))
    backspec(tmp_path, "run", "s.yaml", *NUMPY, "--save", "old.zip")
    flags = ("--keras", "broken", "--mode", "eager", "--save", "new.zip")
    said = backspec(tmp_path, "run", "s.yaml", *NUMPY, *flags).out
    assert f"keras 3.16.0 from {tmp_path / 'broken'}" in said
    for order, eager in ((["old.zip", "new.zip"], "fail"), (["new.zip", "old.zip"], "pass")):
        sources = [f"--from={one}" for one in order]
        for arguments in (
            ("run", "s.yaml", *sources),
            ("merge", *order),
            ("merge", *order, "--save", "both.zip"),
            ("run", "--from", "both.zip"),
            ("run", *sources, "--save", "again.zip"),
            ("run", "s.yaml", "--from", "again.zip"),
        ):
            run = backspec(tmp_path, *arguments)
            found = sorted((row["mode"], row["status"]) for row in run.rows())
            assert found == [("eager", eager), ("symbolic", "pass")], arguments
            assert ("keras-from" in run.rows(mode="eager")[0]["versions"]) == (eager == "fail")


def test_a_later_contract_counts_too(tmp_path):
    write(tmp_path / "s.yaml", ABS)
    backspec(tmp_path, "run", "s.yaml", *NUMPY, "--save", "old.zip")
    write(tmp_path / "s.yaml", ABS.replace("reference: x", "reference: -x"))
    backspec(tmp_path, "run", "s.yaml", *NUMPY, "--mode", "eager", "--save", "new.zip")
    run = backspec(tmp_path, "run", "--from", "old.zip", "--from", "new.zip")
    assert (len(run.rows()), run.statuses()) == (2, {"eager": "fail", "symbolic": "pass"})


def test_merge_keeps_comparisons(tmp_path):
    text = "title: t\ncall: keras.backend.backend()\ncompare: values\nmodes: eager"
    write(tmp_path / "s.yaml", text)
    before = backspec(tmp_path, "diff", "s.yaml", *NUMPY, "--backend", "jax")
    merged = backspec(tmp_path, "merge", (tmp_path / "result.json").rename(tmp_path / "diff.json"))
    assert (merged.status, merged.document) == (1, before.document)


@pytest.mark.parametrize("where", ["beside", "elsewhere"])
def test_an_edit_to_an_imported_module_is_observed(tmp_path, where):
    folder = tmp_path / ("specs" if where == "beside" else "library")
    path = "" if where == "beside" else f"import sys\nsys.path.append({str(folder)!r})\n"
    write(
        tmp_path / "specs/own.py", path + "import mine\ndef scaled(x):\n    return x * mine.SCALE"
    )
    write(tmp_path / "specs/s.yaml", ABS.replace("ops.abs", "scaled") + "python: own.py")
    assert backspec(tmp_path, "run", "specs", *NUMPY).status == 3
    for scale, status in (("1", 0), ("2.0", 1), ("1.00", 0)):
        write(folder / "mine.py", f"SCALE = {scale}")
        assert backspec(tmp_path, "run", "specs", *NUMPY).status == status


def test_the_cache_knows_what_of_the_machine_can_change_a_result(tmp_path, monkeypatch):
    def folder(backend="torch"):
        return cache._folder.__wrapped__(Target(backend, "cpu"))

    def processor(model, flags):
        text = f"vendor_id : AuthenticAMD\nmodel name : {model}\nflags : {flags}\n"
        monkeypatch.setattr(cache, "_PROCESSORS", write(tmp_path / "cpuinfo", text))

    monkeypatch.setenv("PATH", str(tmp_path))
    processor("EPYC 7763", "sse4_2 avx2")
    found, of_numpy = [folder()], folder("numpy")
    for content in ("12", "13"):
        write(tmp_path / "g++", content).chmod(0o755)
        found.append(folder())
    os.utime(tmp_path / "g++", (1, 1))
    processor("EPYC 7R13", "sse4_2 avx2 ibpb")
    assert (folder(), folder("numpy")) == (found[-1], of_numpy)
    processor("EPYC 9V74", "sse4_2 avx2 avx512f")
    found.append(folder())
    monkeypatch.setenv("OPENBLAS_CORETYPE", "Nehalem")
    assert len({*found, folder()}) == 5


@pytest.mark.parametrize(
    "arguments",
    [
        ("run", "--json", "a.yaml", "b.yaml"),
        ("diff", "--save", "a.yaml", "b.yaml"),
        ("report", "--output", "a.yaml", "b.yaml"),
        ("pack", "--output", "a.yaml", "b.yaml"),
        ("run", "b.yaml", "--json", "/proc/results.json"),
        ("run", "b.yaml", "--json", "out", "--save", "out"),
    ],
)
def test_a_bad_output_is_refused_before_anything_runs(tmp_path, arguments):
    for name in "ab":
        write(tmp_path / f"{name}.yaml", ABS)
    command = [ROOT / "tools/backspec", *arguments]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout, "cannot write" in done.stderr) == (2, "", True)
    assert (sorted(os.listdir(tmp_path)), (tmp_path / "a.yaml").read_text()) == (
        ["a.yaml", "b.yaml"],
        ABS,
    )


def test_updates_at_once_lose_no_entry(tmp_path):
    for n in range(6):
        write(tmp_path / f"s{n}.yaml", ABS.replace("reference: x", "reference: -x"))
    backspec(tmp_path, "run", ".", *NUMPY, "--save", "run.zip")
    flags = ("--from", "run.zip", "--expectations", "known.yaml", "--update")
    commands = ([ROOT / "tools/backspec", "run", f"s{n}.yaml", *flags] for n in range(6))
    started = [subprocess.Popen(command, cwd=tmp_path) for command in commands]
    assert [process.wait() for process in started] == [0] * 6
    assert backspec(tmp_path, "run", *flags[:-1]).status == 0


def test_gpu_suggests_the_real_devices():
    with pytest.raises(SpecError, match="did you mean 'cuda' or 'metal'"):
        Spec.from_text(ABS + "known: [{when: {device: gpu}, fails: values, because: b}]")


def test_lint_takes_an_expectation_file_for_what_it_is(tmp_path):
    entry = "format: 1\nknown: [{spec: %s, case: %s, fails: values, because: b}]"
    for spec, case, status, words in (
        ("sort_nan_last", "default", 0, "a good expectation file"),
        ("sort_nan_last", "nope", 0, "warning: known.yaml:2: unknown case 'nope'"),
        ("sort_nan_lost", "default", 0, "warning: known.yaml:2: no spec"),
    ):
        write(tmp_path / "known.yaml", entry % (spec, case))
        run = backspec(tmp_path, "lint", "known.yaml")
        assert (run.status, words in run.out + run.err) == (status, True), run.err


def test_a_changed_input_is_shown_before_and_after(tmp_path):
    write(
        tmp_path / "s.yaml", ABS.replace("ops.abs(x)", "x.fill(7) or x").replace(", symbolic", "")
    )
    assert "before   [1. 2.]\n  after    [7. 7.]" in backspec(tmp_path, "run", ".", *NUMPY).out


def test_merges_at_once_into_one_of_their_sources_lose_no_spec(tmp_path):
    for n in range(5):
        write(tmp_path / f"s{n}.yaml", ABS)
        backspec(tmp_path, "run", f"s{n}.yaml", *NUMPY, "--save", f"{n}.zip")
    merge = [ROOT / "tools/backspec", "merge", "--save", "0.zip", "0.zip"]
    started = [subprocess.Popen([*merge, f"{n}.zip"], cwd=tmp_path) for n in range(1, 5)]
    assert [process.wait() for process in started] == [0] * 4
    assert len(backspec(tmp_path, "run", "--from", "0.zip").statuses("spec")) == 5


def test_two_pins_at_once_both_stay_and_so_does_the_files_mode(tmp_path, monkeypatch):
    known = "known: [{fails: values, because: b}]\n"
    spec = write(
        tmp_path / "s.yaml", ABS.replace("ce: x", "ce: -x").replace(", symbolic", "") + known
    )
    spec.chmod(0o600)

    def after_the_other_pin(*given):
        assert backspec(tmp_path, "pin", spec, "--backend", "jax").status == 0
        return Run(*given)

    monkeypatch.setattr(pin, "Run", after_the_other_pin)
    assert commands.dispatch(parser().parse_args(["pin", str(spec), *NUMPY])) == 0
    assert "targets: [jax, numpy]" in spec.read_text()
    assert spec.stat().st_mode & 0o777 == 0o600
