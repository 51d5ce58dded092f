"""A saved run may come from anyone. Opening it runs nothing of theirs, at a bounded cost."""

import base64
import dataclasses
import io
import random
import re
import zipfile
import zlib

import numpy as np
import pytest

from backspec._records import store
from backspec._records.observation import Observation, Outcome
from backspec._spec.errors import SpecError
from backspec_tools._dev import fuzz_judge
from backspec_tools._engine import (
    allowlist,
    compile_cache,
    foreign,
    saved_file,
    saved_models,
    specs,
)
from backspec_tools._engine.request import Request
from backspec_tools._engine.run import Run
from backspec_tools._engine.saved import Saved
from support import backspec, call_running, observed, output, raised, returned, write
from wrong_specs import write_spec

RESULT = returned(output([1, 2]))
MARKS = "np.savetxt('marker', result) is None"


def save(path, spec, *outcomes, devices=("cpu",), backend="torch"):
    saved = Saved()
    saved.add_specs([spec])
    for device in devices:
        saved.add(spec, observed(*outcomes, backend=backend, device=device))
    saved.write(path)
    return path


def spec_with(folder, rest):
    return compile_cache.compile_one(write_spec(folder, "theirs", rest))


def judged(file, *named, **flags):
    return Run(Request(specs=named, sources=[file], **flags)).results().rows


@pytest.mark.parametrize(
    "command",
    [
        "run --from r.zip",
        "run --from r.zip --read-files",
        "run --from r.zip --expectations known.yaml --update",
        "report --from r.zip",
        "merge r.zip --save all.zip",
        "fallbacks --from r.zip",
        "diff --from r.zip",
        "diff --before r.zip --after r.zip",
    ],
)
def test_no_command_runs_an_expression_that_is_off_the_allowlist(tmp_path, command):
    spec = spec_with(tmp_path, f'call: x\nexpect: {{holds: "{MARKS}"}}')
    save(tmp_path / "r.zip", spec, RESULT, devices=("cpu", "cuda"))
    run = backspec(tmp_path, *command.split())
    assert not (tmp_path / "marker").exists()
    assert run.status == 3
    assert "uses `np.savetxt`" in run.err
    assert "name its file" in run.err


def test_the_spec_that_the_user_names_may_use_anything(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    spec = spec_with(tmp_path, f'call: x\nexpect: {{holds: "{MARKS}"}}')
    file = save(tmp_path / "r.zip", spec, RESULT)
    Saved.load([file]).write(file)  # As `merge` does, which must keep the observation.
    assert [row.status for row in judged(file, tmp_path / "theirs.yaml")] == ["pass"]
    assert (tmp_path / "marker").exists()


@pytest.mark.parametrize("where", ["except", "step", "param", "narrowed", "bazel"])
def test_an_expression_is_found_wherever_it_is(tmp_path, monkeypatch, where):
    monkeypatch.chdir(tmp_path)
    marks = f'expect: {{holds: "{MARKS}"}}'
    entry = f"{{when: {{backend: torch}}, {marks}, because: b}}"
    rest = {
        "except": f"call: x\nreference: x\nexcept: [{entry}]",
        "step": f"steps: {{a: {{call: x, {marks}}}, b: x}}\nreference: x",
        "param": "params: {k: 0}\ncall: x\nexpect: {holds: result > k}",
    }
    spec = spec_with(tmp_path, rest.get(where, f"call: x\n{marks}"))
    if where == "param":
        spec.contract.cases[0].expect.properties.params["k"] = "np.savetxt('marker', [1]) or 0"
    outcome = returned(steps=(RESULT, RESULT)) if where == "step" else RESULT
    source = save(tmp_path / "r.zip", spec, outcome)
    if where == "bazel":
        (source := tmp_path / "bin").mkdir()
        store.save(spec.plan, source / "s._compiled.plan.npz")
        store.save(spec.contract, source / "s._compiled.contract.npz")
        observation = dataclasses.replace(observed(RESULT), plan=spec.digest)
        store.save(observation, source / "s._observation.npz")
    (row,) = judged(source, modes=["eager"] * (where == "narrowed"))
    assert (row.status, (tmp_path / "marker").exists()) == ("not-run", False)


@pytest.mark.parametrize(
    ("source", "part"),
    [
        ("result.tofile('f')", "result.tofile"),
        ("np.lib.npyio.os", "np.lib.npyio.os"),
        ("result.__class__", "result.__class__"),
        ("[np][0].abs(result)", "[np][0].abs"),
        ("[np][0].max(result)", "np"),
        ("[np.abs]", "np.abs"),
        ("np.array(float).item().real", "float"),
        ("max(result, key=int)", "int"),
        ("np.abs(result, out=result)", "out=result"),
        ("np.abs(**{'x': result})", "**{'x': result}"),
        ("[[1 for open in result], open]", "open"),
        ("[1 for result.shape in [2]]", "result.shape"),
        ("(v for v in result).gi_frame", "(v for v in result).gi_frame"),
        ("'{0.base}'.format(result)", "'{0.base}'.format"),
        ("(lambda: 1)()", "lambda: 1"),
        ("setattr(result, 'shape', 2)", "setattr"),
    ],
)
def test_the_part_that_is_not_allowed_is_named(source, part):
    assert allowlist.unlisted(source, ["result"]) == f"`{part}`"


def test_the_whole_catalogue_is_allowed():
    files = specs.find([specs.CATALOGUE])
    files = [file for file in files if re.search(r"\bholds:", file.read_text())]
    assert len(files) > 50
    with compile_cache.compiled(files, jobs=1) as compiled:
        assert not any(foreign.objection(spec.contract, observed()) for spec in compiled)


def reached(scratch, count):
    chance = random.Random(0)
    drawn = [fuzz_judge.expression(chance) for _ in range(count)]
    assert sum(not allowlist.unlisted(one, ["result", "x"]) for one in drawn[:100]) > 25
    return (f"{one}: {said}" for one in drawn if (said := fuzz_judge.trouble(one, scratch)))


def test_no_allowed_expression_reaches_a_file_a_module_or_a_private_name(tmp_path):
    assert list(reached(tmp_path, 10_000)) == []
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("table", "hole", "words"),
    [
        ("FUNCTIONS", "np.load", "the event open"),
        ("METHODS", "tofile", "the event open"),
        ("CONSTANTS", "np.lib", "a module"),
        ("ATTRIBUTES", "__class__", "the private name"),
    ],
)
def test_the_fuzz_finds_a_hole_in_the_allowlist(tmp_path, monkeypatch, table, hole, words):
    monkeypatch.setattr(allowlist, table, getattr(allowlist, table) | {hole})
    assert words in next(reached(tmp_path, 10_000))


