"""What an earlier release read or wrote still opens, and means the same."""

import json

import pytest

from backspec._judge.verdicts import judge
from backspec._records import store
from backspec._records.observation import Observation
from backspec._spec.compiler import compile_spec
from backspec._spec.expectation_file import Expectations
from support import ROOT, backspec

SAMPLES = pytest.mark.parametrize(
    "sample", sorted((ROOT / "tests/samples").iterdir()), ids=lambda p: p.name
)
KEYS = ("spec", "case", "backend", "device", "mode", "status", "failed")


def stored_rows(sample):
    return json.loads((sample / "results.json").read_text())["results"]


@SAMPLES
def test_a_stored_spec_gives_the_stored_results(sample, tmp_path):
    flags = ("--backend", "numpy", "--expectations", sample / "expectations.yaml")
    run = backspec(tmp_path, "run", sample / "spec.yaml", *flags)
    assert run.status == 0
    for now, then in zip(run.rows(), stored_rows(sample), strict=True):
        assert now.keys() >= then.keys()
        assert [now[key] for key in KEYS] == [then[key] for key in KEYS]


@SAMPLES
def test_a_stored_observation_gets_the_stored_verdicts(sample):
    _, contract = compile_spec(sample / "spec.yaml")
    contract = Expectations(sample / "expectations.yaml").applied_to(contract)
    verdicts = judge(contract, store.load(Observation, sample / "observation.npz"))
    assert [v.status for v in verdicts] == [row["status"] for row in stored_rows(sample)]


@pytest.mark.parametrize("file", sorted(ROOT.glob("tests/samples/*/run.zip")))
def test_a_saved_run_gets_the_stored_verdicts(file, tmp_path):
    flags = ("--from", file, "--expectations", file.with_name("expectations.yaml"))
    run = backspec(tmp_path, "run", *flags)
    assert run.status == 0
    assert [[row[key] for key in KEYS] for row in run.rows()] == [
        [row[key] for key in KEYS] for row in stored_rows(file.parent)
    ]


@SAMPLES
def test_stored_results_merge_whole(sample, tmp_path):
    assert backspec(tmp_path, "merge", sample / "results.json").rows() == stored_rows(sample)
