"""Which baseline a run is held to, and how strictly."""

import dataclasses

import pytest

from backspec._judge.verdicts import judge
from backspec._records.backends import SHIPPED
from backspec._spec.errors import SpecError
from backspec_tools._engine.errors import UsageError
from small_catalogue import Catalogue
from support import observed, output, raised, returned

SPEC = "title: t\ninputs: {x: [1, 2, 3]}\ncall: ops.abs(x)\nreference: x\nmodes: eager\n"
RIGHT, WRONG, WORSE = [1, 2, 3], [1, 2, 9], [1, 9, 9]


def giving(values, **where):
    return observed(returned(output(values), devices=(where.get("device", "cpu"),)), **where)


@pytest.fixture
def suite(tmp_path, monkeypatch):
    """Every backend is wrong in 3.15.0. In 3.16.0 jax is right."""
    made = Catalogue(tmp_path, monkeypatch, SPEC)
    made.update(*(giving(WRONG, backend=name, keras="3.15.0") for name in SHIPPED))
    made.name_all()
    made.update(giving(RIGHT))
    return made


@pytest.mark.parametrize(
    ("where", "baseline", "right", "wrong"),
    [
        ({"keras": "3.15.0"}, "3.15.0/jax-cpu", "stale", "known"),
        ({"keras": "3.15.1"}, "3.15.0/jax-cpu", "stale", "known"),
        ({"keras": "3.16.0"}, "3.16.0/jax-cpu", "pass", "fail"),
        ({"keras": "3.17.0.dev2027"}, "3.16.0/jax-cpu", "pass", "fail"),
        ({"backend": "torch"}, "3.15.0/torch-cpu", "stale", "known"),
        ({"keras": "3.5.0"}, "3.15.0/jax-cpu, borrowed", "pass", "known"),
        ({"backend": "torch", "device": "cuda"}, "3.15.0/torch-cpu, borrowed", "pass", "known"),
        ({"backend": "mlx", "keras": "3.15.0"}, "3.15.0/jax-cpu, borrowed", "pass", "known"),
        ({"backend": "mlx"}, "3.16.0/jax-cpu, borrowed", "pass", "fail"),
    ],
)
def test_a_run_takes_the_nearest_earlier_baseline(suite, where, baseline, right, wrong):
    found = [next(judge(suite.contract, giving(x, **where))) for x in (RIGHT, WRONG)]
    assert [one.status for one in found] == [right, wrong]
    assert {str(one.baseline) for one in found} == {baseline}


@pytest.mark.parametrize("where", [{}, {"device": "cuda"}, {"keras": "3.5.0"}])
def test_a_second_fault_behind_a_known_bug_is_red(suite, where):
    for values in (WORSE, [1, 2, 8]):
        assert suite.statuses(giving(values, backend="torch", **where)) == ["fail"]


def test_a_plugin_borrows_no_bug_that_only_some_backends_have(suite):
    suite.update(giving(RIGHT, backend="torch", keras="3.15.0"))
    assert suite.statuses(giving(WRONG, backend="mlx", keras="3.15.0")) == ["fail"]


def test_a_device_with_a_baseline_of_its_own_is_held_to_it(suite):
    suite.update(giving(WORSE, device="cuda"))
    found = [suite.statuses(giving(x, device="cuda"))[0] for x in (RIGHT, WRONG, WORSE)]
    assert found == ["stale", "fail", "known"]


def on_gpu(values, gpu="H200", jax="0.11.2"):
    run = giving(values, device="cuda", keras="3.15.0")
    return dataclasses.replace(run, versions=run.versions | {"gpu": gpu, "jax": jax})


@pytest.mark.parametrize(
    ("where", "statuses"),
    [
        ({}, ["stale", "fail", "known", "fail"]),
        ({"gpu": "T4"}, ["pass", "known", "known", "fail"]),
        ({"jax": "0.12.1"}, ["pass", "known", "known", "fail"]),
    ],
)
def test_another_gpu_or_framework_may_have_that_gpus_bug_or_the_cpus(suite, where, statuses):
    suite.update(on_gpu(WORSE))
    tried = (RIGHT, WRONG, WORSE, [7, 2, 3])
    assert [suite.statuses(on_gpu(x, **where))[0] for x in tried] == statuses