@pytest.mark.parametrize(
    ("expect", "outcome", "words"),
    [
        ("holds: result < max(range(10 ** 9))", RESULT, "0.3 s"),
        ("holds: result < len(np.zeros(2 * 10 ** 8))", RESULT, "1,000,000,000 bytes"),
        ("raises: {type: KeyError, match: (a+)+b}", raised("KeyError", message="a" * 28), "0.3 s"),
    ],
)
def test_what_costs_too_much_is_not_judged(tmp_path, monkeypatch, expect, outcome, words):
    monkeypatch.setattr(foreign, "CPU_SECONDS", 0.3)
    spec = spec_with(tmp_path, f"call: x\nexpect: {{{expect}}}")
    (row,) = judged(save(tmp_path / "r.zip", spec, outcome))
    assert row.status == "not-run"
    assert f"more than the {words}" in row.note


@pytest.mark.parametrize("backend", ["jax; touch marker", "jax], of: x}\npython: theirs.py"])
def test_a_backends_name_cannot_carry_a_command_or_a_key(tmp_path, backend):
    spec = spec_with(tmp_path, "call: x\nreference: x")
    with pytest.raises(SpecError, match="is no backend on a device"):
        Saved.load([save(tmp_path / "r.zip", spec, RESULT, backend=backend)])


