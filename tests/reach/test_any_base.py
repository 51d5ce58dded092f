"""`changes` on a base that nothing has run on, and the file that `base` writes."""

import dataclasses
import os
import re
import subprocess
from unittest import mock

import pytest

from backspec._records import store
from backspec._records.contract import Contract
from backspec._records.observation import Outcome
from backspec_tools._dev.benchmark.meter import empty_cache
from backspec_tools._engine import base_file, cache, moving
from backspec_tools._engine.saved_file import SavedFile
from backspec_tools._engine.scheduler import Scheduler
from backspec_tools._engine.specs import Spec
from backspec_tools._engine.targets import Target
from backspec_tools._provision import keras_source
from backspec_tools._provision.cache import cache_root
from checkouts import SPEC, git, negate, run
from support import ROOT, call_running, keras_checkout, write

HEAD = "--base", "HEAD"


def commit(folder):
    git(folder / "k", "commit", "-am", "More")


def go_far(folder):
    """A function that runs on import differs, so nothing that ran on other source counts."""
    file = folder / "k/keras/src/backend/config.py"
    own = f"\\g<0>    '{os.urandom(8).hex()}'.upper()\n"
    file.write_text(re.sub(r"\ndef backend\(\):\n", own, file.read_text()))
    commit(folder)


def bump(folder, version):
    file = folder / "k/keras/src/version.py"
    file.write_text(file.read_text().replace('"3.16.0"', f'"{version}"'))


def test_a_break_is_shown_before_the_other_specs_have_run(folder):
    """`abs` waits for a file that is made only once the break has been read."""
    go_far(folder)
    negate(folder, "cumsum")
    wait = f"import os, time\nwhile not os.path.exists({str(folder / 'go')!r}): time.sleep(0.1)"
    spec = f"title: t\ninputs: {{x: [1]}}\nmodes: eager\ncall: {call_running(wait)}\nreference: x\n"
    write(folder / "s/abs.yaml", spec)
    command = [ROOT / "tools/backspec", "changes", "s", "--keras", "k", *HEAD, "--backend=numpy"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, "--jobs=1"], cwd=folder, text=True, **pipes) as process:
        first = process.stderr.readline()
        was_running = process.poll() is None
        (folder / "go").touch()
        said, _ = process.communicate()
    assert (first.split()[:2], was_running) == (["BROKE", "cumsum"], True)
    assert (process.returncode, said.split()[0]) == (1, "NEW")


def test_minutes_says_what_is_left_and_is_not_green(folder):
    negate(folder, "cumsum", "__import__('time').sleep(999)")
    done = run(folder, "changes", *HEAD, "--minutes", "0.2", "--timeout", "999")
    assert (done.returncode, "time ran out with" in done.stderr) == (3, True)
    assert "2 specs to look at" in done.stderr or "3 specs to look at" in done.stderr


def test_the_base_runs_only_where_the_branch_does_not_pass(folder):
    go_far(folder)
    negate(folder, "rad2deg", "pass; x = x")
    paths = [ROOT / "specs/ops/rad2deg.yaml"]
    spec = Spec.from_text(paths[0].read_text(), str(paths[0]))
    base = Target("numpy", "cpu", keras=keras_source.at_revision(folder / "k", "HEAD"))
    done = run(folder, "changes", *HEAD, paths=paths)
    assert (done.returncode, "pass on the branch alone" in done.stdout) == (0, True)
    assert cache.recall(base, spec.without_laws.plan) is None
    done = run(folder, "changes", *HEAD, "--run-base", paths=paths)
    assert (done.returncode, "alone" in done.stdout, " same" in done.stdout) == (0, False, True)
    assert cache.recall(base, spec.without_laws.plan)


def test_a_bug_that_the_base_had_fixed_may_not_come_back(folder):
    """The branch does just what its entry says."""
    write(folder / "known.yaml", SPEC % ("sign", "sign") + "known: [{fails: values, because: b}]\n")
    negate(folder, "sign")
    assert run(folder, "run", paths=["known.yaml"]).returncode == 0
    assert run(folder, "changes", *HEAD, paths=["known.yaml"]).returncode == 1


