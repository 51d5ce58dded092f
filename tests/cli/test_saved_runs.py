"""Results from separate machines: --save, --from, merge and fallbacks."""

import json

import pytest

from backspec._records.observation import Outcome
from backspec._spec.compiler import compile_spec
from backspec_tools._engine.saved import Saved
from backspec_tools._engine.specs import Spec
from support import backspec, observed, output, raised, returned, write
from wrong_specs import write_spec

RIGHT, WRONG = returned(output([1, 3])), returned(output([1, 2]))
REFUSED = raised("NotImplementedError", message="no MPS kernel\x1b")
NOT_RUN = Outcome("default", "eager", "not-run", "no GPU")
CALLS = {"cumsum": "ops.cumsum(x)", "fine": "ops.cumsum(x, 0)", "both": "ops.cumsum(x, -1)"}


def save(folder, machine, device, **outcomes):
    """A run on a machine with a checkout of its own."""
    saved = Saved()
    for name, outcome in outcomes.items():
        rest = f"call: {CALLS[name]}\nexpect: {{values: [1, 3]}}"
        rest += "\nlaws: {all: Each spec has one outcome here.}"
        spec = Spec(*compile_spec(write_spec(folder / machine / "specs/ops", name, rest)))
        saved.add_specs([spec])
        saved.add(spec, observed(outcome, backend="torch", device=device))
    saved.write(folder / f"{machine}.zip")


@pytest.fixture
def runs(tmp_path):
    save(tmp_path, "laptop", "cpu", cumsum=RIGHT, fine=RIGHT, both=WRONG)
    save(tmp_path, "mac", "metal", cumsum=REFUSED, fine=RIGHT, both=WRONG)
    return tmp_path


def test_one_diff_spans_the_machines(runs):
    run = backspec(runs, "diff", "--from", "laptop.zip", "--from", "mac.zip")
    statuses = {row["spec"]: row["status"] for row in run.document["comparisons"]}
    assert (run.status, statuses) == (1, {"cumsum": "differs", "fine": "same", "both": "same"})
    assert "torch/metal" in run.out


@pytest.mark.parametrize("kind", ["saved runs", "merged run", "results", "merged results"])
def test_fallbacks_lists_what_fails_only_on_the_device(runs, kind):
    sources = ["laptop.zip", "mac.zip"]
    if "results" in kind:
        for n, source in enumerate(sources):
            backspec(runs, "run", "--from", source)
            sources[n] = (runs / "result.json").rename(runs / f"{n}.json")
    if "merged" in kind:
        flags = ["--save", "all"] if "run" in kind else []
        assert backspec(runs, "merge", *sources, *flags).status == 1
        sources = ["all" if flags else (runs / "result.json").rename(runs / "all")]
    run = backspec(runs, "fallbacks", *(f"--from={source}" for source in sources))
    (found,) = run.document["fallbacks"]
    assert (run.status, found["spec"], found["device"]) == (1, "cumsum", "metal")
    assert found["runs"][0]["failed"] == ["raises"]
    assert "cumsum.yaml  default eager: raised NotImplementedError: no MPS kernel\\x1b" in run.out


def test_a_gap_is_never_green(runs):
    save(runs, "part", "metal", fine=RIGHT)
    both = ("--from", "laptop.zip", "--from", "part.zip")
    for command in ("diff", "fallbacks"):
        assert backspec(runs, command, *both).status == 3
        assert backspec(runs, command, "laptop/specs/ops/fine.yaml", *both).status == 0
    assert backspec(runs, "merge", "laptop.zip", "part.zip").status == 3
    backspec(runs, "run", "--from", "part.zip")
    part = (runs / "result.json").rename(runs / "part.json")
    assert backspec(runs, "fallbacks", "--from", "laptop.zip", "--from", part).status == 3
    assert backspec(runs, "fallbacks", "--from", "laptop.zip").status == 3
    assert backspec(runs, "run", "--from", "part.zip", "--device", "cuda").status == 3
    save(runs, "none", "cuda", fine=NOT_RUN)
    assert backspec(runs, "run", "--from", "part.zip", "--from", "none.zip").status == 3


def test_a_fall_back_is_red_in_the_diff(runs):
    save(runs, "gpu", "cuda", fine=returned(output([1, 3]), devices=("cpu",)))
    run = backspec(runs, "diff", "gpu/specs", "--from", "laptop.zip", "--from", "gpu.zip")
    assert (run.status, run.document["comparisons"][0]["aspects"]) == (1, ["device"])


def test_a_later_version_of_a_spec_takes_the_earlier_ones_place(runs, monkeypatch):
    monkeypatch.setitem(CALLS, "both", "ops.cumsum(x, axis=-1)")
    save(runs, "later", "cpu", both=RIGHT)
    assert backspec(runs, "merge", "laptop.zip", "later.zip", "--save", "all").status == 0
    assert backspec(runs, "run", "--from", "all").out == "torch/cpu: 3 pass\n"


def test_a_later_result_counts_unless_it_did_not_run(runs):
    save(runs, "again", "metal", cumsum=RIGHT, fine=NOT_RUN)
    run = backspec(runs, "merge", "mac.zip", "again.zip")
    assert run.statuses("spec") == {"cumsum": "pass", "fine": "pass", "both": "fail"}
    assert "1 results took the place" in run.out


def test_a_saved_run_serves_a_new_contract_but_no_new_plan(tmp_path):
    spec = write_spec(tmp_path, "one", "call: x\nexpect: {values: [0, 0]}")
    live = backspec(tmp_path, "run", spec, "--backend", "numpy", "--save", "run.zip")
    assert backspec(tmp_path, "run", "--from", "run.zip").document == live.document
    write_spec(tmp_path, "one", "call: x\nreference: x")
    assert backspec(tmp_path, "run", spec, "--from", "run.zip").status == 0
    write_spec(tmp_path, "one", "call: x + 0\nreference: x")
    run = backspec(tmp_path, "run", spec, "--from", "run.zip")
    assert (run.status, run.statuses()) == (3, {"eager": "not-run"})


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (lambda saved: saved[:-30], "not a whole run"),
        (lambda saved: b"{\n oops", "bad:2: this is not JSON"),
        (lambda saved: b'{"format": 2}', "needs a newer backspec"),
        (lambda saved: b"[]", "these are not results"),
        (
            lambda saved: json.dumps({"format": 1, "results": [{}], "errors": []}).encode(),
            "result 1",
        ),
    ],
)
def test_a_bad_source_is_named_and_nothing_is_written(runs, content, words):
    (runs / "bad").write_bytes(content((runs / "mac.zip").read_bytes()))
    run = backspec(runs, "merge", "laptop.zip", "bad")
    assert (run.status, run.document) == (2, {})
    assert words in run.err


def test_a_tolerance_for_a_device_needs_a_reason(tmp_path):
    rest = "call: x\nreference: x\nexcept: [{when: {device: cuda}, expect: {tolerance: {atol: 1}}}]"
    run = backspec(
        tmp_path, "lint", write(tmp_path / "s.yaml", f"title: t\ninputs: {{x: 1}}\n{rest}")
    )
    assert run.status == 2
    assert "'because' is required" in run.err