def zipped(files, method=zipfile.ZIP_STORED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def members(content):
    archive = zipfile.ZipFile(io.BytesIO(content))
    return {name: archive.read(name) for name in archive.namelist()}


def header(shape, dtype="<f4"):
    fields = {"shape": shape, "descr": dtype, "fortran_order": False}
    np.lib.format.write_array_header_1_0(buffer := io.BytesIO(), fields)
    return buffer.getvalue()


def in_record(files, method=zipfile.ZIP_STORED):
    return lambda run: {"0/0.npz": zipped(members(run["0/0.npz"]) | files, method)}


TOO_LARGE = {
    "padding": (lambda run: {"unused": bytes(2_000_000)}, "bytes once unpacked"),
    "members": (lambda run: {str(n): b"" for n in range(200)}, "204 members"),
    "index": (lambda run: {"run.json": run["run.json"] + b" " * 100_000}, "in its index"),
    "targets": (
        lambda run: {
            "run.json": run["run.json"].replace(b"[[", b"[" + b'["a","cpu"],' * 100 + b"[")
        },
        "101 backends and devices",
    ),
    "nested padding": (in_record({"0.npy": bytes(2_000_000)}, zipfile.ZIP_DEFLATED), "compressed"),
    "nested members": (in_record({f"{n}.npy": b"" for n in range(1, 200)}), "members"),
    "nested JSON": (in_record({"record.json": b"{" + b" " * 100_000}), "bytes of JSON"),
    "shape": (in_record({"0.npy": header((10**9,))}), "larger than its bytes"),
    "empty shape": (in_record({"0.npy": header((10**12, 0))}), "rows in an empty array"),
    "empty dtype": (in_record({"0.npy": header((10**12,), "|V0")}), "rows in an empty array"),
}


@pytest.mark.parametrize("kind", TOO_LARGE)
def test_a_size_is_refused_before_it_is_unpacked(tmp_path, monkeypatch, kind):
    for name, most in (("MOST_BYTES", 1_000_000), ("MOST_MEMBERS", 100), ("MOST_JSON", 100_000)):
        monkeypatch.setattr(saved_file, name, most, raising=False)
    file = save(tmp_path / "r.zip", spec_with(tmp_path, "call: x\nreference: x"), RESULT)
    change, words = TOO_LARGE[kind]
    run = members(file.read_bytes())
    file.write_bytes(zipped(run | change(run), zipfile.ZIP_DEFLATED))
    with pytest.raises(SpecError, match=rf"r\.zip: .*{words}"):
        Saved.load([file])


def test_a_saved_reach_is_never_unpacked(tmp_path, monkeypatch):
    spec = spec_with(tmp_path, "call: x\nreference: x")
    reach = base64.b64encode(zlib.compress(bytes(1_000_000))).decode()
    stored = saved_file.StoredSpec(store.dumps(spec.plan), store.dumps(spec.contract))
    observation = store.dumps(dataclasses.replace(observed(RESULT), reach=reach))
    file = saved_file.SavedFile([stored], [("jax", "cpu")], {(stored, ("jax", "cpu")): observation})
    (tmp_path / "r.zip").write_bytes(file.dumps())
    saved = Saved.load([tmp_path / "r.zip"])
    assert saved.find(saved.specs[0], *saved.targets).reach == ""


def waiting(mode, *names, case="default", **fields):
    files = {name: np.frombuffer(b"[1, 2]", np.uint8) for name in names}
    return Outcome(case, mode, "unsupported", "no reader", files=files, **fields)


def moving_spec(folder, call, name="theirs", mode="to_numpy"):
    text = f"title: t\ninputs: {{x: [1, 2]}}\ncall: {call}\nreference: x\nmodes: [{mode}]\n"
    has_write = not mode.startswith("export")
    return compile_cache.compile_one(
        write(folder / f"{name}.yaml", text + "write: x\n" * has_write)
    )


@pytest.mark.parametrize("name", ["theirs", "load_weights"])  # The catalogue has the second.
def test_read_files_runs_a_plan_only_if_the_user_has_it(tmp_path, name):
    marker = tmp_path / "marker"
    spec = moving_spec(tmp_path, call_running(f"open({str(marker)!r}, 'w').close()"), name)
    file = save(tmp_path / "r.zip", spec, waiting("to_numpy", "m.json"))
    (row,) = judged(file, reads_files=True, save=tmp_path / "again.zip")
    assert (row.status, marker.exists()) == ("not-run", False)
    assert "name the spec's file" in row.note
    if name == "theirs":
        (row,) = judged(tmp_path / "again.zip", tmp_path / "theirs.yaml", reads_files=True)
        assert (row.status, marker.exists()) == ("pass", True)


def given_to_readers(spec, outcome):
    """What each reader was handed, and the reason if none was."""
    handed = []

    def run(plan, target):
        handed.extend(plan.cases)
        outcomes = tuple(Outcome(x.name, x.modes[0], "returned") for x in plan.cases)
        return Observation(target.backend, target.device, {}, outcomes)

    (found,) = saved_models.read(spec, observed(outcome, backend="torch"), run).outcomes
    return handed, found.detail if found.ending == "not-run" else ""


def test_the_catalogues_own_plan_reads_a_saved_runs_files():
    spec = compile_cache.compile_one(specs.CATALOGUE / "bugs/file_from_torch_loads_elsewhere.yaml")
    theirs, case = dataclasses.replace(spec, is_foreign=True), spec.plan.cases[0]
    hidden = (waiting("to_numpy", "m.pkl"),)
    (handed,), _ = given_to_readers(
        theirs, waiting("to_numpy", "m.keras", case=case.name, steps=hidden)
    )
    assert (handed.call, list(handed.files)) == (case.call, ["m.keras"])
    edited = dataclasses.replace(spec.plan, cases=(dataclasses.replace(case, call="x"),))
    theirs = dataclasses.replace(theirs, plan=edited)
    assert not given_to_readers(theirs, waiting("to_numpy", "m.keras", case=case.name))[0]


@pytest.mark.parametrize(
    ("mode", "call", "file", "words"),
    [
        ("export_torch", "x", "model.pt2", "no safe loader"),
        ("export_saved_model", "x", "saved_model/saved_model.pb", "no safe loader"),
        ("to_numpy", "x", "m.pkl", "the file m.pkl"),
        ("to_numpy", "x", "keras_hub.py", "the file keras_hub.py"),
        ("from_previous", "x", "m.keras", "the backend under test"),
        (
            "to_numpy",
            "keras.saving.load_model('m.keras', safe_mode=False)(x)",
            "m.keras",
            "safe_mode",
        ),
        (
            "to_numpy",
            "keras.saving.load_model('m.keras', None, True, False)(x)",
            "m.keras",
            "safe_mode",
        ),
        ("to_numpy", "keras.config.enable_unsafe_deserialization() or x", "m.keras", "unsafe"),
    ],
)
def test_no_file_goes_to_a_loader_that_may_run_it(tmp_path, mode, call, file, words):
    spec = moving_spec(tmp_path, call, mode=mode)
    handed, reason = given_to_readers(spec, waiting(mode, file))
    assert not handed
    assert words in reason
