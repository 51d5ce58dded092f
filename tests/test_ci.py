"""Which specs CI runs on every backend, and that its steps can be red."""

import subprocess

import pytest

from backspec_tools._dev import check, selection
from backspec_tools._dev.selection import MOST_TOUCHED, SLICES, History, select
from backspec_tools._reach import index
from support import ROOT, write

MANY = {f"specs/ops/s{n}.yaml": "" for n in range(800)}


def chosen(texts, *commits):
    """The specs that count as touched. The slice may hold some, so two slices are tried."""
    first, second = (select(texts, History(seed, commits)) for seed in "ab")
    assert not set(first.slice) & set(second.slice)
    return {*first.touched, *second.touched}


def test_the_slices_rotate_and_cover_the_catalogue():
    slices = {tuple(select(MANY, History(str(n))).slice) for n in range(150)}
    assert len(slices) == SLICES
    assert sorted(spec for one in slices for spec in one) == sorted(MANY)
    assert max(map(len, slices)) < 1.5 * len(MANY) / SLICES


def test_a_commit_touches_its_specs_and_those_that_use_its_python():
    texts = {
        "specs/a/edited.yaml": "",
        "specs/a/direct.yaml": "python: inner.py",
        "specs/a/indirect.yaml": "python: outer.py",
        "specs/a/other.yaml": "python: winner.py",
        "specs/b/elsewhere.yaml": "python: inner.py",
        "specs/a/outer.py": "from inner import f",
        "specs/a/inner.py": "import outer",
    }
    commits = ["specs/a/edited.yaml", "specs/a/deleted.yaml"], ["specs/a/inner.py", "README.md"]
    assert chosen(texts, *commits) == {
        f"specs/a/{x}.yaml" for x in ("edited", "direct", "indirect")
    }


def test_a_huge_commit_is_cut_short_and_crowds_out_no_small_one():
    *most, own = MANY
    found = select(MANY, History("a", [most, [own]]))
    assert len(found.touched) == MOST_TOUCHED
    assert own in found.touched + found.slice
    assert sorted(found.touched + found.slice + found.left_out) == sorted(MANY)


def test_history_in_a_clone_in_a_shallow_one_and_with_no_git(tmp_path, monkeypatch):
    def git(*arguments):
        who = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
        subprocess.run(["git", *who, *arguments], cwd=whole, check=True, capture_output=True)

    whole = write(tmp_path / "whole/README.md", "").parent
    git("init")
    for name in ("a", "b", "c é"):
        write(whole / f"specs/{name}.yaml", name)
        git("add", ".")
        git("commit", "-m", name)
    git("clone", "--depth=2", whole.as_uri(), tmp_path / "shallow")
    found = selection.history(whole)
    assert found.commits == [["specs/c é.yaml"], ["specs/b.yaml"]]
    assert selection.history(tmp_path / "shallow") == History(found.seed, found.commits[:1])
    monkeypatch.setenv("PATH", "")
    assert select(MANY, selection.history(whole)).slice
    assert not selection.history(whole).commits


def test_each_label_names_the_suite_of_its_spec():
    """Bazel would name it otherwise in a folder with no BUILD, or beside a test of that name."""
    for spec in ROOT.glob("specs/**/*.yaml"):
        assert spec.with_name("BUILD").exists(), spec
        assert not (spec.stem.endswith("_diff") and spec.with_stem(spec.stem[:-5]).exists())
    assert selection.label("specs/ops/all.yaml") == "//specs/ops:all_"


@pytest.mark.parametrize(
    ("rest", "failed"),
    [
        ("modes: [eager, to_torch]\nreference: x", 0),
        ("modes: eager\nreference: -x", 1),
        ("modes: jit\nreference: x", 1),
        ("modes: eager\ncompare: [values]\nacross: backends", 1),
    ],
)
def test_the_numpy_step_fails_if_it_is_red_or_checks_nothing(tmp_path, monkeypatch, rest, failed):
    write(tmp_path / "specs/a.yaml", f"title: t\ninputs: {{x: [1]}}\ncall: ops.abs(x)\n{rest}")
    write(tmp_path / "tools/backspec", f'#!/bin/sh\nexec "{ROOT}/tools/backspec" "$@"').chmod(0o755)
    monkeypatch.chdir(tmp_path)
    assert check._numpy(tmp_path) == [not failed]


def test_a_void_index_fails_its_step(tmp_path, monkeypatch):
    monkeypatch.setattr(index, "FILE", tmp_path / "index")
    assert check._reach(tmp_path) == [False]
    index.FILE.write_bytes(index.dumps([]))
    assert check._reach(tmp_path) == [True]
