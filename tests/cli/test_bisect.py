import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from backspec_tools._engine.bisect import Trial, search
from backspec_tools._provision.keras_source import releases
from support import ROOT, backspec, break_abs, call_running, keras_checkout, write
from wrong_specs import write_spec

RUN = frozenset({("default", "eager")})
HOLDS, BREAKS, SKIPPED = Trial(holding=RUN), Trial(broken=RUN), Trial(untested="no wheel")
RELEASES = releases()


@given(
    first=st.sampled_from(RELEASES[1:]),
    fixed=st.booleans(),
    skipped=st.sets(st.sampled_from(RELEASES[1:-1]), max_size=12),
)
def test_the_change_is_always_among_the_releases_named(first, fixed, skipped):
    def attempt(release):
        is_after = RELEASES.index(release) >= RELEASES.index(first)
        return SKIPPED if release in skipped else HOLDS if is_after == fixed else BREAKS

    (change,) = search(RELEASES, attempt)
    assert change.fixed == fixed
    assert first in (*change.skipped, change.after)
    assert set(change.skipped) <= skipped
    assert not {change.before, change.after} & skipped


def test_a_bug_that_came_and_went_is_found():
    changes = search(RELEASES, lambda release: BREAKS if release[:4] == "3.7." else HOLDS)
    assert [(one.fixed, one.after) for one in changes] == [(False, "3.7.0"), (True, "3.8.0")]


def test_a_fix_just_after_a_first_release_that_cannot_be_built_is_found():
    trials = {"3.0.0": SKIPPED, "3.0.1": BREAKS}
    (change,) = search(RELEASES, lambda release: trials.get(release, HOLDS))
    assert change.after == "3.0.2"


def test_a_timeout_is_not_counted_as_bad(tmp_path):
    write_spec(
        tmp_path, "slow", f"call: {call_running('import time; time.sleep(9)')}\nreference: x"
    )
    flags = ("--backend", "numpy", "--mode", "eager", "--keras", "3.16.0", "--timeout", "0.2")
    command = [ROOT / "tools/backspec", "bisect", "slow.yaml", *flags]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 125


def test_releases_that_cannot_be_built_are_no_change():
    assert not list(search(RELEASES, lambda release: SKIPPED if "3.0." in release else HOLDS))


@pytest.mark.parametrize(
    ("spec", "backend", "oldest", "newest", "answer"),
    [
        ("mask_inside_custom_layer", "jax", "3.4.1", "3.16.0", "3.6.0"),
        ("tile_symbolic_shape", "tensorflow", "3.12.3", "3.13.1", "3.13.0"),
    ],
)
def test_it_names_the_release_that_fixed_a_founding_bug(
    tmp_path, spec, backend, oldest, newest, answer
):
    run = backspec(
        tmp_path, "bisect", spec, "--backend", backend, "--oldest", oldest, "--newest", newest
    )
    assert run.status == 0
    assert f"FIXED in {answer}: {spec}" in run.out
    assert [(one["releases"], one["cause"]) for one in run.document["changes"]] == [
        ([answer], "keras")
    ]


def test_a_release_that_cannot_be_had_is_skipped_and_named(tmp_path):
    bounds = ("--oldest", "3.4.99", "--newest", "3.6.0")
    run = backspec(tmp_path, "bisect", "mask_inside_custom_layer", "--backend", "jax", *bounds)
    assert "FIXED in 3.6.0" in run.out
    assert "skipped: 3.4.99\n" in run.out
    assert "cannot fetch Keras 3.4.99" in run.document["skipped"][0]["reason"]


def test_git_finds_the_commit_and_passes_over_one_that_cannot_be_imported(tmp_path):
    checkout = keras_checkout(tmp_path / "keras")
    write_spec(tmp_path, "good", "call: ops.abs(x)\nreference: x")

    def git(*arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        return subprocess.run(
            ["git", *identity, *arguments], cwd=checkout, capture_output=True, text=True
        )

    def commit(subject):
        git("add", "-A")
        assert git("commit", "--allow-empty", "-m", subject).returncode == 0

    git("init")
    commit("start")
    start = checkout / "keras/__init__.py"
    whole = start.read_text()
    for subject, text in (
        ("typo", "import nothing_such"),
        ("another typo", "("),
        ("mended", whole),
    ):
        write(start, text)
        commit(subject)
    break_abs(checkout)
    commit("the culprit")
    git("bisect", "start", "HEAD", "HEAD~4")
    step = [ROOT / "tools/backspec", "bisect", "../good.yaml", "--backend"]
    # To git, the usual 2 would say that the commit is bad.
    for mistake in (["jaz"], ["numpy", "--nonsense"]):
        assert (
            subprocess.run([*step, *mistake], cwd=checkout, capture_output=True).returncode == 128
        )
    done = git("bisect", "run", *step, "numpy")
    assert "skipped: numpy/cpu is not available" in done.stderr
    assert git("log", "-1", "--format=%s", "refs/bisect/bad").stdout == "the culprit\n"
    assert "is the first bad commit" in done.stdout
    git("bisect", "reset")
    seeking_a_fix = [*step, "numpy", "--keras", ".", "--fixed"]
    assert subprocess.run(seeking_a_fix, cwd=checkout, capture_output=True).returncode == 0