def test_another_version_of_the_framework_gets_a_baseline_beside_the_pinned_one(suite):
    def with_jax(values, version):
        run = giving(values)
        return dataclasses.replace(run, versions=run.versions | {"jax": version})

    suite.update(with_jax(RIGHT, "0.12.1"))
    suite.update(with_jax(WRONG, "0.11.2"))
    assert (suite.root / "baselines/3.16.0/jax-cpu@0.11.2.jsonl").exists()
    found = [suite.statuses(with_jax(WRONG, one))[0] for one in ("0.11.2", "0.12.1", "0.10.0")]
    assert found == ["known", "fail", "fail"]
    assert suite.statuses(with_jax(RIGHT, "0.11.2")) == ["stale"]


def test_two_gpus_do_not_share_a_baseline(suite):
    suite.update(on_gpu(WORSE))
    with pytest.raises(UsageError, match="is of gpu H200, and this run of T4"):
        suite.update(on_gpu(RIGHT, gpu="T4"))


def test_a_case_that_the_gpu_never_ran_is_listed_and_borrows_from_the_cpu(tmp_path, monkeypatch):
    suite = Catalogue(tmp_path, monkeypatch, f"{SPEC}cases: {{default: {{}}, later: {{}}}}")
    one = on_gpu(WRONG)
    outcomes = (*one.outcomes, dataclasses.replace(one.outcomes[0], case="later"))
    both = dataclasses.replace(one, outcomes=outcomes)
    on_cpu = tuple(dataclasses.replace(x, devices=("cpu",)) for x in outcomes)
    suite.update(
        dataclasses.replace(both, device="cpu", versions={"keras": "3.15.0"}, outcomes=on_cpu)
    )
    suite.update(on_gpu(RIGHT))
    file = tmp_path / "baselines/3.15.0/jax-cuda.jsonl"
    assert '"unobserved": {"s": {"eager": ["later"]}}' in file.read_text()
    assert suite.statuses(both) == ["fail", "known"]
    suite.update(both)
    assert "unobserved" not in file.read_text()


@pytest.mark.parametrize(
    ("call", "device", "status"),
    [
        ("keras.random.shuffle(x)", "cuda", "known"),
        ("keras.random.shuffle(x)", "cpu", "fail"),
        ("ops.abs(x)", "cuda", "fail"),
    ],
)
def test_a_pinned_draw_is_not_held_against_another_device(
    tmp_path, monkeypatch, call, device, status
):
    suite = Catalogue(tmp_path, monkeypatch, SPEC.replace("ops.abs(x)", call))
    suite.update(giving(WRONG))
    assert suite.statuses(giving(WORSE, device=device)) == [status]


def test_another_device_may_name_another_kernel_but_not_another_cause(tmp_path, monkeypatch):
    def lacking(said, **where):
        return observed(dataclasses.replace(raised("NotImplementedError"), detail=said), **where)

    suite = Catalogue(tmp_path, monkeypatch, SPEC)
    suite.update(lacking("\"elu_cpu\" not implemented for 'Int'"))
    for dtype, status in (("Int", "known"), ("Half", "fail")):
        run = lacking(f"\"elu_cuda\" not implemented for '{dtype}'", device="cuda")
        assert suite.statuses(run) == [status]


def test_a_mode_that_a_baseline_never_observed_goes_to_the_one_before(tmp_path, monkeypatch):
    suite = Catalogue(tmp_path, monkeypatch, SPEC.replace("eager", "[eager, reload]"))
    wrong = observed(*(returned(output(WRONG), mode=mode) for mode in ("eager", "reload")))
    suite.update(dataclasses.replace(wrong, versions={"keras": "3.15.0"}))
    suite.update(giving(RIGHT), modes=["eager"])
    assert suite.statuses(wrong) == ["fail", "known"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("first-bug", "frist-bug", ":2: unknown bug 'frist-bug'; did you mean 'first-bug'"),
        ('"known"', "known", ":2: this is not JSON"),
        ('"fails"', '"fials"', ":2: unknown key 'fials'"),
        ('"gives": "9"', '"gives": "9 9"', ":2: gives: expected values"),
        ('"format": 1', '"format": 2', ":1: "),
    ],
)
def test_a_bad_baseline_is_explained(suite, old, new, said):
    file = suite.root / "baselines/3.15.0/jax-cpu.jsonl"
    file.write_text(file.read_text().replace(old, new))
    with pytest.raises(SpecError, match=f"jax-cpu.jsonl{said}"):
        _ = suite.contract


def test_a_row_about_a_case_that_is_gone_gets_a_warning(suite):
    suite.file.write_text(f"{SPEC}cases: {{renamed: {{}}}}")
    assert "has the case default in eager, which is gone" in suite.contract.warnings[0]
