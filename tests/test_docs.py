"""The docs' examples are real."""

import re
import shlex
import subprocess

import pytest

from backspec_tools._cli import arguments, commands
from backspec_tools._dev.benchmark.command import STEPS
from support import ROOT, backspec, blocks, write


def test_the_readme_shows_a_real_failure(tmp_path):
    write(tmp_path / "sort_nan_last.yaml", blocks("README.md", "yaml")[0])
    command, shown = blocks("README.md", "text")[0].split("\n", 1)
    assert backspec(tmp_path, *command.split()[2:]).out == shown


@pytest.mark.parametrize("page", ["docs/writing-a-spec.md", "docs/training.md", "docs/moving.md"])
def test_the_guides_specs_hold(tmp_path, page):
    specs = blocks(page, "yaml")
    for n, text in enumerate(specs):
        write(tmp_path / f"{n}.yaml", text)
    run = backspec(tmp_path, "run", ".", "--backend", "tensorflow")
    assert run.status == 0, run.out + run.err
    assert len({row["spec"] for row in run.rows()}) == len(specs) > 0


def test_links_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_figures_name_each_step_of_the_benchmark_and_no_other():
    page = (ROOT / "docs/figures.md").read_text()
    assert set(re.findall(r"tools/benchmark ([a-z-]+)", page)) == set(STEPS)


@pytest.mark.parametrize(
    "page", ["docs/from-red-to-fix.md", "docs/your-own-layer.md", "docs/audit.md"]
)
def test_each_transcript_is_what_its_commands_print(tmp_path, page):
    """In a transcript, `...` stands for any text."""
    write(tmp_path / "mylayers.py", blocks("docs/your-own-layer.md", "python")[0])
    write(tmp_path / "flip.py", blocks("docs/audit.md", "python")[0])
    steps = [step for text in blocks(page, "console") for step in re.split(r"(?m)^\$ ", text)[1:]]
    assert steps
    for step in steps:
        command, _, shown = step.partition("\n")
        script = f'backspec() {{ {shlex.quote(str(ROOT / "tools/backspec"))} "$@"; }}; {command}'
        done = subprocess.run(["sh", "-c", script], cwd=tmp_path, capture_output=True, text=True)
        pattern = ".*".join(map(re.escape, shown.replace("...\n", "...").split("...")))
        assert re.fullmatch(pattern, done.stdout, re.S), f"{command}\n{done.stdout}{done.stderr}"
        assert done.returncode < 2


def test_every_command_line_in_the_docs_and_the_help_is_valid(tmp_path):
    lines = []
    for name in commands._COMMANDS:
        done = subprocess.run(
            [ROOT / "tools/backspec", name, "--help"], capture_output=True, text=True
        )
        (example,) = re.findall(rf"example:\n  backspec ({name}\b.*)", done.stdout)
        lines.append(example)
    for page in ("README.md", *(f"docs/{one.name}" for one in (ROOT / "docs").glob("*.md"))):
        for text in blocks(page, "sh"):
            lines += re.findall(r"(?m)(?:^|[ /])backspec ([^#>|;\n]+)", text.replace("\\\n", " "))
    for line in lines:
        assert arguments.parser().parse_args(shlex.split(line)).command in commands._COMMANDS
