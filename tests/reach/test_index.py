"""What voids the index of reaches, and what must not."""

import subprocess

import pytest

from backspec._records.backends import SHIPPED
from backspec_tools._provision import environments, sources
from backspec_tools._reach import index
from support import ROOT, copy_repository

CODE = 'def f(a, *, b=1, c):\n    return f"{a:{b}}", {**a, "k": None}\n'


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        ("    return", '    """Says."""\n\n    # Why.\n    return', True),
        ('"k": None}', "\n'k':   None,\n}", True),
        ("b=1", "b=True", False),
        ("b=1, c", "b, c=1", False),
        ("None", '"None"', False),
        ('"k"', '""', False),
        ("{a:", "{a!r:", False),
    ],
)
def test_only_what_the_code_does_counts(old, new, is_same):
    assert old in CODE
    before, after = (index.meaning(text.encode()) for text in (CODE, CODE.replace(old, new)))
    assert (before == after) == is_same


def test_the_key_is_the_same_on_the_oldest_python(tmp_path):
    """That interpreter has no libraries, so it gets the two functions alone."""
    text = (ROOT / "tools/backspec_tools/_reach/index.py").read_text()
    show = "for file in sys.argv[1:]: print(meaning(open(file, 'rb').read()))"
    code = f"import ast, sys\n{text[text.index('def meaning') :]}\n{show}"
    files, python = sources.of("observe"), environments.program("python-3.11") / "bin/python"
    said = subprocess.check_output([python, "-I", "-c", code, *files], text=True)
    assert said.splitlines() == [str(index.meaning(file.read_bytes())) for file in files]


@pytest.fixture
def package(monkeypatch, tmp_path):
    """A copy of the runners, and an index that is current for it."""
    copy_repository("runners", tmp_path)
    monkeypatch.setattr(sources, "PACKAGE", tmp_path / "runners/backspec")
    monkeypatch.setattr(index, "recorder", index.recorder.__wrapped__)
    monkeypatch.setattr(index, "FILE", tmp_path / "index")
    index.FILE.write_bytes(index.dumps([]))
    return sources.PACKAGE


@pytest.mark.parametrize(
    ("file", "line", "is_void"),
    [
        ("_observe/program.py", "# A comment.", False),
        ("_observe/adapters/mlx.py", "x = 1", False),
        ("_observe/runtimes/onnx.py", "x = 1", False),
        ("_observe/adapters/numpy.py", "x = 1", True),
        ("_observe/new.py", "x = 1", True),
    ],
)
def test_which_edits_void_it(package, file, line, is_void):
    with (package / file).open("a") as source:
        source.write(f"{line}\n")
    assert index.is_void() == is_void


def test_a_void_index_is_reported_once(package, capsys):
    index._say_it_is_void.cache_clear()
    index.shipped()
    assert capsys.readouterr().err == ""
    index.FILE.write_bytes(b"damaged")
    assert [index.shipped().reach(backend, "0" * 64) for backend in SHIPPED] == [None] * 4
    assert capsys.readouterr().err == f"backspec: {index.VOID}\n"


def test_no_file_in_the_key_imports_one_that_is_left_out():
    """Each of those is imported by its name alone, in a plugin's or a runtime's own process."""
    kept = index._observer_files()
    left_out = [file for file in sources.of("observe") if file not in kept]
    assert left_out
    lines = [line for file in kept for line in file.read_text().splitlines() if "import " in line]
    for file in left_out:
        package = f"_observe.{file.parent.name}"
        words = (
            line.replace(",", " ").replace(".", " ").split() for line in lines if package in line
        )
        assert not any(file.stem in line for line in words), file