def test_a_new_version_reaches_only_what_reads_it(folder):
    own = int.from_bytes(os.urandom(3))  # So that no earlier run's observation fits.
    reads = f"title: t\nmodes: eager\nexpect: {{values: 6}}\ncall: {own} * 0 + "
    write(folder / "s/reads.yaml", reads + "ops.array(len(keras.version()))\n")
    write(folder / "s/names.py", "import keras\ndef size(): return len(keras.__version__)\n")
    write(folder / "s/names.yaml", reads + "ops.array(size())\npython: names.py\n")
    listed = "known: [{fails: values, when: {keras: '>=3.17'}, because: b}]\n"
    write(folder / "s/listed.yaml", SPEC % ("abs", "abs") + listed)
    assert run(folder, "run").returncode == 0
    bump(folder, "3.17.10")
    reached = run(folder, "affected", *HEAD).stdout.split()
    assert reached == ["s/listed.yaml", "s/names.yaml", "s/reads.yaml"]
    done = run(folder, "run", "--json", "selective.json")
    assert (done.returncode, "reused 4 of 6" in done.stdout) == (1, True)
    run(folder, "run", "--reobserve", "--json", "full.json")
    assert (folder / "selective.json").read_text() == (folder / "full.json").read_text()


def test_the_shipped_index_outlives_a_new_version(folder):
    bump(folder, "3.17.0")
    commit(folder)
    negate(folder, "cumsum")
    paths = [ROOT / f"specs/{name}.yaml" for name in ("ops/cumsum", "bugs/sort_nan_last")]
    assert run(folder, "affected", *HEAD, paths=paths).stdout.split() == [str(paths[0])]


def test_a_version_of_another_era_reaches_all(folder):
    run(folder, "run")
    bump(folder, "3.12.0")
    assert len(run(folder, "affected", *HEAD).stdout.split()) == 3


@pytest.fixture
def shared(folder):
    """Written for a far base, of which this machine has then forgotten all."""
    go_far(folder)
    assert run(folder, "base", "-o", "base.zip").returncode == 0
    name = keras_source.at_revision(folder / "k", "HEAD").name
    for file in cache_root().glob(f"observations/numpy-*/*/{name}.npz"):
        file.unlink()
    return folder / "base.zip"


def rewrite(file, change):
    file.write_bytes(change(SavedFile.loads(file.read_bytes())).dumps())


def with_origin(**keys):
    return lambda saved: dataclasses.replace(saved, origin=saved.origin | keys)


def has_run_the_base(folder):
    base = Target("numpy", "cpu", keras=keras_source.at_revision(folder / "k", "HEAD"))
    return bool(cache.recall(base, Spec.from_text((folder / "s/cumsum.yaml").read_text()).plan))


@pytest.mark.parametrize("is_alike", [True, False], ids=["same machine", "other processor"])
def test_a_base_file_has_the_reaches_and_for_a_like_machine_the_results(folder, shared, is_alike):
    if not is_alike:
        rewrite(shared, with_origin(machine="another"))
    negate(folder, "cumsum")
    assert len(run(folder, "affected", *HEAD).stdout.split()) == 3
    assert run(folder, "affected", "--base-file", shared).stdout == "s/cumsum.yaml\n"
    done = run(folder, "changes", "--base-file", shared)
    assert (done.returncode, "1 of 3 specs can be reached: 1 broke" in done.stdout) == (1, True)
    assert has_run_the_base(folder) != is_alike


def test_a_base_file_serves_a_later_base_where_that_differs_in_nothing_that_ran(folder, shared):
    negate(folder, "sign")
    commit(folder)
    negate(folder, "cumsum")
    done = run(folder, "affected", *HEAD, "--base-file", shared)
    assert done.stdout.split() == ["s/cumsum.yaml", "s/sign.yaml"]
    done = run(folder, "changes", *HEAD, "--base-file", shared)
    assert (done.returncode, "BROKE sign" in done.stdout) == (1, False)


def test_no_spec_in_a_base_file_is_opened(folder, shared):
    def spoil(saved):
        new = {x: dataclasses.replace(x, contract=b"no contract") for x in saved.specs}
        observations = {(new[x], where): y for (x, where), y in saved.observations.items()}
        return dataclasses.replace(saved, specs=list(new.values()), observations=observations)

    store.loads(Contract, SavedFile.loads(shared.read_bytes()).specs[0].contract)
    rewrite(shared, spoil)
    negate(folder, "cumsum")
    assert run(folder, "changes", "--base-file", shared).returncode == 1
    assert not has_run_the_base(folder)


def test_a_base_file_opens_as_a_saved_run_and_a_bad_one_is_explained(folder, shared):
    opened = [ROOT / "tools/backspec", "run", "--from", shared]
    assert subprocess.run(opened, capture_output=True).returncode == 0
    whole = shared.read_bytes()
    for change, cause in [
        (with_origin(commit="--output=x"), "did not write"),
        (with_origin(commit="0" * 40), "git cannot read"),
        (with_origin(keras="3.16.0+0"), "other source"),
        (with_origin(reaches="AAAA"), "damaged"),
    ]:
        shared.write_bytes(whole)
        rewrite(shared, change)
        done = run(folder, "changes", "--base-file", "base.zip")
        assert (done.returncode, done.stderr[:10], cause in done.stderr) == (2, "base.zip: ", True)


def test_a_move_that_was_left_out_leaves_no_reach(folder):
    """A later run with every backend would run more."""
    spec, keras = (
        Spec.from_text(SPEC % ("abs", "abs")),
        keras_source.at_revision(folder / "k", "HEAD"),
    )
    with Scheduler() as scheduler:
        (whole,) = scheduler.observe_all([spec.plan], [Target("numpy", "cpu", keras=keras)])
    left_out = Outcome("default", "to_next", "unsupported", moving.NOT_BUILT)
    partly = dataclasses.replace(
        whole.observation, outcomes=(*whole.observation.outcomes, left_out)
    )
    found = []
    for one in (whole, dataclasses.replace(whole, observation=partly)):
        content = base_file.dumps(
            [spec], [one], keras, keras_source.commit_of(folder / "k", "HEAD")
        )
        (folder / "base.zip").write_bytes(content)
        index = base_file.BaseFile(folder / "base.zip", folder / "k").index
        found.append(bool(index.reach("numpy", spec.digest)))
    assert found == [True, False]


def test_the_base_runs_for_a_case_that_only_compares(folder):
    """Both modes give the same new dtype, so the branch alone would pass."""
    go_far(folder)
    file, line = folder / "k/keras/src/ops/numpy.py", "\ndef rad2deg(x):\n"
    cast = "__import__('keras').ops.cast(x, 'float16')"
    fault = f"    if str(getattr(x, 'dtype', '')) == 'uint8': x = {cast}\n"
    file.write_text(file.read_text().replace(line, line + fault))
    done = run(folder, "changes", *HEAD, paths=[ROOT / "specs/ops/rad2deg.yaml"])
    assert (done.returncode, "dtype=uint8" in done.stdout) == (1, True)


def test_a_base_file_spares_compiling_only_the_specs_that_it_has_as_they_are(folder, shared):
    negate(folder, "cumsum")
    known = base_file.BaseFile(shared, folder / "k")
    assert known.plan_of(folder / "s/abs.yaml").cases[0].call == "ops.abs(x)"
    write(folder / "s/abs.yaml", SPEC % ("cumsum", "cumsum"))
    assert known.plan_of(folder / "s/abs.yaml") is None
    with empty_cache() as settings, mock.patch.dict(os.environ, settings):
        done = run(folder, "changes", "--base-file", shared)
        assert len(list(cache_root().glob("specs/compiled-*/*"))) == 2
    assert "2 of 3 specs can be reached: 2 broke" in done.stdout


def test_the_stored_sample_of_a_base_file_opens(folder):
    """Its commit is the release, made at a fixed time."""
    keras_checkout(folder / "sample")
    dates = dict.fromkeys(("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"), "2027-01-01T00:00:00Z")
    with mock.patch.dict(os.environ, dates):
        for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "The release"]):
            git(folder / "sample", *command)
    found = base_file.BaseFile(ROOT / "tests/samples/format_1_base/run.zip", folder / "sample")
    assert found.keras.version == "3.16.0"
